"""What both kinds of batch share: cards as arrays, and tables by a 13-bit mask of ranks.

Ranks are numbered from 0 here. A wild card is a fourteenth rank, and has every suit.
"""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.cards import RANKS
from game.ranking.scoring import suited_value
from game.ranking.values import HAND_SIZE

Ints = NDArray[np.integer[Any]]

WILD_RANK = len(RANKS)
MASKS = np.arange(1 << len(RANKS))
NATURAL_RANKS = np.uint16(MASKS[-1])
RANK_BITS = [1 << rank for rank in range(len(RANKS))]
_MOST_WILDS = 7  # that fit above a mask in 16 bits
_SUIT_SHIFTS = (7, 2, 3, 4)
_ALL_SUITS = np.uint8(sum(1 << shift for shift in _SUIT_SHIFTS))


class Faces(NamedTuple):
    """Bytes by [card, row, column], so that each step is one pass over adjacent memory."""

    ranks: Ints
    suits: Ints  # as one of four bits

    @staticmethod
    def of(cards: Ints) -> "Faces":
        # This turns suits 0 to 3 into the bits of _SUIT_SHIFTS, faster than NumPy works out 1 << suit.
        suits = cards & 3
        suits += 13
        suits *= 37
        suits &= _ALL_SUITS
        return Faces(cards >> 2, suits)

    def wild_where(self, where: NDArray[np.bool_]) -> "Faces":
        marks = where.view(np.uint8)
        return Faces(np.maximum(self.ranks, marks * np.uint8(WILD_RANK)), self.suits | marks * _ALL_SUITS)


def look_up(table: Ints, index: Ints) -> Ints:
    """Wrapping is the quickest of NumPy's ways, and an index is out of range only for a meaningless hand."""
    return table.take(index, mode="wrap")


def rank_bits(ranks: Ints) -> Ints:
    """A wild card has none."""
    return np.uint16(1) << ranks & NATURAL_RANKS


def suit_masks(hole: Faces, board: Faces, lines: Sequence[Sequence[int]]) -> list[Ints]:
    """For each suit, by [line, row, column]: the mask of its ranks, with the number of wild cards above it.

    A wild card's bit lies just above the ranks, so plain sums give both. Eight or more wild cards
    overflow it, but they are five aces whatever their suits.
    """
    own, shared = ((np.uint16(1) << faces.ranks, faces.suits.astype(np.uint16)) for faces in (hole, board))
    masks = []
    for shift in _SUIT_SHIFTS:
        in_hole, on_board = (_only(bits, suits >> shift) for bits, suits in (own, shared))
        on_lines = np.array([reduce(np.add, (on_board[place] for place in line)) for line in lines])
        masks.append(on_lines + np.add.reduce(in_hole, dtype=np.uint16))
    return masks


def _only(bits: Ints, where: Ints) -> Ints:
    where &= 1
    where *= bits
    return where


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
    for _ in range(_MOST_WILDS):
        rows.append(np.max([rows[-1][MASKS | bit] for bit in RANK_BITS], axis=0))
    return np.stack(rows)
