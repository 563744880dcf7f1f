"""What the middle card can do, counted once for every pay table.

A spot's *spread* is how its 46 middle cards fall among the *cells*, each a Down row and an Across row. Spots
with the same spread are worth the same under any pays, and the 83,521 of a suited hand have about 1,500.
"""

import random
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from game.casino.paytable import Row
from game.casino.solver.rows import Ints
from game.casino.solver.spots import Spots, spots_of
from game.casino.solver.starts import StartingHand

Floats = NDArray[np.float64]  # of whole numbers below 2**53, so exact, and far quicker to multiply

CELLS = len(Row) ** 2
_MIRRORED = np.arange(CELLS).reshape(len(Row), -1).T.ravel()  # with the two lines swapped
_ALL = slice(None)
_PLACE_BITS, _SPREAD_BITS, _WAYS_BITS = 16, 12, 5
# A spread is known by the sum, over its cards, of the Down row's mark times the Across row's.
# A test of every spot shows that these marks give no two spreads of a hand the same sum.
_seeded = random.Random(0)
_DOWN_MARKS, _ACROSS_MARKS = np.floor([[_seeded.random() * 2**20 for _ in Row] for _ in range(2)])


class Spreads:
    """One starting hand's spreads, and *links*: the ways in which each spread follows each across pair.

    Suits matter only where a line draws to a flush, so a suited hand starts from its off-suit twin's spreads.
    """

    def __init__(self, hand: StartingHand) -> None:
        self._spots = spots = spots_of(hand)
        twin = StartingHand(hand.high, hand.low)
        self._plain, counts = _plain_spreads(twin)
        plain, ways = self._plain, spots_of(twin).down_ways.T
        if hand.suited:
            others, draws = slice(spots.no_draw), slice(spots.no_draw, None)
            numbers, more = _numbered(spots, draws)
            self._across_draws = numbers + np.int16(len(counts.T))
            self._down_draws = self._across_draws.T[others] + np.int16(len(more.T))
            counts = np.hstack([counts, more, more[_MIRRORED]])
            ways, flush_ways = ways[spots.twin[others]], spots.down_ways[draws, others].T
            ways[:, spots.twin[draws]] -= flush_ways
            blocks = [
                (np.hstack([plain[spots.twin[others]], self._down_draws]), np.hstack([ways, flush_ways])),
                (self._across_draws, spots.down_ways.T[draws]),
            ]
        else:
            blocks = [(plain, ways)]
        self.cells: Ints = np.flatnonzero(counts.any(axis=1))  # those that occur
        self._counts = counts[self.cells]
        parts = zip(*(_linked(*block) for block in blocks), strict=True)
        self._spread, self._ways, self._links = map(np.concatenate, parts)
        self._first_link = np.cumsum(self._links) - self._links

    @cached_property
    def of_spot(self) -> Ints:
        """[down, across]"""
        if not self._spots.hand.suited:
            return self._plain.T
        twin = self._spots.twin[: self._spots.no_draw]
        plain = self._plain.take(twin, axis=1).take(twin, axis=0)
        return np.vstack([np.hstack([plain, self._down_draws]), self._across_draws]).T.copy()

    def __len__(self) -> int:
        return len(self._counts.T)

    def counts(self) -> Floats:
        """[cell, spread]: middle cards."""
        return self._counts.astype(float)

    def summed_over_down(self, worth: Floats) -> Ints:
        """[across]: the sum of `worth`, which is by spread, over every top and bottom."""
        by_link = worth.astype(np.int64).take(self._spread)
        by_link *= self._ways
        return np.add.reduceat(by_link, self._first_link)

    def reached(self, kinds: int, kind: Ints, ways: Ints | Floats) -> Floats:
        """[kind, spread]: the ways to reach each spread, given a `kind` and `ways` for each across pair."""
        places = np.repeat(kind * np.intp(len(self)), self._links) + self._spread
        weights = np.repeat(ways.astype(float), self._links) * self._ways
        return np.bincount(places, weights, kinds * len(self)).reshape(kinds, -1).astype(float, copy=False)

    def reached_by_spot(self, kinds: int, kind: Ints, ways: Ints) -> Floats:
        """The same, where `kind` is by [down, across]."""
        places = (kind * np.intp(len(self)) + self.of_spot).ravel()
        weights = (self._spots.down_ways * ways.astype(float)).ravel()
        return np.bincount(places, weights, kinds * len(self)).reshape(kinds, -1).astype(float, copy=False)


@cache
def spreads_of(hand: StartingHand) -> Spreads:
    return Spreads(hand)


@cache
def _plain_spreads(hand: StartingHand) -> tuple[Ints, Ints]:
    return _numbered(spots_of(hand), _ALL)


def _numbered(spots: Spots, across_pairs: slice) -> tuple[Ints, Ints]:
    """For these across pairs, each spot's spread by [across, down], and middle cards by [cell, spread]."""
    across_rows, used = spots.rows[:, across_pairs], spots.used[:, across_pairs]
    down_marks, across_marks = _DOWN_MARKS.take(spots.rows), _ACROSS_MARKS.take(across_rows)
    sums = np.vstack([across_marks, -across_marks * used]).T @ np.vstack(
        [down_marks * spots.left, down_marks]
    )
    keys = sums.astype(np.int64).ravel()
    keys <<= _PLACE_BITS
    keys |= np.arange(len(keys))
    keys.sort()
    starts, places = _starts_of_runs(keys >> _PLACE_BITS), keys & 2**_PLACE_BITS - 1
    spreads = np.arange(len(starts), dtype=np.int16)
    numbers = np.empty(len(keys), np.int16)
    numbers[places] = np.repeat(spreads, np.diff(starts, append=len(keys)))

    across, down = np.divmod(places[starts], len(spots.first))  # one spot with each spread
    cells = spots.rows.take(down, axis=1) * np.int8(len(Row)) + across_rows.take(across, axis=1)
    cards = spots.left.take(down, axis=1) - used.take(across, axis=1)
    counts = np.zeros(CELLS * len(spreads), np.int8)
    np.add.at(counts, (cells * np.intp(len(spreads)) + spreads).ravel(), cards.ravel())
    return numbers.reshape(sums.shape), counts.reshape(CELLS, -1)


def _linked(spreads: Ints, ways: Ints) -> tuple[Ints, Ints, Ints]:
    """From arrays by [across, down]: each link's spread and ways, and how many links each across pair has."""
    pairs = np.arange(len(spreads) + 1, dtype=np.int32) << _SPREAD_BITS
    packed = pairs[:-1, None] | spreads
    packed <<= _WAYS_BITS
    packed |= ways
    packed.sort()
    links = packed.ravel() >> _WAYS_BITS
    starts = _starts_of_runs(links)
    packed &= 2**_WAYS_BITS - 1
    running = packed.cumsum(dtype=np.int32)
    summed = np.diff(running[starts] - packed.ravel()[starts], append=running[-1])
    links = links[starts]
    spread = links & 2**_SPREAD_BITS - 1
    return spread.astype(np.intp), summed.astype(np.int16), np.diff(links.searchsorted(pairs))


def _starts_of_runs(values: Ints) -> Ints:
    starts = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=starts[1:])
    return starts.nonzero()[0]
