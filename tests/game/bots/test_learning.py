import random

from game.bots import Reads, table_bot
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
        return expert.values(facing_a_bet)[Action.CALL]

    def bets_weak_hands(player):
        return expert.reads.of(player).habits[Habit.BET, 0, 0, :5].mean()

    assert call_value() < 0
    evening({"me": expert, "p2": BASELINES["raiser"]()}, 12, rng)
    assert call_value() > 0
    assert bets_weak_hands("p2") > 0.9
    assert expert.reads.of("p3").habits is STRANGER

    evening({"me": expert, "p2": BASELINES["caller"]()}, 24, rng)
    assert bets_weak_hands("p2") < 0.1


def test_reads_count_what_an_onlooker_saw():
    reads, hand = Reads(), last_round(JUNK, OTHERS[0]).play("0 bet, 1 call").hand
    reads.learn(hand.view())
    bluffer, caller = reads.of("p1"), reads.of("p2")
    assert (bluffer.hands, bluffer.counts[Habit.BET].times, bluffer.counts[Habit.BET].chances) == (1, 1, 5)
    assert (bluffer.bluffs.times, bluffer.bluffs.chances, caller.bluffs.chances) == (1, 1, 0)
    assert (caller.counts[Habit.CALL_STEEP].times, caller.counts[Habit.RAISE].chances) == (1, 1)
