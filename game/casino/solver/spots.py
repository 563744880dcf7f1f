"""Every way in which the cross can fall to one starting hand, with cards that play alike merged.

A *kind* of card is a rank and, for a suited hand, whether the card is in its suit. A *pair* is two kinds:
left and right, or top and bottom. Arrays over both lines are laid out [down pair, across pair].
"""

from collections.abc import Sequence
from functools import cached_property
from math import comb

import numpy as np

from game.cards import DECK, RANKS, SUITS, Card
from game.casino.paytable import Row
from game.casino.solver.rows import Ints, rows_by_ranks
from game.casino.solver.starts import StartingHand

# The number of ways to deal the rest of the cross, from each decision.
MIDDLES = len(DECK) - 6
DEALS_FROM_DOWN = comb(len(DECK) - 4, 2) * MIDDLES
DEALS_FROM_ACROSS = comb(len(DECK) - 2, 2) * DEALS_FROM_DOWN
DEALS = comb(len(DECK), 2) * DEALS_FROM_ACROSS

_USES = 3  # a pair holds none, one or two cards of a kind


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
        supply = supply[kinds].astype(np.int16)
        self.rank: Ints = kinds % len(RANKS) + 2
        self.in_suit = kinds >= len(RANKS)

        first, second = np.triu_indices(len(kinds))
        possible = (first != second) | (supply[first] > 1)
        self.first: Ints = first[possible]
        self.second: Ints = second[possible]
        every_kind = np.arange(len(kinds))[:, None]
        self._used = (every_kind == self.first).astype(np.int16) + (every_kind == self.second)
        self.left: Ints = supply[:, None] - self._used  # [kind, pair]: unseen cards once the pair is out
        self.across_ways = self._ways(supply[:, None])[:, 0]
        self.rows = self._rows()  # [middle kind, pair]

    def kind_of(self, card: Card, hole: Sequence[Card]) -> int:
        in_suit = self.hand.suited and card.suit == hole[0].suit
        return int(np.argmax((self.rank == card.rank) & (self.in_suit == in_suit)))

    def pair_of(self, cards: Sequence[Card], hole: Sequence[Card]) -> int:
        first, second = sorted(self.kind_of(card, hole) for card in cards)
        return int(np.argmax((self.first == first) & (self.second == second)))

    @cached_property
    def down_ways(self) -> Ints:
        """[down, across]: the ways to deal top and bottom, once left and right are out."""
        return self._ways(self.left)

    def across_total(self, pays: Sequence[int]) -> Ints:
        """[down, across]: what the Across hand is paid over all 46 middle cards. Transpose it for Down."""
        paid = np.array(pays, np.int32)[self.rows]
        total: Ints = (paid * self.left).sum(axis=0, dtype=np.int32) - paid[self.first] - paid[self.second]
        return total

    def middle_total(self, pays: Sequence[int]) -> Ints:
        """[down, across]: what the higher-ranking hand is paid over all 46 middle cards."""
        groups = self._groups
        paid = np.array(pays, np.int32).take(np.maximum(groups.across_rows, groups.down_row[:, None]))
        paid *= groups.middles
        total: Ints = paid[groups.of[0]]
        for group in groups.of[1:]:
            total += paid.take(group, axis=0)
        return total

    def showdowns(self, reached: Ints) -> tuple[Ints, Ints, Ints]:
        """Follow some deals to the end. `reached` is [down, across], like `down_ways` and at most that.

        Returns how many deals end in which Across row and which Down row, each by [group, across].
        """
        groups = self._groups
        # No sum passes 1,128, so four 16-bit counts can be added as one 64-bit number.
        pairs = len(reached)
        lanes = np.zeros((pairs, -(-pairs // 4) * 4), np.int16)
        lanes[:, :pairs] = reached
        sums = np.add.reduceat(lanes.view(np.int64).take(groups.members, axis=0), groups.starts)
        return sums.view(np.int16)[:, :pairs] * groups.middles, groups.across_rows, groups.down_row[:, None]

    def _ways(self, supply: Ints) -> Ints:
        same = (self.first == self.second).astype(np.int16)[:, None]
        ways: Ints = supply[self.first] * (supply[self.second] - same) >> same
        return ways

    def _rows(self) -> Ints:
        hole = self.hand.high - 2, self.hand.low - 2
        line = self.rank[:, None] - 2, self.rank[self.first] - 2, self.rank[self.second] - 2
        rows: Ints = rows_by_ranks(flush=False)[hole][line]
        if not self.hand.suited:
            return rows
        flush = self.in_suit[:, None] & self.in_suit[self.first] & self.in_suit[self.second]
        return np.where(flush, rows_by_ranks(flush=True)[hole][line], rows)

    @cached_property
    def _groups(self) -> "_Groups":
        return _Groups(self.rows, self._used, self.left)


class _Groups:
    """For each kind of middle card, the down pairs that make the same row and use as many of that kind.

    Some 300 pairs fall into about 7 groups, so the work on each middle card is done once for each group.
    """

    def __init__(self, rows: Ints, used: Ints, left: Ints) -> None:
        kinds, pairs = rows.shape
        keys = (np.arange(kinds, dtype=np.int16)[:, None] * len(Row) + rows) * _USES + used
        sizes = np.bincount(keys.ravel())
        (found,) = sizes.nonzero()
        kind, row, uses = np.unravel_index(found, (kinds, len(Row), _USES))
        self.of = (np.cumsum(sizes > 0) - 1).take(keys)  # [middle kind, down]
        self.members = keys.argsort(axis=None, kind="stable") % pairs  # down pairs, group after group
        self.starts = (np.cumsum(sizes) - sizes)[found]
        self.down_row = row.astype(np.int8)
        self.across_rows = rows[kind]  # [group, across]
        self.middles = left[kind] - uses.astype(np.int16)[:, None]  # [group, across]: unseen middle cards
