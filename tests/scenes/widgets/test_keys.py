"""Other keyboards and mice."""

import pygame
import pytest

from scenes.widgets import keys
from scenes.widgets.keys import game_key
from tests.scenes.screens import go_to

RUSSIAN = GREEK = "0123456789"
LATIN = "abcdefghijklmnopqrstuvwxyz0123456789"


@pytest.fixture
def layout(monkeypatch):
    """Switches to a layout that has these of our keys."""
    monkeypatch.setattr("sys.platform", "linux")
    return lambda has: monkeypatch.setattr(keys, "layout_has", lambda key: chr(key) in has)


def stroke(key, scancode=0, mod=0, kind=pygame.KEYDOWN):
    return pygame.Event(kind, key=ord(key) if isinstance(key, str) else key, scancode=scancode, mod=mod)


def tap(game, *facts, **more):
    game.wait(0.3)
    game.step(stroke(*facts, **more), stroke(*facts, **more, kind=pygame.KEYUP))


@pytest.mark.parametrize(
    ("has", "sent", "position", "meant"),
    [
        (RUSSIAN, "\u0430", "F", "f"),
        (GREEK, "φ", "F", "f"),
        (GREEK, ";", "Q", "q"),
        (LATIN, "a", "Q", "a"),  # French
        (LATIN, ",", "M", ","),
        (LATIN, "ğ", "E", "ğ"),  # Turkish
        (LATIN[:26], "ě", "2", "2"),  # Czech
    ],
)
def test_a_key_is_its_letter_or_where_the_layout_lacks_one_its_position(layout, has, sent, position, meant):
    layout(has)
    assert chr(game_key(stroke(sent, getattr(pygame, f"KSCAN_{position}")))) == meant


def test_the_layout_is_asked_what_it_has():
    pygame.display.init()
    assert keys.layout_has(pygame.K_f)
    assert not keys.layout_has(ord("φ"))


def test_a_held_key_is_let_go_even_if_the_layout_has_changed(game, layout):
    layout(RUSSIAN)
    go_to(game, "casino bets")
    game.step(stroke("ь", pygame.KSCAN_M), stroke("m", pygame.KSCAN_M, kind=pygame.KEYUP))
    assert game.app.settings.muted
    tap(game, "ь", pygame.KSCAN_M)
    assert not game.app.settings.muted


def test_the_number_pad_bets_with_num_lock_and_moves_without(game, layout):
    go_to(game, "casino hand")
    tap(game, pygame.K_KP2)
    assert not game.scene.table.steps[-1].after.choices
    assert game.scene.ui.focus_shows
    tap(game, pygame.K_KP2, mod=pygame.KMOD_NUM)
    assert [choice.antes for choice in game.scene.table.steps[-1].after.choices] == [2]


def test_a_macs_number_pad_always_types(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    assert game_key(stroke(pygame.K_KP2)) == pygame.K_2


def test_a_click_just_after_a_notch_of_the_wheel_counts(game):
    at = game.control("Settings").area.center
    notch = [
        game.pointer(kind, at, pygame.BUTTON_WHEELDOWN)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]
    game.step(pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1), *notch)
    game.click_at(at)
    assert game.offers("Defaults")


@pytest.fixture
def field(game):
    go_to(game, "save a file")
    game.type("File name", "ab")
    return game.control("File name")


@pytest.mark.parametrize(
    ("key", "mod", "text"),
    [
        ("v", pygame.KMOD_LCTRL, "abpasted"),
        ("v", pygame.KMOD_LGUI, "abpasted"),
        (pygame.K_INSERT, pygame.KMOD_LSHIFT, "abpasted"),
        (pygame.K_INSERT, 0, "ab"),
        ("v", pygame.KMOD_LALT, "ab"),  # Option
        ("v", pygame.KMOD_RALT | pygame.KMOD_LCTRL, "ab"),  # AltGr on Windows
        ("v", pygame.KMOD_MODE, "ab"),
    ],
)
def test_what_pastes(game, field, key, mod, text):
    pygame.scrap.put_text("pasted")
    tap(game, key, mod=mod)
    assert field.text == text


def test_a_shortcut_types_nothing_under_a_cyrillic_layout(game, field, layout):
    layout(RUSSIAN)
    letter = pygame.Event(pygame.TEXTINPUT, text="ф")
    game.step(stroke("ф", pygame.KSCAN_A, pygame.KMOD_LCTRL), letter)
    game.step(stroke("ф", pygame.KSCAN_A, kind=pygame.KEYUP))
    assert field.text == "ab"
    game.step(stroke("ф", pygame.KSCAN_A), letter)
    assert field.text == "ф"


def test_text_input_is_on_only_in_a_field(game, monkeypatch):
    calls = []
    for name in ("start_text_input", "stop_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, lambda *area, name=name: calls.append((name, *area)))
    go_to(game, "game night set-up")
    assert calls == []
    field = next(each for each in game.scene.ui.members if hasattr(each, "faulty") and each.usable)
    game.click_at(field.area.center)
    (_, area), started = calls
    assert started == ("start_text_input",)
    assert area.center == pytest.approx(game.app.canvas.to_pixels(field.area.center), abs=2)
    game.click_at((2, 2))
    assert calls[2:] == [("stop_text_input",)]


def test_an_input_method_shows_its_work_and_keeps_its_keys(game, field):
    game.step(pygame.Event(pygame.TEXTEDITING, text="li"))
    assert "abli" in game.texts()
    game.press("backspace", "enter")
    game.step(pygame.Event(pygame.TEXTINPUT, text="李"))
    assert game.control("File name").text == "ab李"


def test_a_name_can_be_typed_a_character_at_a_time(game, field):
    name = "نیک\u200cبخت 민수 𠮷"
    for character in name:
        game.step(pygame.Event(pygame.TEXTINPUT, text=character))
    assert f"ab{name}" in game.texts()
