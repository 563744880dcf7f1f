import pygame
import pytest
from pygame import Rect

from scenes.shell.placement import Placement, opening_area
from scenes.shell.window import Window
from scenes.stage.preferences import Settings, Speed
from tests.scenes.screens import go_to

MAIN, LEFT = Rect(0, 0, 1920, 1080), Rect(-2560, -200, 2560, 1440)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def shows_its_canvas(game):
    return pixels(game.app.window.get_surface()) == pixels(game.app.canvas.surface)


def test_a_window_with_alpha_shows_the_same_picture_and_is_opaque(new_game, monkeypatch):
    seen = []
    for surface in (pygame.Surface((1024, 576)), pygame.Surface((1024, 576), pygame.SRCALPHA)):
        get_surface = pygame.Window.get_surface
        monkeypatch.setattr(
            Window, "get_surface", lambda self, own=surface, real=get_surface: real(self) and own
        )
        game = new_game(size=(1024, 576))
        go_to(game, "settings")
        game.drawing = True
        game.click("Defaults")
        game.wait(0.5)
        assert shows_its_canvas(game)
        seen.append(pixels(surface))
    assert seen[0] == seen[1]
    assert pygame.surfarray.array_alpha(surface).min() == 255


@pytest.mark.parametrize("cause", [pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, "f11"])
def test_a_window_that_was_emptied_at_the_same_size_is_painted_again(new_game, cause):
    game = new_game(size=pygame.display.init() or pygame.display.get_desktop_sizes()[0], drawing=True)
    game.app.window.get_surface().fill("black")
    game.tap(cause) if cause == "f11" else game.step(pygame.Event(cause))
    assert shows_its_canvas(game)


def test_a_fade_leaves_its_share_of_the_old_picture_and_ends_on_the_new_one_exactly(game):
    window = game.app.window
    for color, fade_left in [("#000000", 0), *(("#FFFFFF", left) for left in (1, 0.75, 0.5, 0.1, 0))]:
        with window.canvas.frame():
            window.canvas.bar(pygame.FRect(-9, -9, 1620, 920), color)
        window.present(fade_left)
        red = pygame.Color(color).r * (1 - fade_left)
        assert window.get_surface().get_at((5, 5)).r == pytest.approx(red, abs=4)
    assert shows_its_canvas(game)


@pytest.mark.parametrize(
    ("position", "size", "area"),
    [
        (None, None, (160, 90, 1600, 900)),
        ((300, 200), (1280, 720), (300, 200, 1280, 720)),
        ((-2400, -100), (2000, 1200), (-2400, -100, 2000, 1200)),  # on the other display
        ((-600, 100), (1280, 720), (-600, 100, 1280, 720)),  # across both
        ((2500, 100), (1280, 720), (320, 180, 1280, 720)),  # its display is gone
        ((2500, 100), (2560, 1400), (160, 90, 1600, 900)),
        ((300, -40), (1280, 720), (320, 180, 1280, 720)),  # the title bar is above the top
        ((1850, 100), (1280, 720), (320, 180, 1280, 720)),
        ((300, 1060), (1280, 720), (320, 180, 1280, 720)),
        (None, (1920, 1080), (0, 56, 1920, 1080)),
    ],
)
def test_a_window_opens_where_it_was_if_its_title_bar_can_be_reached(position, size, area):
    assert opening_area([MAIN, LEFT], position, size) == area


def move(game, position, size, *events):
    game.app.window.position, game.app.window.size = position, size
    game.step()
    game.step(*map(pygame.Event, events))
    game.wait(0.6)


def test_a_maximized_window_comes_back_so_and_remembers_its_place_beneath(new_game):
    game = new_game()
    move(game, (0, 90), (1024, 600))
    move(game, (0, 20), (1024, 748), pygame.WINDOWMAXIMIZED)
    move(game, (0, 20), (1024, 748), pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)
    window = new_game(size=None).app.window
    assert (window.maximized, window.usual_area) == (True, (0, 90, 1024, 600))


@pytest.mark.parametrize(
    "faulty",
    [
        {"window_size": [0, 0]},
        {"window_size": [1280, 10**12]},
        {"window_size": [1280]},
        {"volume": 900},
        {"volume": -1},
        {"volume": "loud"},
        {"home_coach": "shout"},
        {"fullscreen": None},
        {"from_the_future": 1},
    ],
)
def test_a_saved_setting_out_of_range_falls_back_and_the_others_are_kept(game, faulty):
    game.club.set_setting("settings", {"speed": "fast", "muted": True} | faulty)
    game.app.start_over()
    assert game.app.settings == Settings(speed=Speed.FAST, muted=True)


def test_the_game_starts_whatever_was_saved_of_its_window(new_game):
    club = new_game().club
    club.set_setting("settings", {"window_size": [0, 0]})
    club.set_setting("window", Placement((2**40, 0)))
    assert new_game(size=None).app.window.size == (1024, 576)
