"""Setting up a home table."""

import pygame
import pytest

from game.home import GAMES, Rules
from game.home.rules import Limit
from game.play.freeze_out import FreezeOut
from game.play.plan import TableStakes
from game.records.profiles import AVATARS
from scenes.setup.scene import SetupScene
from scenes.tables.home.stakes_form import BETS, antes_for


def click(game, *labels):
    for label in labels:
        game.click(label)


def started(game):
    game.click("Start")
    return game.scene.table.plan


def test_continue_names_the_limit_of_the_table(game):
    click(game, "Iron Cross", "Stakes", "No limit", "Start")
    game.press("esc")
    game.click("Main menu")
    assert any(text.startswith("Iron Cross · $5 no limit · Hand") for text in game.texts())


def test_enter_and_enter_again_sit_a_new_player_down(game):
    game.press("enter")
    game.tap("enter")
    assert game.scene.table.plan.rules == Rules()


def test_every_game_has_a_tile_and_the_shelves_narrow_them(game):
    game.click("Iron Cross")
    assert {rules.title for rules in GAMES.values()} < set(game.labels())
    click(game, "Other layouts", "Elevator")
    shown = [key for key, rules in GAMES.items() if rules.title in game.texts()]
    assert shown == ["southern-cross", "elevator", "tic-tac-toe", "cincinnati"]
    assert started(game).rules == GAMES["elevator"]


def test_n_and_esc_go_through_the_steps_and_keep_what_was_chosen(game):
    click(game, "Iron Cross", "Cincinnati")
    game.press("n")
    click(game, "Pot limit", "$2")
    game.press("n")
    game.click("Remove seat 6")
    game.press("esc", "esc", "enter")
    plan = game.scene.table.plan
    assert plan.rules == TableStakes(2_00, 25, Limit.POT).on(GAMES["cincinnati"])
    assert (len(plan.players), plan.buy_in) == (5, 80_00)


def test_the_dealer_picks_from_the_checked_games_and_needs_two(new_game):
    game = new_game()
    click(game, "Iron Cross", "Dealer’s choice", "Uncheck all", "Declare", "Seats", "Start")
    assert "Check at least two games for the dealer to choose from." in game.texts()
    game.click("Elevator")
    assert started(game).options.games == (GAMES["declare"], GAMES["elevator"])
    game = new_game()
    game.click("Iron Cross")
    assert "Declare, Elevator" in game.texts()


def test_house_rules_under_a_name_that_a_game_has_since_taken_stand_beside_it(game):
    own = Rules("Elevator", hole_cards=5)
    game.club.set_setting("house-rules", [own])
    click(game, "Iron Cross", "Elevator (own)")
    assert "Elevator" in game.labels()
    assert started(game).rules == own.changed(name="Elevator (own)")


def test_antes_are_single_coins_or_bills():
    assert [antes_for(bet) for bet in (5, 10, 25, 5_00)] == [
        (1, 5),
        (1, 5, 10),
        (5, 10, 25),
        (50, 1_00, 2_00),
    ]
    assert all(antes_for(bet) for bet in (*BETS, 1, 3, 1_000_000_00))


def test_a_new_bet_takes_along_what_was_not_typed(game):
    click(game, "Iron Cross", "Stakes", "Spread limit")
    game.type("Ante", "15c")
    game.type("Largest buy-in", "$100")
    game.type("Bet size", ".25")
    plan = started(game)
    assert (plan.stakes(), plan.buy_in, plan.buy_in_range) == (
        TableStakes(25, 15, Limit.SPREAD, 1_00),
        10_00,
        (2_50, 100_00),
    )


def test_a_freeze_outs_terms_are_played_and_remembered(new_game):
    game = new_game()
    click(game, "Iron Cross", "Stakes", "Freeze-out", "70 / 30%", "Minutes", "2 levels")
    game.type("Entry", "20")
    game.type("Level length", "15")
    plan = started(game)
    assert (plan.options.freeze_out, plan.freeze_out) == (True, FreezeOut(20_00, (70, 30), 3, 15, 2))
    game = new_game()
    click(game, "Iron Cross", "Start", "New table")
    assert game.scene.table.plan == plan


@pytest.mark.parametrize(
    ("way", "label", "typed", "message"),
    [
        ("Spread limit", "Largest bet", "4", "Largest bet: it cannot be under the smallest, $5."),
        ("Cash game", "Buy-in", "5", "Buy-in: It must cover the ante and one bet, $5.50."),
        ("Cash game", "Smallest buy-in", "201", "Smallest buy-in: It cannot be more than the buy-in."),
        ("Freeze-out", "Level length", "0", "Level length: A level lasts from 1 to 120"),
    ],
)
def test_start_leads_back_to_an_amount_that_is_wrong(game, way, label, typed, message):
    click(game, "Iron Cross", "Stakes", way)
    game.type(label, typed)
    field = game.scene.ui.focused
    click(game, "Seats", "Start")
    assert message in " ".join(game.texts())
    assert (field.text, field.faulty) == (typed, True)


def test_the_first_click_in_a_name_lets_typing_replace_it(game):
    click(game, "Game Night", "Seats", "Name 2")
    game.step(pygame.Event(pygame.TEXTINPUT, text="Ben"))
    assert game.control("Name 2").text == "Ben"


def test_game_night_with_the_defaults_leaves_the_first_profile_its_name(game):
    click(game, "Game Night", "Start")
    assert game.club.profiles[0].name == "You"


def test_a_typed_name_stays_with_its_seat_and_is_not_lost_without_asking(game):
    click(game, "Iron Cross", "Seats")
    game.type("Name 3", "Cleo")
    game.click("Change seat 3")
    game.click("Person", 2)
    game.click("Close")
    assert "You would lose the names that you typed." in game.texts()
    game.press("enter")
    cleo = started(game).players[2]
    assert (cleo.name, cleo.is_person) == ("Cleo", True)


def test_a_portrait_never_turns_into_one_that_is_at_the_table(game):
    click(game, "Game Night", "Seats", *["Add a player"] * 4)
    seats, seen = game.scene._seats, set()
    for seat in (1, 3) * len(AVATARS):
        game.click_at(game.control(f"Change seat {seat}").area.center)
        assert len({player.avatar for player in seats.players}) == 8
        seen.add(seats.players[0].avatar)
    assert len(seen) > 2


@pytest.mark.parametrize("name", ["<b>Al</b>", "%s {x}", "pygame-gui.OK", "=1+1", "Zoë & Åke", "李雷"])
def test_a_name_stays_as_it_was_typed(game, name):
    game.click("Iron Cross")
    game.click("Seats")
    game.type("Name 1", name)
    game.click("Start")
    assert name in game.texts()
    assert [profile.name for profile in game.club.profiles] == [name]


def test_two_seats_cannot_share_a_name(game):
    game.click("Game Night")
    game.click("Seats")
    game.type("Name 1", "Al")
    game.type("Name 2", " al")
    game.click("Game")
    game.click("Start")
    assert isinstance(game.scene, SetupScene)
    assert "Seat 2: al already has a seat." in game.texts()


def test_a_known_name_brings_its_face_only_if_that_is_free(game):
    click(game, "Game Night", "Seats")
    faces = [player.avatar for player in game.scene._seats.players]
    free = max(set(AVATARS) - set(faces))
    for seat, name, face in ((1, "Al", faces[2]), (2, "Bo", free)):
        game.club.add_profile(name, face)
        game.type(f"Name {seat}", name)
    assert [player.avatar for player in game.scene._seats.players] == [faces[0], free, *faces[2:]]


def test_criss_cross_is_only_the_casino_s_name_on_screen_and_the_home_game_keeps_it_in_saves(game):
    def shown():
        text = " ".join(game.texts())
        return "Any five" in text and "Criss Cross" not in text

    game.click("Iron Cross")
    game.click("Any five")
    assert shown()
    game.click("Start")
    table = game.scene.table
    assert shown()
    game.press("f1")
    assert shown()
    game.press("esc")
    assert table.plan.rules.name == "Criss Cross"
    game.club.close_table(table.plan.kind)
    assert [row.summary.title for row in game.club.history("home").rows()] == ["Criss Cross"]
    game.app.stack.pop_to_first()
    game.click("History")
    assert "Any five" in " ".join(game.texts())
    with pytest.raises(ValueError, match="is a preset"):
        game.club.save_house_rules(table.plan.rules.changed(name="any five"))
