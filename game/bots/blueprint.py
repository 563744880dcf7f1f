"""Balanced heads-up play, trained for each preset, and how hands change in strength from round to round.

A hand's *bucket* is the band of percentiles in which its strength lies in that round.
"""

from functools import cache, lru_cache, reduce
from importlib.resources import files
from itertools import pairwise
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from game.bots.strength import cards_up
from game.home import PRESETS, Rules
from game.ranking import Wild

Floats = NDArray[np.floating[Any]]

# Finer at the top, where the big pots are decided.
PERCENTILES = np.array([
    0, 8, 16, 24, 32, 40, 47, 54, 60, 66, 71, 76, 80, 84, 87, 90, 92.5, 94.5, 96, 97.3, 98.3, 99.1, 99.6, 100,
])  # fmt: skip
BUCKETS = len(PERCENTILES) - 1
BUCKET_SHARES = np.diff(PERCENTILES) / 100
CAP = 4  # wagers in a round of the trained game
DATA = files("assets") / "bots"


class Blueprint(Struct, frozen=True):
    edges: Floats  # [round, bucket + 1]: the strengths that bound the buckets
    moves: Floats  # [round, bucket, bucket in the next round]
    policy: Floats  # [round, bets matched so far, lead, wagers this round, acts last, bucket, choice]

    def bucket(self, round_index: int, strength: float) -> int:
        return int(self.edges[round_index, 1:-1].searchsorted(strength))

    def blend(self, round_index: int, strength: float) -> Floats:
        """A strength as weights on the two buckets whose middles lie either side of it."""
        edges = self.edges[round_index]
        buckets = np.arange(len(edges) - 1, dtype=np.float32)
        position = float(np.interp(strength, (edges[:-1] + edges[1:]) / 2, buckets))
        return np.asarray(np.maximum(0, 1 - np.abs(buckets - position)))


@lru_cache(maxsize=16)
def blueprint_for(rules: Rules) -> Blueprint:
    """House rules borrow from the nearest preset, round by round."""
    preset = min(PRESETS, key=lambda name: _distance(rules, PRESETS[name]))
    trained = load_blueprint(preset)
    *early, _ = cards_up(PRESETS[preset])
    rounds = [int(np.abs(np.subtract(early, count)).argmin()) for count in cards_up(rules)[:-1]]
    rounds.append(len(early))
    unchanged: Floats = np.eye(BUCKETS, dtype=np.float32)
    moves = [reduce(np.matmul, trained.moves[start:end], unchanged) for start, end in pairwise(rounds)]
    return Blueprint(trained.edges[rounds], np.array(moves), trained.policy[rounds])


@lru_cache(maxsize=16)
def is_trained_for(rules: Rules) -> bool:
    """Whether these rules are a preset's, at any stakes that keep the ante in proportion."""
    return any(
        replace(rules, name=preset.name, bet=preset.bet, ante=preset.ante) == preset
        and abs(rules.ante / rules.bet - preset.ante / preset.bet) < 0.02
        for preset in PRESETS.values()
    )


@cache
def load_blueprint(name: str) -> Blueprint:
    with (DATA / f"{name}.npz").open("rb") as file, np.load(file) as arrays:
        policy = arrays["policy"].astype(np.float32)
        return Blueprint(arrays["edges"], arrays["moves"], policy / policy.sum(axis=-1, keepdims=True))


def _distance(rules: Rules, preset: Rules) -> float:
    wilds = list(Wild)
    return (
        3 * abs(min(wilds.index(rules.wild), 2) - wilds.index(preset.wild))
        + 2 * (rules.use != preset.use)
        + (rules.hole_cards != preset.hole_cards)
        + 0.4 * len(set(cards_up(rules)) ^ set(cards_up(preset)))
    )
