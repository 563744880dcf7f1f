import pygame

from scenes.home.table import HomeScene
from tests.scenes.screens import go_to


def drop(game, path, text):
    path.write_text(text)
    game.step(pygame.Event(pygame.DROPFILE, file=str(path)))


def test_dropped_house_rules_open_in_the_editor_and_the_table_keeps_its_place(game, tmp_path):
    go_to(game, "home table")
    drop(game, tmp_path / "ours.toml", 'name = "Ours"\nhole_cards = 5')
    assert (game.scene.form.rules.name, game.scene.form.rules.hole_cards) == ("Ours", 5)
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
