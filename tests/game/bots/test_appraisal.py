import random

import pytest

from game.bots.appraisal import appraise
from game.home import Action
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
    assert checked > 2 * bet > 4 * raised


def test_hidden_cards_change_nothing():
    first, second = (
        Table([DEEP] * 2, IRON_CROSS, deal_of([other, TWO_PAIR], cross)).play("0 bet")
        for other, cross in ((ROYAL, CROSS), (JUNK, "Ah 8h 8d 8s 8c"))
    )
    assert appraised(first) == appraised(second)


def test_only_the_seat_to_act_is_appraised():
    with pytest.raises(ValueError, match="seat to act"):
        appraise(last_round(ROYAL, JUNK).hand.view(1), random.Random(0))
