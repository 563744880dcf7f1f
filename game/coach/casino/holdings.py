"""What a person can count at the Middle bet: the most that either line holds, and the points."""

from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.cards import SUITS
from game.casino import Row
from game.casino.paytable import LOWEST_PUSH, LOWEST_WIN
from game.casino.solver import StartingHand
from game.casino.solver.rows import Ints, rows_by_ranks
from game.casino.solver.spots import spots_of
from game.ranking.values import ACE

POINTS = range(11)  # four high ranks and two middling ones make 10
HOLE_POINTS = range(5)
# Sets of ranks are bit masks.
_WINNING_RANKS = -1 << LOWEST_WIN
PLAYING_RANKS = -1 << LOWEST_PUSH


class Holding(IntEnum):
    """A spot counts as the first of these that fits."""

    SAFE = 0
    FLUSH_DRAW = 1
    MANY_OUTS = 2
    FOUR_OUTS_AND_PAIR = 3
    FOUR_OUTS = 4
    HOLE_PAIR = 5
    SMALL_PAIR = 6
    FEW_OUTS = 7
    NOTHING = 8


HOLDING_NAMES = {
    Holding.SAFE: "a pair of sixes or any better hand",
    Holding.FLUSH_DRAW: "four to a flush",
    Holding.MANY_OUTS: "six or more outs to a straight",
    Holding.FOUR_OUTS_AND_PAIR: "four or five outs to a straight, and a small pair",
    Holding.FOUR_OUTS: "four or five outs to a straight",
    Holding.HOLE_PAIR: "a small pair in the hole, and four other ranks showing",
    Holding.SMALL_PAIR: "a small pair",
    Holding.FEW_OUTS: "one to three outs to a straight, and no pair",
    Holding.NOTHING: "no pair and no draw",
}
SQUARES = len(Holding) * len(POINTS)


def points_of(ranks: int | Ints) -> Ints:
    """Of a set of ranks, so each is counted once."""
    points: Ints = np.bitwise_count(ranks & _WINNING_RANKS) + np.bitwise_count(ranks & PLAYING_RANKS)
    return points


@cache
def squares_of(hand: StartingHand) -> Ints:
    """[down, across]: each spot's square of the Middle chart, which runs by holding and then by points."""
    spots = spots_of(hand)
    if hand.suited:
        squares = (
            squares_of(StartingHand(hand.high, hand.low)).take(spots.twin, axis=0).take(spots.twin, axis=1)
        )
        drawing = np.arange(len(squares)) >= spots.no_draw
        flush_draw = _either(drawing) & (squares >= Holding.FLUSH_DRAW * len(POINTS))
        return np.where(
            flush_draw, np.int8(Holding.FLUSH_DRAW * len(POINTS)) + squares % len(POINTS), squares
        )

    ranks, hole = spots.rank[[spots.first, spots.second]], 1 << hand.high | 1 << hand.low
    line = np.bitwise_or.reduce(1 << ranks).astype(np.int16)
    paired = line * (ranks[0] == ranks[1]) | line & hole | hole * hand.paired
    safe = _either((np.bitwise_count(line | hole) <= 2) | (paired >= 1 << LOWEST_PUSH))
    pair, showing, outs = _either(paired > 0), line | line[:, None] | hole, _straight_outs(hand, ranks)
    tests = {
        Holding.SAFE: safe,
        Holding.MANY_OUTS: outs >= 6,
        Holding.FOUR_OUTS_AND_PAIR: (outs >= 4) & pair,
        Holding.FOUR_OUTS: outs >= 4,
        Holding.HOLE_PAIR: hand.paired & (np.bitwise_count(showing) == 5),  # twelve outs to two pair
        Holding.SMALL_PAIR: pair,
        Holding.FEW_OUTS: outs > 0,
    }
    holding = np.select(list(tests.values()), [np.int8(each) for each in tests], np.int8(Holding.NOTHING))
    return (holding * len(POINTS) + points_of(showing)).astype(np.int8)


def _straight_outs(hand: StartingHand, ranks: Ints) -> Ints:
    """How many unseen cards would make a straight on either line."""
    rows = rows_by_ranks(flush=False)[hand.high - 2, hand.low - 2][tuple(ranks - 2)]
    needed = ((rows == Row.STRAIGHT) << np.arange(2, ACE + 1)).sum(axis=1).astype(np.int16)
    # A rank that one line needs can only be showing on the other line.
    showing = (needed[:, None] >> ranks[:, None].astype(np.int16) & 1).sum(axis=0, dtype=np.int16)
    outs: Ints = len(SUITS) * np.bitwise_count(needed | needed[:, None]) - showing - showing.T
    return outs


def _either(line: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return line | line[:, None]
