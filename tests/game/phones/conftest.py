import pytest

from game.phones import server
from tests.game.phones.guests import Party


@pytest.fixture(autouse=True)
def quick_taps(monkeypatch):
    """Tests tap far faster than people may."""
    monkeypatch.setattr(server, "MOST_MESSAGES_A_SECOND", 100_000)


@pytest.fixture
def party(data_folder):
    party = Party(data_folder)
    yield party
    party.close()
