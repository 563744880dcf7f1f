import random

import pytest

from game.bots.baselines import BASELINES
from game.bots.strength import board_now, share_against
from game.home.equity import odds
from tests.game.bots.playing import CROSS, DEEP, IRON_CROSS, JUNK, OTHERS, ROYAL, last_round
from tests.game.home.playing import Table, deal_of


@pytest.mark.parametrize(
    ("name", "hole", "script", "choices"),
    [
        ("caller", ROYAL, "0 check", "check"),
        ("caller", JUNK, "0 bet", "call"),
        ("raiser", JUNK, "0 check", "bet"),
        ("raiser", JUNK, "0 bet", "raise"),
        ("raiser", JUNK, "0 check, 1 bet, 0 raise, 1 raise, 0 raise", "call"),
        ("random", JUNK, "0 check", "check bet"),
        ("random", JUNK, "0 bet", "fold call raise"),
        ("equity", ROYAL, "0 check", "bet"),
        ("equity", ROYAL, "0 bet", "raise"),
        ("equity", "As Kd 4c 2h", "0 bet", "call"),
        ("equity", JUNK, "0 check", "check"),
        ("equity", JUNK, "0 bet", "fold"),
    ],
)
def test_choices(name, hole, script, choices):
    view, rng = last_round(OTHERS[0], hole).play(script).view, random.Random(0)
    assert {BASELINES[name]().act(view, rng) for _ in range(30)} == set(choices.split())


@pytest.mark.parametrize("opponents", [1, 3])
def test_a_quick_share_is_near_a_long_sample(opponents):
    view = Table([DEEP] * 2, IRON_CROSS, deal_of([ROYAL, JUNK], CROSS)).view
    long = odds(IRON_CROSS, [view.hole], board_now(view), opponents, 40_000, seed=0).hands[0].equity
    assert share_against(IRON_CROSS, view.hole, board_now(view), opponents) == pytest.approx(long, abs=0.03)
