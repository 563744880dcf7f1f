"""Look-up tables for batches, each built when first needed.

They hold strengths: positions in the sorted list of all values, which fit in 16 bits. Ranks are
numbered from 0 here, and a wild card is a fourteenth rank.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.cards import RANKS
from game.ranking.scoring import suited_value, unsuited_value
from game.ranking.values import HAND_SIZE, MAX_CARDS
from game.ranking.variants import Use

Ints = NDArray[np.integer[Any]]

LINE_SIZE = 3
WILD_RANK = len(RANKS)
_BASE = WILD_RANK + 1
_MASKS = np.arange(1 << len(RANKS))
_RANK_BITS = [1 << rank for rank in range(len(RANKS))]


def group_of(ranks: Sequence[Ints] | Ints) -> Ints:
    """The number of each group of ranks, whatever their order. `ranks` has one entry for each card."""
    return _group_numbers(len(ranks)).take(_code(ranks))


@cache
def values() -> Ints:
    """The value of each strength. Strength 0 is no hand at all."""
    return np.array(sorted({*_unsuited_values().tolist(), *_suited_values().tolist()}), np.int32)


@cache
def unsuited(use: Use, hole_size: int) -> Ints:
    """The best hand other than a flush, by [group in the hole, group in the line]."""
    best = np.zeros((_groups(hole_size).shape[1], _groups(LINE_SIZE).shape[1]), np.uint16)
    # A hand either plays every hole card, with some of the line, or is as good without one of them.
    if hole_size == 2 or use == Use.ANY:
        for from_line in _parts(LINE_SIZE, HAND_SIZE - hole_size):
            np.maximum(best, _exactly_five(hole_size).take(from_line, axis=1), out=best)
    if hole_size > 2:
        for kept in _parts(hole_size, hole_size - 1):
            np.maximum(best, unsuited(use, hole_size - 1).take(kept, axis=0), out=best)
    return best


@cache
def suited() -> Ints:
    """The best flush, if any, by [number of wild cards, mask of the ranks in one suit]."""
    natural = _strengths(_suited_values())
    for bit in _RANK_BITS:
        natural = np.maximum(natural, natural[_MASKS & ~bit])
    rows = [natural]
    for _ in range(MAX_CARDS - 1):
        rows.append(np.max([rows[-1][_MASKS | bit] for bit in _RANK_BITS], axis=0))
    return np.stack(rows)


@cache
def suited_five() -> Ints:
    """The flush made by exactly five cards, by the mask of those that are not wild."""
    table: Ints = suited()[HAND_SIZE - np.minimum(np.bitwise_count(_MASKS), HAND_SIZE), _MASKS]
    return table


def _code(ranks: Sequence[Ints] | Ints) -> Ints:
    """The ranks as the digits of one number, in the narrowest type because that is the fastest."""
    code: Ints = ranks[0].astype(np.uint16 if len(ranks) < HAND_SIZE else np.uint32)
    for digits in ranks[1:]:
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
    return [group_of(part) for part in combinations(_groups(size), part_size)]


@cache
def _exactly_five(hole_size: int) -> Ints:
    hole, line = _groups(hole_size)[:, :, None], _groups(HAND_SIZE - hole_size)[:, None, :]
    return _strengths(_unsuited_values())[group_of(np.broadcast_arrays(*hole, *line))]


@cache
def _unsuited_values() -> Ints:
    hands = ([rank + 2 for rank in group if rank != WILD_RANK] for group in _groups(HAND_SIZE).T.tolist())
    return np.array([unsuited_value(ranks, HAND_SIZE - len(ranks)) for ranks in hands], np.int32)


@cache
def _suited_values() -> Ints:
    by_mask = np.zeros(len(_MASKS), np.int32)
    for ranks in combinations(reversed(range(len(RANKS))), HAND_SIZE):
        by_mask[sum(1 << rank for rank in ranks)] = suited_value([rank + 2 for rank in ranks], 0)
    return by_mask


def _strengths(hand_values: Ints) -> Ints:
    return values().searchsorted(hand_values).astype(np.uint16)
