"""The exact value of each choice, worked back from the last card.

A *total* is a value in antes, summed over all the ways to deal the rest of the cross, so it is an integer.
At the Middle decision it fits 32 bits even at the pay limit; earlier totals take 64.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.cards import Card
from game.casino.bets import DECISIONS, Choice
from game.casino.paytable import ANTE_PAYS, PayTable
from game.casino.solver.rows import Ints
from game.casino.solver.spots import DEALS_FROM_ACROSS, DEALS_FROM_DOWN, MIDDLES, Spots
from game.casino.solver.starts import StartingHand

ANTES = 2
CHOICES = tuple(Choice)  # indexed by antes
LARGEST_BET = Choice.THREE.antes
AMPLE = (LARGEST_BET - 1) * len(DECISIONS)  # spare antes that allow 3x every time


class Plan(NamedTuple):
    """How one starting hand is played, in antes: 0 (fold), 1 or 3."""

    across: int
    down: Ints  # [across]
    middle: Ints  # [down, across]


class Totals:
    """One starting hand under one pay table.

    `spare` is how many antes the bankroll holds beyond 1x bets at this decision and the later ones.
    """

    def __init__(self, pays: Sequence[int], hand: StartingHand) -> None:
        self.spots = spots = Spots(hand)
        antes = spots.across_total(ANTE_PAYS)
        self._antes = antes + antes.T
        self._across = spots.across_total(pays)
        self._down = np.ascontiguousarray(self._across.T)
        self._middle = spots.middle_total(pays)
        self._after_down: dict[tuple[int, int, int], Ints] = {}

    def across(self, bet: int, spare: int = AMPLE) -> int:
        if not bet:
            return -ANTES * DEALS_FROM_ACROSS
        spare -= bet - 1
        # A total is convex in each bet, so 2x never beats both 1x and 3x, unless the bankroll is short.
        bets = (0, 1, LARGEST_BET) if spare >= 2 * (LARGEST_BET - 1) else range(_largest(spare) + 1)
        best = np.max([self.down(bet, down, spare) for down in bets], axis=0)
        return int(best @ self.spots.across_ways)

    def down(self, across: int, bet: int, spare: int = AMPLE) -> Ints:
        """[across pair]"""
        if not bet:
            return np.full(len(self._antes), -(ANTES + across) * DEALS_FROM_DOWN)
        key = across, bet, _largest(spare - (bet - 1))
        if key not in self._after_down:
            best = self._standing(across, bet)
            best += self._best_middle if key[2] == LARGEST_BET else self._middle_up_to(key[2])
            np.maximum(best, -(ANTES + across + bet) * MIDDLES, out=best)
            best *= self.spots.down_ways
            self._after_down[key] = best.sum(axis=0, dtype=np.int64)
        return self._after_down[key]

    def middle(self, across: int, down: int | Ints, bet: int, place: tuple[int, ...] = ()) -> Ints:
        """[down pair, across pair], or one `place` of that. The Down bet may differ by across pair."""
        if not bet:
            return np.broadcast_to(-(ANTES + across + down) * np.int32(MIDDLES), self._antes[place].shape)
        total: Ints = self._standing(across, down, place) + bet * self._middle[place]
        return total

    def best_down(self, across: int) -> Ints:
        fold, one, three = (self.down(across, bet) for bet in (0, 1, LARGEST_BET))
        return _bets(three >= one, np.maximum(one, three) >= fold)

    def best_middle(self, across: int, down: Ints) -> Ints:
        stays = self._standing(across, down) + self._best_middle >= self.middle(across, down, 0)
        return _bets(self._middle >= 0, stays)

    def best_plan(self) -> Plan:
        across = max((LARGEST_BET, 1, 0), key=self.across)
        down = self.best_down(across or 1)
        return Plan(across, down, self.best_middle(across, down))

    @cached_property
    def _best_middle(self) -> Ints:
        return self._middle_up_to(LARGEST_BET)

    def _middle_up_to(self, largest: int) -> Ints:
        return np.maximum(self._middle, largest * self._middle)

    def _standing(self, across: int, down: int | Ints, place: tuple[int, ...] = ()) -> Ints:
        total: Ints = down * self._down[place]
        total += self._antes[place]
        total += across * self._across[place]
        return total


@lru_cache(maxsize=4)
def totals_for(pays: tuple[int, ...], hand: StartingHand) -> Totals:
    """Kept, so that the three decisions of a hand share the work."""
    return Totals(pays, hand)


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
    totals = totals_for(paytable.pays, StartingHand.of(hole))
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


def _bets(bold: NDArray[np.bool_], stays: NDArray[np.bool_]) -> Ints:
    bets: Ints = (bold * np.int8(LARGEST_BET - 1) + np.int8(1)) * stays
    return bets
