import csv
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from game.casino import STANDARD, Choice, Stakes
from game.play.club import Club
from game.play.work import InlineExecutor
from tests.game.play.playing import deal, sit_down


@pytest.fixture
def club(data_folder):
    """Still open, as when the game is running. It has lost $0.50 at home and $10 at the casino."""
    club = Club(data_folder, InlineExecutor(), 1)
    deal(sit_down(club))
    club.close_table("solo")
    club.casino().deal(Stakes(5_00))
    club.casino().decide(Choice.FOLD)
    club.casino().deal(Stakes(5_00))
    yield club
    club.close()


def test_without_a_save_there_are_no_hands_and_nothing_is_made(lab, data_folder):
    result = lab.json("history")
    assert (result["hands"], result["open_tables"]) == (0, [])
    assert not data_folder.exists()


def test_totals_and_open_tables(lab, club):
    result = lab.json("history")
    assert (result["hands"], result["net"], result["games"]["casino"]["worst"]) == (2, -10.5, -10)
    assert result["open_tables"] == [{"kind": "casino", "hand": 2, "stack": 980}]
    assert "−$10.00" in lab.text("history")
    assert club.saving


def test_another_profile(lab, club):
    club.add_profile("Al")
    assert lab.json("history", "--profile", " al")["hands"] == 0
    assert "There are: You, Al" in lab.refusal("history", "--profile", "Bo")


def test_exports_replay_to_the_same_results(lab, club, tmp_path):
    result = lab.json("history", "--csv", tmp_path / "all.csv", "--export", tmp_path / "new" / "hands")
    with (tmp_path / "all.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["game"], row["net"]) for row in csv.DictReader(file)]
    assert (rows, result["exported"]) == ([("home", "-0.50"), ("casino", "-10.00")], 2)
    casino, home = (lab.json("replay", path) for path in sorted((tmp_path / "new" / "hands").iterdir()))
    assert (casino["results"], home["results"][home["players"].index("You")]) == ([-10], -0.5)


def test_an_unreadable_hand_is_left_out_of_an_export(lab, club, data_folder, tmp_path):
    with closing(sqlite3.connect(data_folder / "ironcross.db", isolation_level=None)) as file:
        file.execute("UPDATE hands SET record = '' WHERE id = 1")
    output = lab.run("history", "--export", tmp_path / "hands")
    assert "Iron Cross hand 1 is left out" in output.err
    assert len(list((tmp_path / "hands").iterdir())) == 1


@pytest.mark.parametrize("flag", ["--csv", "--export"])
def test_a_place_that_cannot_be_written_is_refused(lab, club, tmp_path, flag):
    (tmp_path / "a file").touch()
    assert "Cannot write" in lab.refusal("history", flag, tmp_path / "a file" / "out")


def test_a_damaged_or_newer_file_is_reported_and_left_alone(lab, data_folder):
    data_folder.mkdir()
    path = data_folder / "ironcross.db"
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA user_version = 99")
    assert "newer version" in lab.refusal("history")
    path.write_bytes(b"garbage" * 999)
    assert "is damaged" in lab.refusal("history")
    assert path.read_bytes() == b"garbage" * 999


def test_the_totals_are_split_and_pays_of_ones_own_kept_apart(lab, club):
    club.casino().change_paytable(replace(STANDARD, pays=(*STANDARD.pays[:-1], 9999)))
    club.casino().decide(Choice.FOLD)  # dealt under the standard pays
    club.casino().deal(Stakes(1_00))
    club.casino().decide(Choice.FOLD)
    result = lab.json("history")
    assert [
        [each[key] for key in ("table", "stake", "hands", "net", "bets")] for each in result["splits"]
    ] == [
        ["solo", 5, 1, -0.5, -0.1],
        ["casino", 5, 2, -20, -4],
        ["custom-pays", 1, 1, -2, -2],
    ]
    assert result["net"] == -22.5
    assert "Your own pays" in lab.text("history")
