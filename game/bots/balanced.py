"""Heads-up play straight from a trained policy."""

import random
from collections.abc import Iterable

import numpy as np

from game.bots.blueprint import BUCKETS, CAP, Blueprint, Floats, blueprint_for, is_trained_for, load_blueprint
from game.bots.bot import Bot, Mix, pick
from game.bots.strength import strength_now
from game.bots.turns import Turn, choice_of, turns
from game.errors import InputError
from game.home import PRESETS, Action, View
from game.home.rules import DEFAULT_PRESET

_NEARBY = np.exp(-0.5 * (np.subtract.outer(np.arange(BUCKETS), np.arange(BUCKETS)) / 1.5) ** 2)
_NEARBY /= _NEARBY.sum(axis=1, keepdims=True)
_SURPRISE = 0.004


def is_balanced_game(view: View) -> bool:
    """Whether a blueprint was trained for this very game, in which nobody is short of a bet."""
    return len(view.players) == 2 and min(view.stacks) >= view.rules.bet and is_trained_for(view.rules)


def trained_mix(blueprint: Blueprint, view: View, turn: Turn) -> Mix:
    chances = _policy(blueprint, turn)[blueprint.bucket(turn.round, strength_now(view))]
    # Short stacks can leave only actions that the policy never takes.
    weights = {
        action: float(chances[choice_of(action)]) + 1e-9 * choice_of(action)
        for action in map(Action, view.legal)
    }
    return {action: weight / sum(weights.values()) for action, weight in weights.items()}


def balanced_likelihoods(view: View, own_turns: Iterable[Turn]) -> Floats:
    """The chance that someone who plays much like the blueprint acts so, by [round, bucket]."""
    blueprint, chances = blueprint_for(view.rules), np.ones((len(view.history), BUCKETS))
    for turn in own_turns:
        chances[turn.round] *= _NEARBY @ _policy(blueprint, turn)[:, turn.choice] + _SURPRISE
    return chances


def _policy(blueprint: Blueprint, turn: Turn) -> Floats:
    by_matched = blueprint.policy[turn.round]
    return np.asarray(
        by_matched[min(turn.matched, len(by_matched) - 1), turn.lead, min(turn.wagers, CAP), turn.seat]
    )


class Trained(Bot):
    """Plays one of the policies for heads-up Iron Cross, and never adapts."""

    def __init__(self, name: str) -> None:
        self._name = name

    def act(self, view: View, rng: random.Random) -> Action:
        if len(view.players) != 2 or len(view.rules.rounds) != len(PRESETS[DEFAULT_PRESET].rounds):
            raise InputError(f"it is trained only for heads-up {DEFAULT_PRESET}")
        return pick(trained_mix(load_blueprint(self._name), view, turns(view)[-1]), rng)
