"""Splits and declares, with the faults that other engines have had. The bet is 10 and the ante 1."""

import pytest

from game.errors import IllegalDecisionError
from game.home import GAMES, events
from tests.game.home.playing import Table, deal_of

HIGH_LOW, DECLARE = (GAMES[game].at_stakes(10, 1) for game in ("high-low", "declare"))
# Down is Kh 2h Qh, and Across is 7d 2h 4c.
CROSS = "Kh 4c Qh 7d 2h"
FLUSH, KINGS, QUEENS = "Jh 9h Ts Tc", "Kc Kd 9s Td", "Qc Qd 9d Js"
BEST_LOW, SAME_LOW, SCOOP = "As 3c Jd Jc", "Ad 3s 9c 8s", "Ah 9h 3d Js"


def checked_down(holes, rules=HIGH_LOW, cross=CROSS, stacks=None, script=""):
    return Table(stacks or [100] * len(holes), rules, deal_of(holes, cross)).play(script).check_down()


def paid(table):
    return [
        (each.index, each.side, dict(zip(each.winners, each.shares, strict=True)))
        for each in table.view.awards
    ]


def test_each_pot_is_halved_on_its_own_and_high_gets_each_odd_chip():
    holes, script = [FLUSH, BEST_LOW, KINGS, QUEENS, "6s 6c 5s 5c"], "0 bet, 1 call, 2 call"
    table = checked_down(holes, stacks=[100, 100, 2, 1, 1], script=script)
    assert paid(table) == [
        *((2, "high", {0: 9}), (2, "low", {1: 9})),
        *((1, "high", {0: 2}), (1, "low", {1: 1})),
        *((0, "high", {0: 3}), (0, "low", {1: 2})),
    ]


def test_a_shared_low_is_quartered():
    table = checked_down([BEST_LOW, FLUSH, SAME_LOW], script="0 bet, 1 call, 2 call")
    assert paid(table) == [(0, "high", {1: 17}), (0, "low", {0: 8, 2: 8})]


def test_a_low_in_the_main_pot_takes_nothing_from_a_side_pot():
    table = checked_down([BEST_LOW, KINGS, QUEENS], stacks=[1, 100, 100], script="1 bet, 2 call")
    assert paid(table) == [(1, "high", {1: 20}), (0, "high", {1: 2}), (0, "low", {0: 1})]
    assert [award.reason for award in table.view.awards] == ["no-low", "best", "best"]


def test_high_and_low_choose_their_own_hole_cards_and_line():
    view = checked_down([SCOOP, KINGS]).view
    high, low = view.best_hand(0), view.best_low(0)
    assert (high.line, high.name, low.line, low.name) == ("down", "Flush, Ace high", "across", "7-4-3-2-A")
    assert view.stacks == (101, 99)


@pytest.mark.parametrize("hole", ["As Ad Jd Jc", "As 2c Jd Jc", "4s 7c Jd Jc", "As 9c Jd Jc"])
def test_a_paired_or_counterfeited_low_does_not_qualify(hole):
    table = checked_down([hole, KINGS])
    assert (table.view.best_low(0), paid(table)) == (None, [(0, "high", {1: 2})])


def test_a_wild_card_stands_for_one_card_for_high_and_another_for_low():
    view = checked_down(["2s As Jd 9c", "Td 9s Jc 8s"], HIGH_LOW.changed(wild_ranks=(2,))).view
    assert (view.best_hand(0).name, view.best_low(0).name) == ("Straight, Ace high", "7-4-3-2-A")


def test_everyone_still_in_declares_in_any_order_and_in_secret():
    holes = [FLUSH, BEST_LOW, KINGS, QUEENS]
    table = checked_down(holes, DECLARE, stacks=[100, 1, 100, 100], script="0 check, 2 check, 3 fold")
    assert table.hand.due == (0, 1, 2)
    assert [table.hand.view(seat).legal for seat in range(4)] == [("high", "low", "both")] * 3 + [()]
    own, other = table.play("2 both").hand.view(2), table.hand.view(0)
    assert (own.declaration, own.legal, other.declaration) == ("both", (), None)
    assert (other.declaring, other.has_declared, other.declared) == ((0, 1), (2,), {})
    for move, reason in (("2 low", "already"), ("3 low", "still in"), ("0 fold", "time to declare")):
        with pytest.raises(IllegalDecisionError, match=reason):
            table.play(move)
    assert table.play("1 low, 0 high").view.declared == {0: "high", 1: "low", 2: "both"}
    assert [award.failed for award in table.view.awards] == [(2,), (2,)]


def test_a_loop_that_plays_one_seat_at_a_time_gets_through_a_declare():
    hand = checked_down([FLUSH, BEST_LOW], DECLARE).hand
    while not hand.over:
        hand, _ = hand.apply(hand.view(hand.to_act).legal[0])
    assert [(award.winners, award.reason) for award in hand.awards] == [((0,), "one-side")]


@pytest.mark.parametrize(("big_bet_rounds", "bet"), [(0, 10), (1, 20)])
def test_the_round_after_the_declare_is_at_the_last_rounds_size(big_bet_rounds, bet):
    rules = DECLARE.changed(bet_after_declare=True, big_bet_rounds=big_bet_rounds)
    table = checked_down([FLUSH, BEST_LOW, KINGS], rules).play("2 high, 1 low, 0 high")
    assert (table.view.seat, table.view.raise_to, len(table.view.declared)) == (0, bet, 3)
    table.play("0 check, 1 check, 2 bet, 0 call, 1 fold")
    assert [event.seat for event in table.events(events.HandShown)] == [2, 0]
    assert paid(table) == [(0, "high", {0: 3 + 2 * bet})]
