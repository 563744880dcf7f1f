"""A frame that is past its deadline leaves slow work to the next one."""

import pygame
import pytest

from game.play.plan import Options
from game.records.tables import TableKind
from scenes.shell import destinations as to
from scenes.stage import fonts
from scenes.stage.cache import forget_sizes
from scenes.stage.canvas import Canvas
from scenes.stage.deadline import NEVER
from tests.scenes.tables import CROSS, HOLES, PEOPLE, next_turn, rigged_table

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


def miss_the_deal(game):
    rigged_table(game, HOLES[:2], CROSS)
    game.look()
    next_turn(game)


@pytest.mark.parametrize("sit_down", [miss_the_deal, lambda game: game.app.open(to.Casino())])
def test_a_table_that_is_always_late_still_catches_up(new_game, monkeypatch, sit_down):
    game = new_game(size=(1024, 576))
    monkeypatch.setattr(game.loop, "_in_real_time", True)
    sit_down(game)
    forget_sizes()
    monkeypatch.setattr("scenes.shell.loop._ALLOWANCE", 1e-9)
    monkeypatch.setattr("scenes.shell.loop._IN_A_FADE", 1e-9)
    monkeypatch.setattr("scenes.shell.loop._FRAMES_TO_DOUBLE_IT", 1)
    game.drawing = game.app.stale = True
    game.loop.step(0, [])
    assert game.app.canvas.parts_behind
    while game.app.canvas.parts_behind:
        assert game.loop.step(0, [])
    caught_up = pygame.image.tobytes(game.app.canvas.surface, "RGB")
    assert pygame.image.tobytes(game.look().surface, "RGB") == caught_up


def make_late(game, monkeypatch):
    game.wait(1)
    game.look()
    game.drawing = True
    monkeypatch.setattr(game.loop, "_in_real_time", True)
    monkeypatch.setattr("scenes.shell.loop._ALLOWANCE", 1e-9)


@pytest.mark.parametrize("change", [lambda game: game.down("s"), lambda game: game.resize((1100, 640))])
def test_a_change_of_settings_or_size_leaves_no_part_out(new_game, monkeypatch, change):
    game = new_game(size=(1024, 576))
    rigged_table(game, HOLES[:2], CROSS)
    next_turn(game)
    make_late(game, monkeypatch)
    change(game)
    assert {"Iron Cross", "POT", "Check"} <= {text for text, _ in game.app.canvas.written}


@pytest.mark.parametrize("also", [[], [pygame.WINDOWMINIMIZED]])
def test_nothing_of_a_hand_outlasts_the_curtain(new_game, monkeypatch, also):
    def frame_after_the_curtain(hole):
        game = new_game(size=(1024, 576))
        game.club.close_table(TableKind.GAME_NIGHT)
        holes, table = [hole, "7c 7d 2d 4s 5c"], {"people": PEOPLE[:2], "options": Options(curtain=True)}
        rigged_table(game, holes, CROSS, preset="cincinnati", **table)
        while next_turn(game) or len(game.scene.stage.view.cross) < 5:
            game.press("enter", "c")
        game.press("enter")
        with monkeypatch.context() as patch:
            make_late(game, patch)
            game.step(*map(pygame.Event, [pygame.WINDOWFOCUSLOST, *also]))
        return pygame.image.tobytes(game.app.canvas.surface, "RGB")

    assert frame_after_the_curtain("Ah Qh 9s 8c 4d") == frame_after_the_curtain("Kc Kd 9s 9c 4d")
