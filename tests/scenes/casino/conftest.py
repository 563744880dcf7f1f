from functools import partial

import pytest

from tests.scenes.casino.playing import NeverAwaited, stack_decks


@pytest.fixture
def decks(monkeypatch):
    return partial(stack_decks, monkeypatch)


@pytest.fixture
def slow_worker(monkeypatch):
    """The worker of any game started afterwards."""
    worker = NeverAwaited()
    monkeypatch.setattr("tests.scenes.driver.InlineExecutor", lambda: worker)
    return worker


@pytest.fixture
def practice(game):
    game.click("Practice")
    game.step()
    return game
