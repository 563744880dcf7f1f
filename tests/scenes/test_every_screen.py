"""What must hold on every screen."""

import itertools
import random

import pygame
import pytest
from pygame_gui.elements import UIButton, UITextEntryLine

from game.home.seating import Player
from game.names import MAX_NAME_LENGTH
from scenes.widgets.term import Term
from tests.scenes.contrast import faint_texts
from tests.scenes.monkey import run_wild
from tests.scenes.screens import SCREENS, go_to
from tests.scenes.test_key_binding import assert_keys_come_from_the_table

SCREEN = pygame.FRect(0, 0, 1600, 900)
LONG_NAMES = ["Bartholomew Woodward", "Wolfeschlegelsteinen", "Al Abdurrahmanovitch", "MARY-MARGARET MORGAN"]
NAMING = [
    *("menu", "game night set-up", "showdown", "replay", "large wagers", "curtain", "behind the curtain"),
    *("side pots", "seats", "dealer’s choice", "standings", "whose history", "profiles"),
]


def assert_the_words_fit(game):
    written = game.look().written
    assert [text for text, _ in written if text.endswith("…") and text not in game.labels()] == []
    assert [text for text, area in written if not SCREEN.contains(area)] == []
    pairs = itertools.combinations(written, 2)
    assert [(one.text, other.text) for one, other in pairs if one.area.colliderect(other.area)] == []


def assert_tab_reaches_and_marks_every_control(game):
    ui = game.scene.ui
    clickable = {
        element
        for element in ui.get_root_container().elements
        if isinstance(element, UIButton | UITextEntryLine) and element.visible and element.is_enabled
    }
    usable, reached = {control for control in ui.members if control.usable}, set()
    for _ in usable:
        game.step(game.key_event(pygame.KEYDOWN, "tab"), game.key_event(pygame.KEYUP, "tab"), seconds=0)
        reached.add(ui.focused)
    assert reached == usable >= clickable
    focused = pygame.image.tobytes(game.look().surface, "RGB")
    ui.focus(None)
    assert pygame.image.tobytes(game.look().surface, "RGB") != focused


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.slow
def test_a_screen_fits_works_by_keyboard_and_survives_a_monkey(new_game, documents, screen):
    game = new_game(size=(1024, 576))
    go_to(game, screen)
    assert faint_texts(game) == {}
    assert_the_words_fit(game)
    game.app.change_settings(larger_text=True)
    assert_the_words_fit(game)
    assert_tab_reaches_and_marks_every_control(game)
    assert_keys_come_from_the_table(game)
    run_wild(game, random.Random(screen), 30, documents)


@pytest.mark.parametrize("screen", NAMING)
def test_the_longest_names_are_written_in_full(new_game, monkeypatch, screen):
    assert {*map(len, LONG_NAMES)} == {MAX_NAME_LENGTH}
    people = [Player(name, name, avatar) for avatar, name in enumerate(LONG_NAMES, 1)]
    monkeypatch.setattr("tests.scenes.screens.PEOPLE", people)
    game = new_game(size=(1024, 576))
    game.club.edit_profile(game.club.profile.id, name="Montgomery Hammersby")
    game.app.start_over()
    go_to(game, screen)
    for larger in (False, True):
        game.app.change_settings(larger_text=larger)
        assert_the_words_fit(game)


@pytest.mark.parametrize(
    ("screen", "terms"), [("stakes", 2), ("house rules", 4), ("casino bets", 3), ("side pots", 1)]
)
def test_a_term_lies_on_its_word_and_explains_it(game, screen, terms):
    go_to(game, screen)
    found = [each for each in game.scene.ui.members if isinstance(each, Term) and each.usable]
    assert len(found) == terms
    for term in found:
        game.step(game.pointer(pygame.MOUSEMOTION, term.area.center))
        assert term.label.lower() in " ".join(game.texts(term.area)).lower()
        assert term.meaning in " ".join(game.texts())
