"""The one-page strategy card for any pays: what it says of a decision, and what following it costs."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np
from msgspec import Struct

from game.casino import STANDARD, Bet, CasinoView, Choice, PayTable
from game.casino.solver import StartingHand, analyze, repeat_across_bet
from game.casino.solver.analysis import Strategy
from game.casino.solver.rows import Ints
from game.casino.solver.spots import spots_of
from game.casino.solver.values import StartStrategy, StartTotals
from game.coach.casino.fitting import fitted_rules
from game.coach.casino.holdings import SQUARES, squares_of
from game.coach.casino.rules import RULES, Rule
from game.coach.casino.sight import Sight
from game.coach.casino.spot import turned_cards


class CardScore(Struct, frozen=True):
    """House edges are shares of the two antes. `down_exceptions` is their worth in antes a hand."""

    house_edge: float
    perfect_house_edge: float
    down_exceptions: float
    rules: tuple[tuple[Bet, Choice, str], ...]
    fitted: bool  # to pays other than the standard ones


def rules_for(pays: tuple[int, ...]) -> tuple[Rule, ...]:
    return RULES if pays == STANDARD.pays else fitted_rules(pays)


def card_score(paytable: PayTable = STANDARD) -> CardScore:
    perfect = analyze(paytable)
    exceptions = perfect.expected_value - analyze(paytable, repeat_across_bet).expected_value
    return CardScore(
        analyze(paytable, by_the_card(paytable.pays)).house_edge,
        perfect.house_edge,
        float(exceptions),
        tuple((rule.bet, rule.choice, rule.text) for rule in rules_for(paytable.pays)),
        paytable.pays != STANDARD.pays,
    )


@lru_cache(maxsize=8)
def by_the_card(pays: tuple[int, ...]) -> Strategy:
    """The same object each time, by which its analysis is kept."""
    return partial(_plan, rules_for(pays))


def rule_for(view: CasinoView) -> Rule:
    """The rule that settles the decision in view."""
    spots = spots_of(StartingHand.of(view.hole))
    sight, place = Sight(spots), spots.place_of(view.hole, turned_cards(view))
    shape = spots.first.shape * len(place)
    if view.deciding is Bet.MIDDLE:
        raised = any(choice.antes > 1 for choice in view.choices)
        shape, place = (2, SQUARES), (int(raised), int(squares_of(spots.hand)[place]))
    rules = (rule for rule in rules_for(view.paytable.pays) if rule.bet is view.deciding)
    return next(rule for rule in rules if np.broadcast_to(rule.applies(sight), shape)[place])


def _plan(rules: Sequence[Rule], totals: StartTotals) -> StartStrategy:
    sight = Sight(totals.spots)

    def bets(bet: Bet, shape: tuple[int, ...]) -> Ints:
        found = np.zeros(shape, np.int8)
        for rule in (rule for rule in reversed(rules) if rule.bet is bet):
            np.copyto(found, rule.choice.antes, where=rule.applies(sight))
        return found

    across, down = int(bets(Bet.ACROSS, ())), bets(Bet.DOWN, totals.spots.first.shape)
    raised = np.maximum(across, down) > 1
    middle = bets(Bet.MIDDLE, (2, SQUARES)).take(raised * SQUARES + squares_of(sight.hand))
    return StartStrategy(across, down, middle)
