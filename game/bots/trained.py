"""Fixed policies for heads-up Iron Cross, as baselines. docs/bots.md says how they were trained."""

import random
from functools import cache
from importlib.resources import files

import numpy as np

from game.bots.bot import Bot, Choice, pick
from game.bots.buckets import Floats
from game.bots.strength import board_now, strength
from game.bots.turns import WAGER, Lead, choice_of, turns
from game.errors import InputError
from game.home import View
from game.home.rules import DEFAULT_PRESET


class Trained(Bot):
    def __init__(self, name: str) -> None:
        self._name = name

    def act(self, view: View, rng: random.Random) -> Choice:
        edges, policy = _load(self._name)
        if len(view.players) != 2 or view.rules.betting_rounds != len(policy) or view.rules.declare:
            raise InputError(f"it is trained only for heads-up {DEFAULT_PRESET}")
        *before, turn = turns(view)
        earlier = [each.round for each in before if each.choice == WAGER and each.round < turn.round]
        lead = turn.lead if turn.round - 1 in earlier else Lead.NOBODY
        bucket = edges[turn.round, 1:-1].searchsorted(strength(view.rules, view.hole, board_now(view)))
        state = np.minimum((turn.round, len(earlier), lead, turn.wagers), np.subtract(policy.shape[:4], 1))
        chances = policy[(*state, turn.seat, bucket)]
        # Short stacks can leave only actions that the policy never takes.
        return pick(
            {each: float(chances[choice_of(each)]) + 1e-7 * choice_of(each) for each in view.legal}, rng
        )


@cache
def _load(name: str) -> tuple[Floats, Floats]:
    """The strengths that bound each round's buckets, and the weights of fold, pass and wager.

    Those are by [round, wagers in earlier rounds, lead in the round before, wagers now, seat, bucket].
    """
    with (files("assets") / "bots" / f"{name}.npz").open("rb") as file, np.load(file) as arrays:
        return arrays["edges"], arrays["policy"]
