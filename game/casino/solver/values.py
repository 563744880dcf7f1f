"""The exact value of each choice, worked back from the last card.

A *total* is a value in antes, summed over all the ways to deal the rest of the cross, so it is an integer.
At the Middle decision it fits 32 bits even at the pay limit; earlier totals take 64.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.cards import Card
from game.casino.bets import DECISIONS, Choice
from game.casino.paytable import ANTE_PAYS, PayTable, Row
from game.casino.solver.rows import Ints
from game.casino.solver.spots import DEALS_FROM_ACROSS, DEALS_FROM_DOWN, MIDDLES, spots_of
from game.casino.solver.starts import StartingHand

ANTES = 2
CHOICES = tuple(Choice)  # indexed by antes
LARGEST_BET = Choice.THREE.antes
AMPLE = (LARGEST_BET - 1) * len(DECISIONS)  # spare antes that allow 3x every time
_FITS_32_BITS = 2**31 // (DEALS_FROM_DOWN // MIDDLES)  # even when summed over top and bottom
_HIGHER_ROW = np.maximum.outer(np.arange(len(Row)), np.arange(len(Row)))


class StartStrategy(NamedTuple):
    """How one starting hand is played, in antes: 0 (fold), 1 or 3, or under a cap perhaps 2."""

    across: int
    down: Ints  # [across]
    middle: Ints  # [down, across]


class StartTotals:
    """One starting hand under one pay table.

    `spare` is how many antes the bankroll holds beyond 1x bets at this decision and the later ones.
    """

    def __init__(self, pays: Sequence[int], hand: StartingHand) -> None:
        self.spots = spots = spots_of(hand)
        antes = spots.across_total(ANTE_PAYS)
        self._antes = antes + antes.T
        self._across = spots.across_total(pays)
        self._down = np.ascontiguousarray(self._across.T)
        self._middle = spots.total_of(np.take(pays, _HIGHER_ROW))
        self._after_down: dict[tuple[int, int, int], Ints] = {}

    def across(self, bet: int, spare: int = AMPLE) -> int:
        if not bet:
            return -ANTES * DEALS_FROM_ACROSS
        spare -= bet - 1
        best = np.max([self.down(bet, down, spare) for down in self._worth_weighing(spare)], axis=0)
        return int(best @ self.spots.across_ways)

    def down(self, across: int, bet: int, spare: int = AMPLE) -> Ints:
        """[across pair]"""
        if not bet:
            return np.full(len(self._antes), -(ANTES + across) * DEALS_FROM_DOWN)
        key = across, bet, _largest(spare - (bet - 1))
        if key not in self._after_down:
            self._after_down[key] = self._played_on(*key)
        return self._after_down[key]

    def middle(self, across: int, down: int | Ints, bet: int, place: tuple[int, ...] = ()) -> Ints:
        """[down pair, across pair], or one `place` of that. The Down bet may differ by across pair."""
        if not bet:
            return np.broadcast_to(-(ANTES + across + down) * np.int32(MIDDLES), self._antes[place].shape)
        total: Ints = self._standing(across, down, place) + bet * self._middle[place]
        return total

    def best_down(self, across: int) -> Ints:
        bets = self._worth_weighing(AMPLE)
        return _best_of(bets, [self.down(across, bet) for bet in bets])

    def best_middle(self, across: int, down: Ints) -> Ints:
        bets: Ints = (self._middle >= 0) * np.int8(LARGEST_BET - 1) + np.int8(1)
        weak = self._weak
        bets.ravel()[weak.places[weak.fold_gain(across, down[weak.across_pairs]) > 0]] = 0
        return bets

    def best_plan(self) -> StartStrategy:
        across = max(reversed(self._worth_weighing(AMPLE)), key=self.across)
        down = self.best_down(across or 1)
        return StartStrategy(across, down, self.best_middle(across or 1, np.maximum(down, 1)))

    def _worth_weighing(self, spare: int) -> Sequence[int]:
        """A total is convex in each bet, so 2x never beats both 1x and 3x, unless the bankroll is short."""
        return (0, 1, LARGEST_BET) if spare >= 2 * (LARGEST_BET - 1) else range(_largest(spare) + 1)

    def _played_on(self, across: int, down: int, largest: int) -> Ints:
        """Never folding is a sum of parts that every size of bet shares. The few folds then add to it."""
        antes, on_across, on_down, on_middle, on_good_middle = self._sums
        weak = self._weak
        total: Ints = antes + across * on_across + down * on_down + on_middle + (largest - 1) * on_good_middle
        if len(weak.places) and (gain := weak.fold_gain(across, down)).max() > 0:
            total += np.bincount(weak.across_pairs, np.maximum(0, gain) * weak.ways, len(total)).astype(
                np.int64
            )
        return total

    @cached_property
    def _sums(self) -> list[Ints]:
        parts: list[NDArray[Any]] = [self._antes, self._across, self._down, self._middle]
        parts.append(np.maximum(self._middle, 0))
        fits = max(self._across.max(), self._middle.max(), ANTES * MIDDLES) < _FITS_32_BITS
        ways: NDArray[Any] = self.spots.down_ways.astype(np.int32 if fits else np.int64)
        return [np.einsum("da,da->a", part, ways).astype(np.int64) for part in parts]

    @cached_property
    def _weak(self) -> "_Weak":
        one = self._antes + self._across
        one += self._down
        one += self._middle
        places = np.flatnonzero(one < -(ANTES + 2) * MIDDLES)
        parts = one, self._across, self._down, self.spots.down_ways
        return _Weak(places, places % len(one), *(part.take(places) for part in parts))

    def _standing(self, across: int, down: int | Ints, place: tuple[int, ...] = ()) -> Ints:
        total: Ints = down * self._down[place]
        total += self._antes[place]
        total += across * self._across[place]
        return total


class _Weak(NamedTuple):
    """The Middle spots to fold after two 1x bets. Larger bets only give up more, so no other is folded."""

    places: Ints
    across_pairs: Ints
    at_one: Ints  # the total with every bet 1x
    across: Ints
    down: Ints
    ways: Ints

    def fold_gain(self, across: int, down: int | Ints) -> Ints:
        played = self.at_one + (across - 1) * self.across + (down - 1) * self.down
        gain: Ints = -(ANTES + across + down) * np.int32(MIDDLES) - played
        return gain


class CappedTotals(StartTotals):
    """Under a cap the bets no longer add up, and 2x can be best, so every way to bet is worked out."""

    def __init__(self, pays: Sequence[int], hand: StartingHand, cap: int) -> None:
        super().__init__(pays, hand)
        self._pays, self._cap = pays, cap
        self._withheld: dict[tuple[int, int, int], Ints] = {}

    def middle(self, across: int, down: int | Ints, bet: int, place: tuple[int, ...] = ()) -> Ints:
        total = super().middle(across, down, bet, place)
        for size in np.unique(down).tolist() if bet else ():
            total = total - self._over_the_cap(across, size, bet)[place] * (down == size)
        return total

    def best_middle(self, across: int, down: Ints) -> Ints:
        bets = range(len(CHOICES))
        return _best_of(bets, [self.middle(across, down, bet) for bet in bets])

    def _worth_weighing(self, spare: int) -> Sequence[int]:
        return range(_largest(spare) + 1)

    def _played_on(self, across: int, down: int, largest: int) -> Ints:
        best = np.max([self.middle(across, down, bet) for bet in range(largest + 1)], axis=0)
        total: Ints = (best.astype(np.int64) * self.spots.down_ways).sum(axis=0)
        return total

    def _over_the_cap(self, *bets: int) -> Ints:
        across, down, middle = bets
        if (key := (across, down, middle)) not in self._withheld:
            wins, antes = np.maximum(0, self._pays), np.maximum(0, ANTE_PAYS)
            won = (antes + across * wins) + (antes + down * wins)[:, None] + middle * wins[_HIGHER_ROW]
            self._withheld[key] = self.spots.total_of(np.maximum(0, won - self._cap))
        return self._withheld[key]


@lru_cache(maxsize=4)
def totals_for(pays: tuple[int, ...], hand: StartingHand, cap: int = 0) -> StartTotals:
    """Kept, so that the three decisions of a hand share the work."""
    most = ANTES + LARGEST_BET * len(DECISIONS) * max(pays[: spots_of(hand).rows.max() + 1])
    return CappedTotals(pays, hand, cap) if 0 < cap < most else StartTotals(pays, hand)


def choice_values(
    paytable: PayTable,
    hole: Sequence[Card],
    turned: Sequence[Card] = (),
    bets: Sequence[Choice] = (),
    spare: int = AMPLE,
) -> dict[Choice, Fraction]:
    """The expected result of the whole hand in antes, bonus aside, with perfect play afterwards.

    `turned` is left and right, then top and bottom: two cards for each of the `bets` made so far.
    Choices that `spare` (see `Totals`) does not cover are left out.
    """
    if len(turned) != 2 * len(bets) or len(bets) >= len(DECISIONS) or Choice.FOLD in bets:
        raise ValueError("There is no decision to make after these bets and cards.")
    totals = totals_for(paytable.pays, StartingHand.of(hole), paytable.cap)
    place = totals.spots.place_of(hole, turned)

    def value(bet: int) -> Fraction:
        if not bets:
            return Fraction(totals.across(bet, spare), DEALS_FROM_ACROSS)
        if len(bets) == 1:
            return Fraction(int(totals.down(bets[0].antes, bet, spare)[place]), DEALS_FROM_DOWN)
        return Fraction(int(totals.middle(bets[0].antes, bets[1].antes, bet, place)), MIDDLES)

    return {choice: value(choice.antes) for choice in CHOICES[: _largest(spare) + 1]}


def best_choice(values: Mapping[Choice, Fraction]) -> Choice:
    """Where choices are worth exactly the same, the larger bet."""
    return max(values, key=lambda choice: (values[choice], choice.antes))


def _largest(spare: int) -> int:
    return min(LARGEST_BET, 1 + spare)


def _best_of(bets: Sequence[int], totals: Sequence[Ints]) -> Ints:
    """Of two that are worth the same, the later."""
    best: Ints = np.array(bets[::-1], np.int8)[np.argmax(totals[::-1], axis=0)]
    return best
