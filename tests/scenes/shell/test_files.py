import pygame
import pytest

from game.errors import InputError
from scenes.menu.scene import MenuScene
from scenes.shell.dialog import tell
from scenes.shell.files import ask_to_open, ask_to_save
from scenes.shell.files.paths import in_lines, safe_file_name


def write(path):
    path.write_text("new")


def screen(game):
    return " ".join(game.texts())


def test_saving_starts_in_documents_and_says_where_the_file_went(game, documents):
    ask_to_save(game.app, "Save", "Friday: 1/2.toml", write)
    game.press("enter")
    assert (documents / "Friday 1 2.toml").read_text() == "new"
    assert str(documents) in "".join(game.texts())
    game.press("enter")
    assert isinstance(game.scene, MenuScene)


def test_a_file_is_replaced_only_when_confirmed(game, documents):
    (old := documents / "a.csv").write_text("old")
    ask_to_save(game.app, "Save", "b.csv", write)
    game.type("File name", "a")
    game.press("enter", "enter", "esc")
    assert (old.read_text(), game.scene.field.text) == ("old", "a")
    game.press("enter", "r")
    assert old.read_text() == "new"


@pytest.mark.parametrize("typed", ["missing/a.toml", "x" * 300])
def test_a_failed_save_keeps_what_was_typed(game, typed):
    ask_to_save(game.app, "Save", "a.toml", write)
    game.type("File name", typed)
    game.press("enter")
    assert "Cannot write" in screen(game)
    assert game.scene.field.text == typed


def test_browsing_by_keys_and_the_last_folder_is_remembered(new_game, documents):
    (documents / "poker").mkdir()
    for name in ("b.TOML", "a.toml", "notes.txt", ".hidden.toml"):
        (documents / "poker" / name).touch()
    game, opened = new_game(), []
    ask_to_open(game.app, "Open", opened.append)
    game.press("down", "enter", "backspace", "down", "enter", "down", "down", "enter")
    assert opened == [documents / "poker" / "b.TOML"]
    game = new_game()
    ask_to_open(game.app, "Open", opened.append)
    assert game.texts(game.scene.list.area) == ["a.toml", "b.TOML"]


def test_a_double_click_opens_and_the_callback_may_open_a_scene(game, documents):
    (documents / "a.toml").touch()
    ask_to_open(game.app, "Open", lambda path: tell(game.app, path.name, ""))
    for _ in range(2):
        game.click_at((800, 215))
    assert [scene.title for scene in game.app.stack.scenes[1:]] == ["a.toml"]


@pytest.mark.parametrize("typed", ["a", ' "~/Documents/a.toml" ', "../Documents/a.toml"])
def test_paths_as_people_type_them(game, documents, typed):
    (documents / "a.toml").touch()
    opened = []
    ask_to_open(game.app, "Open", opened.append)
    game.step(pygame.Event(pygame.TEXTINPUT, text=typed))
    game.press("enter")
    assert opened == [documents / "a.toml"]


def test_a_refused_file_is_explained_in_place(game):
    def refuse(path):
        raise InputError("bet must be above zero.")

    ask_to_open(game.app, "Open", refuse)
    game.type("File name", "rules.toml")
    game.press("enter")
    assert {"bet must be above zero.", "rules.toml"} <= set(game.texts())
    game.press("esc")
    assert isinstance(game.scene, MenuScene)


def test_a_typed_folder_is_entered(game, documents):
    ask_to_save(game.app, "Save", "a.toml", write)
    game.type("File name", "..")
    game.press("enter", "enter")
    assert (documents.parent / "a.toml").exists()


@pytest.mark.parametrize(
    ("suggested", "safe"),
    [
        ("../../up.toml", "up.toml"),
        ("CON.toml", "_CON.toml"),
        ("???.csv", "Untitled.csv"),
        ("$0.50 night", "$0.50 night.toml"),
        ("Zoë\n\0's.toml", "Zoë 's.toml"),
    ],
)
def test_suggested_names_are_safe(suggested, safe):
    assert safe_file_name(suggested) == safe


def test_a_long_path_is_broken_and_not_cut(tmp_path):
    path = tmp_path / ("long" * 30) / "end"
    lines = in_lines(path).split("\n")
    assert "".join(lines) == str(path)
    assert max(map(len, lines)) <= 56
