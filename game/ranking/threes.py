"""Batches in which at most three shared cards play: with exactly two hole cards, or on lines of three."""

from functools import cache
from itertools import combinations

import numpy as np

from game.ranking import groups
from game.ranking.arrays import MASKS, Faces, Ints, flushes, look_up, rank_bits, suit_masks
from game.ranking.groups import HIGH, LOW
from game.ranking.values import HAND_SIZE
from game.ranking.variants import Use, Variant


def rank(hole: Faces, board: Faces, variant: Variant, values: Ints) -> None:
    """Fill in the value of the best hand on each side that is played, high first."""
    size, triples = len(hole.ranks), groups.triples_of(variant.lines)
    cells = groups.cells(hole, board, triples)
    if variant.high:
        strengths = look_up(groups.best(HIGH, variant.use, size), cells)
        if variant.use == Use.TWO:
            _add_flushes_of_two(strengths, hole, board, triples)
        else:
            for suit in suit_masks(hole, board, triples.T.tolist()):
                np.maximum(strengths, look_up(_flushes(), suit), out=strengths)
        groups.best_value(HIGH, strengths, values[0])
    if variant.low:
        groups.best_value(LOW, look_up(groups.best(LOW, variant.use, size), cells), values[-1])


def _add_flushes_of_two(strengths: Ints, hole: Faces, board: Faces, triples: Ints) -> None:
    """Few triples are of one suit that two hole cards share, so pairs are tried only for those."""
    once, twice = hole.suits[0] | hole.suits[1], hole.suits[0] & hole.suits[1]
    for suits in hole.suits[2:]:
        twice |= once & suits
        once |= suits
    one, two, three = board.suits.take(triples, axis=0)
    fits = one & two & three & twice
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

    shared = board.ranks.take((triples * board.ranks[0].size).take(triple, axis=1) + positions(board))
    own_ranks, own_suits = (part.reshape(len(part), -1).take(positions(hole), axis=1) for part in hole)
    bits, in_suit = rank_bits(own_ranks), own_suits & fits.take(found)
    first, second = _pairs(len(bits))
    made = look_up(_flushes_of_five(), bits[first] | bits[second] | np.bitwise_or.reduce(rank_bits(shared)))
    made *= in_suit[first] & in_suit[second] != 0
    strengths.put(found, np.maximum(strengths.take(found), np.maximum.reduce(made)))


@cache
def _pairs(size: int) -> tuple[Ints, Ints]:
    first, second = zip(*combinations(range(size), 2), strict=True)
    return np.array(first), np.array(second)


@cache
def _flushes() -> Ints:
    return groups.strengths(HIGH, flushes())


@cache
def _flushes_of_five() -> Ints:
    """The strength of five cards of one suit, by the mask of those that are not wild."""
    table: Ints = _flushes()[HAND_SIZE - np.minimum(np.bitwise_count(MASKS), HAND_SIZE), MASKS]
    return table
