"""The betting so far, as one situation and one choice for each action taken."""

from collections.abc import Iterator
from enum import IntEnum

from msgspec import Struct

from game.bots.bot import AGGRESSIVE
from game.home import Action, View

FOLD, PASS, WAGER = range(3)  # fold; check or call; bet or raise


class Lead(IntEnum):
    """Who made the last wager of the round before, as the player to act sees it."""

    NOBODY = 0
    OWN = 1
    OTHER = 2


class Turn(Struct, frozen=True):
    seat: int
    round: int
    wagers: int  # bets and raises so far in this round
    matched: int  # bets and raises in earlier rounds
    lead: Lead
    opponents: int
    price: float  # the call as a share of the pot after it, taking every wager as a whole bet
    may_wager: bool
    choice: int | None  # None is the turn now awaited


def choice_of(action: Action) -> int:
    return FOLD if action == Action.FOLD else WAGER if action in AGGRESSIVE else PASS


def turns(view: View) -> list[Turn]:
    """Every turn of the hand, ending with this seat's own if it is to act."""
    return list(_replay(view))


def _replay(view: View) -> Iterator[Turn]:
    rules, opponents = view.rules, len(view.players) - 1
    pot, matched, leader = rules.ante * len(view.players), 0, None
    for index, actions in enumerate(view.history):
        size, wagers, last_leader, leader = rules.bet_size(index), 0, leader, None
        paid = [0] * len(view.players)
        choices: list[tuple[int, int | None]] = [(seat, choice_of(action)) for seat, action in actions]
        if view.legal and view.seat is not None and index == len(view.history) - 1:
            choices.append((view.seat, None))
        for seat, choice in choices:
            lead = Lead.NOBODY if last_leader is None else Lead.OWN if last_leader == seat else Lead.OTHER
            owed = (wagers - paid[seat]) * size
            may_wager = wagers <= rules.max_raises or choice == WAGER
            yield Turn(seat, index, wagers, matched, lead, opponents, owed / (pot + owed), may_wager, choice)
            if choice == FOLD:
                opponents -= 1
                continue
            if choice == WAGER:
                wagers, leader = wagers + 1, seat
            pot += (wagers - paid[seat]) * size
            paid[seat] = wagers
        matched += wagers
