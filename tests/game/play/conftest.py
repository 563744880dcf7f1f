import pytest

from game.play.club import Club
from game.play.work import InlineExecutor
from tests.game.play.playing import quick_bots

__all__ = ["quick_bots"]


@pytest.fixture
def open_club(data_folder):
    """Opens a club on the test's folder, and closes every one of them afterwards."""
    clubs = []

    def open_club(seed=1, folder=data_folder):
        clubs.append(Club(folder, InlineExecutor(), seed))
        return clubs[-1]

    yield open_club
    for club in clubs:
        club.close()


@pytest.fixture
def club(open_club):
    return open_club()
