"""A frame that is past its deadline leaves slow work to the next one."""

import pygame
import pytest

from scenes.shell import destinations as to
from scenes.stage import fonts
from scenes.stage.cache import forget_sizes
from scenes.stage.canvas import Canvas
from scenes.stage.deadline import NEVER
from tests.scenes.tables import CROSS, HOLES, rigged_table

PAST = 0.0


@pytest.fixture
def canvas():
    pygame.init()
    forget_sizes()
    return Canvas(pygame.Surface((320, 180)))


def shown(canvas, deadline, words, *, x=0, moves=False):
    """What is written in a frame with one kept part, inside another."""

    def part():
        canvas.keep("inner", (words, x), lambda: canvas.text(words, (x, 99), fonts.BODY), moves=moves)

    canvas.written.clear()
    with canvas.frame(deadline):
        canvas.shade(1)
        if words:
            canvas.keep("outer", (words, x), part, moves=True)
    return [(text, area.left) for text, area in canvas.written]


@pytest.mark.parametrize("moves", [False, True])
def test_new_words_wait_for_a_frame_with_time_and_the_old_ones_stay_meanwhile(canvas, moves):
    shown(canvas, NEVER, "Check", moves=moves)
    assert (shown(canvas, PAST, "Raise", moves=moves), canvas.parts_behind) == ([("Check", 0)], 1)
    assert (shown(canvas, NEVER, "Raise", moves=moves), canvas.parts_behind) == ([("Raise", 0)], 0)


def test_what_only_moves_does_not_wait(canvas):
    shown(canvas, NEVER, "Check", moves=True)
    assert shown(canvas, PAST, "Check", x=40, moves=True) == [("Check", 40)]


def test_what_has_left_the_screen_never_stands_in(canvas):
    shown(canvas, NEVER, "Pair of Aces")
    shown(canvas, NEVER, "")
    assert shown(canvas, PAST, "Seven high") == []


@pytest.mark.parametrize(
    "sit_down", [lambda game: rigged_table(game, HOLES[:2], CROSS), lambda game: game.app.open(to.Casino())]
)
def test_a_table_that_is_always_late_still_catches_up(new_game, monkeypatch, sit_down):
    game = new_game(size=(1024, 576))
    monkeypatch.setattr(game.loop, "_in_real_time", True)
    sit_down(game)
    forget_sizes()
    monkeypatch.setattr("scenes.shell.loop._ALLOWANCE", 1e-9)
    monkeypatch.setattr("scenes.shell.loop._IN_A_FADE", 1e-9)
    monkeypatch.setattr("scenes.shell.loop._FRAMES_TO_DOUBLE_IT", 1)
    game.drawing = True
    game.app.change_settings(larger_text=True)
    game.loop.step(0, [])
    assert game.app.canvas.parts_behind
    while game.app.canvas.parts_behind:
        assert game.loop.step(0, [])
    caught_up = pygame.image.tobytes(game.app.canvas.surface, "RGB")
    assert pygame.image.tobytes(game.look().surface, "RGB") == caught_up
