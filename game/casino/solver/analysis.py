"""What a way of playing gives over all 84,284,272,800 deals."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from math import sqrt

import numpy as np
from msgspec import Struct

from game.casino.bets import DECISIONS, Bet, Choice
from game.casino.paytable import ANTE_PAYS, PayTable, Row
from game.casino.solver.rows import bonus_counts
from game.casino.solver.spots import DEALS, DEALS_FROM_ACROSS, DEALS_FROM_DOWN
from game.casino.solver.spreads import CELLS, Floats
from game.casino.solver.starts import STARTING_HANDS
from game.casino.solver.values import ANTES, CHOICES, StartStrategy, StartTotals, results, totals_for

Strategy = Callable[[StartTotals], StartStrategy]

_BETS = len(CHOICES)
_EACH_BET = np.arange(_BETS)[:, None]


class Outcome(Struct, frozen=True):
    """One cell of the outcome table. A fold has no rows. `net` is in antes, bonus aside."""

    choices: tuple[Choice, ...]
    across: Row | None
    down: Row | None
    deals: int
    net: int

    @property
    def chance(self) -> float:
        return self.deals / DEALS

    @property
    def wager(self) -> int:
        return ANTES + sum(choice.antes for choice in self.choices)


class Analysis(Struct, frozen=True):
    """Figures are in antes and leave out the bonus. `outcomes` holds the cells that occur."""

    paytable: PayTable
    outcomes: tuple[Outcome, ...]

    @property
    def expected_value(self) -> Fraction:
        return self._mean(lambda outcome: outcome.net)

    @property
    def house_edge(self) -> float:
        """The expected loss as a share of the two antes."""
        return float(-self.expected_value / ANTES)

    @property
    def average_wager(self) -> float:
        return float(self._mean(lambda outcome: outcome.wager))

    @property
    def element_of_risk(self) -> float:
        """The expected loss as a share of everything bet."""
        return -self.expected_value / self.average_wager

    @property
    def standard_deviation(self) -> float:
        """Of one hand's result, per two antes. The squares pass 64 bits, so they are Python's integers."""
        return sqrt(self._mean(lambda outcome: outcome.net**2) - self.expected_value**2) / ANTES

    @property
    def bonus_house_edge(self) -> float:
        paid = sum(count * pay for count, pay in zip(bonus_counts(), self.paytable.bonus, strict=True))
        return -paid / sum(bonus_counts())

    def counts(self, bet: Bet) -> dict[Row, dict[Choice, int]]:
        """Deals played to the end, by the row that the Across, Down or Middle bet settles on and its size."""
        counts = {row: {Choice.ONE: 0, Choice.THREE: 0} for row in reversed(Row)}
        place = DECISIONS.index(bet)
        for outcome in self.outcomes:
            if outcome.across is not None and outcome.down is not None:
                row = _rows_of_bets(outcome.across, outcome.down)[place]
                size = outcome.choices[place]
                counts[row][size] = counts[row].get(size, 0) + outcome.deals
        return counts

    def deals_with(self, bet: Bet, choice: Choice) -> int:
        """Deals in which this choice is made at this decision."""
        place = DECISIONS.index(bet)
        return sum(each.deals for each in self.outcomes if each.choices[place : place + 1] == (choice,))

    def value_of(self, bet: Bet) -> Fraction:
        """The part of the expected value that comes from the Across, Down or Middle bet, with its ante."""
        place = DECISIONS.index(bet)
        return self._mean(lambda each: _nets(self.paytable, each.choices, each.across, each.down)[place])

    def _mean(self, measure: Callable[[Outcome], int]) -> Fraction:
        return Fraction(sum(measure(outcome) * outcome.deals for outcome in self.outcomes), DEALS)


def analyze(paytable: PayTable, strategy: Strategy = StartTotals.best_plan) -> Analysis:
    """Perfect play, or another strategy. The last few are kept, whatever their name or bonus."""
    return Analysis(paytable, _outcomes(paytable.pays, paytable.cap, strategy))


def repeat_across_bet(totals: StartTotals) -> StartStrategy:
    """Perfect play, but for a Down bet that always repeats the Across bet."""
    across, down, _ = totals.best_plan()
    return StartStrategy(across, np.full_like(down, across))


@lru_cache(maxsize=16)
def _outcomes(pays: tuple[int, ...], cap: int, strategy: Strategy) -> tuple[Outcome, ...]:
    deals = np.zeros((_BETS, _BETS, _BETS, CELLS))
    for hand in STARTING_HANDS:
        totals = totals_for(pays, hand, cap)
        _tally(deals, totals, strategy(totals))
    for folds in (deals[0, 0, 0], deals[1:, 0, 0], deals[1:, 1:, 0]):
        folds[..., 0], folds[..., 1:] = folds.sum(axis=-1), 0
    return tuple(_cells(deals, results(pays, cap)))


def _tally(deals: Floats, totals: StartTotals, plan: StartStrategy) -> None:
    """Add a starting hand's deals, by [Across bet, Down bet, Middle bet, cell]."""
    spreads, hand_ways, (across, down, middle) = totals.spreads, totals.spots.hand.ways, plan
    if not across:
        deals[0, 0, 0, 0] += hand_ways * DEALS_FROM_ACROSS
        return
    ways = totals.spots.across_ways * hand_ways
    by_bet = np.bincount(down, ways, _BETS)
    deals[across, 0, 0, 0] += by_bet[0] * DEALS_FROM_DOWN
    if middle is None:
        reached = spreads.reached(_BETS, down, ways)
    else:
        reached = spreads.reached_by_spot(_BETS**2, down * _BETS + middle, ways).reshape(_BETS, _BETS, -1)
    for bet in (bet for bet in range(1, _BETS) if by_bet[bet]):
        chosen = totals.best_middle(across, bet) == _EACH_BET if middle is None else 1
        deals[across, bet][:, spreads.cells] += (totals.counts @ (reached[bet] * chosen).T).T


def _cells(deals: Floats, nets: Floats) -> Iterator[Outcome]:
    """In order of the bets, then the Across row, then the Down row."""
    deals, nets = (each.reshape(*each.shape[:-1], len(Row), -1).swapaxes(-1, -2) for each in (deals, nets))
    occur, rows = deals > 0, tuple(Row)
    for cell, count, net in zip(
        *(each.tolist() for each in (np.argwhere(occur), deals[occur], nets[occur])), strict=True
    ):
        *bets, across_row, down_row = cell
        choices = tuple(CHOICES[bet] for bet in bets)
        if 0 in bets:
            yield Outcome(choices[: bets.index(0) + 1], None, None, int(count), int(net))
        else:
            yield Outcome(choices, rows[across_row], rows[down_row], int(count), int(net))


def _nets(paytable: PayTable, choices: tuple[Choice, ...], across: Row | None, down: Row | None) -> list[int]:
    """What the Across, Down and Middle bets each win, with their antes."""
    bets = [choice.antes for choice in choices] + [0] * (len(DECISIONS) - len(choices))
    rows = (Row.NOTHING,) * len(bets) if across is None or down is None else _rows_of_bets(across, down)
    nets = [
        bet * paytable.pays[row] + (0 if decision is Bet.MIDDLE else ANTE_PAYS[row])
        for decision, bet, row in zip(DECISIONS, bets, rows, strict=True)
    ]
    for place, net in enumerate(nets):
        nets[place] = paytable.capped(net, sum(max(0, earlier) for earlier in nets[:place]))
    return nets


def _rows_of_bets(across: Row, down: Row) -> tuple[Row, ...]:
    return across, down, max(across, down)
