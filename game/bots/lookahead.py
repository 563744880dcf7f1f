"""The value of each action, from a search of the rest of the hand against the opponents' ranges and habits.

The opponents answer together, as *the field*: either none of them wagers, or the likeliest one does and the
rest call or fold. Heads-up that loses nothing. The search has up to three stages: this round, the rounds
between as one, and the last. All the lines of play that reach a stage are searched in one batch.
Money is in bets, counted from the start of the hand.
"""

from collections.abc import Callable
from functools import reduce
from itertools import pairwise

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.bots.blueprint import BUCKETS, CAP, PERCENTILES, Floats, blueprint_for
from game.bots.habits import PRICE_STEPS, call_habits, phase, wager_habit
from game.bots.turns import FOLD, PASS, WAGER, Turn, choice_of
from game.home import Action, View

Value = Callable[[], Floats]  # by [line, own bucket]; it can be called once the later stages are known

_BEATS = (np.tri(BUCKETS, k=-1) + np.eye(BUCKETS) / 2).T.astype(np.float32)  # [their bucket, own bucket]
_TINY = np.float32(1e-9)
# One stage stands for n rounds with bets of n to this power: players drop out along the way.
_STAGE_POWER = 0.6


class _Lines(Struct, frozen=True):
    ranges: Floats  # [line, opponent, bucket]; what is missing from a range is the chance of having folded
    forfeits: Floats  # [line, opponent]: what the opponent left in the pot on folding, times that chance
    paid: Floats  # [line, opponent]: what the opponent has put in if still playing
    level: Floats  # [line, 1]: what staying in costs


def action_values(
    view: View, turn: Turn, strength: float, ranges: Floats, habits: Floats
) -> dict[Action, float]:
    """What each legal action gains over folding, in bets. `ranges` and `habits` are by live opponent."""
    values = _Search(view, turn, strength, habits).run(ranges)
    return {action: values[choice_of(action)] - values[FOLD] for action in view.legal}


class _Search:
    def __init__(self, view: View, turn: Turn, strength: float, habits: Floats) -> None:
        self._view, self._turn, self._strength = view, turn, strength
        self._habits = habits[..., int(turn.opponents > 1), :]
        self._others = [seat for seat in view.live if seat != turn.seat]
        starting = np.array(view.starting_stacks, np.float32) / view.rules.bet
        self._put_in = (np.subtract(view.starting_stacks, view.stacks) / view.rules.bet).astype(np.float32)
        self._own_limit = starting[turn.seat]
        self._limits = np.minimum(starting[self._others], self._own_limit)
        self._dead = np.minimum(np.delete(self._put_in, view.live), self._own_limit)
        self._pot_besides = self._dead.sum()
        self._field_opens = 2 * sum(seat < turn.seat for seat in self._others) >= len(self._others)
        self._rows = np.arange(len(self._others))

    def run(self, ranges: Floats) -> dict[int, float]:
        view, turn = self._view, self._turn
        paid, own = self._put_in[None, self._others], self._put_in[None, [turn.seat]]
        lines = _Lines(ranges[None], np.zeros_like(paid), paid, np.maximum(own, paid.max()))
        stage = _Stage(self, turn.round, 1, turn.wagers)
        acted = {seat for seat, _ in view.history[-1]}
        waiting = np.array([[seat not in acted for seat in self._others]]) | (paid < lines.level)
        options = {PASS: stage.field(lines, turn.wagers, waiting) if waiting.any() else stage.end(lines)}
        if any(choice_of(action) == WAGER for action in view.legal):
            options[WAGER] = stage.wager(lines, turn.wagers)
        stage.settle(self._own_hand())
        return {FOLD: -own.item(), **{choice: value().item() for choice, value in options.items()}}

    def _own_hand(self) -> Floats:
        """In the last round, how much of each bucket it beats; before that, how much it is of each."""
        if self._turn.round == len(self._view.rules.rounds) - 1:
            beaten = (100 * self._strength - PERCENTILES[:-1]) / np.diff(PERCENTILES)
            return np.asarray(beaten.clip(0, 1)[:, None], np.float32)
        return blueprint_for(self._view.rules).blend(self._turn.round, self._strength)[:, None]

    def showdown(self, lines: _Lines, beats: Floats) -> Floats:
        """Pot by pot, since an opponent who is all in contests only the first."""
        ranges = lines.ranges
        beaten = (ranges.reshape(-1, BUCKETS) @ beats).reshape(*ranges.shape[:2], -1)
        out_of_the_way = beaten + np.maximum(1 - _total(ranges), _TINY)[..., None]
        level = np.minimum(lines.level, self._own_limit)
        result = -level
        for low, high in pairwise([0, *sorted({*self._limits[self._limits < level.max()]}), self._own_limit]):
            contest = self._limits > low if low else slice(None)
            stake = level.clip(low, high) - low
            theirs = stake[..., None] * beaten[:, contest] + (0 if low else lines.forfeits[..., None])
            pot = stake + (self._dead.clip(low, high) - low).sum()
            pot = pot + (theirs / out_of_the_way[:, contest]).sum(axis=1)
            result = result + out_of_the_way[:, contest].prod(axis=1) * pot
        return result


class _Stage:
    """The betting of `span` rounds from `index` on, played as one."""

    def __init__(self, search: _Search, index: int, span: int, wagers: int = 0) -> None:
        rules = search._view.rules
        self._search, self._index, self._span = search, index, span
        self._size = np.float32(rules.bet_size(index + span // 2) / rules.bet * span**_STAGE_POWER)
        self._cap = min(rules.max_raises + 1, wagers + CAP)
        self._habits = search._habits[:, :, phase(index, len(rules.rounds))]
        self._endings: list[_Lines] = []
        self._values: Floats

    def end(self, lines: _Lines) -> Value:
        self._endings.append(lines)
        number = len(self._endings) - 1
        return lambda: self._values[number]

    def wager(self, lines: _Lines, wagers: int) -> Value:
        raised = _Lines(lines.ranges, lines.forfeits, lines.paid, lines.level + self._size)
        return self.field(raised, wagers + 1)

    def own_turn(self, lines: _Lines, wagers: int, field_is_next: bool = False) -> Value:
        passing = self.field(lines, wagers) if field_is_next else self.end(lines)
        wagering = self.wager(lines, wagers) if wagers < self._cap else passing
        folding = -np.minimum(lines.level - (self._size if wagers else 0), self._search._own_limit)
        return lambda: np.maximum(np.maximum(passing(), wagering()), folding)

    def field(
        self, lines: _Lines, wagers: int, waiting: NDArray[np.bool_] | bool = True, opens: bool = False
    ) -> Value:
        search, ranges = self._search, lines.ranges
        may_wager = (lines.level < search._limits) & waiting & (wagers < self._cap)
        wagering = ranges * self._habits[:, wager_habit(wagers)] * may_wager[..., None]
        chances = _total(wagering)
        nobody = np.maximum(1 - chances, _TINY)
        quiet = _Lines(
            (ranges - wagering) / nobody[..., None], lines.forfeits / nobody, lines.paid, lines.level
        )
        if wagers:
            quiet = self._call_or_fold(quiet, wagers, waiting)
        if_quiet = self.own_turn(quiet, 0) if opens else self.end(quiet)
        if wagers >= self._cap:
            return if_quiet
        likeliest = search._rows == chances.argmax(axis=1)[:, None]
        ranges = np.where(likeliest[..., None], wagering / (chances + _TINY)[..., None], ranges)
        raised = _Lines(ranges, lines.forfeits * ~likeliest, lines.paid, lines.level + self._size)
        if len(search._rows) > 1:
            raised = self._call_or_fold(raised, wagers + 1, ~likeliest)
        else:
            raised = _Lines(raised.ranges, raised.forfeits, raised.level, raised.level)
        if_raised = self.own_turn(raised, wagers + 1)
        calm = nobody.prod(axis=1, keepdims=True)
        return lambda: calm * if_quiet() + (1 - calm) * if_raised()

    def _call_or_fold(self, lines: _Lines, wagers: int, asked: NDArray[np.bool_] | bool) -> _Lines:
        search = self._search
        paid = np.minimum(lines.paid, search._limits)
        owed = np.minimum(lines.level, search._limits) - paid
        pot = (_total(lines.ranges) * paid + lines.forfeits).sum(axis=1, keepdims=True)
        price = owed / (pot + search._pot_besides + lines.level + owed)
        habit = np.take(call_habits(wagers), PRICE_STEPS.searchsorted(price))
        folding = lines.ranges * (1 - self._habits[search._rows, habit]) * ((owed > 0) & asked)[..., None]
        return _Lines(
            lines.ranges - folding, lines.forfeits + _total(folding) * paid, paid + owed, lines.level
        )

    def settle(self, own: Floats | None = None) -> None:
        """Value every ending of this stage, for the hand `own` or else for every bucket."""
        search, endings = self._search, self._endings
        lines = _Lines(
            *(np.concatenate([getattr(e, name) for e in endings]) for name in _Lines.__struct_fields__)
        )
        rules, following = search._view.rules, self._index + self._span
        if following == len(rules.rounds):
            values = search.showdown(lines, _BEATS if own is None else own)
        else:
            moves = reduce(np.matmul, blueprint_for(rules).moves[self._index : following])
            ranges = (lines.ranges.reshape(-1, BUCKETS) @ moves).reshape(lines.ranges.shape)
            lines = _Lines(ranges, lines.forfeits, lines.paid, lines.level)
            stage = _Stage(search, following, max(1, len(rules.rounds) - 1 - following))
            opening = (
                stage.field(lines, 0, opens=True) if search._field_opens else stage.own_turn(lines, 0, True)
            )
            stage.settle()
            values = opening() @ (moves.T if own is None else moves.T @ own)
        self._values = values.reshape(len(endings), -1, values.shape[-1])


_ONES = np.ones(BUCKETS, np.float32)


def _total(ranges: Floats) -> Floats:
    """The sum over buckets, which is quickest as a product."""
    return (ranges.reshape(-1, BUCKETS) @ _ONES).reshape(ranges.shape[:-1])
