"""Every save in tests/saves was made by a released version, and must open for ever. Never remake one."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.cards import format_cards
from game.records import schema
from game.records.results import Game
from game.records.tables import TableKind
from game.records.wording import deed, outcome
from scenes.stage.preferences import Settings, Speed
from tests.game.play.playing import play

SAVES = Path(__file__).parents[2] / "saves"


def test_schema_1(open_club, data_folder):
    data_folder.mkdir()
    shutil.copyfile(SAVES / "schema-1.db", data_folder / "ironcross.db")
    club = open_club(seed=None)
    assert [(profile.name, profile.avatar) for profile in club.profiles] == [("Zoë", 5), ("Al", 1)]
    assert club.setting("settings", Settings()) == Settings(volume=40, speed=Speed.FAST, four_color=True)
    assert [(rules.name, rules.max_raises) for rules in club.house_rules] == [("Friday", 2)]
    assert [(table.kind, table.hand, table.stack) for table in club.open_tables()] == [
        ("casino", 7, 984_00),
        ("solo", 7, 134_50),
        ("game-night", 3, 262_00),
    ]
    [evening] = club.past_evenings(TableKind.GAME_NIGHT)
    assert [chair.net for chair in evening.standings()] == [99_50, -1_00, -17_50, -81_00]
    home, night, casino = club.resume_home(), club.resume_home(TableKind.GAME_NIGHT), club.casino()
    assert format_cards(home.steps[-1].after.hole) == "3s 6d 6s 2d"
    assert format_cards(casino.steps[-1].after.cross.values()) == "Ac Ts"
    people = [chair for chair in night.seating.chairs if chair.player.is_person]
    assert [chair.peek_key for chair in people] == [str(chair.position + 1) for chair in people] != []
    assert night.plan == club.next_plan(TableKind.GAME_NIGHT)
    assert [club.history(game).totals().net for game in Game] == [-143_50, -13_00]
    for game in Game:
        assert all(club.replay(row.id).steps[-1].after.over for row in club.history(game).rows())
    for table in (home, night, casino):
        play(table, 1)
    assert [club.history(game).count() for game in Game] == [12, 7]
    assert club.notices == ()


def test_a_released_version_refuses_a_file_that_this_one_has_opened(open_club, data_folder, monkeypatch):
    data_folder.mkdir()
    shutil.copyfile(SAVES / "schema-1.db", data_folder / "ironcross.db")
    open_club().close()
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
    with closing(sqlite3.connect(data_folder / "ironcross.db")) as file, pytest.raises(schema.NewerFileError):
        schema.version_of(file)


def test_the_first_migration_sorts_hands_and_dates_tables_whatever_rows_are_damaged(tmp_path):
    path = shutil.copyfile(SAVES / "schema-1.db", tmp_path / "old.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.executescript(
            """
            INSERT INTO settings VALUES ('rehearsal.1', '{}'), ('rehearsal.9', '{}');
            UPDATE hands SET record = json_set(record, '$.paytable.pays[5]', 4) WHERE id = 13;
            UPDATE hands SET record = '{' WHERE id = 14;
            UPDATE results SET summary = '{' WHERE hand_id = 15;
            """
        )
        schema.migrate(file)
        hands = "SELECT venue, title, stake, count(*) FROM results JOIN splits ON splits.id = split_id"
        assert file.execute(f"{hands} WHERE profile_id = 1 GROUP BY 1, 2, 3").fetchall() == [
            ("casino", "", 0, 1),
            ("casino", "Standard", 50, 5),  # with hand 13, whose home-made pays moved the real bankroll
            ("freeze-out", "Friday", 500, 1),
            ("freeze-out", "Iron Cross", 500, 1),
            ("game-night", "Iron Cross", 500, 2),
            ("solo", "Iron Cross", 500, 6),
        ]
        assert file.execute("SELECT count(*) FROM tables WHERE began < ended").fetchone() == (4,)
        assert file.execute("SELECT key FROM settings WHERE key LIKE 'r%'").fetchall() == [("rehearsal.1",)]


def test_old_results_and_mistakes_are_worded_as_they_were(open_club, data_folder):
    data_folder.mkdir()
    with closing(
        sqlite3.connect(shutil.copyfile(SAVES / "schema-1.db", data_folder / "ironcross.db"))
    ) as file:
        file.executescript(
            "UPDATE grades SET stage = 'Left, Right' WHERE (hand_id, decision) = (6, 5);"
            "UPDATE grades SET stage = 'Deal' WHERE (hand_id, decision) = (6, 8)"
        )
        said = dict(
            file.execute(
                "SELECT hand_id, json_extract(summary, '$.outcome') FROM results WHERE profile_id = 1"
            )
        )
    club = open_club()
    rows = {row.id: row for game in Game for row in club.history(game).rows()}
    assert {key: outcome(row.summary) for key, row in rows.items()} == said
    for key, row in rows.items():
        assert row.summary.ending == {"Fol": "folded", "Won": "uncontested"}.get(said[key][:3], "shown")
        assert len(row.summary.line_cards) == 3 * row.summary.is_showdown
    assert [deed(mark) for mark in club.history(Game.HOME).marking(rows[6]).marks] == [
        "Loose raise after Left, Right",
        "Loose call after Deal",
        "Loose raise after Middle",
    ]
