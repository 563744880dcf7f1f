import pytest
from msgspec.structs import replace

from game.home import events
from tests.game.home.playing import ACES, FIVES, RULES, STRAIGHTS, TRIPS, Table, deal_of


def pots_of(table):
    return [(pot.amount, pot.contenders) for pot in table.view.pots]


def test_each_all_in_wins_only_what_it_matched():
    table = Table([4, 8, 99, 99], deal=deal_of([STRAIGHTS[0], TRIPS, ACES, FIVES]))
    table.play("0 bet, 1 raise, 2 raise, 3 call").check_down()
    assert pots_of(table) == [(16, (0, 1, 2, 3)), (12, (1, 2, 3)), (20, (2, 3))]
    assert table.hand.stacks == (16, 12, 101, 81)


def test_a_player_short_of_the_ante_is_all_in_for_it():
    table = Table([2, 99, 99], replace(RULES, ante=5), deal_of([TRIPS, ACES, FIVES])).check_down()
    assert pots_of(table) == [(6, (0, 1, 2)), (6, (1, 2))]
    assert table.hand.stacks == (6, 100, 94)


def test_an_ante_that_nobody_matched_goes_back():
    table = Table([2, 99], replace(RULES, ante=5), deal_of([TRIPS, ACES]))
    assert table.events(events.WagerReturned) == [events.WagerReturned(1, 3)]
    assert (table.hand.over, table.hand.stacks) == (True, (4, 97))


@pytest.mark.parametrize(
    ("script", "returned", "stacks"), [("0 bet, 1 fold", 10, (100, 4)), ("0 bet, 1 call", 6, (94, 10))]
)
def test_a_wager_that_nobody_matched_goes_back(script, returned, stacks):
    table = Table([99, 5], deal=deal_of([ACES, TRIPS])).play(script)
    assert table.events(events.WagerReturned) == [events.WagerReturned(0, returned)]
    assert table.hand.stacks == stacks


def test_folded_chips_fall_into_the_layers_and_make_none():
    table = Table([6, 99, 99, 99, 99], deal=deal_of([*STRAIGHTS[:1], TRIPS, ACES, FIVES, STRAIGHTS[1]]))
    table.play("0 bet, 1 raise, 2 call, 3 call, 4 fold, 1 bet, 2 call, 3 fold").check_down()
    assert pots_of(table) == [(25, (0, 1, 2)), (50, (1, 2))]


def test_a_side_pot_that_the_others_gave_up_needs_no_best_hand():
    table = Table([6, 99, 99], deal=deal_of([TRIPS, ACES, FIVES])).play("0 bet, 1 raise, 2 call, 1 fold")
    assert table.hand.stacks == (18, 83, 103)


@pytest.mark.parametrize(
    ("stacks", "shares"),
    [
        pytest.param([100, 100, 100, 100, 100], (20, 20, 10), id="chips of 10"),
        pytest.param([100, 100, 100, 105, 100], (20, 15, 15), id="a folded stack makes them 5"),
        pytest.param([100, 100, 101, 100, 100], (17, 17, 16), id="chips of 1"),
    ],
)
def test_odd_chips_go_one_each_from_the_dealers_left(stacks, shares):
    deal = deal_of([ACES, STRAIGHTS[0], STRAIGHTS[1], TRIPS, STRAIGHTS[2]])
    table = Table(stacks, replace(RULES, bet=20, ante=10), deal).play("0 check, 1 check, 2 check, 3 fold")
    assert table.check_down().view.awards == (events.PotAwarded(0, 50, (1, 2, 4), shares),)


def test_each_pot_is_split_on_its_own():
    deal = deal_of([*STRAIGHTS[:2], ACES, FIVES, TRIPS])
    table = Table([99, 99, 1, 2, 2], deal=deal).play("0 bet, 1 call, 3 call, 4 fold").check_down()
    assert pots_of(table) == [(5, (0, 1, 2, 3)), (3, (0, 1, 3)), (18, (0, 1))]
    assert table.hand.stacks == (102, 100, 0, 0, 1)
