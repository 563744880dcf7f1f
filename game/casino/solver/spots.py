"""Every way in which the cross can fall to one starting hand, with cards that play alike merged.

A *kind* of card is a rank and, for a suited hand, whether the card is in its suit. A *pair* is two kinds:
left and right, or top and bottom. Arrays over both lines are laid out [down pair, across pair].
"""

from collections.abc import Sequence
from functools import cache, cached_property
from math import comb

import numpy as np
from numpy.typing import NDArray

from game.cards import DECK, RANKS, SUITS, Card
from game.casino.paytable import Row
from game.casino.solver.rows import Ints, rows_by_ranks
from game.casino.solver.starts import StartingHand

# The number of ways to deal the rest of the cross, from each decision.
MIDDLES = len(DECK) - 6
DEALS_FROM_DOWN = comb(len(DECK) - 4, 2) * MIDDLES
DEALS_FROM_ACROSS = comb(len(DECK) - 2, 2) * DEALS_FROM_DOWN
DEALS = comb(len(DECK), 2) * DEALS_FROM_ACROSS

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
        return self._ways(self.left).astype(np.int8)

    def across_total(self, pays: Sequence[int]) -> Ints:
        """[down, across]: what the Across hand is paid over all 46 middle cards. Transpose it for Down."""
        paid = np.array(pays, np.int32).take(self.rows)
        total: Ints = ((paid * self.left).sum(axis=0, dtype=np.int32) - paid).take(self.first, axis=0)
        total -= paid.take(self.second, axis=0)
        return total

    def total_of(self, table: Ints) -> Ints:
        """[down, across]: the sum over all 46 middle cards of `table`, which is by [Down row, Across row]."""
        groups = self._groups
        narrow: Ints = (
            table.astype(np.int16) if np.abs(table).max() * MIDDLES < 2**15 else table.astype(np.int32)
        )
        paid = narrow.take(groups.cells)
        by_class = _sum_of_rows(paid * groups.left, groups.of_class)
        total: Ints = by_class.take(groups.class_of, axis=0)
        for own in groups.own:  # top and bottom cannot also be the middle card
            total -= paid.take(own, axis=0)
        return total.astype(np.int32)

    def showdowns(self, *reached: NDArray[np.bool_]) -> tuple[Ints, list[Ints]]:
        """Follow sets of spots, by [down, across], to the end.

        Returns cells of a table by [Down row, Across row], and each set's deals in them, by [group, across].
        """
        groups = self._groups
        pairs, count = len(self.first), len(groups.cells)
        # The extra row of zeros fills up the blocks, and the extra columns make whole 64-bit words.
        ways = np.zeros((pairs + 1, len(reached), -(-pairs // 4) * 4), np.int8)
        for place, each in enumerate(reached):
            np.multiply(each, self.down_ways, out=ways[:pairs, place, :pairs])
        blocks = _sum_of_rows(ways.view(np.uint8), groups.blocks)
        # No sum passes 1,128, so four 16-bit counts can be added as one 64-bit number.
        sums = np.add.reduceat(blocks.astype(np.int16).view(np.int64), groups.first_block)
        dealt, taken, everything = sums[:count], sums[count:-1], sums[-1]
        dealt[groups.largest] = everything - np.add.reduceat(dealt, groups.first_of_kind)
        deals = dealt.view(np.int16)[..., :pairs] * groups.left[:, None] - taken.view(np.int16)[..., :pairs]
        return groups.cells, list(deals.swapaxes(0, 1))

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
        return _Groups(self)


class _Groups:
    """For each kind of middle card, the down pairs that make the same row.

    Some 300 pairs fall into about five groups, so the work on each middle card is done once for each group.
    """

    def __init__(self, spots: Spots) -> None:
        kinds, pairs = spots.rows.shape
        keys = np.arange(kinds)[:, None] * len(Row) + spots.rows
        present = np.bincount(keys.ravel()) > 0
        kind, row = np.divmod(present.nonzero()[0], len(Row))
        down_row, across_rows, place = row.astype(np.int8)[:, None], spots.rows[kind], np.cumsum(present) - 1
        members = across_rows == down_row  # [group, down]
        used = members * spots.used[kind]  # the middle cards that each member holds
        # Pairs that make the same rows with every middle card are one class.
        columns = np.ascontiguousarray(spots.rows.T).view(f"V{kinds}").ravel()
        _, examples, self.class_of = np.unique(columns, return_index=True, return_inverse=True)
        self.of_class = place[keys[:, examples]].astype(np.int16)  # [middle kind, class]
        self.own = [place[keys[held, np.arange(pairs)]] for held in (spots.first, spots.second)]
        self.cells = down_row * np.int8(len(Row)) + across_rows  # [group, across]
        self.left = spots.left[kind].astype(np.int8)
        # The largest group of each kind is not summed: it has what the others leave.
        self.first_of_kind = kind.searchsorted(np.arange(kinds))
        self.largest = np.lexsort((-members.sum(axis=1), kind))[self.first_of_kind]
        members[self.largest] = False
        self.blocks, self.first_block = _in_blocks(np.vstack([members, used, np.ones(pairs, np.int16)]))


def _sum_of_rows(values: Ints, rows: Ints) -> Ints:
    """`values[rows].sum(axis=0)`, a layer at a time, so that it all stays in the processor's cache."""
    total: Ints = values.take(rows[0], axis=0)
    for layer in rows[1:]:
        total += values.take(layer, axis=0)
    return total


def _in_blocks(times: Ints) -> tuple[Ints, Ints]:
    """The terms of each sum, given as [sum, pair]. Adding blocks is far quicker than `reduceat` alone."""
    pairs, sizes = times.shape[1], times.sum(axis=1)
    blocks = np.maximum(1, -(-sizes // _BLOCK))
    first, found = np.cumsum(blocks) - blocks, np.flatnonzero(times != 0)
    shift = np.repeat(first * _BLOCK - (np.cumsum(sizes) - sizes), sizes)
    terms = np.full(blocks.sum() * _BLOCK, pairs, np.int16)
    terms[np.arange(len(shift)) + shift] = np.repeat(found % pairs, times.take(found))
    return terms.reshape(-1, _BLOCK).T.copy(), first


@cache
def spots_of(hand: StartingHand) -> Spots:
    """Kept, so that another pay table does only the work that depends on it."""
    return Spots(hand)
