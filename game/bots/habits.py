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
    CALL_TINY = 3
    CALL_CHEAP = 4
    CALL_FAIR = 5
    CALL_DEAR = 6
    CALL_RAISE = 7


# The habit; the first, a middle or the last round; one, two or more opponents.
Spot = tuple[int, int, int]
PRICE_STEPS = np.array([0.11, 0.19, 0.33])  # between tiny, cheap, fair and dear
CROWDS = 3

# The percentile from which a stranger is expected to go ahead, against one, two or more opponents.
_USUAL = {
    Habit.BET: (74, 80, 84),
    Habit.RAISE: (93, 94, 94),
    Habit.RERAISE: (97, 97.5, 97.5),
    Habit.CALL_TINY: (20, 25, 30),
    Habit.CALL_CHEAP: (30, 35, 40),
    Habit.CALL_FAIR: (40, 45, 50),
    Habit.CALL_DEAR: (55, 60, 62),
    Habit.CALL_RAISE: (35, 45, 50),
}
# Where a curve rises: 0 is at the usual percentile, −1 at the worst hand and 1 at the best.
_SHIFTS = np.array([-0.9, -0.7, -0.55, -0.4, -0.27, -0.13, 0, 0.13, 0.27, 0.4, 0.55, 0.7, 0.85])
_FLOORS = {0.002: 0.5, 0.07: 0.38, 0.25: 0.12}  # each with how common it is taken to be
_CEILINGS = {0.998: 0.6, 0.65: 0.4}
_FLAT = (0.002, 0.07, 0.18, 0.33, 0.5, 0.7, 0.85, 0.998)  # players who ignore their cards
_FLAT_SHARE = 0.004


def _curves_and_weights(habit: Habit, usual: float) -> tuple[Floats, Floats]:
    shift, floor, ceiling = np.array(list(product(_SHIFTS, _FLOORS, _CEILINGS))).T
    middle = np.interp(shift, (-1, 0, 1), (0, np.interp(usual, PERCENTILES, range(BUCKETS + 1)), BUCKETS))
    rise = 1 / (1 + np.exp((middle - np.arange(BUCKETS)[:, None] - 0.5) / 0.55))
    curves = np.hstack([floor + (ceiling - floor) * rise, np.tile(_FLAT, (BUCKETS, 1))]).T
    weights = np.exp(-0.5 * (shift / 0.25) ** 2) + 0.03
    weights *= [_FLOORS[low] * _CEILINGS[high] for low, high in zip(floor, ceiling, strict=True)]
    weights = np.append(weights / weights.sum(), [_FLAT_SHARE] * len(_FLAT))
    # Few players raise with nothing, or fold their best hands.
    if habit >= Habit.CALL_TINY:
        weights[curves[:, -1] < 0.9] *= 0.02
    elif habit != Habit.BET:
        weights[curves[:, 0] > 0.01] *= 0.1 if habit == Habit.RAISE else 0.03
    return curves, weights / weights.sum()


def _by_spot(part: int) -> Floats:
    table = [[[_curves_and_weights(habit, usual)[part] for usual in _USUAL[habit]]] * 3 for habit in Habit]
    return np.array(table, np.float32)


CURVES = _by_spot(0)  # [*spot, curve, bucket]
FIRST_IMPRESSION = _by_spot(1)  # [*spot, curve]: how likely each curve is for a stranger


def expected_habits(beliefs: Floats) -> Floats:
    """Habits, by [*spot, bucket], from how likely each curve is."""
    return (beliefs[..., None, :] @ CURVES)[..., 0, :]


STRANGER = expected_habits(FIRST_IMPRESSION)
ECCENTRIC = CURVES.mean(axis=-2)  # someone who might have any habit at all


def phase(round_index: int, rounds: int) -> int:
    return 2 if round_index == rounds - 1 else min(round_index, 1)


def wager_habit(wagers: int) -> int:
    return min(wagers, Habit.RERAISE)


def call_habits(wagers: int) -> tuple[int, ...]:
    """The habit that decides a call at each step of price."""
    if wagers > 1:
        return Habit.CALL_TINY, Habit.CALL_RAISE, Habit.CALL_RAISE, Habit.CALL_DEAR
    return Habit.CALL_TINY, Habit.CALL_CHEAP, Habit.CALL_FAIR, Habit.CALL_DEAR


def answers(turn: Turn, rounds: int) -> Iterator[tuple[Spot, bool]]:
    """The questions that a turn put to its player, and whether they went ahead."""
    where = phase(turn.round, rounds), min(turn.opponents, CROWDS) - 1
    if turn.may_wager:
        yield (wager_habit(turn.wagers), *where), turn.choice == WAGER
    if turn.price and turn.choice != WAGER:
        yield (call_habits(turn.wagers)[PRICE_STEPS.searchsorted(turn.price)], *where), turn.choice != FOLD
