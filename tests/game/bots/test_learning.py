import random

from game.bots import table_bot
from game.bots.baselines import BASELINES
from game.bots.habits import STRANGER, Habit
from game.home import Action
from tests.game.bots.playing import JUNK, OTHERS, evening, last_round

MIDDLING = "As 8s 4c 2h"


def test_expert_learns_each_player_by_id_and_again_when_they_change():
    expert, rng = table_bot("expert"), random.Random(0)
    # The second seat of a scripted table is "p2".
    facing_a_bet = last_round(MIDDLING, JUNK, OTHERS[0]).play("0 check, 1 bet, 2 fold").view

    def call_value():
        return expert.weigh(facing_a_bet)[0][Action.CALL]

    def bets_weak_hands(player):
        return expert.read_of(player).habits[Habit.BET, 1, 0, :8].mean()

    assert call_value() < 0
    evening({"me": expert, "p2": BASELINES["raiser"]()}, 30, rng)
    assert call_value() > 0
    assert bets_weak_hands("p2") > 0.9
    assert expert.read_of("p2").balance < 0.01
    assert expert.read_of("p3").habits is STRANGER

    evening({"me": expert, "p2": BASELINES["caller"]()}, 30, rng)
    assert bets_weak_hands("p2") < 0.1


def test_expert_stays_balanced_against_a_balanced_player():
    expert = table_bot("expert")
    evening({"me": expert, "rival": BASELINES["yardstick"]()}, 200, random.Random(0))
    assert expert.read_of("rival").balance > 0.9
