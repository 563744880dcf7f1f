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
_BLOCK = 12  # a pair is dealt in at most 16 ways, so the sum of this many fits a byte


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
        self.used = (every_kind == self.first).astype(np.int16) + (every_kind == self.second)
        self.left: Ints = supply[:, None] - self.used  # [kind, pair]: unseen cards once the pair is out
        self.across_ways = self._ways(supply[:, None])[:, 0]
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

    def across_total(self, pays: Sequence[int]) -> Ints:
        """[down, across]: what the Across hand is paid over all 46 middle cards. Transpose it for Down."""
        paid = np.array(pays, np.int32).take(self.rows)
        total: Ints = ((paid * self.left).sum(axis=0, dtype=np.int32) - paid).take(self.first, axis=0)
        total -= paid.take(self.second, axis=0)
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
        pairs = len(reached)
        # The extra row of zeros fills up the blocks, and the extra columns make whole 64-bit words.
        padded = np.zeros((pairs + 1, -(-pairs // 4) * 4), np.uint8)
        padded[:pairs, :pairs] = reached
        blocks = padded.take(groups.blocks, axis=0).sum(axis=0, dtype=np.uint8)
        # No sum passes 1,128, so four 16-bit counts can be added as one 64-bit number.
        sums = np.add.reduceat(blocks.astype(np.int16).view(np.int64), groups.first_block).view(np.int16)
        return sums[:, :pairs] * groups.middles, groups.across_rows, groups.down_row[:, None]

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
        return _Groups(self.rows, self.used, self.left)


class _Groups:
    """For each kind of middle card, the down pairs that make the same row and use as many of that kind.

    Some 300 pairs fall into about ten groups, so the work on each middle card is done once for each group.
    """

    def __init__(self, rows: Ints, used: Ints, left: Ints) -> None:
        kinds, pairs = rows.shape
        keys = (np.arange(kinds, dtype=np.int16)[:, None] * len(Row) + rows) * _USES + used
        sizes = np.bincount(keys.ravel())
        (found,) = sizes.nonzero()
        kind, row, uses = np.unravel_index(found, (kinds, len(Row), _USES))
        self.of = (np.cumsum(sizes > 0) - 1).take(keys)  # [middle kind, down]
        # The members of each group, in blocks: adding whole blocks is far quicker than `reduceat` alone.
        sizes = sizes[found]
        blocks = -(-sizes // _BLOCK)
        self.first_block = np.cumsum(blocks) - blocks
        shift = np.repeat(self.first_block * _BLOCK - (np.cumsum(sizes) - sizes), sizes)
        members = np.full(blocks.sum() * _BLOCK, pairs)
        members[np.arange(keys.size) + shift] = keys.argsort(axis=None, kind="stable") % pairs
        self.blocks = members.reshape(-1, _BLOCK).T
        self.down_row = row.astype(np.int8)
        self.across_rows = rows[kind]  # [group, across]
        self.middles = left[kind] - uses.astype(np.int16)[:, None]  # [group, across]: unseen middle cards
