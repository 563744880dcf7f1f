"""The pay table row of every five-card hand.

A row needs no kickers. Working it out here spares the solver the wait for the ranking tables.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.cards import RANKS, SUITS
from game.casino.paytable import LOWEST_PUSH, LOWEST_WIN, Row
from game.ranking.values import ACE, HAND_SIZE

Ints = NDArray[np.integer[Any]]


@cache
def rows_by_ranks(*, flush: bool) -> Ints:
    """The `Row` of five ranks, numbered from 0 and in any order. Impossible hands read as nothing."""
    hands = _rank_sets(flush=flush)
    table = np.zeros((len(RANKS),) * HAND_SIZE, np.int8)
    table[tuple(hands.T)] = _rows(hands + 2, flush=flush)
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


def _rows(hands: Ints, *, flush: bool) -> Ints:
    """`hands` is (N, 5) ranks in rising order."""
    matches = sum(hands[:, one] == hands[:, other] for one, other in combinations(range(HAND_SIZE), 2))
    paired = (hands[:, 1:] * (hands[:, 1:] == hands[:, :-1])).max(axis=1)
    lowest, fourth, highest = hands[:, 0], hands[:, -2], hands[:, -1]
    straight = (paired == 0) & ((highest - lowest == HAND_SIZE - 1) | (fourth == 5) & (highest == ACE))
    tests = {
        Row.ROYAL_FLUSH: flush & (lowest == 10),
        Row.STRAIGHT_FLUSH: flush & straight,
        Row.FOUR_OF_A_KIND: matches == 6,
        Row.FULL_HOUSE: matches == 4,
        Row.FLUSH: flush,
        Row.STRAIGHT: straight,
        Row.THREE_OF_A_KIND: matches == 3,
        Row.TWO_PAIR: matches == 2,
        Row.HIGH_PAIR: paired >= LOWEST_WIN,
        Row.LOW_PAIR: paired >= LOWEST_PUSH,
    }
    return np.select(list(tests.values()), list(tests), Row.NOTHING)


@cache
def _rank_sets(*, flush: bool) -> Ints:
    choose = combinations if flush else combinations_with_replacement
    hands = np.array(list(choose(range(len(RANKS)), HAND_SIZE)))
    possible: Ints = hands[hands[:, 0] != hands[:, -1]]
    return possible
