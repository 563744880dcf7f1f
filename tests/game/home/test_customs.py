"""Hands turned up, mucked hands, and what would have come."""

import pytest

from game.errors import IllegalDecisionError, UnknownCardError
from game.events import CardsTurned
from game.home import GAMES, events
from game.home.customs import Customs
from tests.game.home.playing import ACES, FIVES, RULES, TRIPS, Table, deal_of

TURN_UP, MUCK = Customs(turn_up=True), Customs(mucking=(0, 1, 2))
DECLARE = GAMES["declare"].at_stakes(10, 1)


def test_hands_are_turned_up_before_the_cards_come_once_nobody_can_bet():
    table = Table([5, 99, 99], customs=TURN_UP).play("0 bet, 1 call, 2 call")
    assert not table.view.shown
    table.play("1 check, 2 fold")
    (view,) = [step.after.view() for step in table.steps if step.event == events.HandsTurnedUp()]
    assert (list(view.shown), list(view.cross)) == ([0, 1], ["top", "right"])
    assert len(table.events(CardsTurned)) == 5


@pytest.mark.parametrize(("rules", "customs"), [(DECLARE, TURN_UP), (RULES, None)])
def test_hands_stay_down_while_a_declare_is_to_come_and_unless_it_is_the_custom(rules, customs):
    assert not Table([1, 1], rules, customs=customs).events(events.HandsTurnedUp)


def test_a_hand_that_was_turned_up_is_not_mucked():
    view = Table([1, 1], customs=Customs(True, (0, 1))).view
    assert (list(view.shown), view.mucked) == ([0, 1], ())


def test_only_those_who_muck_and_win_nothing_stay_unseen():
    table = Table([99] * 3, deal=deal_of([ACES, TRIPS, FIVES]), customs=Customs(mucking=(0, 1))).check_down()
    assert (table.view.mucked, list(table.view.shown), table.view.stacks) == ((0,), [1, 2], (98, 101, 98))
    assert not any(step.after.view(1).hole_of(0) for step in table.steps)


def test_a_kicker_does_not_give_a_mucked_hand_away():
    deal = deal_of(["Kc Qd 3c 4h", "Kd 7c 3s 4s"])
    kickers = [
        Table([99] * 2, RULES, deal, customs).check_down().view.awards[0].kicker for customs in (None, MUCK)
    ]
    assert kickers == [12, None]


def test_a_hand_that_wins_nothing_is_shown_where_it_is_what_beats_a_both():
    # The two who go both tie for low in the main pot. The first then takes the side pot.
    deal = deal_of(["Jh 9h As 3c", "Ad 3s 9c Jd", "Kc Kd Ts Td"], "Kh 4c Qh 7d 2h")
    table = Table([99, 1, 99], DECLARE, deal, MUCK).play("0 bet, 2 call").check_down()
    view = table.play("0 both, 1 both, 2 high").view
    assert (view.mucked, view.stacks) == ((), (108, 0, 91))


def test_what_would_have_come_changes_nothing_else():
    table = Table([99] * 2, deal=deal_of([TRIPS, ACES]))
    with pytest.raises(IllegalDecisionError, match="ended early"):
        table.hand.show_rest()
    before = table.play("0 fold").view
    hand, (step,) = table.hand.show_rest()
    view = hand.view()
    assert step.event.places == tuple(view.rest) == ("right", "bottom", "left", "middle")
    assert [str(card) for card in view.rest.values()] == ["2d", "9h", "Ks", "Ts"]
    assert (view.cross, view.stacks, view.unseen_winner) == (before.cross, before.stacks, 1)
    assert (before.may_see_rest, view.may_see_rest) == (True, False)
    with pytest.raises(UnknownCardError):
        Table([99] * 2, deal=deal_of([TRIPS, ACES], "8c ? ? ? ?")).play("0 fold").hand.show_rest()
