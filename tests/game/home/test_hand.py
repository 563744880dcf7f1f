import pytest
from msgspec.structs import replace

from game.cards import DECK, format_cards
from game.errors import IllegalDecisionError, InputError, UnknownCardError
from game.events import CardsTurned
from game.home import PRESETS, Deal, Hand, events
from tests.game.home.playing import ACES, CROSS, FIVES, RULES, STRAIGHTS, TRIPS, Table, deal_of

PICKING = replace(PRESETS["criss-cross-wild"], bet=10, ante=1)


def turned(table):
    return [" ".join(event.places) for event in table.events(CardsTurned)]


def test_hole_cards_go_out_one_at_a_time_with_no_burn():
    deal = Deal.from_deck(DECK, 3, 4)
    assert deal == Deal(((0, 3, 6, 9), (1, 4, 7, 10), (2, 5, 8, 11)), (12, 13, 14, 15, 16))


@pytest.mark.parametrize(
    ("preset", "face_up"),
    [
        ("iron-cross", [1, 2, 3, 4, 5]),
        ("iron-cross-four-round", [0, 2, 4, 5]),
        ("criss-cross", [0, 1, 2, 3, 4, 5]),
        ("criss-cross-wild", [0, 1, 2, 3, 4, 5]),
    ],
)
def test_each_round_turns_its_cards_before_its_betting(preset, face_up):
    table = Table([99_00, 99_00], PRESETS[preset]).check_down()
    opening = [step.after.view() for step in table.steps if step.event == events.TurnBegan(0)]
    assert [len(view.cross) for view in opening] == face_up


def test_a_dealer_who_has_folded_still_picks():
    table = Table([99] * 3, PICKING).play("0 check, 1 check, 2 fold")
    assert table.hand.legal == ("top", "right", "bottom", "left")
    table.play("2 left, 0 check, 1 check")
    for refused in ("left", "middle", "check"):
        with pytest.raises(IllegalDecisionError, match="pick one of: top, right, bottom"):
            table.decide(refused)
    table.play("2 bottom, 0 check, 1 check, 2 top").play("0 check, 1 check," * 3)
    assert turned(table) == ["left", "bottom", "top", "right", "middle"]
    assert table.hand.over


def test_where_the_dealer_picks_the_rounds_only_say_how_many():
    table = Table([99, 99], replace(PRESETS["iron-cross-four-round"], dealer_picks=True, bet=10, ante=1))
    table.play("0 check, 1 check, 1 top, 1 right")
    assert (table.view.seat, set(table.view.cross)) == (0, {"top", "right"})
    assert set(table.play("0 check, 1 check").view.cross) == {"top", "right", "bottom", "left"}


def test_the_dealer_picks_when_everyone_is_all_in():
    table = Table([1, 1], PICKING).play("1 right, 1 left, 1 top")
    assert (table.hand.over, turned(table)) == (True, ["right", "left", "top", "bottom", "middle"])


def test_the_only_player_with_chips_is_not_asked_and_the_cards_turn_a_round_at_a_time():
    table = Table([5, 99], replace(PRESETS["iron-cross-four-round"], bet=10, ante=1)).play("0 bet, 1 call")
    assert (table.hand.over, turned(table)) == (True, ["left right", "top bottom", "middle"])


@pytest.mark.parametrize(
    ("last_round", "order"),
    [
        ("0 check, 1 check, 2 check, 3 check", [0, 1, 2, 3]),
        ("0 fold, 1 check, 2 check, 3 check", [1, 2, 3]),
        ("0 check, 1 check, 2 bet, 3 call, 0 call, 1 call", [2, 3, 0, 1]),
        ("0 check, 1 bet, 2 fold, 3 raise, 0 call, 1 call", [3, 0, 1]),
    ],
)
def test_the_last_to_bet_or_raise_in_the_final_round_shows_first(last_round, order):
    table = Table([99] * 4).play("0 check, 1 check, 2 check, 3 bet, 0 call, 1 call, 2 call")
    table.check_until(lambda hand: "middle" in hand.turned).play(last_round)
    assert [event.seat for event in table.events(events.HandShown)] == order


def test_an_uncontested_winner_shows_nothing_and_the_cross_stays_down():
    view = Table([99] * 3).play("0 fold, 1 bet, 2 fold").view
    assert (view.over, view.shown, list(view.cross), view.stacks) == (True, {}, ["top"], (98, 101, 98))


def test_a_view_holds_its_own_cards_and_those_shown_down():
    table = Table([99] * 3, deal=deal_of([TRIPS, ACES, FIVES])).play("0 fold")
    assert [format_cards(table.hand.view(0).hole_of(seat)) for seat in range(3)] == [TRIPS, "", ""]
    assert table.hand.view().hole == ()
    view = table.check_down().hand.view(1)
    assert [format_cards(view.hole_of(seat)) for seat in range(3)] == ["", ACES, FIVES]
    assert view.best_hand(2).name == "Pair of Fives"


def test_cards_that_the_result_does_not_depend_on_may_be_unknown():
    table = Table([99, 99], deal=deal_of(["????", "????"], "?????")).play("0 check, 1 check, 0 bet, 1 fold")
    assert table.hand.stacks == (100, 98)
    table = Table([99] * 3, deal=deal_of(["????", TRIPS, ACES])).play("0 fold").check_down()
    assert table.hand.stacks == (98, 101, 98)


@pytest.mark.parametrize(("hole", "cross"), [("Ac Ah 4c ?", CROSS), (ACES, "8c 2d ? Ks Ts")])
def test_a_showdown_needs_its_cards(hole, cross):
    with pytest.raises(UnknownCardError):
        Table([99, 99], deal=deal_of([TRIPS, hole], cross)).check_down()


@pytest.mark.parametrize(
    ("stacks", "holes", "cross", "cause"),
    [
        ([99], [TRIPS], CROSS, "2 to 8 players"),
        ([99] * 9, ["????"] * 9, CROSS, "2 to 8 players"),
        ([99, 0], [TRIPS, ACES], CROSS, "above zero"),
        ([99, 99], STRAIGHTS, CROSS, "2 stacks but 3"),
        ([99, 99], [TRIPS, "Ac Ah 4c"], CROSS, "Player 2 has 3 hole cards"),
        ([99, 99], [TRIPS, ACES], "8c 2d 9h Ks", "five cards"),
        ([99, 99], [TRIPS, ACES], "8c 2d 9h Ks Ah", "Ah is given twice"),
    ],
)
def test_an_impossible_table_is_refused(stacks, holes, cross, cause):
    with pytest.raises(InputError, match=cause):
        Hand.start(RULES, stacks, deal_of(holes, cross))
