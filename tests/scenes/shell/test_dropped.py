import pygame
import pytest

from scenes.home.table import HomeScene
from scenes.shell.scene import Scene
from scenes.stage.room import draw_room
from tests.scenes.screens import go_to


def drop(game, path, text):
    path.write_text(text)
    game.step(pygame.Event(pygame.DROPFILE, file=str(path)))


def test_dropped_house_rules_open_in_the_editor_and_the_table_keeps_its_place(game, tmp_path):
    go_to(game, "home table")
    drop(game, tmp_path / "ours.toml", 'name = "Ours"\nhole_cards = 5')
    assert (game.scene.draft.rules.name, game.scene.draft.rules.hole_cards) == ("Ours", 5)
    assert not any(isinstance(scene, HomeScene) for scene in game.app.stack.scenes)
    assert game.club.open_tables()[0].mid_hand


def test_a_dropped_pay_table_is_analyzed(game, tmp_path):
    drop(game, tmp_path / "short.toml", "[pays]\nstraight = 4\nflush = 6\nfull_house = 10")
    game.until(lambda: "8.31%" in game.texts(), limit=1)


def test_a_faulty_file_is_named_with_its_fault(game, tmp_path):
    drop(game, tmp_path / "typo.toml", "hole_crads = 5")
    message = " ".join(game.texts())
    assert "typo.toml" in message
    assert "hole_cards" in message


class Essay(Scene):
    unsaved_work = "your essay"

    def draw(self, canvas):
        draw_room(canvas)


WAYS_OUT = {
    "esc": lambda game, folder: game.press("esc"),
    "close": lambda game, folder: game.step(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)),
    "drop": lambda game, folder: drop(game, folder / "ours.toml", "hole_cards = 5"),
}


@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_typed_work_is_lost_only_after_a_yes(game, tmp_path, way_out):
    game.app.stack.push(essay := Essay(game.app))
    WAYS_OUT[way_out](game, tmp_path)
    assert "You would lose your essay." in game.texts()
    game.press("enter")
    assert game.scene is essay
    assert game.app.running
    WAYS_OUT[way_out](game, tmp_path)
    game.press("d")
    assert not game.app.running if way_out == "close" else essay not in game.app.stack.scenes


def test_rules_dropped_on_the_set_up_open_over_it(game, tmp_path):
    game.click("Game Night")
    setup = game.scene
    drop(game, tmp_path / "ours.toml", "hole_cards = 5")
    assert game.app.stack.scenes[-2] is setup
