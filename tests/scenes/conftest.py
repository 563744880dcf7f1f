import sqlite3
from contextlib import suppress
from pathlib import Path

import platformdirs
import pytest

from tests.scenes.driver import Driver


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    """Keep the file overlays out of the real folders."""
    folder = tmp_path / "home" / "Documents"
    folder.mkdir(parents=True, exist_ok=True)
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: folder)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder.parent))
    assert Path.home() == folder.parent
    return folder


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Everything is still written. That it outlives a power cut is for the tests of saved data."""
    connect = sqlite3.connect

    def keep_unsynchronized(action, name, *_):
        ignored = action == sqlite3.SQLITE_PRAGMA and name == "synchronous"
        return sqlite3.SQLITE_IGNORE if ignored else sqlite3.SQLITE_OK

    def connect_unsynchronized(*arguments, **options):
        connection = connect(*arguments, **options)
        with suppress(sqlite3.Error):  # a damaged or locked file is for the game to find
            connection.execute("PRAGMA synchronous = OFF")
            connection.set_authorizer(keep_unsynchronized)
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_unsynchronized)


@pytest.fixture
def new_game(data_folder):
    """Starts the game on this test's saved data, first closing the copy that was running."""
    running = []

    def start(**options):
        if running:
            running.pop().close()
        running.append(Driver(data_folder, **options))
        return running[0]

    yield start
    for driver in running:
        driver.close()


@pytest.fixture
def game(new_game):
    return new_game()
