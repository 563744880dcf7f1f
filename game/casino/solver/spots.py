"""Every way in which the cross can fall to one starting hand, with cards that play alike merged.

A *kind* of card is a rank and, for a suited hand, whether the card is in its suit. A *pair* is two kinds:
left and right, or top and bottom. Arrays over both lines are laid out [down pair, across pair].
"""

from collections.abc import Sequence
from functools import cache, cached_property
from math import comb

import numpy as np

from game.cards import DECK, RANKS, SUITS, Card
from game.casino.solver.rows import Ints, rows_by_ranks
from game.casino.solver.starts import StartingHand

# The number of ways to deal the rest of the cross, from each decision.
MIDDLES = len(DECK) - 6
DEALS_FROM_DOWN = comb(len(DECK) - 4, 2) * MIDDLES
DEALS_FROM_ACROSS = comb(len(DECK) - 2, 2) * DEALS_FROM_DOWN
DEALS = comb(len(DECK), 2) * DEALS_FROM_ACROSS


class Spots:
    """Nothing here depends on the pay table."""

    def __init__(self, hand: StartingHand) -> None:
        self.hand = hand
        held = np.bincount([hand.high - 2, hand.low - 2], minlength=len(RANKS))
        if hand.suited:
            supply = np.concatenate([np.full(len(RANKS), len(SUITS) - 1), 1 - held])
        else:
            supply = len(SUITS) - held
        (kinds,) = supply.nonzero()
        supply = supply[kinds].astype(np.int8)
        self.rank: Ints = kinds % len(RANKS) + 2
        self.in_suit = kinds >= len(RANKS)

        first, second = _pairs(len(kinds))
        possible = (first != second) | (supply[first] > 1)
        self.first: Ints = first[possible]
        self.second: Ints = second[possible]
        self.no_draw = np.count_nonzero(self.first < len(RANKS))  # the pairs after these draw to a flush
        ranks = self.rank[self.first] - 2, self.rank[self.second] - 2
        low, high = np.minimum(*ranks), np.maximum(*ranks)
        # Where the pair of the same ranks stands among those of the off-suit hand.
        self.twin: Ints = low * len(RANKS) - low * (low + 1) // 2 + high
        every_kind = np.arange(len(kinds))[:, None]
        self.used = (every_kind == self.first).astype(np.int8) + (every_kind == self.second)
        self.left: Ints = supply[:, None] - self.used  # [kind, pair]: unseen cards once the pair is out
        self.across_ways = self._ways(supply[:, None])[:, 0].astype(np.int64)
        self.rows = self._rows()  # [middle kind, pair]

    def kinds_of(self, hole: Sequence[Card], cards: Sequence[Card]) -> Ints:
        ranks = np.array([card.rank for card in cards], int)
        in_suit = np.array([self.hand.suited and card.suit == hole[0].suit for card in cards], bool)
        kinds: Ints = np.argmax((self.rank == ranks[:, None]) & (self.in_suit == in_suit[:, None]), axis=1)
        return kinds

    def place_of(self, hole: Sequence[Card], turned: Sequence[Card]) -> tuple[int, ...]:
        """Where real cards (left and right, then top and bottom) fall: (), (across,) or (down, across)."""
        pairs = np.sort(self.kinds_of(hole, turned).reshape(-1, 2))[::-1]
        return tuple(int(np.argmax((self.first == one) & (self.second == other))) for one, other in pairs)

    @cached_property
    def down_ways(self) -> Ints:
        """[down, across]: the ways to deal top and bottom, once left and right are out."""
        return self._ways(self.left)

    def _ways(self, supply: Ints) -> Ints:
        same = (self.first == self.second).astype(np.int8)[:, None]
        ways: Ints = supply.take(self.first, axis=0) * (supply.take(self.second, axis=0) - same) >> same
        return ways

    def _rows(self) -> Ints:
        hole = self.hand.high - 2, self.hand.low - 2
        pairs = (self.rank[self.first] - 2) * len(RANKS) + self.rank[self.second] - 2

        def made(flush: bool) -> Ints:
            by_middle: Ints = rows_by_ranks(flush=flush)[hole].reshape(len(RANKS), -1)
            return by_middle.take(pairs, axis=1)[self.rank - 2]

        if not self.hand.suited:
            return made(flush=False)
        return np.where(self.in_suit[:, None] & self.in_suit[self.first], made(flush=True), made(flush=False))


@cache
def _pairs(kinds: int) -> tuple[Ints, ...]:
    return np.triu_indices(kinds)


@cache
def spots_of(hand: StartingHand) -> Spots:
    """Kept, so that another pay table does only the work that depends on it."""
    return Spots(hand)
