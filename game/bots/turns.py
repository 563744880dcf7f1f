"""The betting so far, as one situation and one choice for each action taken."""

from enum import IntEnum

from msgspec import Struct

from game.bots.bot import Choice
from game.home import Action, Rules, View
from game.home.betting import WAGERS
from game.home.rules import Limit

FOLD, PASS, WAGER = range(3)  # fold; check or call; bet or raise
OVERBET = 2.5  # pots

_NO_CAP = 1000


class Lead(IntEnum):
    """Who made the last wager before this round, as the player to act sees it."""

    NOBODY = 0
    OWN = 1
    OTHER = 2


class Turn(Struct, frozen=True):
    seat: int
    round: int
    wagers: int  # bets and raises so far in this round
    leader: int | None  # who made the last wager before this round
    opponents: int
    price: float  # the call as a share of the pot after it
    may_wager: bool
    may_overbet: bool
    size: float  # of the bet or raise made, in pots; a pot below the least bet counts as that bet
    choice: int | None  # None is the turn now awaited

    @property
    def lead(self) -> Lead:
        return Lead.NOBODY if self.leader is None else Lead.OWN if self.leader == self.seat else Lead.OTHER


def choice_of(action: Choice) -> int:
    return FOLD if action == Action.FOLD else WAGER if action in WAGERS else PASS


def wager_cap(rules: Rules) -> int:
    """The bets and raises that a round allows."""
    return rules.max_raises + 1 if rules.limit.caps_raises else _NO_CAP


def turns(view: View) -> list[Turn]:
    """Every turn of the hand, ending with this seat's own if it is to bet."""
    rules, limits, cap = view.rules, view.starting_stacks, wager_cap(view.rules)
    live, paid = set(range(len(limits))), [min(rules.ante, stack) for stack in limits]
    found: list[Turn] = []
    latest = None
    for index, (actions, amounts) in enumerate(zip(view.history, view.amounts, strict=True)):
        before, wagers, leader = paid.copy(), 0, latest
        moves: list[tuple[int, int | None, int]] = [
            (seat, choice_of(action), amount) for (seat, action), amount in zip(actions, amounts, strict=True)
        ]
        if Action.FOLD in view.legal and view.seat is not None and index == len(view.history) - 1:
            moves.append((view.seat, None, 0))
        for seat, choice, amount in moves:
            level = max(paid)
            owed = min(level, limits[seat]) - paid[seat]
            pot = owed + sum(min(each, limits[seat]) for each in paid)
            room = min(limits[seat], max(limits[other] for other in live - {seat})) - level
            unit = max(pot, rules.bet_size(index))
            may_wager = choice == WAGER or (wagers < cap and room > 0)
            may_overbet = rules.limit == Limit.NONE and room > OVERBET * unit
            size = (before[seat] + amount - level) / unit if choice == WAGER else 0
            found.append(
                Turn(
                    seat,
                    index,
                    wagers,
                    leader,
                    len(live) - 1,
                    owed / pot,
                    may_wager,
                    may_overbet,
                    size,
                    choice,
                )
            )
            if choice == FOLD:
                live.remove(seat)
            elif choice is not None:
                paid[seat] = before[seat] + amount
            if choice == WAGER:
                wagers, latest = wagers + 1, seat
    return found
