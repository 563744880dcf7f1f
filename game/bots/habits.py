"""A player's habits: in each kind of spot, the chance of going ahead with a hand of each bucket.

A turn asks up to two questions: does the player bet or raise, and if not, do they call? The answer to each
follows an S-shaped curve over the buckets, from a floor (bluffs, loose calls) to a ceiling (traps).
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.bots.buckets import BUCKETS, PERCENTILES, Floats, Ints
from game.bots.turns import FOLD, OVERBET, WAGER, Lead, Turn


class Habit(IntEnum):
    BET = 0
    RAISE = 1
    RERAISE = 2
    OVERBET = 3  # making a bet or raise several times the pot
    CALL_TINY = 4
    CALL_CHEAP = 5
    CALL_FAIR = 6
    CALL_DEAR = 7
    CALL_STEEP = 8
    CALL_HUGE = 9
    CALL_RAISE = 10


# The habit; the setting; one, two or more opponents.
Spot = tuple[int, int, int]
PRICE_STEPS = np.array([0.11, 0.19, 0.3, 0.37, 0.47], np.float32)  # between tiny, cheap, ... and huge
CROWDS = PHASES = 3

# The percentile from which a stranger is expected to go ahead, against one, two or more opponents.
_USUAL = {
    Habit.BET: (76, 83, 86),
    Habit.RAISE: (92, 94, 94),
    Habit.RERAISE: (94, 95, 95),
    Habit.OVERBET: (94, 94, 94),
    Habit.CALL_TINY: (20, 25, 30),
    Habit.CALL_CHEAP: (30, 35, 40),
    Habit.CALL_FAIR: (40, 48, 54),
    Habit.CALL_DEAR: (52, 60, 64),
    Habit.CALL_STEEP: (60, 66, 70),
    Habit.CALL_HUGE: (90, 92, 94),
    Habit.CALL_RAISE: (40, 48, 54),
}
# The first round; then the middle rounds and the last, each under every lead.
SETTINGS = ((0, Lead.NOBODY), *product(range(1, PHASES), Lead))
SPOTS = len(Habit), len(SETTINGS), CROWDS
# What the lead, and the first round, multiply the share of hands that bet or raise by.
_DARING, _DARING_AT_FIRST = {Lead.NOBODY: 1.0, Lead.OWN: 1.4, Lead.OTHER: 0.7}, 0.65


class _Shape(NamedTuple):
    floor: float
    ceiling: float
    rise: float  # in buckets
    weight: float  # how common it is taken to be


_SHAPES = (
    _Shape(0.002, 0.998, 0.42, 0.3),
    _Shape(0.04, 0.998, 0.42, 0.23),
    _Shape(0.25, 0.998, 0.42, 0.07),
    _Shape(0.002, 0.998, 2.2, 0.4),
    _Shape(0.002, 0.65, 0.42, 0.2),
    _Shape(0.04, 0.65, 0.42, 0.15),
    _Shape(0.25, 0.65, 0.42, 0.05),
    _Shape(0.002, 0.65, 2.2, 0.4),
)
# Where a curve rises: 0 is at the usual percentile, −1 at the worst hand and 1 at the best.
_SHIFTS = np.array([-0.9, -0.7, -0.55, -0.4, -0.27, -0.13, 0, 0.13, 0.27, 0.4, 0.55, 0.7, 0.85])
_SPREAD_OF_PLAYERS, _SPREAD_OF_SPOTS = 0.45, 0.1  # of the shift: among people, and among one person's spots
_FLAT = (0.002, 0.07, 0.18, 0.33, 0.5, 0.7, 0.85, 0.998)  # players who ignore their cards
_FLAT_SHARE = 0.004
_OVERBETS = 0.15  # the share of their best hands' wagers that most players make so large
# Few players raise with nothing, or stake everything on it.
_FLOOR_DOUBT = {Habit.RAISE: 0.1, Habit.RERAISE: 0.1, Habit.OVERBET: 0.3, Habit.CALL_HUGE: 0.03}
_SOFT_DOUBT = {Habit.OVERBET: 0.1, Habit.CALL_HUGE: 0.1}


@cache
def _curves_and_weights(habit: Habit, usual: float) -> tuple[Floats, Floats]:
    shift, floor, ceiling, rise, weights = np.array([(at, *shape) for at in _SHIFTS for shape in _SHAPES]).T
    middle = np.interp(shift, (-1, 0, 1), (0, np.interp(usual, PERCENTILES, range(BUCKETS + 1)), BUCKETS))
    risen = 1 / (1 + np.exp((middle - np.arange(BUCKETS)[:, None] - 0.5) / rise))
    top = ceiling * (_OVERBETS if habit == Habit.OVERBET else 1)
    curves = np.hstack([floor + (top - floor) * risen, np.tile(_FLAT, (BUCKETS, 1))]).T
    weights *= np.exp(-0.5 * (shift / _SPREAD_OF_PLAYERS) ** 2) + 0.03
    weights[rise > 1] *= _SOFT_DOUBT.get(habit, 1)
    weights = np.append(weights / weights.sum(), [_FLAT_SHARE] * len(_FLAT))
    weights[np.append(floor, _FLAT) > 0.01] *= _FLOOR_DOUBT.get(habit, 1)
    if habit >= Habit.CALL_TINY:  # and few fold their best hands
        weights[np.append(ceiling, _FLAT) < 0.9] *= 0.02
    return curves.astype(np.float32), (weights / weights.sum()).astype(np.float32)


def _by_spot(part: int) -> Floats:
    def usual(habit: Habit, setting: tuple[int, Lead], crowd: int) -> float:
        daring = _DARING[setting[1]] if setting[0] else _DARING_AT_FIRST
        return 100 - (100 - _USUAL[habit][crowd]) * (daring if habit <= Habit.RERAISE else 1)

    spots = product(Habit, SETTINGS, range(CROWDS))
    return np.array([_curves_and_weights(spot[0], usual(*spot))[part] for spot in spots])


def _nearness() -> Floats:
    shifts = np.exp(-0.5 * (np.subtract.outer(_SHIFTS, _SHIFTS) / _SPREAD_OF_SPOTS) ** 2)
    shifts[shifts < 1e-4] = 0
    near = np.eye(len(_SHIFTS) * len(_SHAPES) + len(_FLAT), dtype=np.float32)
    near[: -len(_FLAT), : -len(_FLAT)] = np.kron(shifts, np.eye(len(_SHAPES)))
    return near


# These number the spots in one sequence.
CURVES = _by_spot(0)  # [spot, curve, bucket]
FIRST_IMPRESSION = _by_spot(1)  # [spot, curve]: how likely each curve is for a stranger
NEARNESS = _nearness()  # [curve, curve]: how readily one person follows both, in different spots


def expected_habits(beliefs: Floats) -> Floats:
    """Habits, by [habit, setting, crowd, bucket], from how likely each curve is in each spot."""
    return (beliefs[:, None] @ CURVES).reshape(*SPOTS, BUCKETS)


STRANGER = expected_habits(FIRST_IMPRESSION)


def phase(round_index: int, rounds: int) -> int:
    """The first round, a middle one or the last."""
    return 2 if round_index >= rounds - 1 else min(round_index, 1)


def setting(round_index: int, rounds: int) -> int:
    """The setting of a round in which nobody has the lead. Add the `Lead` for the others."""
    return (0, 1, 1 + len(Lead))[phase(round_index, rounds)]


def wager_habit(wagers: int) -> int:
    return min(wagers, Habit.RERAISE)


def call_habits(wagers: int) -> tuple[int, ...]:
    """The habit that decides a call at each step of price."""
    modest = (Habit.CALL_RAISE, Habit.CALL_RAISE) if wagers > 1 else (Habit.CALL_CHEAP, Habit.CALL_FAIR)
    return Habit.CALL_TINY, *modest, Habit.CALL_DEAR, Habit.CALL_STEEP, Habit.CALL_HUGE


def call_habit(turn: Turn) -> int:
    return call_habits(turn.wagers)[PRICE_STEPS.searchsorted(turn.price)]


def fair_folds(price: Floats | float, opponents: Floats | int) -> Floats:
    """How often each player can fold at this price before any hand at all profits from betting."""
    return np.asarray((price / (1 - price)) ** (1 / opponents))


def answers(turn: Turn, rounds: int) -> Iterator[tuple[Spot, bool]]:
    """The questions that a turn put to its player, and whether they went ahead."""
    where = setting(turn.round, rounds) + turn.lead, min(turn.opponents, CROWDS) - 1
    if turn.may_wager:
        yield (wager_habit(turn.wagers), *where), turn.choice == WAGER
    if turn.may_overbet and turn.choice == WAGER:
        yield (Habit.OVERBET, *where), turn.size > OVERBET
    if turn.price and turn.choice != WAGER:
        yield (call_habit(turn), *where), turn.choice != FOLD


def likelihoods(own_turns: list[Turn], habits: Floats, buckets: Ints, rounds: int) -> Floats:
    """The chance that a player with these habits acts so, for holes with `buckets` by [round, hole]."""
    by_bucket = np.ones((len(buckets), BUCKETS))
    for turn in own_turns:
        for spot, went_ahead in answers(turn, rounds):
            by_bucket[turn.round] *= habits[spot] if went_ahead else 1 - habits[spot]
    return np.asarray(np.take_along_axis(by_bucket, buckets, axis=1).prod(axis=0))
