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
