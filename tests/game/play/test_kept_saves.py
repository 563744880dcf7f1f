"""Every save in tests/saves was made by a released version, and must open for ever. Never remake one."""

import shutil
from pathlib import Path

from game.cards import format_cards
from game.records.results import Game
from tests.game.play.playing import play

SAVES = Path(__file__).parents[2] / "saves"


def test_schema_1(open_club, data_folder):
    data_folder.mkdir()
    shutil.copyfile(SAVES / "schema-1.db", data_folder / "ironcross.db")
    club = open_club(seed=None)
    assert [(profile.name, profile.avatar) for profile in club.profiles] == [("Zoë", 5), ("Al", 1)]
    assert club.setting("volume", 1.0) == 0.5
    assert [(table.kind, table.hand, table.stack) for table in club.open_tables()] == [
        ("casino", 7, 98650),
        ("solo", 7, 15950),
    ]
    home, casino = club.resume_home(), club.casino()
    assert format_cards(home.steps[-1].after.hole) == "4d 3d Ks 6d Kh"
    assert format_cards(casino.steps[-1].after.cross.values()) == "3d 8c"
    assert [club.history(game).totals().net for game in Game] == [-2500, -1100]
    for game in Game:
        rows = list(club.history(game).rows())
        assert [club.replay(row.id).steps[-1].after.hole for row in rows] == [
            row.summary.hole for row in rows
        ]
    play(home, 2)
    play(casino, 2)
    assert [club.history(game).count() for game in Game] == [8, 8]
    assert club.notices == ()
