"""Amounts and declares."""

import random

import pytest

from game.bots import LEVELS, table_bot
from game.bots.baselines import BASELINES
from game.home import GAMES
from game.home.rules import Limit
from tests.game.bots.playing import DEEP, IRON_CROSS, JUNK, OTHERS, ROYAL, last_round, play
from tests.game.home.house_rules import random_rules
from tests.game.home.playing import Table, deal_of

NO_LIMIT = IRON_CROSS.at_stakes(1_00, 5_00, Limit.NONE)
SIMPLE = ("caller", "raiser", "random", "equity", "potter", "shover", "rock")
# On this cross the holes make four Kings and no good low, the best low and no high, and the best of both.
SPLIT_CROSS, HIGH, LOW, BOTH = "3h Kc 4h Kd 8h", "Kh Ks Qc Qd", "Ac 2d 9s Js", "Ah 2h 9c Jd"


def declaring(*holes, cross=SPLIT_CROSS, **changes):
    table = Table([DEEP] * len(holes), GAMES["declare"].changed(**changes), deal_of(holes, cross))
    return table.play("0 bet, 1 call").check_until(lambda hand: "high" in hand.legal)


@pytest.mark.parametrize("seed", range(6))
def test_every_baseline_plays_any_rules(seed):
    rng = random.Random(seed)
    rules, bots = random_rules(rng), {name: BASELINES[name]() for name in rng.sample(SIMPLE, len(SIMPLE))}
    assert sum(play(bots, rng, rules).stacks) == 100 * rules.bet * len(bots)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_declares_the_side_that_it_wins(level):
    def declare(hole, cross=SPLIT_CROSS):
        return table_bot(level).act(declaring(hole, "Tc Td 7s 7c", cross=cross).view, random.Random(0))

    assert [declare(HIGH), declare(LOW), declare(BOTH, "3h Kc 4h Qd 5h")] == ["high", "low", "both"]


@pytest.mark.parametrize("bot", [*map(table_bot, LEVELS), BASELINES["equity"]()])
def test_nobody_folds_half_a_pot_that_is_theirs_alone(bot):
    table = declaring(HIGH, "Tc Td Qs Jc", bet_after_declare=True).play("0 high, 1 low, 0 bet")
    assert {bot.act(table.view, random.Random(seed)) for seed in range(3)} <= {"call", "raise"}


@pytest.mark.parametrize("level", LEVELS)
def test_the_size_of_a_bet_is_the_same_for_the_nuts_and_a_bluff(level):
    def bets(hole):
        bot, view = table_bot(level, "Tess"), last_round(OTHERS[0], hole, rules=NO_LIMIT).play("0 check").view
        return {bot.act(view, random.Random(seed)) for seed in range(12)} - {"check"}

    assert bets(ROYAL) == bets(JUNK) in ({("bet", 5_00)}, {("bet", 10_00)})


def test_expert_calls_a_shove_with_a_fair_hand_only_from_someone_caught_bluffing():
    expert, rng = table_bot("expert"), random.Random(0)
    table = last_round(OTHERS[0], "As Kd 4c 2h", rules=NO_LIMIT)
    table.decide(("bet", table.view.raise_range[1]))
    assert expert.act(table.view, rng) == "fold"
    caught = last_round(JUNK, OTHERS[0], rules=NO_LIMIT)
    caught.decide(("bet", caught.view.raise_range[1]))
    caught.decide("call")
    for _ in range(8):
        expert.hand_over(caught.hand.view(1))
    assert expert.act(table.view, rng) == "call"
