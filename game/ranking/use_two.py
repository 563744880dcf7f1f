"""Batches in which a hand is exactly two hole cards and three cards of a line.

Flushes aside, one table gives the best hand from the hole's ranks and those of three shared cards. It holds
strengths: positions in the sorted list of all values, which fit in 16 bits.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations

import numpy as np

from game.ranking.arrays import MASKS, NATURAL_RANKS, WILD_RANK, Faces, Ints, flushes
from game.ranking.scoring import low_value, unsuited_value
from game.ranking.values import HAND_SIZE
from game.ranking.variants import Variant

_Scoring = Callable[[Sequence[int], int], int]

_SHARED = 3
_BASE = WILD_RANK + 1


def rank(hole: Faces, board: Faces, variant: Variant, values: Ints) -> None:
    """Fill in the value of the best hand on each side that is played, high first."""
    size, triples = len(hole.ranks), triples_of(variant.lines)
    row_starts = _group_of(hole.ranks) * np.int32(_groups(_SHARED).shape[1])
    cells = (row_starts + _group_of(board.ranks.take(triples, axis=0))).astype(np.intp)
    if variant.high:
        strengths = _best(unsuited_value, size).take(cells)
        _add_flushes(strengths, hole, board, triples)
        values[0] = _values(unsuited_value).take(np.maximum.reduce(strengths))
    if variant.low:
        values[-1] = _values(low_value).take(np.maximum.reduce(_best(low_value, size).take(cells)))


@cache
def triples_of(lines: tuple[tuple[int, ...], ...]) -> Ints:
    """Every three places that share a line, one in each column."""
    return np.array(
        sorted({three for line in lines for three in combinations(sorted(line), _SHARED)})
    ).T.copy()


def _add_flushes(strengths: Ints, hole: Faces, board: Faces, triples: Ints) -> None:
    """Few triples are of one suit that two hole cards share, so pairs are tried only for those."""
    once, twice = hole.suits[0] | hole.suits[1], hole.suits[0] & hole.suits[1]
    for suits in hole.suits[2:]:
        twice |= once & suits
        once |= suits
    fits = np.bitwise_and.reduce(board.suits.take(triples, axis=0)) & twice
    (found,) = (fits != 0).ravel().nonzero()
    _, rows, columns = strengths.shape
    triple = found // (rows * columns)
    hand: Ints = found - triple * (rows * columns)

    def positions(faces: Faces) -> Ints:
        """Where each found hand's cards are, which in a grid is by its column or by its row."""
        _, own_rows, own_columns = faces.ranks.shape
        if (own_rows, own_columns) == (rows, columns):
            return hand
        index: Ints = hand // columns % own_rows if own_columns == 1 else hand % columns
        return index

    shared = board.ranks.take(triples.take(triple, axis=1) * board.ranks[0].size + positions(board))
    own_ranks, own_suits = (part.reshape(len(part), -1).take(positions(hole), axis=1) for part in hole)
    bits, in_suit = _bits(own_ranks), own_suits & fits.take(found)
    first, second = _pairs(len(bits))
    made = _flushes_of_five().take(bits[first] | bits[second] | np.bitwise_or.reduce(_bits(shared)))
    made *= in_suit[first] & in_suit[second] != 0
    strengths.put(found, np.maximum(strengths.take(found), np.maximum.reduce(made)))


def _bits(ranks: Ints) -> Ints:
    return np.uint16(1) << ranks & NATURAL_RANKS


def _group_of(ranks: Sequence[Ints] | Ints) -> Ints:
    """The number of each group of ranks, whatever their order. `ranks` has one entry for each card."""
    return _group_numbers(len(ranks)).take(_code(ranks))


def _code(ranks: Sequence[Ints] | Ints) -> Ints:
    """The ranks as the digits of one number, in the narrowest type because that is the fastest."""
    code: Ints = ranks[0].astype(np.uint16 if len(ranks) < HAND_SIZE else np.uint32)
    for digits in ranks[1:]:
        code *= _BASE
        code += digits
    return code


@cache
def _pairs(size: int) -> tuple[Ints, Ints]:
    first, second = zip(*combinations(range(size), 2), strict=True)
    return np.array(first), np.array(second)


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


@cache
def _best(scoring: _Scoring, hole_size: int) -> Ints:
    """The best strength, flushes aside, by [group in the hole, group of three shared cards]."""
    if hole_size == 2:
        own, shared = _groups(2)[:, :, None], _groups(_SHARED)[:, None, :]
        return _strengths(scoring, _scores(scoring))[_group_of(np.broadcast_arrays(*own, *shared))]
    best = np.zeros((_groups(hole_size).shape[1], _groups(_SHARED).shape[1]), np.uint16)
    for pair in combinations(_groups(hole_size), 2):
        np.maximum(best, _best(scoring, 2).take(_group_of(pair), axis=0), out=best)
    return best


@cache
def _flushes_of_five() -> Ints:
    """The strength of five cards of one suit, by the mask of those that are not wild."""
    wilds = HAND_SIZE - np.minimum(np.bitwise_count(MASKS), HAND_SIZE)
    return _strengths(unsuited_value, flushes()[wilds, MASKS])


@cache
def _scores(scoring: _Scoring) -> Ints:
    """The value of each group of five."""
    hands = ([rank + 2 for rank in group if rank != WILD_RANK] for group in _groups(HAND_SIZE).T.tolist())
    return np.array([scoring(ranks, HAND_SIZE - len(ranks)) for ranks in hands], np.int32)


@cache
def _values(scoring: _Scoring) -> Ints:
    """The value of each strength."""
    suited = flushes()[0].tolist() if scoring is unsuited_value else []
    return np.array(sorted({*_scores(scoring).tolist(), *suited}), np.int32)


def _strengths(scoring: _Scoring, values: Ints) -> Ints:
    return _values(scoring).searchsorted(values).astype(np.uint16)
