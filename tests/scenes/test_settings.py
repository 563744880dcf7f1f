from unittest import mock

import pygame
import pytest
from msgspec.structs import replace

from scenes.settings.scene import SettingsScene
from scenes.stage.preferences import CoachMode, Settings, Speed


def open_settings(game):
    game.app.stack.push(SettingsScene(game.app))
    game.wait(0.3)
    return game


def picture(game):
    game.step(pygame.Event(pygame.WINDOWLEAVE))
    game.wait(0.3)
    return pygame.image.tobytes(game.look().surface.subsurface((460, 130, 360, 230)), "RGB")


def test_every_setting_is_on_the_screen_and_is_remembered(new_game):
    game = open_settings(new_game())
    game.click("Volume")
    game.press("left")
    for label in ("Fast", "Warn", "Automatic", "Sort", "Four-color", "Larger", "Reduced", "Mute", "1024"):
        game.click(label)
    game.click("Always", 1)
    game.click("Full screen")
    chosen = Settings(
        volume=45,
        muted=True,
        speed=Speed.FAST,
        reduced_motion=True,
        four_color=True,
        larger_text=True,
        fullscreen=True,
        window_size=(1024, 576),
        home_coach=CoachMode.WARN,
        casino_coach=CoachMode.ALWAYS,
        auto_next_hand=True,
        sort_hole_cards=True,
    )
    assert game.app.settings == chosen
    assert new_game().app.settings == chosen


def test_the_deck_the_text_and_the_window_change_at_once(game):
    open_settings(game)
    two_colors, small_print = picture(game), dict(game.look().written)["Highest on the left"]
    game.click("Four-color")
    assert picture(game) != two_colors
    game.click("Larger")
    assert dict(game.look().written)["Highest on the left"].w > 1.1 * small_print.w
    game.click("1024")
    assert game.look().surface.size == (1024, 576)


@pytest.mark.parametrize(("speed", "still_dealing"), [("Relaxed", True), ("Fast", False), ("Instant", False)])
def test_a_new_speed_is_shown_by_a_deal(game, speed, still_dealing):
    open_settings(game).click(speed)
    game.wait(0.8)
    assert any(sprite.card is None for sprite in game.scene.sample.cards) == still_dealing


def test_space_ticks_the_outlined_box_and_the_menu_keeps_its_place(game):
    game.press(*["down"] * 5, "right", "enter", "tab", *["down"] * 3, "space", "esc")
    assert game.app.settings.auto_next_hand
    assert game.scene.ui.focused.label == "Settings"


@pytest.mark.parametrize(("dragged_to", "opens_at"), [((1024, 700), (1024, 700)), ((3000, 900), (1024, 576))])
def test_a_dragged_size_is_remembered_while_it_fits_the_display(new_game, dragged_to, opens_at):
    game = new_game()
    game.loop.step = lambda *_: (setattr(game.app.window, "size", dragged_to), game.app.quit())
    with mock.patch("gc.freeze"):
        game.loop.run()
    assert new_game(size=None).app.window.size == opens_at


def test_defaults_come_back_only_when_confirmed_and_leave_the_window_alone(game):
    game.app.change_settings(volume=10, four_color=True, window_size=(1024, 576))
    open_settings(game).click("Defaults")
    game.press("esc")
    assert game.app.settings.four_color
    game.click("Defaults")
    game.press("enter")
    assert game.app.settings == replace(Settings(), window_size=(1024, 576))


def test_a_dragged_size_outlives_quitting_in_full_screen(new_game):
    game = new_game()
    game.resize((1100, 600))
    game.press("f11")
    game.app.quit()
    game.loop.run()
    assert new_game().app.settings == Settings(fullscreen=True, window_size=(1100, 600))
