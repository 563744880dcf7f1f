"""What the player may know of a casino hand."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct

from game.cards import Card
from game.casino.bets import Bet, BetSettled, Choice, Stakes
from game.casino.paytable import PayTable, Row, row_of
from game.cross import Line, Place
from game.ranking import rank_hand


class CasinoView(Struct, frozen=True):
    """Money is in cents. `bankroll` leaves out the bets that are still on the table."""

    paytable: PayTable
    stakes: Stakes
    bankroll: int
    hole: tuple[Card, ...]
    cross: Mapping[Place, Card]
    bets: Mapping[Bet, int]
    choices: tuple[Choice, ...]
    deciding: Bet | None
    legal: tuple[Choice, ...]
    settled: tuple[BetSettled, ...]
    over: bool
    dealt: bool = True

    @classmethod
    def before_deal(cls, paytable: PayTable, stakes: Stakes, bankroll: int) -> Self:
        """An empty table on which the player is putting up these stakes."""
        behind = bankroll - sum(stakes.bets.values())
        return cls(paytable, stakes, behind, (), {}, stakes.bets, (), None, (), (), over=False, dealt=False)

    @property
    def folded(self) -> bool:
        return Choice.FOLD in self.choices

    @property
    def net(self) -> int:
        return sum(settlement.net for settlement in self.settled)

    @property
    def on_table(self) -> int:
        return sum(self.bets.values()) - sum(settlement.stake for settlement in self.settled)

    def cards(self, line: Line) -> tuple[Card, ...]:
        """Both hole cards, and as much of the line as is face up."""
        return self.hole + tuple(self.cross[place] for place in line.places if place in self.cross)

    def hand_for(self, bet: Bet) -> tuple[Card, ...]:
        """The cards showing that a bet stands on."""
        match bet:
            case Bet.BONUS:
                return tuple(self.cross.values())
            case Bet.ANTE_ACROSS | Bet.ACROSS:
                return self.cards(Line.ACROSS)
            case Bet.ANTE_DOWN | Bet.DOWN:
                return self.cards(Line.DOWN)
            case Bet.MIDDLE:
                return max(map(self.cards, Line), key=lambda cards: rank_hand(cards).value if cards else 0)

    def row(self, bet: Bet) -> Row:
        """The pay table row that a bet stands on, from the cards showing."""
        cards = self.hand_for(bet)
        return row_of(cards) if cards else Row.NOTHING
