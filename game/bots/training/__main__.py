"""Rebuild every file in assets/bots from fixed seeds."""

from itertools import islice, repeat

import numpy as np

from game.bots.blueprint import BUCKETS, DATA, PERCENTILES, Floats
from game.bots.training import deals
from game.bots.training.solver import solve
from game.home import PRESETS
from game.home.rules import DEFAULT_PRESET

_CROSSES = 2000
_HANDS = 5000
_PASSES = 1400
_REAL_PASSES = 2000
_REAL_DEALS = 1024
_YARDSTICK_PERCENTILES = np.array(
    [0, 10, 20, 30, 40, 50, 58, 65, 72, 78, 83, 87, 90, 93, 95, 97, 98, 99, 99.5, 100]
)


def main() -> None:
    policies = {name: _train_preset(name, seed) for seed, name in enumerate(PRESETS)}
    _train_rivals(policies[DEFAULT_PRESET], len(PRESETS))


def _train_preset(name: str, seed: int) -> Floats:
    rules, generator = PRESETS[name], np.random.default_rng(seed)
    sample = deals.sample_deals(generator, rules, _CROSSES)
    policy = solve(rules, BUCKETS, repeat(deals.bucket_pairs(sample, PERCENTILES), _PASSES))
    _save(name, sample, deals.sample_strengths(generator, rules, _HANDS), PERCENTILES, policy)
    return policy


def _train_rivals(balanced: Floats, seed: int) -> None:
    """Both learn from real deals, in a sample that Expert never saw."""
    rules, generator = PRESETS[DEFAULT_PRESET], np.random.default_rng(seed)
    sample = deals.sample_deals(generator, rules, 2 * _CROSSES)
    strengths = deals.sample_strengths(generator, rules, _HANDS)
    for name, bounds, against in (
        ("yardstick", _YARDSTICK_PERCENTILES, None),
        ("counter", PERCENTILES, balanced),
    ):
        batches = islice(deals.real_pairs(generator, sample, bounds, _REAL_DEALS), _REAL_PASSES)
        _save(name, sample, strengths, bounds, solve(rules, len(bounds) - 1, batches, against))


def _save(name: str, sample: deals.Sample, strengths: Floats, bounds: Floats, policy: Floats) -> None:
    edges = np.percentile(strengths, bounds, axis=0).T.astype(np.float32)
    moves = deals.single_moves(sample, bounds)
    rounded = np.rint(255 * policy).astype(np.uint8)
    np.savez_compressed(str(DATA / f"{name}.npz"), edges=edges, moves=moves, policy=rounded)
    print(f"Trained {name}", flush=True)


if __name__ == "__main__":
    main()
