"""A hand's value: one integer holding its category, then the ranks of its cards, most significant first."""

from collections.abc import Sequence
from enum import IntEnum

HAND_SIZE = 5
MAX_CARDS = 8
ACE = 14
LOW_ACE = 1
QUALIFYING_RANK = 8

_RANK_BITS = 4
CATEGORY_SHIFT = HAND_SIZE * _RANK_BITS
ABOVE_EVERY_HIGH = 1 << CATEGORY_SHIFT + _RANK_BITS


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9
    FIVE_OF_A_KIND = 10

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")

    @property
    def with_article(self) -> str:
        """`a flush`, but `two pair`."""
        is_bare = self in (Category.HIGH_CARD, Category.TWO_PAIR) or self.name.endswith("OF_A_KIND")
        return self.label if is_bare else f"a {self.label}"


def pack(category: Category, ranks: Sequence[int]) -> int:
    """The cards that an unfinished hand lacks count as lower than any rank."""
    value = int(category)
    for rank in ranks:
        value = value << _RANK_BITS | rank
    return value << _RANK_BITS * (HAND_SIZE - len(ranks))


def unpack(value: int) -> tuple[Category, list[int]]:
    ranks = (value >> _RANK_BITS * place & 15 for place in reversed(range(HAND_SIZE)))
    return Category(value >> CATEGORY_SHIFT), [rank for rank in ranks if rank]


def reverse(value: int) -> int:
    """A low's value from its packed ranks, or those from its value: the higher value wins for lows too."""
    return 2 * ABOVE_EVERY_HIGH - value


WORST_QUALIFYING_LOW = reverse(
    pack(Category.HIGH_CARD, range(QUALIFYING_RANK, QUALIFYING_RANK - HAND_SIZE, -1))
)
