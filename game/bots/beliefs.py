"""Which curve a player follows in each spot. Few spots come up often, so each learns from those like it."""

import numpy as np

from game.bots.buckets import Floats
from game.bots.habits import CROWDS, FIRST_IMPRESSION, NEARNESS, SETTINGS, Habit

_ODD_SPOTS = 0.05  # the share of a player's spots that have nothing to do with the others
# How far evidence carries to another habit of its family, between bets and raises, and to another
# phase, lead or crowd.
_FAMILY, _WAGERS, _PHASE, _LEAD, _CROWD = 0.6, 0.2, 0.6, 0.6, 0.85
_LEAST_LOG = -30  # tinier numbers only slow the processor down


def _likeness() -> Floats:
    """By [spot, spot]. Bets, raises, overbets and calls are four families."""
    family = np.searchsorted([Habit.RAISE, Habit.OVERBET, Habit.CALL_TINY], list(Habit), "right")
    is_wager = np.array(list(Habit)) <= Habit.RERAISE
    habits = np.where(np.equal.outer(family, family), _FAMILY, _WAGERS * np.outer(is_wager, is_wager))
    np.fill_diagonal(habits, 1)
    phases, leads = (np.not_equal.outer(each, each) for each in np.transpose(SETTINGS))
    crowds = _CROWD ** abs(np.subtract.outer(range(CROWDS), range(CROWDS)))
    likeness = np.kron(np.kron(habits, _PHASE**phases * _LEAD**leads), crowds).astype(np.float32)
    np.fill_diagonal(likeness, 0)
    return likeness


_LIKENESS = _likeness()
_NEARBY = FIRST_IMPRESSION @ NEARNESS


def beliefs(evidence: Floats) -> Floats:
    """The chance of each curve, by [spot, curve], from its log-likelihood in that spot alone.

    A player is taken to have a usual curve, with a curve near it in most spots. Each spot's evidence is
    turned into evidence of the usual curve, which is pooled over like spots and gives each its prior.
    """
    likelihood, seen = np.exp(evidence), np.flatnonzero(evidence.any(axis=1))
    alone = normalized(FIRST_IMPRESSION[seen] * likelihood[seen])
    pooled = _LIKENESS[:, seen] @ np.log((1 - _ODD_SPOTS) * (alone @ NEARNESS) / _NEARBY[seen] + _ODD_SPOTS)
    pooled -= pooled.max(axis=1, keepdims=True)
    usual = normalized(FIRST_IMPRESSION * np.exp(np.maximum(pooled, _LEAST_LOG)))
    prior = FIRST_IMPRESSION * ((1 - _ODD_SPOTS) * ((usual / _NEARBY) @ NEARNESS) + _ODD_SPOTS)
    return normalized(prior * likelihood)


def normalized(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
