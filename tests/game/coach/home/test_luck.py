import random

import numpy as np
import pytest
from msgspec.structs import replace

from game.cards import DECK, known
from game.coach.home.luck import luck
from game.home import GAMES, PRESETS, Action, Deal
from game.ranking import Category
from tests.game.coach.home.spots import played
from tests.game.home.playing import RULES, Table, deal_of

HOLES = ["Ah Qh 2c 2d", "Kc Kd 8s 8c", "Js Jc 4d 5d"]
CROSS = "Kh 9d 7h 3s 4h"  # the middle gives the first hand a flush over three kings


def by_strength(view):
    """Bets its hits and folds its misses, as people do, which must not bias the luck."""
    category = view.best_hand(view.seat).category
    if category >= Category.TWO_PAIR and view.legal[-1] in (Action.BET, Action.RAISE):
        return view.legal[-1]
    if not view.to_call:
        return Action.CHECK
    return Action.CALL if category else Action.FOLD


def test_luck_averages_exactly_zero_over_the_cards_that_could_come():
    deal = deal_of(HOLES, CROSS)
    held = {*known(deal.cross[:4]), *(card for hole in deal.holes for card in hole)}
    before_middle = "0 check, 1 check, 2 check," * 3 + "0 bet, 1 raise, 2 call, 0 call"

    def lucks(script):
        tables = (
            Table([100, 100, 15], RULES, replace(deal, cross=(*deal.cross[:4], middle))).play(script)
            for middle in DECK
            if middle not in held
        )
        return np.array([luck(table.check_down().steps) for table in tables])

    # The first four cards turn over the antes alone in both, so the difference is the middle's doing.
    difference = lucks(before_middle) - lucks("")
    assert difference.std(axis=0)[:2].min() > 10
    assert difference.mean(axis=0) == pytest.approx([0, 0, 0], abs=1e-9)


@pytest.mark.slow
def test_luck_averages_zero_and_steadies_the_result():
    rng, rules = random.Random(1), PRESETS["iron-cross"]
    hands = [played(rules, [100_00, 30_00, 100_00], rng, by_strength) for _ in range(60)]
    lucks = np.array([luck(steps) for steps in hands])
    nets = np.array([np.subtract(steps[-1].after.stacks, steps[-1].after.starting_stacks) for steps in hands])
    assert lucks.sum(axis=1) == pytest.approx(0, abs=1e-6)
    assert (abs(lucks.mean(axis=0)) < 3 * lucks.std(axis=0) / len(hands) ** 0.5).all()
    assert (nets - lucks).std() < 0.95 * nets.std()


def test_a_player_who_folded_has_no_more_luck():
    results = [
        luck(Table([100] * 3, RULES, deal_of(HOLES, cross)).play("0 bet, 1 call, 2 fold").check_down().steps)
        for cross in (CROSS, "Kh Jd Jh 3s 4s")
    ]
    assert results[0][2] == results[1][2]
    assert results[0][0] > 0 > results[1][0]


def test_with_hidden_hands_only_cards_turned_after_the_last_bet_count():
    deal = deal_of(HOLES, CROSS)
    seen = Deal((*deal.holes[:2], (None,) * 4), deal.cross)
    assert luck(Table([100] * 3, RULES, deal).check_down().steps, public=True) == (0, 0, 0)
    all_in = Table([11, 100, 100], RULES, seen).play(
        "0 check, 1 check, 2 check," * 3 + "0 bet, 1 call, 2 fold"
    )
    # Nine hearts among the 40 unseen cards would win the pot of 23.
    assert luck(all_in.steps, public=True) == pytest.approx((23 * 31 / 40, -23 * 31 / 40, 0))


def test_a_low_that_comes_is_luck_worth_half_the_pot():
    rules = GAMES["high-low"].at_stakes(10, 1)
    all_in = Table([11, 11], rules, deal_of(["Ah 2c 9s Tc", "Kc Kh Qs Jc"], "3h Kd 5c Ks 7d"))
    all_in.play("0 check, 1 check," * 3 + "0 bet, 1 call")
    # Sixteen of the 40 unseen cards make the low, which takes 11 of the 22.
    assert luck(all_in.steps, public=True) == pytest.approx((11 * 24 / 40, -11 * 24 / 40))
