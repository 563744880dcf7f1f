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
from game.events import CardsTurned, Step
from game.home import Deal, Hand, Rules, showdown
from game.home.equity import unseen_cards
from game.home.pots import layer_pots

_SAMPLE = 200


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
        holes, cards = [known(hole) for hole in self._deal.holes], self._deal.cross
        board = [
            card if place in turned else None for place, card in zip(self._rules.places, cards, strict=True)
        ]
        unseen = unseen_cards(sum(holes, known(board)))
        missing = [column for column, card in enumerate(board) if card is None]
        count = (1, len(unseen), _SAMPLE)[min(len(missing), 2)]
        boards = np.tile(np.array([card or 0 for card in board], np.uint8), (count, 1))
        if len(missing) == 1:
            boards[:, missing] = unseen[:, None]
        elif missing:
            boards[:, missing] = self._generator.permuted(np.tile(unseen, (count, 1)), axis=1)[
                :, : len(missing)
            ]
        return showdown.grid_claims(self._rules, holes, boards).swapaxes(1, 2)
