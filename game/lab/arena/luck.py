"""The luck of the turned cards, which the arena takes out of each result.

A turn of cards is priced at the change that it makes in a seat's share, times a stake that was settled before
it. A share is the average of the shares after every card that could come, and each is sampled afresh. So the
luck averages exactly zero however anyone plays, and a good guess at the stake only makes results steadier.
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
_LATER_BETS = 0.3  # what each player with chips is expected to add, in bets a round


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
                for stake, seats in _stakes(step.after):
                    luck[list(seats)] += stake * (self._shares(after, seats) - self._shares(before, seats))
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


def _stakes(hand: Hand) -> list[tuple[float, tuple[int, ...]]]:
    """Each pot with its players, and then the bets still to come."""
    stakes = [(float(pot.amount), pot.contenders) for pot in layer_pots(hand.collected, hand.betting.live)]
    with_chips = tuple(seat for seat in hand.betting.live if hand.stacks[seat])
    later = sum(map(hand.rules.bet_size, range(len(hand.history) - 1, hand.rules.betting_rounds)))
    return [*stakes, (_LATER_BETS * later * len(with_chips), with_chips)] if len(with_chips) > 1 else stakes
