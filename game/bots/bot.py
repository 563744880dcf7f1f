"""What a table asks of a bot."""

import random
from typing import Protocol

from game.home import Action, View


class Bot(Protocol):
    def act(self, view: View, rng: random.Random) -> Action | str:
        """One of `view.legal`, or its name."""

    def hand_over(self, view: View) -> None:
        """The finished hand, as this seat saw it."""
