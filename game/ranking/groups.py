"""Hands by rank alone, where three shared cards are on offer: one look-up gives the best of up to 56 fives.

The tables hold strengths: positions in the sorted list of all values, which fit in 16 bits.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations

import numpy as np

from game.ranking.arrays import WILD_RANK, Faces, Ints, flushes, look_up
from game.ranking.scoring import low_value, unsuited_value
from game.ranking.values import HAND_SIZE
from game.ranking.variants import Use

Scoring = Callable[[Sequence[int], int], int]
HIGH: Scoring = unsuited_value
LOW: Scoring = low_value

SHARED = 3
_BASE = WILD_RANK + 1


@cache
def triples_of(lines: tuple[tuple[int, ...], ...]) -> Ints:
    """Every three places that share a line, one in each column."""
    return np.array(
        sorted({three for line in lines for three in combinations(sorted(line), SHARED)})
    ).T.copy()


def cells(hole: Faces, board: Faces, triples: Ints) -> Ints:
    """Where each hand is in a table of `best`, by [triple, row, column]."""
    row_starts = _group_of(hole.ranks) * np.int32(_groups(SHARED).shape[1])
    return row_starts + _group_of(board.ranks.take(triples, axis=0))


@cache
def best(scoring: Scoring, use: Use, hole_size: int) -> Ints:
    """The best strength, flushes aside, by [group in the hole, group of three shared cards]."""
    table = np.zeros((_groups(hole_size).shape[1], _groups(SHARED).shape[1]), np.uint16)
    # A hand either plays every hole card, with some shared ones, or is as good without one of them.
    if hole_size == 2 or use == Use.ANY:
        own, shared = _groups(hole_size)[:, :, None], _groups(HAND_SIZE - hole_size)[:, None, :]
        fives = strengths(scoring, _scores(scoring))[_group_of(np.broadcast_arrays(*own, *shared))]
        for played in _parts(SHARED, HAND_SIZE - hole_size):
            np.maximum(table, fives.take(played, axis=1), out=table)
    if hole_size > 2:
        for kept in _parts(hole_size, hole_size - 1):
            np.maximum(table, best(scoring, use, hole_size - 1).take(kept, axis=0), out=table)
    return table


def strengths(scoring: Scoring, values: Ints) -> Ints:
    return _values(scoring).searchsorted(values).astype(np.uint16)


def best_value(scoring: Scoring, found: Ints, out: Ints) -> None:
    """The value of the greatest of the strengths by [triple, row, column]."""
    _values(scoring).take(np.maximum.reduce(found), mode="wrap", out=out)


def _group_of(ranks: Sequence[Ints] | Ints) -> Ints:
    """The number of each group of ranks, whatever their order. `ranks` has one entry for each card."""
    return look_up(_group_numbers(len(ranks)), _code(ranks))


def _code(ranks: Sequence[Ints] | Ints) -> Ints:
    """The ranks as the digits of one number, in the narrowest type because that is the fastest."""
    code: Ints = (ranks[0] * _BASE + ranks[1] if len(ranks) > 1 else ranks[0]).astype(
        np.uint16 if len(ranks) < HAND_SIZE else np.uint32
    )
    for digits in ranks[2:]:
        code *= _BASE
        code += digits
    return code


@cache
def _groups(size: int) -> Ints:
    """Every way to hold this many ranks, one in each column, highest first.

    The groups most often dealt come first, which keeps most look-ups within the processor's cache.
    """
    groups = combinations_with_replacement(reversed(range(_BASE)), size)
    by_rarity = sorted(groups, key=lambda group: (group.count(WILD_RANK), -len(set(group))))
    return np.array(by_rarity, np.uint8).T.copy()


@cache
def _group_numbers(size: int) -> Ints:
    groups = _groups(size)
    numbers = np.zeros(_BASE**size, np.uint16)
    for order in permutations(groups):
        numbers[_code(order)] = np.arange(groups.shape[1])
    return numbers


def _parts(size: int, part_size: int) -> list[Ints]:
    """For each way to choose some of a group's cards, the smaller group that every group then makes."""
    if part_size == 0:
        return [np.zeros(1, np.uint16)]
    return [_group_of(part) for part in combinations(_groups(size), part_size)]


@cache
def _scores(scoring: Scoring) -> Ints:
    """The value of each group of five."""
    hands = ([rank + 2 for rank in group if rank != WILD_RANK] for group in _groups(HAND_SIZE).T.tolist())
    return np.array([scoring(ranks, HAND_SIZE - len(ranks)) for ranks in hands], np.int32)


@cache
def _values(scoring: Scoring) -> Ints:
    """The value of each strength."""
    suited = flushes()[0].tolist() if scoring is HIGH else []
    return np.array(sorted({*_scores(scoring).tolist(), *suited}), np.int32)
