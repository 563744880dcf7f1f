"""Expert's opinion of a spot, for the coach."""

import random

import numpy as np
from msgspec import Struct

from game.bots.blueprint import Floats, blueprint_for
from game.bots.bot import Mix
from game.bots.expert import Expert
from game.bots.habits import ECCENTRIC, STRANGER
from game.bots.pool import card_masks, completions, draw, pool_strengths, values_on
from game.bots.ranges import likelihoods
from game.bots.strength import cross_in_round, cross_now
from game.bots.turns import turns
from game.home import Action, View
from game.home.equity import Cards, unseen_cards

_ECCENTRICS = 0.15  # the share of opponents whose actions say little
_HOLES = 600
_FINAL_HOLES = 1500  # a whole cross is ranked once, so it can afford more
_RANKING_CROSSES = 24
_SHOWDOWN_CROSSES = 160


class Appraisal(Struct, frozen=True):
    """Every figure is an estimate, against opponents of whom nothing is known but this hand's actions."""

    chance: float  # the share of the pot if everyone still in shows down
    values: dict[Action, float]  # what each legal action gains over folding, in cents
    mix: Mix  # how often Expert takes each legal action
    choice: Action  # the action that Expert takes most often


def appraise(view: View, rng: random.Random) -> Appraisal:
    """`view` is that of the seat to act."""
    if not view.legal:
        raise ValueError("Only the view of the seat to act can be appraised.")
    values, mix = Expert().weigh(view)
    cents = {action: value * view.rules.bet for action, value in values.items()}
    return Appraisal(chance_to_win(view, rng), cents, mix, max(mix, key=mix.__getitem__))


def chance_to_win(view: View, rng: random.Random) -> float:
    """The share of the pot against real holes, each weighted by how well it fits an opponent's actions."""
    rules, generator = view.rules, np.random.default_rng(rng.getrandbits(64))
    unseen = unseen_cards((*view.hole, *view.cross.values()))
    crosses = completions(generator, cross_now(view), unseen, _SHOWDOWN_CROSSES)
    holes = draw(generator, unseen, _FINAL_HOLES if len(crosses) == 1 else _HOLES, rules.hole_cards)
    theirs, own = values_on(rules, holes, crosses), values_on(rules, np.array([view.hole], np.uint8), crosses)
    possible = card_masks(crosses)[:, None] & card_masks(holes) == 0
    weights = _fits(view, generator, holes).T
    beaten, tied = (
        (outcome & possible) @ weights / (possible @ weights) for outcome in (theirs < own, theirs == own)
    )
    # A pot tied with k others is worth 1 / (k + 1), which is the integral of x ** k from 0 to 1.
    points, spans = np.polynomial.legendre.leggauss(4)
    shares = (beaten + tied * (points[:, None, None] + 1) / 2).prod(axis=-1).mean(axis=1)
    return min(1.0, float(shares @ spans / 2))


def _fits(view: View, generator: np.random.Generator, holes: Cards) -> Floats:
    """The chance that each live opponent would have acted so with each hole."""
    blueprint, so_far, rounds = blueprint_for(view.rules), turns(view), np.arange(len(view.history))
    measured = (
        pool_strengths(generator, view.rules, holes, cross_in_round(view, index), _RANKING_CROSSES)
        for index in range(len(rounds))
    )
    buckets = np.array(
        [blueprint.edges[index, 1:-1].searchsorted(each) for index, each in enumerate(measured)]
    )
    fits = np.zeros((len(view.live) - 1, len(holes)))
    for fit, seat in zip(fits, (seat for seat in view.live if seat != view.seat), strict=True):
        own_turns = [turn for turn in so_far if turn.seat == seat]
        for share, habits in ((1 - _ECCENTRICS, STRANGER), (_ECCENTRICS, ECCENTRIC)):
            chances = likelihoods(view, own_turns, habits)
            fit += share * chances[rounds[:, None], buckets].prod(axis=0, dtype=float) + 1e-300
    return fits
