import pytest

from tests.scenes.documents import documents
from tests.scenes.driver import Driver

__all__ = ["documents"]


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
