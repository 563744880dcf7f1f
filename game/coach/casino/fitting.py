"""A strategy card for any pays: rules of a few plain kinds, each fitted to the solver's values."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

import numpy as np

from game.casino import Bet, Choice
from game.casino.solver import DEALS, STARTING_HANDS, StartingHand
from game.casino.solver.values import BETS, CHOICES, totals_for
from game.coach.casino.holdings import HOLDING_NAMES, HOLE_POINTS, POINTS, Holding
from game.coach.casino.middle import census
from game.coach.casino.rules import Rule, otherwise
from game.coach.casino.sight import Sight, Truth
from game.coach.casino.words import choice_name, hands_listed

_WORTH_A_MENTION = 8e-6  # antes a hand, which a starting hand must gain from a rule of its own
_NEVER = len(POINTS) + len(HOLE_POINTS)
_SCORES = np.add.outer(POINTS, HOLE_POINTS)  # points, with the hole cards counted double


class _Case(NamedTuple):
    """A choice, and when to make it."""

    choice: Choice
    when: str
    applies: Callable[[Sight], Truth]


# Down bets that are not the Across bet again.
_EXCEPTIONS = (
    _Case(Choice.ONE, "", lambda see: True),
    _Case(Choice.ONE, " if left or right matches your hand", lambda see: see.hole_matched),
    _Case(Choice.THREE, "", lambda see: True),
    _Case(Choice.THREE, ", unless left or right pairs you", lambda see: np.logical_not(see.hole_matched)),
    _Case(
        Choice.THREE,
        ", unless left or right pairs you or is ten to ace of your suit",
        lambda see: np.logical_not(see.hole_matched | see.suited_honor_showing),
    ),
    _Case(Choice.FOLD, " if left and right are five or lower and pair nothing", lambda see: see.both_low),
)


@lru_cache(maxsize=8)
def fitted_rules(pays: tuple[int, ...]) -> tuple[Rule, ...]:
    return *_first_rules(pays), *_middle_rules(pays)


def _first_rules(pays: tuple[int, ...]) -> Iterator[Rule]:
    """The Across bet is the solver's own. The Down bet repeats it, but for each hand's best exception."""
    by_bet: dict[Choice, list[StartingHand]] = defaultdict(list)
    by_exception: dict[_Case, list[StartingHand]] = defaultdict(list)
    for hand in STARTING_HANDS:
        totals = totals_for(pays, hand)
        across, see = max(reversed(BETS), key=totals.across), Sight(totals.spots)
        by_bet[CHOICES[across]].append(hand)
        if across:
            ways, again = totals.spots.across_ways * (hand.ways / DEALS), totals.down(across, across)
            gains = {
                each: (totals.down(across, each.choice.antes) - again) * each.applies(see) @ ways
                for each in _EXCEPTIONS
            }
            if gains[best := max(gains, key=gains.__getitem__)] > _WORTH_A_MENTION:
                by_exception[best].append(hand)
    usual = max(by_bet, key=lambda choice: len(by_bet[choice]))
    for choice in reversed(Choice):
        if choice is not usual and choice in by_bet:
            yield _for_hands(Bet.ACROSS, by_bet[choice], _Case(choice, "", lambda see: True))
    yield otherwise(Bet.ACROSS, usual)
    yield from (
        _for_hands(Bet.DOWN, by_exception[each], each) for each in _EXCEPTIONS if each in by_exception
    )
    if raising := frozenset(by_bet[Choice.THREE]):
        yield Rule(Bet.DOWN, Choice.THREE, "Bet 3× if you bet 3× on Across.", lambda see: see.hand in raising)
    yield otherwise(Bet.DOWN, Choice.ONE)


def _for_hands(bet: Bet, hands: Sequence[StartingHand], case: _Case) -> Rule:
    text = f"{choice_name(case.choice)} with {hands_listed(hands)}{case.when}."
    return Rule(bet, case.choice, text, lambda see: see.hand in hands and case.applies(see))


def _middle_rules(pays: tuple[int, ...]) -> Iterator[Rule]:
    """For each holding, the points from which to bet 3x, and those from which not to fold."""
    _, one, three = census(pays).worth
    raise_at, stay_at = {}, {}
    for holding in Holding:

        def worth(limits: tuple[int, int], holding: Holding = holding) -> float:
            stays = np.array([limits[1] <= _SCORES, np.ones_like(_SCORES)])
            raises = (np.array(POINTS) >= limits[0])[:, None]
            return float(np.where(raises, three[:, holding], one[:, holding] * stays).sum())

        # Of equals the first is taken, so "always" and "never" come before any count.
        limits = product((0, _NEVER, *POINTS[1:]), range(_NEVER))
        raise_at[holding], stay_at[holding] = max(limits, key=worth)
    for least in sorted(set(raise_at.values()) - {_NEVER}):
        for held in (each for each in Holding if raise_at[each] == least):
            also = f", if you have {least} points or more" if least else ""
            text = f"Bet 3× with {HOLDING_NAMES[held]}{also}."
            yield Rule(Bet.MIDDLE, Choice.THREE, text, partial(_has_points, held, least))
    folding = {each: least for each, least in stay_at.items() if least and raise_at[each]}
    for holding, least in folding.items():
        text = (
            f"Fold with {HOLDING_NAMES[holding]} and under {least} points, counting hole cards double, "
            "unless you have already bet 3×."
        )
        yield Rule(Bet.MIDDLE, Choice.FOLD, text, partial(_falls_short, holding, least))
    yield otherwise(Bet.MIDDLE, Choice.ONE)


def _has_points(holding: Holding, least: int, see: Sight) -> Truth:
    fits: Truth = (see.holding == holding) & (see.points >= least)
    return fits


def _falls_short(holding: Holding, least: int, see: Sight) -> Truth:
    fits: Truth = (see.holding == holding) & (see.points + see.hole_points < least) & ~see.raised
    return fits
