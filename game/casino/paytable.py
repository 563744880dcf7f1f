"""What each hand pays in the casino game."""

from collections.abc import Sequence
from enum import IntEnum

from msgspec import Struct

from game.cards import Card
from game.ranking import Category, rank_hand

MAX_PAY = 100_000
LOSE, PUSH = -1, 0
LOWEST_PUSH, LOWEST_WIN = 6, 11  # the ranks at which a low pair and a high pair begin


class Row(IntEnum):
    """A row of the pay table. A higher row is a higher-ranking hand, whatever it pays."""

    NOTHING = 0
    LOW_PAIR = 1
    HIGH_PAIR = 2
    TWO_PAIR = 3
    THREE_OF_A_KIND = 4
    STRAIGHT = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_OF_A_KIND = 8
    STRAIGHT_FLUSH = 9
    ROYAL_FLUSH = 10

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


ANTE_PAYS = (LOSE, PUSH, *(1 for row in Row if row >= Row.HIGH_PAIR))


class PayTable(Struct, frozen=True):
    """Pays "to 1", indexed by `Row`: `pays` for the Across, Down and Middle bets, `bonus` for the bonus.

    `cap` is the most that the antes and bets of one hand are paid together, in antes. 0 is no cap.
    """

    name: str = "Standard"
    pays: tuple[int, ...] = (LOSE, PUSH, 1, 2, 3, 5, 8, 12, 40, 100, 500)
    bonus: tuple[int, ...] = (LOSE, 1, 1, 3, 4, 6, 10, 15, 40, 100, 250)
    cap: int = 0

    @property
    def is_home_made(self) -> bool:
        """Whether it pays other than the standard table, whatever it is called."""
        return (self.pays, self.bonus) != (STANDARD.pays, STANDARD.bonus)

    def capped(self, net: int, already_paid: int, ante: int = 1) -> int:
        """What is left of a bet's result, after what the hand's earlier bets were paid."""
        return min(net, self.cap * ante - already_paid) if self.cap else net


STANDARD = PayTable()


def row_of(cards: Sequence[Card]) -> Row:
    """The row that one to five cards have made so far."""
    category = rank_hand(cards).category
    if category is Category.HIGH_CARD:
        return Row.NOTHING
    if category is not Category.PAIR:
        return Row[category.name]
    ranks = [card.rank for card in cards]
    paired = max(ranks, key=ranks.count)
    return Row.HIGH_PAIR if paired >= LOWEST_WIN else Row.LOW_PAIR if paired >= LOWEST_PUSH else Row.NOTHING
