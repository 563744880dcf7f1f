"""The counts and figures for the standard pay table are those that Michael Shackleford published."""

from fractions import Fraction

import numpy as np
import pytest

from game.cards import parse_cards
from game.casino import STANDARD, Bet, CasinoHand, Choice, PayTable, Row, Stakes
from game.casino.bets import DECISIONS
from game.casino.solver import DEALS, STARTING_HANDS, analyze, best_choice, choice_values, repeat_across_bet
from game.casino.solver.rows import bonus_counts
from game.casino.solver.values import totals_for
from tests.game.casino.solver.plain import AT_THE_LIMIT, CAPPED, UPSIDE_DOWN

FOLD, ONE, TWO, THREE = Choice

# From royal flush down: Across 3x and 1x, Down 3x and 1x, Middle 3x and 1x.
COUNTS = """
12,972  116,748  45,792  83,928  259,440  0
25,944  1,141,536  37,116  1,118,700  2,323,104  0
12,167,736  7,601,592  12,233,808  7,485,048  39,488,184  0
48,800,664  68,414,328  48,603,888  68,156,856  231,865,848  0
2,101,464  163,550,976  6,951,456  157,641,288  325,921,056  0
2,451,708  288,484,308  4,780,980  285,297,516  375,011,412  199,154,268
538,234,224  1,170,645,168  540,593,136  1,160,967,816  2,751,292,188  399,927,564
811,632,096  3,010,230,432  814,576,176  2,988,662,184  5,494,091,328  1,329,787,368
1,170,593,280  9,458,722,620  1,336,724,496  9,281,584,656  11,485,872,240  4,170,202,716
1,385,409,600  11,610,887,160  1,417,841,568  11,550,329,616  12,309,204,636  4,837,617,228
1,240,719,912  44,512,795,932  1,450,469,088  44,370,555,288  1,789,381,740  29,763,340,080
"""


def test_the_published_figures():
    analysis = analyze(STANDARD)
    assert DEALS == 84_284_272_800
    assert analysis.expected_value == Fraction(-7_296_546_600, DEALS)
    assert [round(float(analysis.value_of(bet)), 6) for bet in DECISIONS] == [-0.600581, -0.597666, 1.111675]
    assert round(analysis.house_edge, 4) == 0.0433
    assert round(analysis.average_wager, 5) == 5.86529
    assert round(analysis.element_of_risk, 4) == 0.0148
    assert round(analysis.standard_deviation, 3) == 4.802


def test_the_published_counts():
    counts = [analyze(STANDARD).counts(bet) for bet in DECISIONS]
    found = [[f"{each[row][size]:,}" for each in counts for size in (THREE, ONE)] for row in reversed(Row)]
    assert found == [line.split() for line in COUNTS.strip().splitlines()]


def test_the_folds_and_the_cells_that_occur():
    outcomes = analyze(STANDARD).outcomes
    assert len(outcomes) == 425
    assert {outcome.choices: outcome.deals for outcome in outcomes if outcome.across is None} == {
        (FOLD,): 4_576_521_600,
        (ONE, FOLD): 436_481_856,
        (ONE, ONE, FOLD): 3_766_528_944,
    }
    assert analyze(STANDARD).deals_with(Bet.DOWN, FOLD) == 436_481_856


def test_the_bonus():
    nothing, low_pair, high_pair, *better = bonus_counts()
    assert better[::-1] == [4, 36, 624, 3_744, 5_108, 10_200, 54_912, 123_552]
    assert (low_pair + high_pair, nothing) == (760_320, 1_640_460)
    assert round(analyze(STANDARD).bonus_house_edge, 6) == 0.035336
    richer = PayTable(bonus=(*STANDARD.bonus[:-1], 500))
    assert analyze(richer).bonus_house_edge == pytest.approx(0.0353357 - 4 * 250 / 2_598_960, abs=1e-7)


def test_the_first_decision_and_that_2x_is_never_the_only_best():
    for hand in STARTING_HANDS:
        values = choice_values(STANDARD, hand.cards)
        weak = not hand.suited and hand.high <= 5
        assert best_choice(values) is (THREE if hand.paired or hand.label == "QJs" else FOLD if weak else ONE)
        totals = totals_for(STANDARD.pays, hand)
        for across in (1, 3):
            assert (
                totals.down(across, 2) <= np.maximum(totals.down(across, 1), totals.down(across, 3))
            ).all()


def test_a_short_pay_table():
    short = PayTable(pays=(-1, 0, 1, 2, 3, 4, 6, 10, 40, 100, 500))
    assert round(float(analyze(short).expected_value), 9) == -0.166104552


def test_always_repeating_the_across_bet():
    assert round(float(analyze(STANDARD, repeat_across_bet).expected_value), 9) == -0.087589744


def test_the_outcome_table_adds_up_to_the_values_where_lower_hands_pay_more():
    analysis = analyze(UPSIDE_DOWN)
    total = sum(hand.ways * max(choice_values(UPSIDE_DOWN, hand.cards).values()) for hand in STARTING_HANDS)
    assert analysis.expected_value == total / 1326
    assert sum(outcome.deals for outcome in analysis.outcomes) == DEALS


def test_the_variance_at_the_pay_limit_passes_64_bits():
    analysis = analyze(AT_THE_LIMIT)
    assert sum(outcome.deals * outcome.net**2 for outcome in analysis.outcomes) > 2**64
    nets, deals = np.array([(outcome.net, outcome.deals) for outcome in analysis.outcomes], float).T
    assert analysis.standard_deviation == pytest.approx(np.sqrt(np.cov(nets, aweights=deals, ddof=0)) / 2)
    assert deals.sum() == DEALS


def test_under_a_cap_the_outcome_table_adds_up_to_the_values_and_2x_can_be_best():
    analysis = analyze(CAPPED)
    total = sum(hand.ways * max(choice_values(CAPPED, hand.cards).values()) for hand in STARTING_HANDS)
    assert analysis.expected_value == total / 1326 < analyze(STANDARD).expected_value
    assert sum(outcome.deals for outcome in analysis.outcomes) == DEALS
    assert max(outcome.net for outcome in analysis.outcomes) == CAPPED.cap
    assert analysis.deals_with(Bet.MIDDLE, TWO)


def test_a_cap_limits_what_the_bets_are_paid_but_not_the_bonus_or_the_losses():
    hand, _ = CasinoHand.start(CAPPED, Stakes(5_00, 1_00), 100_00, parse_cards("Qs Js 2d As Ac Ks Ts"))
    for choice in (ONE, ONE, THREE):
        hand, _ = hand.apply(choice)
    assert hand.view().net == 12 * 5_00 - 2 * 5_00 + 1_00
