"""Changing the keys, and every hint following."""

import ast
import re
from functools import reduce
from operator import and_
from pathlib import Path

import pygame
import pytest

import scenes
from scenes.settings.keys import PAGES
from scenes.stage.keymap import Keymap, cap_of, sound_changes
from scenes.stage.shortcuts import CROSS_PICKS, Shortcut, When
from scenes.widgets import keys
from tests.scenes.screens import go_to
from tests.scenes.widgets.test_keys import tap

DEFAULTS = {each.default for each in Shortcut}
# The table itself, and where keys edit text or type cards.
MAY_NAME_KEYS = {"shortcuts.py", "keymap.py", "presses.py", "field.py", "odds.py"}
NAMES_A_KEY = re.compile(
    r"\b(Space|Del|F\d\d?)\b"
    r"|\b([Pp]ress|[Hh]old|[Tt]ap|[Hh]it|[Kk]ey) [A-Z]\b|\b[B-Z] (does|to|for)\b|\([A-Z]\)"
)
ABOUT_FIXED_KEYS = (
    "With the keys: Tab to the felt",
    "A click presses a cell",
)


def keys_named_in(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(attr=name) if re.fullmatch(r"K_([a-z]|F\d+)", name):
                yield name
            case ast.Constant(str(text)) if (
                NAMES_A_KEY.search(text) and text != "Del" and not text.startswith(ABOUT_FIXED_KEYS)
            ):
                yield text
            case ast.Call(ast.Name("Offer" | "KeyedButton" | "dismiss" | "draw_key_cap"), arguments):
                yield from DEFAULTS.intersection(getattr(each, "value", None) for each in arguments)


def assert_keys_come_from_the_table(game):
    """And the table is right that those on offer together are live together."""
    ui = getattr(game.scene, "tab", game.scene).ui
    live = {key for control in ui.members if control.usable for key in control.hotkeys}
    fixed = {cap_of(key) if isinstance(key, int) else key for key in live if not isinstance(key, Shortcut)}
    assert {cap for cap in fixed & DEFAULTS if not cap.isdigit()} <= {"Del"}
    shortcuts = {key for key in live if isinstance(key, Shortcut)}
    if shortcuts & {*CROSS_PICKS.values()}:
        shortcuts.discard(Shortcut.LOG)  # it gives way to them
    assert reduce(and_, (each.when for each in shortcuts), ~When(0)), [each.name for each in shortcuts]


def rebind(game, **caps):
    assert sound_changes([*map(list, caps.items())]) == tuple(caps.items())
    game.app.change_settings(keys=tuple(caps.items()))


def said(game):
    return " ".join(game.texts())


@pytest.fixture
def page(game):
    game.click("Settings")
    game.click("Change keys")
    return game


def test_every_shortcut_is_on_a_page_and_its_default_is_allowed():
    listed = {each for groups in PAGES.values() for group in groups.values() for each in group}
    assert listed == set(Shortcut)
    assert [each for each in Shortcut if Keymap().obstacle(each, each.default)] == []


@pytest.mark.slow
def test_no_other_file_names_a_key_that_can_be_changed():
    files = (path for path in Path(scenes.__file__).parent.rglob("*.py") if path.name not in MAY_NAME_KEYS)
    assert [(path.name, key) for path in files for key in keys_named_in(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "source",
    ['Offer("Fold", "F", tone, fold)', "(pygame.K_l,)", '"Press H for advice"', 'f"{game} · F1 explains it"'],
)
def test_a_named_key_is_noticed(source):
    assert list(keys_named_in(source))


def test_a_key_is_changed_by_keyboard_alone_and_remembered_until_the_defaults_are_restored(page, new_game):
    page.press(*["tab"] * (len(PAGES) + 1), "enter", "left shift", "j")
    assert "“Fold” is now on J." in said(page)
    game = new_game()
    assert game.app.settings.keys == (("FOLD", "J"),)
    for label in ("Settings", "Defaults", "Restore", "Change keys"):
        game.click(label)
    assert "was F" in game.texts()
    game.click("Defaults")
    game.press("enter")
    assert game.app.settings.keys == ()


def test_a_refusal_says_why_and_waits_for_another_key(page):
    page.click("Fold")
    for key, words in {
        "c": "C is taken by “Check or call”. ",
        "m": "M is taken by “Mute”, under Everywhere.",
        "f11": "F11 is taken by “Full screen”",
        "enter": "Enter is kept for getting around.",
        "5": "5 is kept for typing the size of a bet.",
        "insert": "That key cannot be used.",
    }.items():
        page.tap(key)
        assert words in said(page)
    page.tap("j", pygame.KMOD_LCTRL)
    assert "without Ctrl" in said(page)
    page.press("esc", "j")
    assert page.offers("Fold")
    assert page.app.settings == type(page.app.settings)()


def test_a_key_may_serve_twice_at_different_moments(page):
    page.click("Check or call")
    page.press("space")
    assert page.app.settings.keys == (("CALL", "Space"),)


@pytest.mark.parametrize(
    ("saved", "kept"),
    [
        ("junk", {}),
        ([["FOLD", "J"], ["CALL", 7], ["GONE", "K"], None, ["RAISE", "Enter"], ["LOG", "é"]], {"FOLD": "J"}),
        ([["FOLD", "C"], ["CALL", "F"]], {"FOLD": "C", "CALL": "F"}),
        ([["FOLD", "J"], ["CALL", "J"]], {"FOLD": "J"}),
        ([["FOLD", "C"], ["CALL", "Tab"], ["HINT", "F5"]], {"HINT": "F5"}),
        ([["FULL_SCREEN", "["]], {}),
    ],
)
def test_a_bad_saved_key_falls_back_alone(saved, kept):
    assert dict(sound_changes(saved)) == kept


def test_a_bad_saved_key_costs_no_other_setting(game):
    game.club.set_setting("settings", {"volume": 5, "keys": [["FOLD", "M"], ["CALL", "K"], 3]})
    game.app.start_over()
    assert (game.app.settings.volume, game.app.settings.keys) == (5, (("CALL", "K"),))


def test_keys_changed_in_mid_hand_show_and_work_at_once_under_a_cyrillic_layout(game, monkeypatch):
    go_to(game, "sizing a bet")
    bet = game.control("Amount").text
    assert {"F", "C", "R"} <= set(game.texts())
    rebind(game, FOLD="J", CALL="F5", RAISE="Space", BET_MORE="]")
    assert {"F", "C", "R", "J", "F5", "Space"} & set(game.texts()) == {"J", "F5", "Space"}
    turn = game.scene.table.cursor
    game.press("f", "c", "r", "=")
    assert (game.scene.table.cursor, game.control("Amount").text) == (turn, bet)
    monkeypatch.setattr(keys, "layout_has", lambda key: chr(key).isdigit())
    tap(game, "ъ", pygame.KSCAN_RIGHTBRACKET)
    assert game.control("Amount").text != bet
    game.press("t", "space")
    assert game.scene.table.cursor != turn


def test_peeks_and_secret_declares_follow(game):
    go_to(game, "secret declare")
    rebind(game, PEEK_1="[", PEEK_2="]", HIGH="F2", LOW="F3", BOTH="F4")
    assert {"[", "]", "F2", "F3", "F4"} <= set(game.texts())
    shared, person = game.scene.shared, game.scene.turn
    game.down("[")
    game.down("]")
    assert person.id in shared.peeks
    game.press("u", "d", "b", "f3")
    assert game.scene.client.seen_by(person).view.declaration == "low"


def test_sentences_and_help_follow(game):
    rebind(game, HINT="F6", MUTE="F7", FULL_SCREEN="F8", HELP="/")
    go_to(game, "settings")
    assert re.findall(r"\bF\d+", said(game)) == ["F6", "F6", "F7", "F8"]
    game.press("f11", "m", "f1", "f7", "/")
    assert (game.app.settings.muted, game.app.settings.fullscreen) == (True, False)
    game.click("Keys")
    assert {"F6", "F7", "F8", "/", "H", "M", "F1", "F11"} & set(game.texts()) == {"F6", "F7", "F8", "/"}


def test_a_pick_comes_before_the_log_on_the_same_key(game):
    go_to(game, "dealer’s pick")
    game.press("l")
    assert game.scene.table.steps[-1].after.turned == ("left",)
    assert game.offers("Hide")
