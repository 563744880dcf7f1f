"""The rules of a strategy card, each with the test that says when it applies, and the standard card."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct

from game.casino import Bet, Choice
from game.casino.paytable import LOWEST_PUSH
from game.casino.solver import StartingHand
from game.coach.casino.holdings import Holding
from game.coach.casino.sight import JACK, QUEEN, Sight, Truth
from game.coach.casino.words import choice_name


class Rule(Struct, frozen=True):
    """At each decision, the first rule that applies is the one to follow."""

    bet: Bet
    choice: Choice
    text: str
    applies: Callable[[Sight], Truth]
    catch_all: bool = False

    @property
    def quoted(self) -> str:
        """In words that make sense away from the rules above it."""
        return f"No other rule fits, so {choice_name(self.choice).lower()}." if self.catch_all else self.text


def otherwise(bet: Bet, choice: Choice, remark: str = "") -> Rule:
    return Rule(bet, choice, f"Otherwise {choice_name(choice).lower()}.{remark}", lambda see: True, True)


GENERAL_RULE = "Never bet 2×. At each bet, follow the first rule that fits."
POINTS_RULE = "Points: jack to ace 2, six to ten 1, lower cards 0. Count all six cards, each rank once."

RULES = (
    Rule(
        Bet.ACROSS,
        Choice.THREE,
        "Bet 3× with any pair, or queen-jack suited.",
        lambda see: see.hand.paired or see.hand == StartingHand(QUEEN, JACK, suited=True),
    ),
    Rule(
        Bet.ACROSS,
        Choice.FOLD,
        "Fold two unsuited cards that are both five or lower.",
        lambda see: not see.hand.suited and see.hand.high < LOWEST_PUSH,
    ),
    otherwise(Bet.ACROSS, Choice.ONE),
    Rule(
        Bet.DOWN,
        Choice.ONE,
        "Bet 1× with twos to fives in the hole if left or right matches your pair.",
        lambda see: (see.hand.paired and see.hand.high < LOWEST_PUSH) & see.hole_matched,
    ),
    Rule(Bet.DOWN, Choice.THREE, "Bet 3× with any other pair in the hole.", lambda see: see.hand.paired),
    Rule(
        Bet.DOWN,
        Choice.THREE,
        "Bet 3× with two suited face cards, unless left or right pairs you or is ten to ace of your suit.",
        lambda see: see.suited_faces & np.logical_not(see.hole_matched | see.suited_honor_showing),
    ),
    otherwise(Bet.DOWN, Choice.ONE, " Do not fold here."),
    Rule(
        Bet.MIDDLE,
        Choice.THREE,
        "Bet 3× if a line has a pair of sixes or any better hand.",
        lambda see: see.holding == Holding.SAFE,
    ),
    Rule(
        Bet.MIDDLE,
        Choice.THREE,
        "Bet 3× if a line has four to a flush.",
        lambda see: see.holding == Holding.FLUSH_DRAW,
    ),
    Rule(
        Bet.MIDDLE,
        Choice.THREE,
        "Bet 3× if six or more unseen cards make a straight.",
        lambda see: see.holding == Holding.MANY_OUTS,
    ),
    Rule(
        Bet.MIDDLE,
        Choice.THREE,
        "Bet 3× if four unseen cards make a straight, and you also have 8 points or a line with a pair.",
        lambda see: (
            (see.holding == Holding.FOUR_OUTS_AND_PAIR)
            | (see.holding == Holding.FOUR_OUTS) & (see.points >= 8)
        ),
    ),
    Rule(
        Bet.MIDDLE,
        Choice.ONE,
        "Bet 1× if a line has a pair or a straight draw, or you have already bet 3×.",
        lambda see: (see.holding != Holding.NOTHING) | see.raised,
    ),
    Rule(
        Bet.MIDDLE,
        Choice.ONE,
        "Bet 1× with 6 points or more, counting hole cards double.",
        lambda see: see.points + see.hole_points >= 6,
    ),
    otherwise(Bet.MIDDLE, Choice.FOLD),
)
