"""What a table asks of a bot."""

import random
from typing import Protocol

from game.home import Action, View

AGGRESSIVE = (Action.BET, Action.RAISE)

Mix = dict[Action, float]  # the chance of taking each action


class Bot(Protocol):
    def act(self, view: View, rng: random.Random) -> Action | str:
        """One of `view.legal`, or its name."""

    def hand_over(self, view: View) -> None:
        """The finished hand, as this seat saw it."""
        return


def passive(view: View) -> Action:
    return Action.CALL if view.to_call else Action.CHECK


def aggressive(view: View) -> Action | None:
    """Bet or raise, whichever is open now."""
    return next((action for action in map(Action, view.legal) if action in AGGRESSIVE), None)


def giving_up(view: View) -> Action:
    return Action.FOLD if view.to_call else Action.CHECK


def pick(mix: Mix, rng: random.Random) -> Action:
    return rng.choices(list(mix), list(mix.values()))[0]
