"""How a hand fares against random hands. The same cards always give the same estimate."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.cards import Card, known
from game.cross import PLACES
from game.home import Rules, View
from game.home.equity import Cards, pot_shares, unseen_cards
from game.ranking import best_values

Hole = tuple[Card, ...]
Cross = tuple[Card | None, ...]  # top, right, bottom, left, middle; None is face down

_DEALS = 2000


def cross_in_round(view: View, round_index: int) -> Cross:
    """The cross as it lay during one round of the hand so far."""
    face_up = view.turned[: cards_up(view.rules)[round_index]]
    return tuple(view.cross[place] if place in face_up else None for place in PLACES)


def cross_now(view: View) -> Cross:
    return tuple(view.cross.get(place) for place in PLACES)


def strength_now(view: View) -> float:
    return share_against(view.rules, view.hole, cross_now(view), 1)


@lru_cache(maxsize=64)
def cards_up(rules: Rules) -> tuple[int, ...]:
    """How many cards of the cross are face up in each round."""
    return tuple(np.cumsum([len(places) for places in rules.rounds]).tolist())


@lru_cache(maxsize=256)
def share_against(rules: Rules, hole: Hole, cross: Cross, opponents: int) -> float:
    """The share of the pot against random hands. Against one, this is the hand's *strength*."""
    if opponents == 1:
        return float(strengths(rules, [(hole, cross)], _DEALS)[0])
    cards = _deal(hole, cross, opponents, _DEALS // 2)
    others = np.split(cards[len(PLACES) :].T, opponents, axis=1)
    return float(pot_shares(rules, [np.array(hole, np.uint8), *others], cards[: len(PLACES)].T)[0].mean())


def strengths(rules: Rules, spots: Sequence[tuple[Hole, Cross]], deals: int) -> NDArray[np.float64]:
    """The strength of several hands, each on its own cross, ranked in one batch."""
    cards = np.hstack([_deal(hole, cross, 1, deals) for hole, cross in spots])
    own = np.array([hole for hole, _ in spots], np.uint8).T.repeat(deals, axis=1)
    holes, crosses = np.hstack([own, cards[len(PLACES) :]]), np.tile(cards[: len(PLACES)], 2)
    mine, theirs = best_values(holes.T, crosses.T, rules.use, rules.wild).reshape(2, len(spots), deals)
    return np.asarray((np.sign(mine - theirs).mean(axis=1) + 1) / 2)


def _deal(hole: Hole, cross: Cross, opponents: int, deals: int) -> Cards:
    """Whole crosses followed by the opponents' hole cards, by [card, deal]."""
    unseen = unseen_cards((*hole, *known(cross)))
    cards = unseen.take(_shuffles(len(unseen))[: len(PLACES) + opponents * len(hole), :deals])
    for row, card in enumerate(cross):
        if card:
            cards[row] = card
    return cards


@cache
def _shuffles(size: int) -> NDArray[np.intp]:
    """Orders of the unseen cards, by [position, deal]. Each run of deals puts every card everywhere."""
    generator = np.random.default_rng(size)
    cuts = np.add.outer(np.arange(size), np.arange(size)) % size
    runs = [generator.permutation(size)[generator.permutation(cuts)] for _ in range(_DEALS // size + 1)]
    return np.hstack(runs)
