"""The luck of the turned cards, which the arena takes out of each result.

A turn of cards is worth the change that it makes in a seat's share of the pots, which were built before it. A
share is the average of the shares after every card that could come, and is sampled afresh for every deal, so
the luck averages exactly zero however anyone plays.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.cards import known
from game.coach.home.luck import possible_boards
from game.events import CardsTurned, Step
from game.home import Deal, Hand, Rules, showdown
from game.home.pots import layer_pots

_SAMPLE = 200
_MOST_COUNTED = 1  # face-down cards


class Luck:
    """For one deal, whose rotations share the samples."""

    def __init__(self, rules: Rules, deal: Deal, generator: np.random.Generator) -> None:
        self._rules, self._deal, self._generator = rules, deal, generator
        self._claims, self._shares = cache(self._sample_claims), cache(self._sample_shares)

    def of(self, steps: Iterable[Step[Hand]]) -> NDArray[np.float64]:
        """By seat, in cents."""
        luck = np.zeros(len(self._deal.holes))
        for step in steps:
            if isinstance(step.event, CardsTurned):
                after = step.after.turned
                before = after[: -len(step.event.places)]
                for pot in layer_pots(step.after.collected, step.after.betting.live):
                    change = self._shares(after, pot.contenders) - self._shares(before, pot.contenders)
                    luck[list(pot.contenders)] += pot.amount * change
        return luck

    def _sample_shares(self, turned: tuple[str, ...], seats: tuple[int, ...]) -> NDArray[np.float64]:
        return np.asarray(showdown.shares(self._claims(turned)[:, seats]).mean(axis=1))

    def _sample_claims(self, turned: tuple[str, ...]) -> showdown.Claims:
        holes = [known(hole) for hole in self._deal.holes]
        boards = possible_boards(self._rules, self._deal, turned, _MOST_COUNTED, _SAMPLE, self._generator)
        return showdown.grid_claims(self._rules, holes, boards).swapaxes(1, 2)
