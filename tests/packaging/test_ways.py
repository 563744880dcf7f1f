"""The keys with which a build is played. If the menu changes, change them too."""

import runpy
from contextlib import closing
from pathlib import Path

import pytest

from scenes.casino.table import CasinoScene
from tests.scenes.driver import Driver

CHECKS = Path(__file__).parents[2] / "packaging" / "checks"
ways, regular = (runpy.run_path(CHECKS / name) for name in ("ways.py", "regular.py"))


def test_the_keys_lead_to_a_table_of_each_game(data_folder):
    for way in (ways["TO_IRON_CROSS"], ways["TO_THE_CASINO"]):
        with closing(Driver(data_folder)) as game:
            for key in (*way.menu_keys, way.to_deal):
                game.press(key.lower())
                game.wait(0.5)
            assert game.club.open_tables()[0].kind == way.table


def test_the_tour_begins_at_the_casino(data_folder):
    with closing(Driver(data_folder)) as game:
        game.press(*map(str.lower, ways["TOUR"]["the casino"]))
        assert isinstance(game.scene, CasinoScene)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("past", "kind"), [("after_the_largest_game", "solo"), ("after_a_circuit_visit", "circuit")]
)
def test_enter_leads_a_regular_back_to_their_table_where_three_keys_play_a_hand(data_folder, past, kind):
    regular[past](data_folder)
    with closing(Driver(data_folder)) as game:
        tables = game.club.open_tables
        game.until(lambda: game.press("return") or tables())
        game.until(lambda: game.press(*ways["TO_PLAY_ON"]) or tables()[0].hand > 1)
        assert tables()[0].kind == kind
