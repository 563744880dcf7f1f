"""The six bets of the casino game, the choices that make them, and how they settle."""

from enum import StrEnum

from msgspec import Struct

from game.casino.paytable import Row
from game.events import Event


class Bet(StrEnum):
    """Listed as the circles lie on the table, left to right."""

    BONUS = "bonus"
    ANTE_ACROSS = "ante across"
    ANTE_DOWN = "ante down"
    ACROSS = "across"
    DOWN = "down"
    MIDDLE = "middle"


DECISIONS = (Bet.ACROSS, Bet.DOWN, Bet.MIDDLE)


class Choice(StrEnum):
    FOLD = "fold"
    ONE = "1x"
    TWO = "2x"
    THREE = "3x"

    @property
    def antes(self) -> int:
        return 0 if self is Choice.FOLD else int(self[0])


class BetsPlaced(Event, frozen=True):
    bets: tuple[Bet, ...]


class DecisionAsked(Event, frozen=True):
    bet: Bet


class Folded(Event, frozen=True):
    pass


class BetSettled(Event, frozen=True):
    bet: Bet
    stake: int
    net: int
    row: Row | None  # None when a fold gave the bet up


class Stakes(Struct, frozen=True):
    """What the player puts up before the deal: each of the two antes, and the bonus."""

    ante: int
    bonus: int = 0

    @property
    def bets(self) -> dict[Bet, int]:
        bets = {Bet.BONUS: self.bonus, Bet.ANTE_ACROSS: self.ante, Bet.ANTE_DOWN: self.ante}
        return {bet: stake for bet, stake in bets.items() if stake}

    @property
    def bankroll_needed(self) -> int:
        return self.bonus + self.ante * (2 + len(DECISIONS))
