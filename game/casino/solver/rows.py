"""The pay table rows of many five-card hands at once."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.cards import RANKS, SUITS
from game.casino.paytable import Row
from game.ranking import Category, hand_values
from game.ranking.values import HAND_SIZE, pack

Ints = NDArray[np.integer[Any]]

LOWEST_PUSH, LOWEST_WIN = 6, 11
_WEAKEST_OF_ROW = (
    pack(Category.PAIR, [LOWEST_PUSH]),
    pack(Category.PAIR, [LOWEST_WIN]),
    *(pack(Category[row.name], []) for row in Row if row > Row.HIGH_PAIR),
)


def rows_of(cards: ArrayLike) -> Ints:
    """The `Row` of each hand, from (N, 5) card numbers."""
    return np.searchsorted(_WEAKEST_OF_ROW, hand_values(cards), side="right")


@cache
def rows_by_ranks(*, flush: bool) -> Ints:
    """The `Row` of five ranks, numbered from 0 and in any order. Impossible hands read as nothing."""
    hands = _rank_sets(flush=flush)
    suits = 0 if flush else np.arange(HAND_SIZE) % len(SUITS)
    table = np.zeros((len(RANKS),) * HAND_SIZE, np.int8)
    table[tuple(hands.T)] = rows_of(len(SUITS) * hands + suits)
    # Only sorted hands are filled in so far. The swaps of a bubble sort reach every other order.
    for placed in range(1, HAND_SIZE):
        for axis in range(placed, 0, -1):
            table = np.maximum(table, table.swapaxes(axis, axis - 1))
    return table


@cache
def bonus_counts() -> tuple[int, ...]:
    """How many of the 2,598,960 crosses make each `Row`."""
    hands, flushes = _rank_sets(flush=False), _rank_sets(flush=True)
    copies = (hands[:, :, None] == np.arange(len(RANKS))).sum(axis=1)
    ways = np.array([comb(len(SUITS), taken) for taken in range(HAND_SIZE)])[copies].prod(axis=1)
    counts = np.zeros(len(Row), np.int64)
    np.add.at(counts, rows_by_ranks(flush=False)[tuple(hands.T)], ways)
    np.add.at(counts, rows_by_ranks(flush=False)[tuple(flushes.T)], -len(SUITS))
    np.add.at(counts, rows_by_ranks(flush=True)[tuple(flushes.T)], len(SUITS))
    return tuple(counts.tolist())


@cache
def _rank_sets(*, flush: bool) -> Ints:
    choose = combinations if flush else combinations_with_replacement
    hands = np.array(list(choose(range(len(RANKS)), HAND_SIZE)))
    possible: Ints = hands[hands[:, 0] != hands[:, -1]]
    return possible
