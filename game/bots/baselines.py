"""Simple players to measure others against."""

import random
from collections.abc import Callable
from functools import partial

from game.bots.balanced import Trained
from game.bots.bot import Bot, aggressive, giving_up, passive
from game.bots.strength import cross_now, share_against
from game.home import Action, View
from game.home.rules import DEFAULT_PRESET


class Caller(Bot):
    def act(self, view: View, rng: random.Random) -> Action:
        return passive(view)


class Raiser(Bot):
    def act(self, view: View, rng: random.Random) -> Action:
        return aggressive(view) or passive(view)


class Random(Bot):
    def act(self, view: View, rng: random.Random) -> Action:
        return rng.choice(
            [action for action in map(Action, view.legal) if view.to_call or action != Action.FOLD]
        )


class Equity(Bot):
    """Plays its share of the pot against random hands, whatever the betting says."""

    def act(self, view: View, rng: random.Random) -> Action:
        opponents = len(view.live) - 1
        share = share_against(view.rules, view.hole, cross_now(view), opponents)
        wager = aggressive(view)
        if wager and share ** (1 / opponents) > (0.70 if wager == Action.BET else 0.85):
            return wager
        return passive(view) if share > view.to_call / (view.pot + view.to_call) else giving_up(view)


BASELINES: dict[str, Callable[[], Bot]] = {
    "caller": Caller,
    "raiser": Raiser,
    "random": Random,
    "equity": Equity,
    "balanced": partial(Trained, DEFAULT_PRESET),
    "yardstick": partial(Trained, "yardstick"),
    "counter": partial(Trained, "counter"),
}
