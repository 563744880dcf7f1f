from itertools import repeat

import numpy as np
import pytest

from game.bots.blueprint import BUCKETS, DATA, load_blueprint
from game.bots.training import deals
from game.bots.training.solver import solve
from game.bots.turns import FOLD, PASS, WAGER, Lead
from game.cross import OUTER_PLACES, Place
from game.home import PRESETS, Rules

TWO_ROUNDS = Rules(rounds=(tuple(OUTER_PLACES), (Place.MIDDLE,)), ante=500)
BOUNDS = np.array([0, 30, 60, 90, 100])


@pytest.fixture(scope="module")
def pairs():
    return deals.bucket_pairs(deals.sample_deals(np.random.default_rng(0), TWO_ROUNDS, 20), BOUNDS)


def last_round_unbet(policy):
    """By [wagers this round, acts last, bucket, choice], after a first round of checks."""
    return policy[1, 0, Lead.NOBODY]


def test_balanced_play_bets_its_best_hands_and_bluffs_some_of_its_worst(pairs):
    policy = last_round_unbet(solve(TWO_ROUNDS, 4, repeat(pairs, 200)))
    worst, middling, _, best = policy[0, 1, :, WAGER]
    assert best > 0.95
    assert middling < worst < 0.9
    assert policy[1, 0, 0, FOLD] > 0.8
    assert policy[1, 0, -1, FOLD] < 0.01


def test_the_counter_to_a_caller_bets_for_value_and_never_bluffs(pairs):
    caller = np.zeros_like(solve(TWO_ROUNDS, 4, [pairs]))
    caller[..., PASS] = 1
    policy = last_round_unbet(solve(TWO_ROUNDS, 4, repeat(pairs, 60), against=caller))
    assert policy[0, 1, [0, -1], WAGER] == pytest.approx([0, 1], abs=0.01)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_has_a_blueprint_of_its_shape(preset):
    blueprint, rounds = load_blueprint(preset), len(PRESETS[preset].rounds)
    assert len(blueprint.policy) == rounds
    assert blueprint.edges.shape == (rounds, BUCKETS + 1)
    assert (np.diff(blueprint.edges) >= 0).all()
    assert np.allclose(blueprint.moves.sum(axis=-1), 1)
    assert np.isfinite(blueprint.policy).all()


def test_the_trained_data_is_small():
    assert sum(len(file.read_bytes()) for file in DATA.iterdir()) < 5_000_000
