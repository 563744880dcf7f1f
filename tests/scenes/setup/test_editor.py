"""The house rules editor."""

import contextlib
import random

import pygame
import pytest
from msgspec.structs import replace

from game.errors import RulesError
from game.home import GAMES, Rules
from game.home.rules import Limit
from game.layouts import LAYOUTS
from game.ranking import Use, Wild
from game.records import load_rules
from game.records.rules_file import RULES_KEYS
from scenes.setup.design import CELLS, Design
from scenes.setup.editor import RulesEditor
from scenes.setup.rules_form import KEYS
from tests.game.home.house_rules import random_rules

FRIDAY = Rules(
    "Friday",
    hole_cards=5,
    use=Use.ANY,
    wild=Wild.MIDDLE_RANK,
    wild_ranks=(2, 11),
    split="high-low",
    declare=True,
    bet_after_declare=True,
    rounds=((), ("top", "bottom"), ("right", "left"), ("middle",)),
    dealer_picks=True,
    limit=Limit.SPREAD,
    bet=1_000_00,
    max_bet=2_500_00,
    ante=50,
    max_raises=1,
    big_bet_rounds=2,
)


def click(game, *labels):
    """A pair of numbers is a cell of the board."""
    for label in labels:
        if isinstance(label, tuple):
            game.wait(0.45)
            game.click_at(game.control("Board").cell(label).center)
        else:
            game.click(label)


def open_editor(game):
    click(game, "Iron Cross", "House rules")


def test_the_editor_has_every_key():
    assert {key for keys in KEYS.values() for key in keys} == {*RULES_KEYS} - {"base", "name"}


def test_every_rule_is_set_exported_opened_played_and_remembered(new_game, documents):
    game = new_game()
    open_editor(game)
    click(game, "5", "Use any", "Middle rank wild", "J", "High-low", "Declare", "Bet after")
    game.click("2", 1)
    click(game, "Rounds", "In pairs", "Bet on the deal", "The dealer picks", "Betting", "Spread limit")
    typed = {"Name": " Friday ", "Bet size": "$1,000", "Largest": "2500", "Raises": "1", "Doubled": "2"}
    for label, text in typed.items():
        game.type(label, text)
    game.type("Ante", ".50")
    game.click("Export")
    game.press("enter", "enter")
    assert load_rules(documents / "Friday.toml") == FRIDAY

    click(game, "Start from", "Elevator", "Discard")
    assert game.scene.draft.rules.game == "elevator"
    game.click("Open a file")
    game.press("down", "enter")
    click(game, "Save and use", "Start")
    assert game.scene.table.plan.rules == FRIDAY
    assert new_game().club.house_rules == [FRIDAY]


def test_saved_rules_are_played_as_last_saved(game):
    game.club.save_house_rules(FRIDAY)
    click(game, "Iron Cross", "Friday", "Change rules", "4", "Save")
    game.press("esc")
    game.click("Start")
    assert game.scene.table.plan.rules == FRIDAY.changed(hole_cards=4)


def test_a_named_layout_needs_no_game(game, monkeypatch):
    monkeypatch.setitem(LAYOUTS, "corner", replace(LAYOUTS["row"], name="corner"))
    open_editor(game)
    click(game, "Layout", "Corner")
    assert sorted(game.control("Board").names.values()) == sorted(LAYOUTS["row"].places)


def test_a_layout_is_drawn_with_the_mouse_and_each_refusal_says_why(game):
    def told():
        return " ".join(game.texts())

    open_editor(game)
    click(game, "Layout", "Nothing", (1, 1), (2, 1))
    assert "A layout has 3 to 10 places, not 2." in told()
    click(game, (3, 1), (3, 2), (3, 4))
    assert "needs at least one line" in told()
    click(game, "Go to Lines", "Use every straight line")
    assert "On none: right, d5." in told()
    click(game, "New line", (3, 1), (3, 2))
    assert "line 2 has 2." in told()
    click(game, (3, 4), "Cards and pot", "Middle wild")
    assert "needs a place called middle" in told()
    click(game, "Layout", "Choose the Middle", (3, 1), "Rounds", (3, 1))
    assert "The middle comes last, and alone." in told()
    click(game, "At once", "New round", (3, 4), (1, 1), "Earlier", "Save and use", "Start")
    assert game.scene.table.plan.rules == Rules(
        "House rules",
        wild=Wild.MIDDLE,
        layout=("top-left top middle", ". . right", ". . .", ". . d5"),
        lines=(("top-left", "top", "middle"), ("middle", "right", "d5")),
        rounds=(("d5", "top-left"), ("right", "top"), ("middle",)),
    )


def test_a_layout_is_drawn_with_the_keys(game):
    open_editor(game)
    for page, keys in (("Layout", "up up space"), ("Lines", "space")):
        game.click(page)
        while game.scene.ui.focused.label != "Board":
            game.tap("tab")
        game.press(*keys.split())
    assert game.scene.draft.rules.lines[0] == ("left", "middle", "right", "far-top")


def test_any_rules_come_out_of_the_editor_as_they_went_in(game):
    editor = RulesEditor(game.app, Rules(), print)
    for rules in (*GAMES.values(), *(random_rules(random.Random(seed)) for seed in range(100))):
        editor.draft.load(rules)
        assert (editor.draft.rules, editor.draft.problem) == (rules, None)


def test_however_a_board_is_drawn_each_card_turns_once_and_the_middle_last():
    rng, design, playable = random.Random(1), Design(Rules()), 0
    orders = design.turn_singly, design.turn_in_pairs, design.turn_line_by_line, design.turn_at_once
    for _ in range(600):
        design.add_or_remove(rng.choice(list(design.names) if len(design.names) > 8 else CELLS[5:20]))
        design.set_middle(rng.choice(CELLS))
        design.lines = design.straight_lines()
        if rng.random() < 0.3:
            rng.choice(orders)()
        rounds, names = design.fields["rounds"], sorted(set(design.names.values()))
        assert (sorted(sum(rounds, ())), len(names)) == (names, len(design.names))
        assert "middle" not in names or rounds[-1] == ("middle",)
        with contextlib.suppress(RulesError):
            playable += bool(Rules(**design.fields))
    assert playable > 5


@pytest.mark.parametrize(
    ("label", "typed", "message"),
    [
        ("Raises a round", "21", "A round allows from 0 to 20"),
        ("Doubled rounds", "6", "The bet can double in from 0 to 5"),
        ("Bet size", "0.005", "Bet size: "),
        ("Name", "x" * 21, "Name: A name has at most 20 characters"),
    ],
)
def test_bad_input_is_named_and_stays(game, label, typed, message):
    open_editor(game)
    game.click("Betting")
    game.type(label, typed)
    assert message in " ".join(game.texts())
    game.click("Save and use")
    game.press("enter")
    assert (game.control(label).text, game.control(label).faulty) == (typed, True)
    assert game.club.house_rules == []


def test_a_dropped_file_keeps_the_typed_names_and_replaces_edits_only_after_a_yes(game, tmp_path):
    def drop(hole_cards):
        (path := tmp_path / "ours.toml").write_text(f"hole_cards = {hole_cards}")
        game.step(pygame.Event(pygame.DROPFILE, file=str(path)))

    click(game, "Game Night", "Seats")
    game.type("Name 2", "Ben")
    drop(2)
    game.click("Use any")
    drop(3)
    game.press("enter")
    assert (game.scene.draft.rules.hole_cards, game.scene.draft.rules.use) == (2, Use.ANY)
    drop(3)
    click(game, "Discard", "Save and use", "Start")
    plan = game.scene.table.plan
    assert (plan.rules.hole_cards, plan.players[1].name) == (3, "Ben")
