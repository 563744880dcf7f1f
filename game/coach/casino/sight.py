"""The facts that the strategy card's rules ask about."""

import numpy as np
from numpy.typing import NDArray

from game.casino.solver.spots import Spots
from game.coach.casino.holdings import PLAYING_RANKS, POINTS, SQUARES, points_of

Truth = bool | NDArray[np.bool_]

TEN, JACK, QUEEN, KING = 10, 11, 12, 13


class Sight:
    """What a person can read off the table, for all the ways in which the cross can fall at once.

    Facts about left and right are arrays by [across pair], and those of the Middle bet by [raised, square].
    """

    raised = np.array([[False], [True]])  # an earlier bet was above 1x
    holding, points = np.divmod(np.arange(SQUARES), len(POINTS))

    def __init__(self, spots: Spots) -> None:
        self.hand = spots.hand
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
        low: Truth = (self._line & (PLAYING_RANKS | self._hole) == 0) & (self._ranks[0] != self._ranks[1])
        return low

    @property
    def suited_honor_showing(self) -> Truth:
        """Left or right is a ten or higher in the hole's suit."""
        showing: Truth = np.logical_or(*(self._in_suit & (self._ranks >= TEN)))
        return showing

    @property
    def hole_points(self) -> int:
        return int(points_of(self._hole))
