import numpy as np
import pytest

from game.cards import DECK, known
from game.events import CardsTurned
from game.home import GAMES, Deal
from game.lab.arena.luck import Luck
from tests.bench.arena_luck import mean_and_margin
from tests.game.home.playing import Table, deal_of


def test_over_every_last_card_the_luck_is_exactly_zero():
    rules = GAMES["high-low"]
    deal = deal_of(["Ah 2h 9c 9d", "Ks Kd 3c 4c", "Qs Js 5d 6d"], "Kh 7c 8h Ts ?")
    lucks = []
    for card in set(DECK).difference(known(deal.cross), *deal.holes):
        dealt = Deal(deal.holes, (*deal.cross[:-1], card))
        table = Table([50_00, 50_00, 2_00], rules, dealt).play("0 bet, 1 call, 2 call").check_down()
        last_turn = [step for step in table.steps if isinstance(step.event, CardsTurned)][-1:]
        lucks.append(Luck(rules, dealt, np.random.default_rng(0)).of(last_turn))
    assert np.ptp(lucks, axis=0).max() > 1_00
    assert np.mean(lucks, axis=0) == pytest.approx([0, 0, 0], abs=1e-9)
    assert np.sum(lucks, axis=1) == pytest.approx(0, abs=1e-9)


def test_a_player_who_chases_luck_has_none_on_average():
    mean, margin = mean_and_margin(40, [GAMES["iron-cross"]])
    assert abs(mean) < 1.5 * margin
