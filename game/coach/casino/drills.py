"""Spots to practice on.

A spot's weight is how often it comes up under perfect play, times what the likeliest wrong answer costs.
That cost stops at one ante, or hands that play themselves would crowd out the rest. Spots are then sorted
into lessons (a decision, its right answer and the Across bet), and a lesson is drawn by the square root of
its weight, so that the answer is not nearly always 1x.
"""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from game.cards import DECK, Card, rest_of_deck
from game.casino import Bet, CasinoView, PayTable
from game.casino.bets import DECISIONS
from game.casino.solver import STARTING_HANDS, StartingHand
from game.casino.solver.rows import Ints
from game.casino.solver.spots import DEALS_FROM_ACROSS, DEALS_FROM_DOWN, MIDDLES, Spots
from game.casino.solver.values import BETS, CHOICES, StartTotals, totals_for
from game.coach.casino.spot import spot_view

Weights = NDArray[np.float64]

_LESSONS = len(CHOICES) ** 2
# What follows a proper fold comes up only for a player who asks for that hand and that bet.
_AFTER_A_FOLD = 1e-15
_LAST_RESORT = 1e-12  # for a hand that has no close call
CLOSE_CALL = 0.25  # of an ante


def drill_spot(
    paytable: PayTable,
    ante: int,
    rng: random.Random,
    bet: Bet | None = None,
    hand: StartingHand | None = None,
    close: bool = False,
) -> CasinoView:
    """A decision to answer, at one `bet` or any, and with one starting `hand` or any."""
    hands = [hand] if hand else STARTING_HANDS
    weights = np.array([_lesson_weights(paytable.pays, each, close) for each in hands])
    weights *= np.array([bet in (None, decision) for decision in DECISIONS])[:, None]
    decision, lesson = _draw(rng, np.sqrt(weights.sum(axis=0)))
    (drawn,) = _draw(rng, weights[:, decision, lesson])
    totals = totals_for(paytable.pays, hands[drawn])
    spot_weights, lessons = list(_decisions(totals, close))[decision]
    across, down, _ = totals.best_plan()
    place = _draw(rng, spot_weights * (lessons == lesson))[:decision]
    if DECISIONS[decision] is Bet.MIDDLE:  # drawn by Down bet and spread
        alike = (down == place[0]) & (totals.spreads.of_spot == place[1])
        place = _draw(rng, alike * totals.spots.down_ways * totals.spots.across_ways.astype(float))
    hole, turned = _deal(rng, totals.spots, place[::-1])
    bets = [across, down[place[-1]]][:decision] if place else []
    return spot_view(paytable, ante, hole, turned, [CHOICES[max(1, bet)] for bet in bets])


@lru_cache(maxsize=4 * len(STARTING_HANDS))
def _lesson_weights(pays: tuple[int, ...], hand: StartingHand, close: bool) -> Weights:
    """[decision, lesson]"""
    decisions = _decisions(totals_for(pays, hand), close)
    sums = [np.bincount(lessons.ravel(), weights.ravel(), _LESSONS) for weights, lessons in decisions]
    return hand.ways * np.array(sums, np.float64)


def _decisions(totals: StartTotals, close: bool) -> Iterator[tuple[Weights, Ints]]:
    """The weight and the lesson of each spot at Across and Down, and by [Down bet, spread] at the Middle."""
    best, best_down, _ = totals.best_plan()
    weigh = partial(_cost, close=close)
    yield weigh([np.array([totals.across(bet)]) for bet in BETS], DEALS_FROM_ACROSS), np.array([best])

    across, ways = max(1, best), totals.spots.across_ways
    often = ways / ways.sum() * (1 if best else _AFTER_A_FOLD)
    cost = weigh([totals.down(across, bet) for bet in BETS], DEALS_FROM_DOWN)
    yield often * cost, across * len(CHOICES) + best_down

    often *= np.where(best_down, 1, _AFTER_A_FOLD) * MIDDLES / DEALS_FROM_DOWN
    weights = totals.spreads.reached(len(CHOICES), best_down, often)
    answers = np.zeros(weights.shape, np.int8)
    for bet in set(best_down.tolist()):
        weights[bet] *= weigh(totals.by_spread(across, max(1, bet))[list(BETS)], MIDDLES)
        answers[bet] = totals.best_middle(across, max(1, bet))
    yield weights, across * len(CHOICES) + answers


def _cost(totals: Sequence[Ints] | Weights, deals: int, close: bool) -> Weights:
    """In antes, the gap between the best answer and the best wrong one; or whether that is a close call."""
    best = np.max(totals, axis=0)
    cost: Weights = np.min([np.where(total < best, best - total, deals) for total in totals], axis=0) / deals
    return np.where(cost < CLOSE_CALL, 1, _LAST_RESORT) if close else np.minimum(cost, 1)


def _draw(rng: random.Random, weights: Weights) -> tuple[int, ...]:
    running = weights.cumsum()
    drawn = running.searchsorted(rng.random() * running[-1], side="right")
    return tuple(int(index) for index in np.unravel_index(drawn, weights.shape))


def _deal(rng: random.Random, spots: Spots, pairs: Sequence[int]) -> tuple[list[Card], list[Card]]:
    """Real cards for a starting hand and its pairs, in random suits and order."""
    deck = rng.sample(DECK, len(DECK))
    high = next(card for card in deck if card.rank == spots.hand.high)
    hole = [high, next(card for card in deck if card != high and StartingHand.of((high, card)) == spots.hand)]
    deck = rng.sample(rest_of_deck(hole), len(DECK) - len(hole))
    unseen = dict(zip(deck, spots.kinds_of(hole, deck).tolist(), strict=True))
    turned = []
    for pair in pairs:
        for kind in rng.sample([spots.first[pair], spots.second[pair]], 2):
            turned.append(next(card for card in unseen if unseen[card] == kind))
            del unseen[turned[-1]]
    return hole, turned
