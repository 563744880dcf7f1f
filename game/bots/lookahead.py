"""The value of each action, from a search of the rest of the hand against the opponents' ranges and habits.

The search has up to three stages: this round, the rounds between as one, and the last. All the branches
that reach a stage are searched in one batch, on every completion of the board.
"""

from collections.abc import Callable, Iterable

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.bots.bot import Choice
from game.bots.buckets import Floats, Ints
from game.bots.field import NOBODY, SELF, Asked, Branches, Opposition, Pots
from game.bots.matchups import Matchups
from game.bots.pool import Detail
from game.bots.ranges import Ranges, ranges
from game.bots.reads import Reads
from game.bots.turns import turns, wager_cap
from game.home import View
from game.home.rules import Limit
from game.home.sides import Side

Value = Callable[[], Floats]  # by [board, branch]; it can be called once the stage is settled

_DEPTH = 3  # further wagers searched in this round; the field always gets the last word
_LATER_DEPTH = 2
_OWN_SIZE = 0.75  # pots
_ALIKE = 0.15  # midway, boards this close in the order of strength cannot be told apart


class Worth(Struct, frozen=True):
    """Gains are over folding, in cents."""

    chance: float  # the share of the pot if everyone still in shows down
    passing: float  # the gain from checking or calling
    wagers: dict[int, float]  # the gain from betting or raising to each amount


def worth(view: View, reads: Reads, amounts: Iterable[int], detail: Detail) -> Worth:
    search, turn = _Search(view, reads, ranges(view, reads, detail)), turns(view)[-1]
    pots, bet = search.pots, view.rules.bet
    branches = search.branch_so_far(turn.leader)
    stage = _Stage(search, branches, turn.round, 1, turn.wagers + _DEPTH)
    if turn.wagers:
        branches = replace(branches, leader=np.full_like(branches.leader, branches.paid.argmax()))
    acted = {seat for seat, _ in view.history[-1]}
    waiting = np.array([[[seat not in acted]] for seat in pots.others]) | (branches.paid < branches.level)
    waiting &= branches.paid < pots.limits
    passing = stage.fields_turn(branches, turn.wagers, 1, waiting) if waiting.any() else stage.end(branches)
    earlier = pots.own - view.wagers[turn.seat] / bet
    wagers = {
        amount: stage.wager(branches, turn.wagers, 1, np.full_like(branches.level, earlier + amount / bet))
        for amount in amounts
    }
    stage.settle()

    def gain(value: Value) -> float:
        return (value().item() + float(pots.own)) * bet

    return Worth(search.chance, gain(passing), {amount: gain(value) for amount, value in wagers.items()})


def declare_worth(view: View, reads: Reads, detail: Detail) -> tuple[float, dict[Choice, float]]:
    """The best declare's share of the pot, and the cents that each takes on average."""
    held = ranges(view, reads, detail)
    searches = {side: _Search(view, reads, held, side) for side in Side}
    takings = {
        side: (search.pots.showdown(search.branch_so_far(None), search.beats).item() + search.pots.own)
        for side, search in searches.items()
    }
    chance = searches[max(takings, key=takings.__getitem__)].chance
    return chance, {side: max(0.0, float(bets) * view.rules.bet) for side, bets in takings.items()}


class _Search:
    """What every stage needs to know."""

    def __init__(self, view: View, reads: Reads, held: Ranges, side: Side | None = None) -> None:
        self.rules, self.pots, self._held = view.rules, Pots(view), held
        self.reads = [reads.of(view.players[seat]) for seat in held.seats]
        self.sizes = np.array([read.size for read in self.reads], np.float32)
        matchups = Matchups(view, held, side)  # not kept, since it is as large as the search itself
        stages = min(2, max(0, len(view.rules.rounds) - len(view.history)))
        self.chance, self.board_chances = matchups.share(matchups.beaten), matchups.chances
        self.moves, self.beats = matchups.in_buckets(stages)
        self.alike = _alike(matchups) if stages > 1 else None

    def branch_so_far(self, leader: int | None) -> Branches:
        held = self._held
        number = NOBODY if leader is None else held.seats.index(leader) if leader in held.seats else SELF
        return self.pots.branch_so_far(held.by_bucket, number)


class _Stage:
    """The betting of `span` rounds from `index` on, played as one, with up to `depth` wagers."""

    def __init__(
        self, search: _Search, branches: Branches, index: int, span: int, depth: int, number: int = 0
    ) -> None:
        rules = search.rules
        self._search, self._pots, self._next, self._number = search, search.pots, index + span, number
        self._least = rules.bet_size(index + span // 2) / rules.bet
        self._most = (
            (rules.max_rise(index + span // 2) or 0) / rules.bet if rules.limit == Limit.SPREAD else np.inf
        )
        self._cap, self._own_cap = min(wager_cap(rules), depth), min(wager_cap(rules), max(2, depth - 1))
        if number and len(search.reads) > 1:
            # A field that answers as one is too easy to outplay, so count only on a bet in the last round.
            self._own_cap = int(number == len(search.moves))
        self._field = Opposition(search.pots, search.reads, branches, index, span, len(rules.rounds))
        self._alike = search.alike if number == 1 else None
        self._endings: list[Branches] = []
        self._values: Floats

    def end(self, branches: Branches) -> Value:
        number = len(self._endings)
        self._endings.append(branches)
        return lambda: self._values[:, number]

    def wager(self, branches: Branches, wagers: int, reach: Floats | float, level: Floats) -> Value:
        leader = np.full_like(branches.leader, SELF)
        return self.fields_turn(replace(branches, level=level, leader=leader), wagers + 1, reach)

    def own_turn(
        self,
        branches: Branches,
        wagers: int,
        reach: Floats | float,
        folding: Floats | None = None,
        opens: bool = False,
    ) -> Value:
        """`reach` is the chance of coming this far in the stage, and `folding` the result of a fold."""
        if opens:
            options = [self.fields_turn(branches, wagers, reach)]
        elif wagers and len(self._search.reads) > 1:  # a call can still be raised from behind
            options = [self.fields_turn(branches, wagers, reach, branches.paid < branches.level)]
        else:
            options = [self.end(branches)]
        if wagers < self._own_cap:
            options.append(
                self.wager(
                    branches, wagers, reach, self._raised_to(branches, _OWN_SIZE, self._pots.own_limit)
                )
            )
        if folding is not None:
            options.append(lambda: folding)
        return lambda: self._best([option() for option in options], reach)

    def fields_turn(
        self, branches: Branches, wagers: int, reach: Floats | float, asked: Asked = True, opens: bool = False
    ) -> Value:
        if wagers >= self._cap:
            return self.end(self._field.call_or_fold(branches, wagers, asked))
        calm, quiet, raised = self._field.answer(branches, wagers, asked, self._field_raises_to)
        if_quiet = self.own_turn(quiet, 0, reach * calm) if opens else self.end(quiet)
        if_raised = self.own_turn(raised, wagers + 1, reach * (1 - calm), -branches.level[0])
        return lambda: calm * if_quiet() + (1 - calm) * if_raised()

    def settle(self) -> None:
        """Value every ending of this stage."""
        search, branches, endings = self._search, Branches.joined(self._endings), len(self._endings)
        self._endings.clear()  # the last stage's are the search's largest arrays
        if self._number == len(search.moves):
            values = self._pots.showdown(branches, search.beats)
        else:
            branches = branches.moved(search.moves[self._number])
            span = max(1, len(search.rules.rounds) - 1 - self._next)
            stage = _Stage(search, branches, self._next, span, _LATER_DEPTH, self._number + 1)
            opening = stage.fields_turn if self._pots.field_opens else stage.own_turn
            value = opening(branches, 0, 1, opens=True)
            stage.settle()
            values = value()
        if not self._number:
            values = search.board_chances[None] @ values
        self._values = values.reshape(len(values), endings, -1)

    def _best(self, options: list[Floats], reach: Floats | float) -> Floats:
        """The value of the best option. Midway, boards that look alike must get the same choice."""
        best = options[0]
        for option in options[1:]:
            gain = option - best
            best = np.where((gain if self._alike is None else self._alike @ (gain * reach)) > 0, option, best)
        return best

    def _field_raises_to(self, branches: Branches, leader: Ints) -> Floats:
        return self._raised_to(branches, self._search.sizes.take(leader), self._pots.limits.take(leader))

    def _raised_to(self, branches: Branches, size: Floats | float, limit: Floats) -> Floats:
        rules = self._search.rules
        rise: Floats | float = self._least
        if rules.limit != Limit.FIXED:
            pot = self._pots.pot(branches)
            wanted = size * np.maximum(pot, self._least)
            rise = np.maximum(
                self._least, np.minimum(wanted, pot if rules.limit == Limit.POT else self._most)
            )
        return np.asarray(
            np.maximum(branches.level, np.minimum(branches.level + rise * self._field.stretch, limit))
        )


def _alike(matchups: Matchups) -> Floats:
    """How much each board counts in the choice made on each, by [board chosen on, board]."""
    strengths = matchups.midway_strengths()
    places = strengths.argsort().argsort() / len(strengths)
    closeness = np.exp(-0.5 * (np.subtract.outer(places, places) / _ALIKE) ** 2)
    np.fill_diagonal(closeness, 0)  # or the choice would be made with a glimpse of the result
    return np.asarray(closeness * matchups.chances, np.float32)
