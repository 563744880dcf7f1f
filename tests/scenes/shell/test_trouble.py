import tempfile
from contextlib import closing

import pygame
import pytest

from game.casino import Stakes
from game.play.club import Club
from game.play.work import InlineExecutor
from game.records.error_log import LOG, log_error
from game.records.folder import SAVE
from game.records.results import Game
from scenes.profiles.scene import ProfilesScene
from scenes.shell.scene import Scene
from scenes.shell.trouble import recover
from tests.game.play.playing import play
from tests.game.play.test_faults import run_sql


def said(game):
    return " ".join(game.texts())


@pytest.fixture
def save(data_folder):
    with closing(Club(data_folder, InlineExecutor(), 1)) as club:
        play(club.casino(), 3)
    return data_folder / SAVE


def test_a_sound_file_brings_no_notice(save, new_game):
    game = new_game()
    assert game.offers("Continue")
    assert "NOT SAVING" not in game.texts()


def test_damage_is_told_until_it_is_answered_and_the_backup_restored(save, new_game):
    save.write_bytes(b"not a database" * 500)
    new_game()
    game = new_game()
    assert "set aside as ironcross-damaged-" in said(game)
    game.click("Restore backup")
    assert "Backup restored" in game.texts()
    game.press("enter")
    assert game.offers("Continue")
    assert game.club.history(Game.CASINO).count() == 3


def test_a_backup_that_was_declined_stays_on_offer_under_profiles(save, new_game):
    save.write_bytes(b"")
    new_game().press("esc")
    game = new_game()
    assert not game.offers("Continue", "Restore backup")
    game.app.stack.push(ProfilesScene(game.app))
    game.click("Restore backup")
    assert "BEFORE THE DAMAGE" in game.texts()
    game.press("r", "r")
    assert game.club.history(Game.CASINO).count() == 3


def test_a_backup_that_is_damaged_too_is_refused(save, new_game):
    for path in save.parent.glob("*.db"):
        path.write_bytes(b"not a database" * 500)
    game = new_game()
    game.click("Restore backup")
    assert "it is damaged too" in said(game)


def test_a_newer_file_is_told_once_and_the_reminder_stays(save, new_game):
    run_sql(save, "PRAGMA user_version = 99")
    game = new_game()
    assert "Saved by a newer version" in game.texts()
    game.press("enter")
    game.wait(1)
    assert "Saved by a newer version" not in game.texts()
    assert "NOT SAVING" in game.texts()


def test_a_second_copy_says_that_it_is_one(save, new_game):
    with closing(Club(save.parent, InlineExecutor())):
        game = new_game()
        assert {"The game is already open", "NOT SAVING"} <= set(game.texts())
        game.click("Quit")
        assert not game.app.running


def test_a_disk_that_refuses_during_play_is_told_at_once(game):
    game.club._store.read("PRAGMA query_only = ON")
    play(game.club.casino(), 1)
    game.step()
    assert {"The game is not saving", "NOT SAVING"} <= set(game.texts())


class Broken(Scene):
    def advance(self, seconds):
        pygame.event.post(pygame.Event(pygame.QUIT))
        raise ZeroDivisionError("no chips to share")


def test_an_error_in_the_loop_is_logged_and_loses_nothing(game, data_folder):
    table = game.club.casino()
    table.deal(Stakes(5_00))
    dealt = table.steps[-1].after
    table.steps.clear()  # whatever the error left in memory is not to be trusted
    game.app.stack.push(Broken(game.app))
    game.loop.run()
    assert "ZeroDivisionError: no chips to share" in (data_folder / LOG).read_text()
    assert str(data_folder / LOG) in "".join(game.texts())
    game.press("enter")
    assert game.offers("Continue")
    assert game.club.casino().steps[-1].after == dealt


def test_an_error_while_telling_of_one_ends_the_game(game):
    recover(game.app, ValueError("first"))
    with pytest.raises(KeyError):
        recover(game.app, KeyError("second"))


def test_a_long_log_is_rolled_over_and_a_closed_folder_is_gone_around(tmp_path, monkeypatch):
    (tmp_path / LOG).write_bytes(b"x" * 1_000_001)
    assert log_error(tmp_path, ValueError("\ud800")).stat().st_size < 1000
    assert (tmp_path / "ironcross.old.log").stat().st_size == 1_000_001
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert "ValueError: here" in log_error(tmp_path / LOG / "no folder", ValueError("here")).read_text()
