"""Several people at one screen."""

import hashlib
import random
from unittest import mock

import pygame
import pytest

from game.cards import DECK
from game.home import PRESETS, Action, Deal
from game.play.commands import SetOptions
from game.play.plan import Options
from scenes.stage.preferences import CoachMode, Speed
from scenes.standings.scene import StandingsScene
from scenes.tables.home.game_choice import GamePicker
from tests.scenes.driver import Driver
from tests.scenes.tables import CROSS, HOLES, PEOPLE, is_over, next_turn, play_hand, rigged_table

ADAS_HAND = "Pair of Kings · Down"


def night(game, people=4, seats=4, **options):
    table = rigged_table(game, HOLES[:seats], CROSS, people=PEOPLE[:people], options=Options(**options))
    next_turn(game)
    return table


def act(game, *keys):
    for key in keys:
        next_turn(game)
        game.tap(key)


def actions(table):
    return [action for each in table.steps[-1].after.history for _, action in each]


def frames_of_an_evening(folder, shuffle):
    """What is on screen through an evening with no showdown, and while somebody is looking at their cards."""
    deck = list(DECK[3:])
    random.Random(shuffle).shuffle(deck)
    # Only the three cards that are turned are the same.
    deal = Deal(tuple(tuple(deck[4 * seat : 4 * seat + 4]) for seat in range(4)), (*DECK[:3], *deck[-2:]))
    game, public, private = Driver(folder, size=(1024, 576)), [], []

    def look(frames=public, times=1):
        for _ in range(times):
            game.step(seconds=0.1)
            frames.append(hashlib.sha256(game.look().surface.get_buffer()).digest())

    def decide(*keys):
        for key in keys:
            next_turn(game)
            if game.offers("Show"):
                look()
                game.tap("enter")
                look(private, 3)
                game.press(key)
            else:
                game.tap(key)
            look(times=2)

    with mock.patch.object(Deal, "from_deck", return_value=deal), mock.patch("time.time", return_value=1.8e9):
        game.click("Game Night")
        game.click("Seats")
        game.click("Person", 2)
        game.click("Person", 3)
        game.click("Start")
        look(times=25)
        for key in "1234":
            game.down(key)
            look(private)
            game.up(key)
            look()
        decide(*"ccccrc")
        game.press("esc")
        look(times=3)
        game.close()
        game = Driver(folder, size=(1024, 576))
        game.press("enter")
        look(times=3)
        decide(*"ccrfff")
        game.until(lambda: is_over(game))
        look()
        game.press("p")
        for _ in range(12):
            game.tap("right")
            look()
        game.press("esc", "esc")
        game.click("Table options")
        game.click("Pass the screen")
        game.click("Allow the coach")
        game.press("esc", "space")
        decide(*"rfff")
        game.until(lambda: is_over(game))
        game.press("esc")
        game.click("End the evening")
        game.press("y")
        look(times=3)
        game.press("enter")
        game.click("History")
        look(times=3)
    game.close()
    return public, private


def test_whenever_nobody_is_peeking_the_frame_is_the_same_for_any_hidden_cards(tmp_path):
    public, private = frames_of_an_evening(tmp_path / "one", 1)
    other_public, other_private = frames_of_an_evening(tmp_path / "other", 2)
    assert [at for at, pair in enumerate(zip(public, other_public, strict=True)) if len({*pair}) > 1] == []
    assert len({*public}) > 50
    assert len(private) == 16
    assert not {*private} & {*other_private}


def test_a_peek_lasts_while_the_key_or_the_mouse_is_held(game):
    night(game)
    assert "Ada’s turn" in game.texts()
    game.down("1")
    assert ADAS_HAND in game.texts()
    game.up("1")
    assert ADAS_HAND not in game.texts()
    cards = game.scene.stage.seat(1).cards[1]
    game.step(game.pointer(pygame.MOUSEBUTTONDOWN, (cards.x, cards.y)))
    assert "Pair of Sevens · Down" in game.texts()
    game.step(game.pointer(pygame.MOUSEBUTTONUP, (0, 0)))
    assert "Pair of Sevens · Down" not in game.texts()


@pytest.mark.parametrize("toggles", [False, True])
@pytest.mark.parametrize("ending", ["turn", "focus", "pause"])
def test_a_peek_ends_and_a_key_still_held_does_not_bring_it_back(game, ending, toggles):
    night(game, peek_toggles=toggles)
    game.down("1")
    assert ADAS_HAND in game.texts()
    if ending == "focus":
        game.step(pygame.Event(pygame.WINDOWFOCUSLOST))
    else:
        game.press(*(("c",) if ending == "turn" else ("esc", "esc")))
    game.down("1")
    assert not any("·" in text and text.endswith("Down") for text in game.texts())


def test_a_toggled_peek_stays_until_the_next_press(game):
    night(game, peek_toggles=True)
    game.tap("1")
    assert ADAS_HAND in game.texts()
    game.tap("1")
    assert ADAS_HAND not in game.texts()


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
def test_a_double_press_never_acts_for_the_next_person(game, speed):
    game.app.change_settings(speed=speed)
    table = night(game)
    for _ in range(4):
        game.tap("c")
        game.wait(0.1)
    assert actions(table) == [Action.CHECK]


def test_a_misclick_is_taken_back_from_a_person_a_bot_or_the_next_card(game):
    table = night(game, people=2, seats=3)
    for name in ("Ada", "Ben"):
        act(game, "r")
        game.press("delete")
        assert f"{name}’s turn" in game.texts()
        act(game, "c")
    next_turn(game)
    assert actions(table) == [Action.CHECK] * 3
    assert not game.offers("Take back")


def test_shortcuts_for_one_wait_until_no_person_is_left_in_the_hand(game):
    table = night(game, people=2)
    act(game, "r", "f")
    while not game.scene.turn:
        assert not game.offers("Skip", "Check in turn", "Fold in turn", "Hint")
        game.step(seconds=0.1)
    act(game, "f")
    game.press("f")
    game.until(lambda: game.offers("Skip"))
    game.press("space")
    game.until(lambda: table.hand_number == 2)


def test_the_coach_speaks_only_if_allowed_and_only_during_the_deciders_peek(game):
    game.app.change_settings(home_coach=CoachMode.ALWAYS)
    night(game)
    game.down("1")
    assert "COACH" not in game.texts()
    game.scene.client.send(SetOptions(Options(coach=True)))
    game.step()
    assert "COACH" in game.texts()
    game.up("1")
    game.down("3")
    assert "COACH" not in game.texts()


def test_the_coach_leaves_nothing_private_behind_when_the_peek_ends(game):
    game.app.change_settings(home_coach=CoachMode.ALWAYS)
    table = night(game, coach=True, curtain=True)
    scene = game.scene
    game.press("enter")
    assert scene.coach.pick
    game.press("esc")
    assert not scene.coach.showing
    assert not any(button.offer.ringed for button in scene.bar.buttons if button.usable)
    game.app.change_settings(home_coach=CoachMode.WARN)
    game.press("esc")
    with mock.patch.object(scene.coach, "vet") as vet:
        act(game, "enter", "c")
    assert (vet.call_count, actions(table)) == (0, [Action.CHECK])


def test_the_curtain_says_whose_cards_it_shows(game):
    night(game, curtain=True)
    act(game, "enter", "c", "enter")
    assert {"Ben’s cards", "Pair of Sevens"} <= {*game.texts()}


def test_a_second_take_back_does_not_reach_the_person_before(game):
    table = night(game, people=2, seats=3)
    act(game, "r", "f")
    assert game.offers("Take back Ben’s fold")
    game.press("delete", "delete")
    assert actions(table) == [Action.BET]


def test_ending_the_evening_keeps_an_action_that_could_still_be_taken_back(game):
    table = night(game, people=2, seats=2)
    act(game, "r", "f")
    game.tap("esc")
    game.click("End the evening")
    game.press("y")
    assert [chair.net for chair in table.seating.chairs] == [50, -50]


@pytest.mark.parametrize("key", ["space", "x"])
def test_a_double_press_settles_only_one_busted_person(game, key):
    table = rigged_table(game, HOLES[:3], CROSS, [200_00, 50, 50], people=PEOPLE[:3])
    game.until(lambda: is_over(game))
    act(game, key)
    game.press(key)
    assert [player.name for player in table.evening.busted] == ["Cleo"]


def test_leaving_asks_first_and_says_what_is_cashed_out(game):
    table = night(game)
    act(game, *"rfff")
    game.until(lambda: is_over(game))
    game.press("o")
    game.click("Leave")
    assert "Ada takes $201.50 off the table, which is +$1.50 on the evening." in " ".join(game.texts())
    game.press("y", "y")
    assert [player.name for player in table.seating.players] == ["Ben", "Cleo", "Dev"]


def test_antes_that_put_everyone_all_in_give_nothing_away(game):
    options = Options(games=(PRESETS["iron-cross"], PRESETS["criss-cross"]), freeze_out=True)
    table = rigged_table(game, HOLES[:2], CROSS, [50, 50], options=options)
    assert table.between_hands
    assert not any("bows out" in text or "1 left" in text for text in game.texts())
    game.wait(0.5)
    assert any(text.startswith(f"{table.seating.players[1].name} calls") for text in game.texts())


def test_an_uncontested_winner_may_show_and_it_is_kept(new_game):
    game = new_game()
    night(game)
    act(game, *"rfff")
    game.until(lambda: is_over(game))

    def adas_cards():
        return " ".join(str(sprite.card) for sprite in game.scene.stage.seat(0).cards)

    assert adas_cards() == "None None None None"
    act(game, "v")
    assert adas_cards() == HOLES[0]
    game = new_game()
    game.press("enter")
    assert adas_cards() == HOLES[0]
    assert not game.offers("Show Ada")


def test_seats_stay_where_they_are_as_people_come_and_go(game):
    table = night(game)
    play_hand(game)
    before = {player: seat.spot for player, seat in game.scene.stage.seats.items()}
    game.press("o")
    game.click("Leave", 1)
    game.press("y")
    game.click("Sit out", 1)
    game.click("Add a person")
    game.type("Name", "ada")
    game.click("Sit down")
    assert "Someone at this table has that name." in game.texts()
    game.type("Name", "<b>Eve")
    game.press("enter")
    game.press("esc", "space")
    assert sorted(game.scene.stage.names) == ["<b>Eve", "Ada", "Dev"]
    assert "Sitting out" in game.texts()
    assert all(seat.spot == before.get(player, seat.spot) for player, seat in game.scene.stage.seats.items())
    assert table.hand_number == 2


def test_a_dealer_calls_the_game_and_it_stays_on_screen(game):
    night(game)
    play_hand(game)
    game.scene.client.send(SetOptions(Options(games=tuple(PRESETS.values()))))
    game.press("space")
    assert isinstance(game.scene, GamePicker)
    game.wait(0.3)
    game.click("Five-card")
    game.wait(0.5)
    assert "Ada calls Five-card" in game.texts()
    next_turn(game)
    assert "Ada called Five-card: 5 cards, use exactly two" in game.texts()


def test_ending_the_evening_shows_who_pays_whom(game):
    night(game)
    act(game, "r", "c", "f", "f")
    play_hand(game)
    game.press("esc")
    game.click("End the evening")
    game.press("y")
    assert isinstance(game.scene, StandingsScene)
    expected = {
        "Ada takes the evening",
        "+$6.50",
        "$12.00",
        "Ben pays",
        "$5.50",
        "Flush, Ace high · Ada · Hand 1",
    }
    assert expected <= {*game.texts()}
    assert game.club.open_tables() == []
