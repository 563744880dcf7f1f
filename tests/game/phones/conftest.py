import pytest

from tests.game.phones.guests import Party, lift_time_limits


@pytest.fixture(autouse=True)
def no_time_limits(monkeypatch):
    lift_time_limits(monkeypatch)


@pytest.fixture
def party(data_folder):
    party = Party(data_folder)
    yield party
    party.close()
