"""The one-page strategy card: plain rules, each with the test that says when it applies."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct

from game.casino import STANDARD, Bet, CasinoView, Choice, PayTable
from game.casino.solver import StartingHand, analyze, repeat_across_bet
from game.casino.solver.rows import LOWEST_PUSH, Ints
from game.casino.solver.values import Plan, Totals, totals_for
from game.coach.casino.sight import JACK, QUEEN, Sight, Truth
from game.coach.casino.spot import turned_cards


class Rule(Struct, frozen=True):
    """At each decision, the first rule that applies is the one to follow."""

    bet: Bet
    choice: Choice
    text: str
    applies: Callable[[Sight], Truth]

    @property
    def catch_all(self) -> bool:
        return self.text.startswith("Otherwise")

    @property
    def quoted(self) -> str:
        """In words that make sense away from the rules above it."""
        return self.text.replace("Otherwise", "No other rule fits, so")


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
    Rule(Bet.ACROSS, Choice.ONE, "Otherwise bet 1×.", lambda see: True),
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
    Rule(Bet.DOWN, Choice.ONE, "Otherwise bet 1×. Do not fold here.", lambda see: True),
    Rule(
        Bet.MIDDLE,
        Choice.THREE,
        "Bet 3× if a line has a pair of sixes or any better hand.",
        lambda see: see.safe,
    ),
    Rule(Bet.MIDDLE, Choice.THREE, "Bet 3× if a line has four to a flush.", lambda see: see.flush_draw),
    Rule(
        Bet.MIDDLE,
        Choice.THREE,
        "Bet 3× if six or more unseen cards make a straight.",
        lambda see: see.straight_outs >= 6,
    ),
    Rule(
        Bet.MIDDLE,
        Choice.THREE,
        "Bet 3× if four unseen cards make a straight, and you also have 8 points or a line with a pair.",
        lambda see: (see.straight_outs >= 4) & (see.small_pair | (see.points >= 8)),
    ),
    Rule(
        Bet.MIDDLE,
        Choice.ONE,
        "Bet 1× if a line has a pair or a straight draw, or you have already bet 3×.",
        lambda see: see.small_pair | (see.straight_outs > 0) | see.raised,
    ),
    Rule(
        Bet.MIDDLE,
        Choice.ONE,
        "Bet 1× with 6 points or more, counting hole cards double.",
        lambda see: see.points + see.hole_points >= 6,
    ),
    Rule(Bet.MIDDLE, Choice.FOLD, "Otherwise fold.", lambda see: True),
)


class CardScore(Struct, frozen=True):
    """House edges are shares of the two antes. `down_exceptions` is their worth in antes a hand."""

    house_edge: float
    perfect_house_edge: float
    down_exceptions: float


def card_score(paytable: PayTable = STANDARD) -> CardScore:
    """The card is written for the standard pays, and can be scored against any."""
    perfect = analyze(paytable)
    exceptions = perfect.expected_value - analyze(paytable, repeat_across_bet).expected_value
    return CardScore(analyze(paytable, card_plan).house_edge, perfect.house_edge, float(exceptions))


def card_plan(totals: Totals) -> Plan:
    sight = Sight(totals.spots)
    across = int(_bets(Bet.ACROSS, sight))
    down = np.broadcast_to(_bets(Bet.DOWN, sight), totals.spots.first.shape)
    return Plan(across, down, _bets(Bet.MIDDLE, Sight(totals.spots, raised=np.maximum(across, down) > 1)))


def rule_for(view: CasinoView) -> Rule | None:
    """The rule that settles the decision in view. None under pays that the card was not written for."""
    if view.paytable.pays != STANDARD.pays:
        return None
    spots = totals_for(STANDARD.pays, StartingHand.of(view.hole)).spots
    sight = Sight(spots, raised=any(choice.antes > 1 for choice in view.choices))
    place = spots.place_of(view.hole, turned_cards(view))
    shape = spots.first.shape * len(place)
    rules = (rule for rule in RULES if rule.bet is view.deciding)
    return next(rule for rule in rules if np.broadcast_to(rule.applies(sight), shape)[place])


def _bets(bet: Bet, sight: Sight) -> Ints:
    rules = [rule for rule in RULES if rule.bet is bet]
    return np.select([rule.applies(sight) for rule in rules], [np.int8(rule.choice.antes) for rule in rules])
