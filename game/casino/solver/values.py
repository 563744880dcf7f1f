"""The exact value of each choice, worked back from the last card.

A *total* is a value in antes, summed over all the ways to deal the rest of the cross, so it is an integer.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.cards import Card
from game.casino.bets import DECISIONS, Choice
from game.casino.paytable import ANTE_PAYS, PayTable, Row
from game.casino.solver.rows import Ints
from game.casino.solver.spots import DEALS_FROM_ACROSS, DEALS_FROM_DOWN, MIDDLES, spots_of
from game.casino.solver.spreads import CELLS, Floats, spreads_of
from game.casino.solver.starts import StartingHand

ANTES = 2
CHOICES = tuple(Choice)  # indexed by antes
LARGEST_BET = Choice.THREE.antes
BETS = (0, 1, LARGEST_BET)  # all that can be best, with chips enough and no cap
AMPLE = (LARGEST_BET - 1) * len(DECISIONS)  # spare antes that allow 3x every time


class StartStrategy(NamedTuple):
    """How one starting hand is played, in antes: 0 (fold), 1 or 3, or under a cap perhaps 2."""

    across: int
    down: Ints  # [across]
    middle: Ints | None = None  # [down, across], or None for the best bet in every spot


@lru_cache(maxsize=16)
def results(pays: tuple[int, ...], cap: int) -> Floats:
    """What a hand wins in antes, by [Across bet, Down bet, Middle bet, cell]."""
    across, down, middle, down_row, across_row = np.ogrid[
        : len(CHOICES), : len(CHOICES), : len(CHOICES), : len(Row), : len(Row)
    ]
    paid, antes = np.array(pays), np.array(ANTE_PAYS)
    bets = np.broadcast_arrays(
        antes[across_row] + across * paid[across_row],
        antes[down_row] + down * paid[down_row],
        middle * paid[np.maximum(across_row, down_row)],
    )
    won, lost = np.maximum(bets, 0).sum(axis=0), np.minimum(bets, 0).sum(axis=0)
    played = lost + (np.minimum(won, cap) if cap else won)
    nets: Floats = np.where(across * down * middle, played, -(ANTES + across + down)).astype(float)
    return nets.reshape(*nets.shape[: len(DECISIONS)], CELLS)


class StartTotals:
    """One starting hand under one pay table.

    `spare` is how many antes the bankroll holds beyond 1x bets at this decision and the later ones.
    """

    def __init__(self, pays: tuple[int, ...], hand: StartingHand, cap: int = 0) -> None:
        self.spots = spots_of(hand)
        self.spreads = spreads_of(hand)
        self.counts = self.spreads.counts()
        self._results, self._capped = results(pays, cap), cap > 0
        self._by_spread: dict[tuple[int, ...], Floats] = {}
        self._after_down: dict[tuple[int, int, int], Ints] = {}

    def across(self, bet: int, spare: int = AMPLE) -> int:
        if not bet:
            return -ANTES * DEALS_FROM_ACROSS
        spare -= bet - 1
        best = np.max([self.down(bet, down, spare) for down in self.worth_weighing(spare)], axis=0)
        return int(best @ self.spots.across_ways)

    def down(self, across: int, bet: int, spare: int = AMPLE) -> Ints:
        """[across pair]"""
        if not bet:
            return np.full(len(self.spots.first), -(ANTES + across) * DEALS_FROM_DOWN)
        largest = _largest(spare - (bet - 1))
        if (key := (across, bet, largest)) not in self._after_down:
            best = self.by_spread(across, bet)[: largest + 1].max(axis=0)
            self._after_down[key] = self.spreads.summed_over_down(best)
        return self._after_down[key]

    def by_spread(self, across: int, down: int) -> Floats:
        """The totals at the Middle decision, by [Middle bet, spread]."""
        if (across, down) not in self._by_spread:  # one product for all the bets likely to be asked about
            bets = {(across, down), *product(self.worth_weighing()[1:], repeat=2)} - self._by_spread.keys()
            nets = np.vstack([self._results[each] for each in bets]).take(self.spreads.cells, axis=1)
            totals = (nets @ self.counts).reshape(len(bets), len(CHOICES), -1)
            self._by_spread.update(zip(bets, totals, strict=True))
        return self._by_spread[across, down]

    def best_down(self, across: int) -> Ints:
        bets = self.worth_weighing()
        return _best_of(bets, [self.down(across, bet) for bet in bets])

    def best_middle(self, across: int, down: int) -> Ints:
        """[spread]"""
        return _best_of(range(len(CHOICES)), self.by_spread(across, down))

    def best_plan(self) -> StartStrategy:
        across = max(reversed(self.worth_weighing()), key=self.across)
        return StartStrategy(across, self.best_down(across or 1))

    def worth_weighing(self, spare: int = AMPLE) -> Sequence[int]:
        """A total is convex in each bet, so 2x beats both 1x and 3x only under a cap or a short bankroll."""
        convex = spare >= 2 * (LARGEST_BET - 1) and not self._capped
        return BETS if convex else range(_largest(spare) + 1)


@lru_cache(maxsize=4)
def totals_for(pays: tuple[int, ...], hand: StartingHand, cap: int = 0) -> StartTotals:
    """Kept, so that the three decisions of a hand share the work."""
    return StartTotals(pays, hand, cap)


def choice_values(
    paytable: PayTable,
    hole: Sequence[Card],
    turned: Sequence[Card] = (),
    bets: Sequence[Choice] = (),
    spare: int = AMPLE,
) -> dict[Choice, Fraction]:
    """The expected result of the whole hand in antes, bonus aside, with perfect play afterwards.

    `turned` is left and right, then top and bottom: two cards for each of the `bets` made so far.
    Choices that `spare` (see `StartTotals`) does not cover are left out.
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
        spread = totals.spreads.of_spot[place]
        return Fraction(int(totals.by_spread(bets[0].antes, bets[1].antes)[bet, spread]), MIDDLES)

    return {choice: value(choice.antes) for choice in CHOICES[: _largest(spare) + 1]}


def best_choice(values: Mapping[Choice, Fraction]) -> Choice:
    """Where choices are worth exactly the same, the larger bet."""
    return max(values, key=lambda choice: (values[choice], choice.antes))


def _largest(spare: int) -> int:
    return min(LARGEST_BET, 1 + spare)


def _best_of(bets: Sequence[int], totals: Sequence[Ints] | Floats) -> Ints:
    """Of two that are worth the same, the later. One number holds a total and, below it, its bet."""
    marked = np.asarray(totals, np.int64) * len(CHOICES) + np.array(bets)[:, None]
    best: Ints = marked.max(axis=0) & len(CHOICES) - 1
    return best
