"""The 169 starting hands."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from game.cards import RANKS, Card, parse_cards
from game.ranking import rank_name
from game.ranking.values import ACE


class StartingHand(Struct, frozen=True):
    """Two hole cards, but for their suits' names. Ranks run from 2 to 14."""

    high: int
    low: int
    suited: bool = False

    @classmethod
    def of(cls, hole: Sequence[Card]) -> Self:
        low, high = sorted(hole)
        return cls(high.rank, low.rank, high.suit == low.suit)

    @property
    def paired(self) -> bool:
        return self.high == self.low

    @property
    def cards(self) -> tuple[Card, ...]:
        """One example of the hand."""
        return parse_cards(f"{RANKS[self.high - 2]}s {RANKS[self.low - 2]}{'s' if self.suited else 'h'}")

    @property
    def ways(self) -> int:
        """How many of the 1,326 deals of two cards give this hand."""
        return 6 if self.paired else 4 if self.suited else 12

    @property
    def label(self) -> str:
        """`AA`, `QJs` or `54o`."""
        ranks = RANKS[self.high - 2] + RANKS[self.low - 2]
        return ranks if self.paired else ranks + ("s" if self.suited else "o")

    @property
    def name(self) -> str:
        """`Pair of Aces` or `Queen-Jack suited`."""
        if self.paired:
            return f"Pair of {rank_name(self.high, plural=True)}"
        return f"{rank_name(self.high)}-{rank_name(self.low)} {'suited' if self.suited else 'offsuit'}"


# In the order of the usual chart, row by row: aces first, and suited hands above the diagonal.
STARTING_HANDS = tuple(
    StartingHand(max(row, column), min(row, column), suited=row > column)
    for row in range(ACE, 1, -1)
    for column in range(ACE, 1, -1)
)
