"""Planning a visit to a casino: what it costs, and how much to bring."""

import math

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from game.casino import PayTable, Stakes
from game.casino.solver import analyze
from game.casino.solver.rows import bonus_counts
from game.casino.solver.values import LARGEST_BET
from game.coach.casino.prospects import MOST_HANDS, sessions
from game.errors import InputError
from game.money import short_dollars

_MOMENTS = 40  # of a visit, at which the budget is worked out


class Trip(Struct, frozen=True):
    """Money is in cents. The table's limits are on one ante, and a `cap` of 0 is none."""

    budget: int = 300_00
    ante: int = 5_00
    bonus: int = 0
    minimum: int = 5_00
    maximum: int = 100_00
    cap: int = 0
    hands: int = 50  # of a rehearsal
    hours: float = 3
    pace: int = 40  # hands an hour
    chance: int = 90  # in a hundred, that the budget lasts

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.ante, self.bonus)

    @property
    def hands_planned(self) -> int:
        return max(1, round(self.hours * self.pace))

    def under_cap(self, paytable: PayTable) -> PayTable:
        """The solver counts in antes, so the cap is rounded down to whole ones."""
        return replace(paytable, cap=self.cap // self.ante)

    def check(self) -> None:
        if self.minimum > self.maximum:
            raise InputError("The table’s minimum is above its maximum.")
        if not self.minimum <= self.ante <= self.maximum:
            limits = f"{short_dollars(self.minimum)} to {short_dollars(self.maximum)}"
            raise InputError(f"This table takes antes of {limits}.")
        if self.bonus > self.maximum:
            raise InputError(f"The bonus is over the table’s maximum of {short_dollars(self.maximum)}.")
        if 0 < self.cap < LARGEST_BET * self.ante:
            raise InputError("The payout cap is less than one 3× bet.")
        if not self.hours > 0:
            raise InputError("A visit must last some time.")
        if self.hands_planned > MOST_HANDS:
            raise InputError(f"A plan covers up to {MOST_HANDS:,} hands, not {self.hands_planned:,}.")
        check_budget(self.stakes, self.budget)


class Forecast(Struct, frozen=True):
    """Under perfect play, in cents. Costs are averages, and below zero where the player is favored."""

    average_wager: int
    hourly_cost: int
    hourly_bonus_cost: int  # a part of that
    hourly_cap_cost: int  # another
    house_edge: float
    budget_needed: int
    chance_to_last: float  # of the trip's own budget
    needed_to_last: tuple[tuple[float, int], ...]  # so many hours, from the first hand to the last


def check_budget(stakes: Stakes, budget: int) -> None:
    if budget < (needed := stakes.bankroll_needed):
        parts = f"{'the bonus, ' if stakes.bonus else ''}both antes and three 1× bets"
        raise InputError(f"A hand needs {short_dollars(needed)}: {parts}.")


def forecast(paytable: PayTable, trip: Trip) -> Forecast:
    """A budget lasts if it covers the start of every hand. Budgets come from sampled visits."""
    trip.check()
    capped = trip.under_cap(paytable)
    analysis, hands = analyze(capped), trip.hands_planned
    won = trip.ante * sessions(capped.pays, capped.cap)[:, :hands].astype(np.int64)
    if trip.bonus:
        # Drawn apart from the hand, though in play the two share the cross.
        chances = np.divide(bonus_counts(), sum(bonus_counts()))
        paid = np.random.default_rng(0).choice(paytable.bonus, (hands - 1, len(won)), p=chances)
        won[:, 1:] += trip.bonus * paid.cumsum(axis=0).T
    lasting = np.unique(np.linspace(1, hands, _MOMENTS).round().astype(int))
    lowest = np.minimum.accumulate(won, axis=1)[:, lasting - 1]
    needs = np.sort(trip.stakes.bankroll_needed - lowest, axis=0)
    enough = needs[math.ceil(len(needs) * trip.chance / 100) - 1].tolist()
    on_bonus = analysis.bonus_house_edge * trip.bonus * trip.pace
    antes_an_hour = trip.ante * trip.pace
    return Forecast(
        average_wager=round(analysis.average_wager * trip.ante) + trip.bonus,
        hourly_cost=round(on_bonus - analysis.expected_value * antes_an_hour),
        hourly_bonus_cost=round(on_bonus),
        hourly_cap_cost=round((analyze(paytable).expected_value - analysis.expected_value) * antes_an_hour),
        house_edge=analysis.house_edge,
        budget_needed=enough[-1],
        chance_to_last=float((needs[:, -1] <= trip.budget).mean()),
        needed_to_last=tuple(zip((lasting / trip.pace).tolist(), enough, strict=True)),
    )
