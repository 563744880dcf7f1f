"""The Middle bet, by what a person can count: the draws that the lines hold, and the points."""

from functools import lru_cache

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from game.cards import Card, rest_of_deck
from game.casino import Bet, CasinoView, Choice, PayTable, Row
from game.casino.paytable import row_of
from game.casino.solver import STARTING_HANDS, StartingHand
from game.casino.solver.rows import Ints
from game.casino.solver.spots import DEALS, MIDDLES, spots_of
from game.casino.solver.spreads import Floats, spreads_of
from game.casino.solver.values import BETS, CHOICES, LARGEST_BET, totals_for
from game.coach.casino.holdings import HOLE_POINTS, POINTS, SQUARES, Holding, points_of, squares_of
from game.coach.casino.sight import Sight
from game.coach.casino.spot import turned_cards
from game.cross import Line

_CLEAR = 0.995
_SHAPE = 2, len(Holding), len(POINTS), len(HOLE_POINTS)


class Census(Struct, frozen=True):
    """The Middle spots of perfect play, by [raised before, holding, points, points in the hole].

    `worth` and `best` have one more axis in front, for `BETS`. All are in shares of every deal.
    """

    worth: NDArray[np.float64]  # in antes, over folding
    best: NDArray[np.float64]


class Cell(Struct, frozen=True):
    choice: Choice  # the one that is worth the most over the whole cell
    right: float  # the share of its spots in which that is the best
    share: float  # of all Middle decisions
    hole_points: int = 0  # if any, the fewest in the hole with which to bet, and not to fold

    @property
    def clear(self) -> bool:
        return self.right > _CLEAR


MiddleChart = dict[tuple[bool, Holding, int], Cell]  # by whether a bet was 3x, the holding and the points


class MiddleCount(Struct, frozen=True):
    """One Middle decision, counted as at the table. A rank's points go to its first card."""

    points: dict[Card, int]
    hole_points: int
    holding: Holding
    straight_outs: tuple[Card, ...]
    flush_outs: tuple[Card, ...]
    outs: dict[Line, int]  # to a straight or a flush


@lru_cache(maxsize=4)
def census(pays: tuple[int, ...]) -> Census:
    worth, best = np.zeros((2, len(BETS), 2, SQUARES, len(HOLE_POINTS)))
    for hand in STARTING_HANDS:
        totals = totals_for(pays, hand)
        across, down, _ = totals.best_plan()
        hole_points = Sight(totals.spots).hole_points
        for bet in set(down.tolist()) - {0} if across else ():
            square, spread, ways = _spots_after(hand, (down == bet).tobytes())
            values, chosen = totals.by_spread(across, bet), totals.best_middle(across, bet).take(spread)
            for place, last in enumerate(BETS):
                at = place, int(max(across, bet) > 1), ..., hole_points
                best[at] += np.bincount(square, ways * (chosen == last), SQUARES) * MIDDLES
                worth[at] += np.bincount(square, ways * (values[last] - values[0]).take(spread), SQUARES)
    return Census(worth.reshape(-1, *_SHAPE), best.reshape(-1, *_SHAPE))


@lru_cache(maxsize=4 * len(STARTING_HANDS))
def _spots_after(hand: StartingHand, across_pairs: bytes) -> tuple[Ints, Ints, Floats]:
    """Each square and spread that follows these across pairs, and the chance of each of its middle cards."""
    spots, spreads, chosen = spots_of(hand), spreads_of(hand), np.frombuffer(across_pairs, bool)
    places = squares_of(hand)[:, chosen] * np.intp(len(spreads)) + spreads.of_spot[:, chosen]
    ways = spots.down_ways[:, chosen] * (spots.across_ways[chosen] * (hand.ways / DEALS))
    summed = np.bincount(places.ravel(), ways.ravel())
    (found,) = (summed > 0).nonzero()
    square, spread = np.divmod(found, len(spreads))
    return square.astype(np.int8), spread.astype(np.int16), summed[found].astype(float)


def middle_chart(paytable: PayTable) -> MiddleChart:
    found = census(paytable.pays)
    worth, best = found.worth.sum(axis=-1), found.best.sum(axis=-1)
    often, chart = best.sum(axis=0), {}
    for raised, holding, points in np.argwhere(often).tolist():
        at = raised, holding, points
        place = len(BETS) - 1 - int(worth[::-1, *at].argmax())
        right, share = float(best[place, *at] / often[at]), float(often[at] / often.sum())
        cell = Cell(CHOICES[BETS[place]], right, share)
        # Between a fold and 1x, the points that lie in the hole can decide: they play on both lines.
        occurs, one = found.best[:, *at].any(axis=0), found.worth[BETS.index(1), *at]
        folds, bets = np.flatnonzero(occurs & (one < 0)), np.flatnonzero(occurs & (one >= 0))
        if BETS[place] < LARGEST_BET and len(folds) and len(bets) and folds.max() < bets.min():
            cell = replace(cell, choice=Choice.ONE, hole_points=int(bets.min()))
        chart[bool(raised), Holding(holding), points] = cell
    return chart


def count(view: CasinoView) -> MiddleCount | None:
    """None unless the Middle bet is being decided."""
    if view.deciding is not Bet.MIDDLE:
        return None
    turned, spots = turned_cards(view), spots_of(StartingHand.of(view.hole))
    showing, see = (*view.hole, *turned), Sight(spots)
    firsts = {card.rank: card for card in reversed(showing)}.values()
    points = {card: int(points_of(1 << card.rank)) for card in firsts}
    unseen = rest_of_deck(showing)
    made = {(line, card): row_of([*view.cards(line), card]) for line in Line for card in unseen}
    flushes, straights = (
        {at for at, row in made.items() if row is kind or row >= Row.STRAIGHT_FLUSH}
        for kind in (Row.FLUSH, Row.STRAIGHT)
    )
    return MiddleCount(
        points,
        see.hole_points,
        Holding(squares_of(spots.hand)[spots.place_of(view.hole, turned)] // len(POINTS)),
        tuple(sorted({card for _, card in straights})),
        tuple(sorted({card for _, card in flushes})),
        {line: sum(on is line for on, _ in straights | flushes) for line in Line},
    )
