"""What both kinds of batch share: cards as arrays, and tables by a 13-bit mask of ranks.

Ranks are numbered from 0 here. A wild card is a fourteenth rank, and has every suit.
"""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.cards import RANKS, SUITS
from game.ranking.scoring import suited_value
from game.ranking.values import HAND_SIZE

Ints = NDArray[np.integer[Any]]

WILD_RANK = len(RANKS)
MASKS = np.arange(1 << len(RANKS))
NATURAL_RANKS = np.uint16(MASKS[-1])
RANK_BITS = [1 << rank for rank in range(len(RANKS))]
_ALL_SUITS = np.uint8((1 << len(SUITS)) - 1)


class Faces(NamedTuple):
    """Bytes by [card, row, column], so that each step is one pass over adjacent memory."""

    ranks: Ints
    suits: Ints  # as one of four bits

    @staticmethod
    def of(cards: Ints) -> "Faces":
        suits = cards & 3
        # This makes 1 << suits, which NumPy is slower to work out on bytes.
        third_or_fourth = suits >> 1
        suits += 1
        suits += (suits >> 2) * 3
        suits += third_or_fourth
        return Faces(cards >> 2, suits)

    def wild_where(self, where: NDArray[np.bool_]) -> "Faces":
        marks = where.view(np.uint8)
        return Faces(np.maximum(self.ranks, marks * np.uint8(WILD_RANK)), self.suits | marks * _ALL_SUITS)


@cache
def flushes() -> Ints:
    """The value of the best flush, or 0, by [number of wild cards, mask of the ranks in one suit]."""
    return best_of_five(lambda ranks: suited_value(ranks, 0))


def best_of_five(value: Callable[[list[int]], int]) -> Ints:
    """The best `value` of five different ranks, or 0, by [number of wild cards, mask of the ranks held]."""
    natural = np.zeros(len(MASKS), np.int32)
    for ranks in combinations(reversed(range(len(RANKS))), HAND_SIZE):
        natural[sum(1 << rank for rank in ranks)] = value([rank + 2 for rank in ranks])
    for bit in RANK_BITS:
        natural = np.maximum(natural, natural[MASKS & ~bit])
    rows = [natural]
    for _ in range(HAND_SIZE):
        rows.append(np.max([rows[-1][MASKS | bit] for bit in RANK_BITS], axis=0))
    return np.stack(rows)
