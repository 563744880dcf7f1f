"""What is rendered ahead or kept from the last frame must be what a frame needs."""

import threading
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest import mock

import pygame
import pytest

from scenes.stage import art, room
from scenes.stage.cache import forget_sizes
from scenes.stage.canvas import Canvas
from scenes.stage.preferences import CoachMode
from scenes.stage.prerender import Prerenderer
from tests.scenes.tables import CROSS, HOLES, rigged_table


def home(game):
    game.app.change_settings(home_coach=CoachMode.OFF)
    rigged_table(game, HOLES[:2], CROSS, preset="iron-cross-wild")
    return "r"


def casino(game):
    game.click("Criss Cross Casino")
    game.press("space")
    return "1"


def frames_of_a_hand(game, key):
    while not game.offers("Replay"):
        assert game.elapsed < 120
        yield game.look()
        game.step(seconds=0.1)
        if game.offers("Fold") and not game.scene.director.busy:
            game.tap(key)
    yield game.look()


@pytest.mark.parametrize("table", [home, casino])
def test_a_hand_needs_only_what_was_ordered_and_looks_as_if_drawn_afresh(new_game, monkeypatch, table):
    forget_sizes()  # or what earlier tests drew would not be asked for
    game = new_game(size=(1024, 576))
    needed, render = set(), art.picture
    key = table(game)
    game.wait(0.5)
    monkeypatch.setattr(art, "picture", lambda *picture: needed.add(picture[:3]) or render(*picture))
    ordered = {*game.scene.pictures(game.look()), *needed}  # the opening frame renders its own
    for canvas in frames_of_a_hand(game, key):
        afresh = Canvas(canvas.surface.copy(), canvas.settings)
        with afresh.frame():
            game.app.stack.draw(afresh)
        assert pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(afresh.surface, "RGB")
    cards = {picture for picture in needed if picture[0].startswith(("cards", "chips"))}
    assert len(cards) >= 7
    assert cards <= ordered


def test_a_new_order_takes_the_place_of_what_is_waiting():
    rendered, began, go_on, done = [], threading.Event(), threading.Event(), threading.Event()

    def render(name):
        rendered.append(name)
        (done if name == "last" else began).set()
        go_on.wait(10)

    with closing(Prerenderer()) as prerenderer:
        prerenderer.order(partial(render, name) for name in ("first", "dropped"))
        began.wait(10)
        prerenderer.order([partial(render, "last")])
        go_on.set()
        done.wait(10)
    assert rendered == ["first", "last"]


def test_a_table_that_is_opened_from_the_menu_finds_its_backdrop_and_faces_ready(game, monkeypatch):
    home(game)
    game.press("esc")
    game.click("Main menu")
    game.wait(0.3)
    forget_sizes()
    game.look()
    game.loop._order_pictures(mock.Mock(order=lambda jobs: [job() for job in jobs]))
    monkeypatch.setattr(room, "opaque_surface", None)
    loaded, read = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: loaded.append(path.parent.name) or read(path))
    game.press("enter")
    game.look()
    assert "icons" in loaded
    assert "avatars" not in loaded
