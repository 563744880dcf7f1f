"""What a table asks of a bot."""

import random
from collections.abc import Mapping
from typing import Protocol, TypeVar

from game.home import Action, View
from game.home.betting import WAGERS
from game.home.decisions import Decision
from game.home.sides import Side

Choice = Action | Side  # a member of `view.legal`
Mix = dict[Choice, float]  # the chance of making each choice

_Picked = TypeVar("_Picked")


class Bot(Protocol):
    def act(self, view: View, rng: random.Random) -> Decision:
        """One of `view.legal` or its name, or a bet or raise paired with the cents that it goes to."""

    def hand_over(self, view: View) -> None:
        """The finished hand, as this seat saw it."""
        return


def passive(view: View) -> Action:
    return Action.CALL if view.to_call else Action.CHECK


def aggressive(view: View) -> Action | None:
    """Bet or raise, whichever is open now."""
    return next((action for action in WAGERS if action in view.legal), None)


def giving_up(view: View) -> Action:
    return Action.FOLD if view.to_call else Action.CHECK


def rivals(view: View) -> list[int]:
    """The other seats still in."""
    return [seat for seat in view.live if seat != view.seat]


def pick(mix: Mapping[_Picked, float], rng: random.Random) -> _Picked:
    return rng.choices(list(mix), list(mix.values()))[0]
