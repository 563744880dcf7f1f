"""What the turned cards gave or took.

Before a card turns, a seat's share of the pot is the average of its shares after every card that could
come. So the changes average zero however anyone plays, and taking them out only steadies a result. Shares are
figured as if cards spoke, since a declare is a choice and not luck.
"""

from collections.abc import Iterable
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from game.cards import known
from game.events import CardsTurned, Step
from game.home import Deal, Hand, Rules, showdown
from game.home.equity import Cards, unseen_cards
from game.home.pots import layer_pots
from game.layouts import Places

_SAMPLE = 2000
_MOST_COUNTED = 2  # face-down cards


def luck(steps: Iterable[Step[Hand]], *, public: bool = False) -> tuple[float, ...]:
    """By seat, in cents, from every step of a finished hand. A seat's result less this is luck-adjusted.

    `public` is for a record that may lack hole cards. Only cards turned after the last bet then count. Any
    earlier one would need the hidden hands, or would count only for those who stayed, whom it helped.
    That goes for every hand at a table that mucks, so that no figure rests on a mucked hand.
    """
    steps = list(steps)
    last = steps[-1].after
    public = public or bool(last.customs.mucking)
    if last.mucked:
        return (0.0,) * len(last.players)

    @cache
    def claims(turned: Places) -> dict[int, showdown.Claims]:
        boards = possible_boards(
            last.rules, last.deal, turned, _MOST_COUNTED, _SAMPLE, np.random.default_rng(0)
        )
        return {
            seat: showdown.claims(last.rules, known(hole), boards)
            for seat, hole in enumerate(last.deal.holes)
            if None not in hole
        }

    total = np.zeros(len(last.players))
    for step in steps:
        hand = step.after
        if isinstance(step.event, CardsTurned) and (not public or _will_be_shown(hand)):
            before = hand.turned[: -len(step.event.places)]
            total += _shares(hand, claims(hand.turned)) - _shares(hand, claims(before))
    return tuple(total.tolist())


def _will_be_shown(hand: Hand) -> bool:
    """Whether every live hand is sure to be seen: betting is over, and no declare keeps them face down."""
    return not hand.rules.declare and sum(hand.stacks[seat] > 0 for seat in hand.betting.live) <= 1


def possible_boards(
    rules: Rules, deal: Deal, turned: Places, most_counted: int, sample: int, rng: np.random.Generator
) -> Cards:
    """The ways in which the board could be finished from the cards that nobody is known to hold.

    With more than `most_counted` cards face down, a sample of them.
    """
    face_up = [
        card if place in turned else None for place, card in zip(rules.places, deal.cross, strict=True)
    ]
    unseen = unseen_cards(known(card for cards in (face_up, *deal.holes) for card in cards))
    face_down = [index for index, card in enumerate(face_up) if card is None]
    if len(face_down) <= most_counted:
        draws = np.array(list(permutations(unseen.tolist(), len(face_down))), np.uint8)
    else:
        draws = rng.permuted(np.tile(unseen, (sample, 1)), axis=1)[:, : len(face_down)]
    boards = np.tile(np.array([card or 0 for card in face_up], np.uint8), (len(draws), 1))
    boards[:, face_down] = draws
    return boards


def _shares(hand: Hand, claims: dict[int, showdown.Claims]) -> NDArray[np.float64]:
    """What each seat would take from the pots on average, if nobody bet again."""
    shares = np.zeros(len(hand.players))
    for pot in layer_pots(hand.collected, hand.betting.live):
        contest = np.stack([claims[seat] for seat in pot.contenders], axis=1)
        shares[list(pot.contenders)] += pot.amount * showdown.shares(contest).mean(axis=1)
    return shares
