"""A skill rating, from what a player's decisions gave up. No card that came later, and no result, counts."""

import math
from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from msgspec import Struct

from game.coach.home.mistakes import Judgement
from game.home import Action

FLAWLESS = 2000
MARKS = {"novice": 1060, "regular": 1430, "expert": 1890}  # measured by `python -m tests.bench.rating`
LEAST_HANDS, SETTLED_HANDS = 30, 200
HANDS_IN_THE_TREND = 2000

_REMEMBERED = 400  # hands
_LATELY = 20  # hands
_HALVING_LEAK = 1.25  # a hand
_COUNTED_FOR_EACH_PLAYED = 4  # hands, so that giving them all up is no way to leak little
_MOST_POINTS = 200


class RatedHand(Struct, frozen=True):
    number: int  # in the player's history
    bet: int
    judgements: tuple[Judgement, ...]


class Rating(Struct, frozen=True):
    value: int | None = None  # None while too little has been seen
    hands: int = 0  # that it rests on
    change: int = 0  # over the last few of them
    trend: tuple[tuple[int, int], ...] = ()  # hands' numbers, each with the rating after it

    @property
    def is_settled(self) -> bool:
        return self.hands >= SETTLED_HANDS

    @property
    def level(self) -> str | None:
        """The one whose mark is nearest."""
        value = self.value
        return None if value is None else min(MARKS, key=lambda level: abs(MARKS[level] - value))


def leak_of(hand: RatedHand) -> float:
    """Costs are in bets. Their roots are added, so that one vast pot cannot outweigh an evening."""
    return sum(math.sqrt(max(0, -each.edge) / hand.bet) for each in hand.judgements)


def is_played(hand: RatedHand) -> bool:
    return any(each.choice not in (Action.CHECK, Action.FOLD) for each in hand.judgements)


def on_the_scale(leaked: float, hands: int, played: int) -> int:
    counted = min(hands, _COUNTED_FOR_EACH_PLAYED * max(1, played))
    return round(FLAWLESS * math.exp2(-leaked / counted / _HALVING_LEAK))


def rating_of(hands: Sequence[RatedHand]) -> Rating:
    """`hands` are oldest first. One with a hinted decision is left out whole."""
    own = [hand for hand in hands if hand.judgements and not any(each.hinted for each in hand.judgements)]
    if len(own) < LEAST_HANDS:
        return Rating(hands=len(own))
    leaked, played = [0, *accumulate(map(leak_of, own))], [0, *accumulate(map(is_played, own))]

    def after(count: int) -> int:
        first = max(0, count - _REMEMBERED)
        return on_the_scale(leaked[count] - leaked[first], count - first, played[count] - played[first])

    counts = np.unique(np.linspace(LEAST_HANDS, len(own), _MOST_POINTS).round().astype(int)).tolist()
    value, before = after(len(own)), after(max(LEAST_HANDS, len(own) - _LATELY))
    trend = tuple((own[count - 1].number, after(count)) for count in counts)
    return Rating(value, min(len(own), _REMEMBERED), value - before, trend)
