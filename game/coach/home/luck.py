"""What the turned cards gave or took.

Before a card turns, a seat's share of the pot is the average of its shares after every card that could
come. So the changes average zero however anyone plays, and taking them out only steadies a result.
"""

from collections.abc import Iterable
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from game.cards import known
from game.cross import PLACES, Place
from game.events import CardsTurned, Step
from game.home import Deal, Hand
from game.home.equity import Cards, unseen_cards
from game.home.pots import layer_pots
from game.ranking import best_values

_SAMPLE = 2000
_MOST_COUNTED = 2  # face-down cards; with more, the crosses are sampled


def luck(steps: Iterable[Step[Hand]], *, public: bool = False) -> tuple[float, ...]:
    """By seat, in cents, from every step of a finished hand. A seat's result less this is luck-adjusted.

    `public` is for a record that may lack hole cards. Only cards turned after the last bet then count. Any
    earlier one would need the hidden hands, or would count only for those who stayed, whom it helped.
    """
    steps = list(steps)
    last = steps[-1].after

    @cache
    def values(turned: tuple[Place, ...]) -> dict[int, NDArray[np.int32]]:
        crosses, rules = _crosses(last.deal, turned), last.rules
        return {
            seat: best_values(known(hole), crosses, rules.use, rules.wild)
            for seat, hole in enumerate(last.deal.holes)
            if None not in hole
        }

    total = np.zeros(len(last.players))
    for step in steps:
        hand = step.after
        if isinstance(step.event, CardsTurned) and (not public or _betting_is_over(hand)):
            before = hand.turned[: -len(step.event.places)]
            total += _shares(hand, values(hand.turned)) - _shares(hand, values(before))
    return tuple(total.tolist())


def _betting_is_over(hand: Hand) -> bool:
    return sum(hand.stacks[seat] > 0 for seat in hand.betting.live) <= 1


def _crosses(deal: Deal, turned: tuple[Place, ...]) -> Cards:
    """The ways in which the cross could be finished from the cards that nobody is known to hold."""
    face_up = [card if place in turned else None for place, card in zip(PLACES, deal.cross, strict=True)]
    unseen = unseen_cards(known(card for cards in (face_up, *deal.holes) for card in cards))
    face_down = [index for index, card in enumerate(face_up) if card is None]
    if len(face_down) <= _MOST_COUNTED:
        draws = np.array(list(permutations(unseen.tolist(), len(face_down))), np.uint8)
    else:
        draws = np.random.default_rng(0).permuted(np.tile(unseen, (_SAMPLE, 1)), axis=1)[:, : len(face_down)]
    crosses = np.tile(np.array([card or 0 for card in face_up], np.uint8), (len(draws), 1))
    crosses[:, face_down] = draws
    return crosses


def _shares(hand: Hand, values: dict[int, NDArray[np.int32]]) -> NDArray[np.float64]:
    """What each seat would take from the pots on average, if nobody bet again."""
    shares = np.zeros(len(hand.players))
    for pot in layer_pots(hand.collected, hand.betting.live):
        contest = np.stack([values[seat] for seat in pot.contenders])
        winners = contest == contest.max(axis=0)
        shares[list(pot.contenders)] += pot.amount * (winners / winners.sum(axis=0)).mean(axis=1)
    return shares
