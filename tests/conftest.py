import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the game and the lab set it

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keep every test away from the real user data folder."""
    folder = tmp_path / "ironcross-home"
    monkeypatch.setenv("IRONCROSS_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def any_free_port(monkeypatch):
    """Tests run side by side, and one that closed the usual port would find another test on it."""
    monkeypatch.setattr("game.phones.night.USUAL_PORT", 0)
