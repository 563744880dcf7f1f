import random

import pytest

from game.bots.appraisal import appraise
from game.home import GAMES, Action
from game.home.rules import Limit
from tests.game.bots.playing import CROSS, DEEP, IRON_CROSS, JUNK, OTHERS, ROYAL, last_round
from tests.game.home.playing import Table, deal_of

BET, ANTE = IRON_CROSS.bet, IRON_CROSS.ante
TWO_PAIR = "As Kd 4c 2h"


def appraised(table):
    return appraise(table.view, random.Random(0))


def test_a_sure_winner_gains_the_pot_by_calling_and_more_by_raising():
    appraisal = appraised(last_round(*OTHERS, ROYAL).play("0 bet, 1 call"))
    assert appraisal.chance == pytest.approx(1)
    assert appraisal.values[Action.FOLD] == 0
    assert appraisal.values[Action.CALL] == pytest.approx(3 * ANTE + 2 * BET, abs=1)
    assert appraisal.values[Action.RAISE] > appraisal.values[Action.CALL] + BET / 2
    assert appraisal.choice == Action.RAISE
    assert sum(appraisal.mix.values()) == pytest.approx(1)


def test_a_sure_loser_loses_the_call():
    appraisal = appraised(last_round(*OTHERS, JUNK).play("0 bet, 1 call"))
    assert appraisal.chance < 0.01
    assert appraisal.values[Action.CALL] == pytest.approx(-BET, abs=5)
    assert appraisal.choice == Action.FOLD


def test_a_check_is_never_worth_less_than_a_fold():
    deal = deal_of(["8d 8c 5c Jh", "4s 5h 5s 4c", "3d 6c Ah Td"], "Th Qs 9s Ad 8h")
    assert appraised(Table([DEEP] * 3, IRON_CROSS, deal)).values[Action.CHECK] >= 0


def test_a_short_stack_wins_only_what_it_can_match():
    table = last_round(*OTHERS, ROYAL, stacks=[DEEP, DEEP, ANTE + 100]).play("0 bet, 1 call")
    assert appraised(table).values[Action.CALL] == pytest.approx(3 * ANTE + 2 * 100, abs=1)


def test_a_side_pot_is_won_without_beating_the_player_all_in():
    def call_value(first_stack):
        table = last_round(*OTHERS, TWO_PAIR, stacks=[first_stack, DEEP, DEEP])
        return appraised(table.play("0 bet, 1 raise")).values[Action.CALL]

    assert -2 * BET < call_value(DEEP) < call_value(ANTE + 1)


def test_each_wager_narrows_the_hands_that_an_opponent_holds():
    scripts = ("0 check, 1 check", "0 bet, 1 call", "0 bet, 1 raise")
    checked, bet, raised = (appraised(last_round(*OTHERS, TWO_PAIR).play(each)).chance for each in scripts)
    assert checked > 2 * bet > 3 * raised


def test_hidden_cards_change_nothing():
    first, second = (
        Table([DEEP] * 2, IRON_CROSS, deal_of([other, TWO_PAIR], cross)).play("0 bet")
        for other, cross in ((ROYAL, CROSS), (JUNK, "Ah 8h 8d 8s 8c"))
    )
    assert appraised(first) == appraised(second)


def test_only_the_seat_to_act_is_appraised():
    with pytest.raises(ValueError, match="seat to act"):
        appraise(last_round(ROYAL, JUNK).hand.view(1), random.Random(0))


@pytest.mark.parametrize(("game", "face_up"), [("iron-cross", 1), ("high-low", 4), ("deuces-wild", 5)])
def test_a_call_that_ends_the_betting_is_worth_its_chance_of_the_pot(game, face_up):
    rules = GAMES[game].at_stakes(BET, limit=Limit.NONE)
    table = Table([DEEP, 20 * BET], rules, deal_of([OTHERS[0], TWO_PAIR], CROSS))
    table.check_until(lambda hand: len(hand.turned) == face_up).decide(("bet", 20 * BET - ANTE))
    view, appraisal = table.view, appraised(table)
    expected = appraisal.chance * (view.pot + view.to_call) - view.to_call
    assert appraisal.values[Action.CALL] == pytest.approx(expected, abs=0.1)


def test_a_draw_to_the_nuts_with_the_odds_is_worth_a_call():
    table = Table([DEEP] * 2, IRON_CROSS, deal_of(["Js Ts 3d 2c", "Kc Kh 8s 8h"], "Kd 8c 4h Qd 5s"))
    table.play("0 check, 1 bet, 0 call, 0 check, 1 bet, 0 raise, 1 raise, 0 call")
    table.play("0 check, 1 bet, 0 raise, 1 raise, 0 raise, 1 call, 0 check, 1 bet")
    assert appraised(table).values[Action.CALL] > 0.3 * BET


def test_any_amount_can_be_valued_beside_the_usual_sizes():
    view = last_round(ROYAL, JUNK, rules=IRON_CROSS.at_stakes(1_00, 5_00, Limit.NONE)).view
    appraisal = appraise(view, random.Random(0), amounts=[1_00])
    assert list(appraisal.wagers) == [1_00, 5_00, 10_00]
    assert appraisal.values[Action.BET] == appraisal.wagers[appraisal.amount] > appraisal.wagers[1_00]
