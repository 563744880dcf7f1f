"""Setting up a home table, and the house rules editor."""

import pygame
import pytest
from msgspec.structs import replace

from game.home import PRESETS, Rules
from game.ranking import Use, Wild
from game.records import load_rules
from game.records.rules_file import written_rules
from scenes.setup import rules_form
from scenes.setup.scene import Setup

FRIDAY = Rules(
    "Friday",
    5,
    Use.ANY,
    Wild.MIDDLE_RANK,
    ((), ("left", "right"), ("top", "bottom"), ("middle",)),
    True,
    1_000_00,
    50,
    1,
    2,
)


def open_editor(game):
    game.click("Iron Cross")
    game.click("House rules")


def fill_in_friday(game):
    for label in ("Five", "Any number", "All of the", "Two at a time", "Bet on the deal", "The dealer picks"):
        game.click(label)
    typed = {"Name": " Friday ", "Bet size": "$1,000", "Ante": ".50", "Raises": "1", "Doubled": "2"}
    for label, text in typed.items():
        game.type(label, text)


def test_the_first_click_in_a_name_lets_typing_replace_it(game):
    game.click("Game Night")
    game.click("Name 2")
    game.step(pygame.Event(pygame.TEXTINPUT, text="Ben"))
    assert game.control("Name 2").text == "Ben"


def test_house_rules_that_are_edited_and_saved_are_played_as_saved(game):
    game.club.save_house_rules(replace(FRIDAY, bet=5_00))
    open_editor(game)
    game.scene.form.load(game.club.house_rules[0])
    game.click("Save and use")
    game.click("House rules")
    game.click("Four")
    game.click("Save")
    game.press("esc")
    game.click("Start")
    assert game.scene.table.plan.rules.hole_cards == 4


def test_the_editor_has_every_key():
    assert {*rules_form._PLACES, "base"} == {*written_rules(Rules()), "base"}


def test_house_rules_are_played_and_the_table_is_remembered(new_game):
    game = new_game()
    open_editor(game)
    fill_in_friday(game)
    assert "Dealer picks the order: four rounds." in game.texts()
    game.click("Save and use")
    game.click("Freeze-out")
    game.click("Remove seat 2")
    game.click("Start")
    plan = game.scene.table.plan
    assert (plan.rules, len(plan.players), plan.options.freeze_out) == (FRIDAY, 5, True)

    game = new_game()
    assert game.club.house_rules == [FRIDAY]
    game.click("Iron Cross")
    game.press("enter")
    assert "A table is still open" in game.texts()
    game.click("New table")
    assert game.scene.table.plan == plan


def test_house_rules_are_exported_and_opened(game, documents):
    open_editor(game)
    fill_in_friday(game)
    game.click("Export")
    game.press("enter", "enter")
    assert load_rules(documents / "Friday.toml") == FRIDAY
    game.scene.form.load(replace(PRESETS["criss-cross"], name="Other"))
    game.click("Open a file")
    game.press("down", "enter")
    assert game.scene.form.rules == FRIDAY


@pytest.mark.parametrize(
    ("label", "typed", "message"),
    [
        ("Rounds", "top, right, middle", "Rounds: bottom is missing"),
        ("Rounds", "top, rihgt, bottom, left, middle", "right"),
        ("Raises a round", "21", "Raises a round: A round allows from 0 to 20"),
        ("Doubled rounds", "6", "Doubled rounds: The bet can double in from 0 to 5"),
        ("Bet size", "0.005", "Bet size: "),
        ("Name", "x" * 21, "Name: A name has at most 20 characters"),
    ],
)
def test_bad_input_is_named_and_stays(game, label, typed, message):
    open_editor(game)
    game.type(label, typed)
    assert message in " ".join(game.texts())
    game.click("Save and use")
    game.press("enter")
    assert (game.control(label).text, game.control(label).faulty) == (typed, True)
    assert game.club.house_rules == []


@pytest.mark.parametrize("name", ["<b>Al</b>", "%s {x}", "pygame-gui.OK", "=1+1", "Zoë & Åke", "李雷"])
def test_a_name_stays_as_it_was_typed(game, name):
    game.click("Iron Cross")
    game.type("Name 1", name)
    game.click("Start")
    assert name in game.texts()
    assert [profile.name for profile in game.club.profiles] == [name]


def test_two_seats_cannot_share_a_name(game):
    game.click("Game Night")
    game.type("Name 1", "Al")
    game.type("Name 2", " al")
    game.click("Start")
    assert isinstance(game.scene, Setup)
    assert "Seat 2: al already has a seat." in game.texts()
