"""A player's habits: in each kind of spot, the chance of going ahead with a hand of each bucket.

A turn asks up to two questions: does the player bet or raise, and if not, do they call? The answer to each
follows an S-shaped curve over the buckets, from a floor (bluffs, loose calls) to a ceiling (traps).
"""

from collections.abc import Iterator
from enum import IntEnum
from itertools import product

import numpy as np

from game.bots.blueprint import BUCKETS, PERCENTILES, Floats
from game.bots.turns import FOLD, WAGER, Turn


class Habit(IntEnum):
    BET = 0
    RAISE = 1
    RERAISE = 2
    CALL_CHEAP = 3
    CALL_FAIR = 4
    CALL_DEAR = 5
    CALL_RAISE = 6


Spot = tuple[int, int, int]  # the habit; the first, a middle or the last round; 1 if the pot is multiway
SPOTS = (len(Habit), 3, 2)
PRICE_STEPS = np.array([0.19, 0.33])  # between cheap, fair and dear

_MIDPOINTS = (-6, 1, 2.5, 4, 5.5, 7.5, 9.5, 11.5, 13.5, 15.5, 17.5, 19.5, 21.5, 30)  # in buckets
_FLOORS = {0.005: 0.45, 0.08: 0.35, 0.28: 0.14, 0.5: 0.06}  # each with how common it is taken to be
_CEILINGS = {0.995: 0.6, 0.75: 0.3, 0.45: 0.1}
_MIDPOINT, _FLOOR, _CEILING = np.array(list(product(_MIDPOINTS, _FLOORS, _CEILINGS))).T[..., None]
_RISE = 1 / (1 + np.exp((_MIDPOINT - np.arange(BUCKETS) - 0.5) / 0.7))
CURVES: Floats = (_FLOOR + (_CEILING - _FLOOR) * _RISE).astype(np.float32)  # [curve, bucket]

# The percentile from which a stranger is expected to go ahead, heads-up and multiway.
_USUAL = {
    Habit.BET: (74, 84),
    Habit.RAISE: (94, 95),
    Habit.RERAISE: (98, 98),
    Habit.CALL_CHEAP: (35, 45),
    Habit.CALL_FAIR: (42, 52),
    Habit.CALL_DEAR: (55, 62),
    Habit.CALL_RAISE: (45, 55),
}


def _first_impression() -> Floats:
    """How likely each curve is for a stranger, by [*spot, curve]."""
    usual = np.interp([_USUAL[habit] for habit in Habit], PERCENTILES, np.arange(BUCKETS + 1))
    weights = np.exp(-0.5 * ((_MIDPOINT.T - usual[:, None, :, None]) / 2.5) ** 2) + 0.02
    weights *= [_FLOORS[floor] for floor in _FLOOR.flat]
    # Few players raise with nothing, or fold their best hands.
    weights[Habit.RAISE : Habit.CALL_CHEAP] *= np.where(_FLOOR.T > 0.01, 0.15, 1)
    weights[Habit.CALL_CHEAP :] *= np.where(_CEILING.T < 0.99, 0.04, 1)
    weights *= [_CEILINGS[ceiling] for ceiling in _CEILING.flat]
    weights /= weights.sum(axis=-1, keepdims=True)
    return np.broadcast_to(weights, (*SPOTS, len(CURVES))).astype(np.float32)


FIRST_IMPRESSION = _first_impression()
STRANGER: Floats = FIRST_IMPRESSION @ CURVES  # habits are by [*spot, bucket]


def phase(round_index: int, rounds: int) -> int:
    return 2 if round_index == rounds - 1 else min(round_index, 1)


def wager_habit(wagers: int) -> int:
    return min(wagers, Habit.RERAISE)


def call_habits(wagers: int) -> tuple[int, int, int]:
    """The habit that decides a call at a cheap, a fair and a dear price."""
    if wagers > 1:
        return Habit.CALL_RAISE, Habit.CALL_RAISE, Habit.CALL_DEAR
    return Habit.CALL_CHEAP, Habit.CALL_FAIR, Habit.CALL_DEAR


def answers(turn: Turn, rounds: int) -> Iterator[tuple[Spot, bool]]:
    """The questions that a turn put to its player, and whether they went ahead."""
    where = phase(turn.round, rounds), int(turn.opponents > 1)
    if turn.may_wager:
        yield (wager_habit(turn.wagers), *where), turn.choice == WAGER
    if turn.price and turn.choice != WAGER:
        yield (call_habits(turn.wagers)[PRICE_STEPS.searchsorted(turn.price)], *where), turn.choice != FOLD
