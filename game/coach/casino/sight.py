"""The facts that the strategy card's rules ask about."""

from enum import IntEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.cards import SUITS
from game.casino import Row
from game.casino.solver.rows import LOWEST_PUSH, LOWEST_WIN, Ints, rows_by_ranks
from game.casino.solver.spots import Spots
from game.ranking.values import ACE

Truth = bool | NDArray[np.bool_]

TEN, JACK, QUEEN, KING = 10, 11, 12, 13
# Sets of ranks are bit masks.
_WINNING_RANKS = -1 << LOWEST_WIN
_PLAYING_RANKS = -1 << LOWEST_PUSH


class Holding(IntEnum):
    """The most that either line holds. A spot counts as the first of these that fits."""

    SAFE = 0
    FLUSH_DRAW = 1
    MANY_OUTS = 2
    FOUR_OUTS_AND_PAIR = 3
    FOUR_OUTS = 4
    SMALL_PAIR = 5
    FEW_OUTS = 6
    NOTHING = 7


class Sight:
    """What a person can read off the table, for all the ways in which the cross can fall at once.

    Facts about left and right are arrays by [across pair], and facts about both lines by [down, across].
    """

    def __init__(self, spots: Spots, raised: Truth = False) -> None:
        self.hand = spots.hand
        self.raised = raised  # an earlier bet was above 1x
        self._ranks = spots.rank[[spots.first, spots.second]]
        self._in_suit = spots.in_suit[[spots.first, spots.second]]
        self._hole = 1 << self.hand.high | 1 << self.hand.low
        self._line = np.bitwise_or.reduce(1 << self._ranks).astype(np.int16)

    @property
    def suited_faces(self) -> bool:
        return self.hand.suited and self.hand.low >= JACK and self.hand.high <= KING

    @property
    def hole_matched(self) -> Truth:
        """Left or right has the rank of a hole card."""
        matched: Truth = self._line & self._hole > 0
        return matched

    @property
    def both_low(self) -> Truth:
        """Left and right are five or lower, and pair nothing."""
        low: Truth = (self._line & (_PLAYING_RANKS | self._hole) == 0) & (self._ranks[0] != self._ranks[1])
        return low

    @property
    def suited_honor_showing(self) -> Truth:
        """Left or right is a ten or higher in the hole's suit."""
        showing: Truth = np.logical_or(*(self._in_suit & (self._ranks >= TEN)))
        return showing

    @property
    def safe(self) -> Truth:
        """A line already holds a pair of sixes or better."""
        pair = self._paired_ranks
        return _either((np.bitwise_count(self._line | self._hole) <= 2) | (pair >= 1 << LOWEST_PUSH))

    @property
    def small_pair(self) -> Truth:
        return _either(self._paired_ranks > 0)

    @property
    def flush_draw(self) -> Truth:
        return _either(np.logical_and(*self._in_suit))

    @cached_property
    def straight_outs(self) -> Ints:
        """How many unseen cards would make a straight on either line."""
        rows = rows_by_ranks(flush=False)[self.hand.high - 2, self.hand.low - 2][tuple(self._ranks - 2)]
        ranks = ((rows == Row.STRAIGHT) << np.arange(2, ACE + 1)).sum(axis=1).astype(np.int16)
        # A rank that one line needs can only be showing on the other line.
        showing = (ranks[:, None] >> self._ranks[:, None].astype(np.int16) & 1).sum(axis=0, dtype=np.int16)
        outs: Ints = len(SUITS) * np.bitwise_count(ranks | ranks[:, None]) - showing - showing.T
        return outs

    @cached_property
    def holding(self) -> Ints:
        outs, pair = self.straight_outs, self.small_pair
        tests = [self.safe, self.flush_draw, outs >= 6, (outs >= 4) & pair, outs >= 4, pair, outs > 0]
        return np.select(tests, [np.int8(each) for each in Holding][:-1], np.int8(Holding.NOTHING))

    @property
    def hole_points(self) -> int:
        return int(_points(np.array(self._hole)))

    @cached_property
    def points(self) -> Ints:
        """Of all six cards, each rank counted once."""
        return _points(self._line | self._line[:, None] | self._hole)

    @cached_property
    def _paired_ranks(self) -> Ints:
        in_line = self._line * (self._ranks[0] == self._ranks[1])
        paired: Ints = in_line | self._line & self._hole | self._hole * self.hand.paired
        return paired


def _either(line: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return line | line[:, None]


def _points(ranks: Ints) -> Ints:
    points: Ints = np.bitwise_count(ranks & _WINNING_RANKS) + np.bitwise_count(ranks & _PLAYING_RANKS)
    return points
