import os
import sqlite3
import tempfile
import threading
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

import pytest

from game.casino import Stakes
from game.errors import InputError
from game.records import backup
from game.records.notices import Trouble
from game.records.results import Game
from game.records.wording import outcome
from tests.game.play.playing import deal, play, sit_down

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")


def troubles(club):
    return [notice.trouble for notice in club.notices]


def run_sql(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        return file.execute(sql).fetchall()


def spoil(path, table):
    """Overwrite the first page of one table, which leaves the rest of the file readable."""
    ((page,),) = run_sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def swap(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))


@pytest.fixture
def save(open_club, data_folder):
    """A closed save, with three finished hands and one in progress at each table."""
    club = open_club()
    club.edit_profile(1, name="Al")
    home, casino = sit_down(club), club.casino()
    play(home, 3)
    play(casino, 3)
    deal(home)
    casino.deal(Stakes(5_00))
    club.close()
    return data_folder / "ironcross.db"


DAMAGE = {
    "garbage": lambda path: path.write_bytes(b"not a database" * 500),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "emptied": lambda path: path.write_bytes(b""),
    "bad page": lambda path: spoil(path, "profiles"),
    "a column's name": lambda path: swap(path, b"summary TEXT", b"summarx TEXT"),
    "an index's name": lambda path: swap(path, b"results_to_review", b"results_to_revieu"),
    "a keyword": lambda path: swap(path, b"CREATE TABLE hands", b"CREATE T\xc1BLE hands"),
    "the format's number": lambda path: path.write_bytes(
        (old := path.read_bytes())[:47] + b"\x44" + old[48:]
    ),
    "the way that it is written": lambda path: path.write_bytes(
        (old := path.read_bytes())[:18] + b"\x06" + old[19:]
    ),
    "a constraint": lambda path: swap(
        path, b"is_current INTEGER NOT NULL DEFAULT 0", b"is_current INTEGER NOT NULL DEFAULT 1"
    ),
    "an index's condition": lambda path: swap(path, b"game = 'home'", b"game = 'homd'"),
    "table dropped": lambda path: run_sql(path, "DROP TABLE hands"),
    "another program's": lambda path: run_sql(path, "PRAGMA application_id = 7"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_backup_offered(save, open_club, damage):
    DAMAGE[damage](save)
    damaged = save.read_bytes()
    club = open_club()
    (aside,) = save.parent.glob("*damaged*.db")
    assert aside.read_bytes() == damaged
    assert troubles(club) == [Trouble.DAMAGED]
    assert aside.name in club.notices[0].message
    assert club.saving
    play(club.casino(), 1)
    club.close()

    club = open_club()  # neither the notice nor the backup is lost by quitting
    assert troubles(club) == [Trouble.DAMAGED]
    assert club.backup_time is not None
    club.restore_backup()
    assert (club.notices, club.backup_time, club.profile.name) == ((), None, "Al")
    assert (club.resume_home().hand_number, club.history(Game.CASINO).count()) == (4, 3)
    (replaced,) = save.parent.glob("*replaced*.db")
    assert run_sql(replaced, "SELECT count(*) FROM results") == [(1,)]


def test_a_second_damaged_file_does_not_overwrite_the_first(save, open_club):
    for garbage in (b"first" * 999, b"second" * 999):
        save.write_bytes(garbage)
        club = open_club()
        club.dismiss(club.notices[0])
        club.close()
    assert sorted(path.read_bytes()[:5] for path in save.parent.glob("*damaged*.db")) == [b"first", b"secon"]
    assert open_club().notices == ()


def test_damage_met_during_play_does_not_stop_the_table(save, open_club):
    spoil(save, "results")
    club = open_club()
    table = club.resume_home()
    play(table, 2)
    assert troubles(club) == [Trouble.DAMAGED]
    club.close()
    club = open_club()
    assert (club.profile.name, club.resume_home().seating) == ("Al", table.seating)
    assert club.history(Game.HOME).count() == 2


def test_damage_that_play_never_meets_does_not_roll_over_the_backup(save, open_club):
    spoil(save, "results")
    club = open_club()
    club.set_setting("volume", 1)
    club.close()
    club = open_club()
    assert troubles(club) == [Trouble.DAMAGED]
    club.restore_backup()
    assert club.history(Game.HOME).count() == 3


FLAWS = {
    "a profile's id": "UPDATE profiles SET id = 3",
    "a hand's table": "UPDATE hands SET table_id = table_id + 1 WHERE id = 1",
    "a record": "UPDATE hands SET record = 'z' || substr(record, 2) WHERE id = 1",
    "a status": "UPDATE hands SET status = 'finishee' WHERE id = 1",
    "a stack": "UPDATE tables SET state = json_set(state, '$.seating.chairs[0].stack', 7)",
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_flaw_never_reaches_the_good_backup_and_is_told_once(save, open_club, flaw):
    run_sql(save, FLAWS[flaw])
    for volume in range(3):
        club = open_club()
        assert troubles(club) == [Trouble.DAMAGED] * (volume == 1 or (volume, flaw) == (0, "a profile's id"))
        if volume == 1:
            club.dismiss(club.notices[0])
        club.set_setting("volume", volume)
        club.close()
    club = open_club()
    assert (club.setting("volume", 0), save.with_name("ironcross-backup.db").exists()) == (2, True)
    club.restore_backup()
    assert (club.profile.id, club.resume_home().hand_number, club.setting("volume", 9)) == (1, 4, 9)
    club.set_setting("volume", 1)
    club.close()
    assert open_club().notices == ()


def test_a_file_that_failed_in_use_is_not_backed_up(save, open_club):
    before = save.with_name("ironcross-backup.db").read_bytes()
    run_sql(save, "UPDATE tables SET state = '[]'")
    club = open_club()
    play(club.casino(), 1)
    club.close()
    assert [path.read_bytes() for path in save.parent.glob("*backup*")] == [before]


def test_a_few_days_of_backups_are_kept_and_a_damaged_one_is_passed_over(save, open_club):
    latest = save.with_name("ironcross-backup.db")
    for day in (1, 2, 3, 4, 4):
        os.utime(latest, (noon := datetime(2020, 5, day, 12).timestamp(), noon))
        club = open_club()
        club.set_setting("day", club.setting("day", 0) + 1)
        club.close()
    club = open_club()
    assert [each.path.name for each in club.backups] == [
        latest.name,
        *(f"ironcross-backup-2020-05-0{day}.db" for day in (4, 3, 2)),
    ]
    club.close()
    save.write_bytes(b"garbage" * 999)
    spoil(latest, "hands")
    club = open_club()
    assert (club.restore_backup().made.day, club.setting("day", 0)) == (4, 4)
    club.restore_backup(club.backups[-1])
    assert club.setting("day", 0) == 1


def test_a_file_that_only_seems_newer_can_be_restored(save, open_club):
    run_sql(save, "PRAGMA user_version = 66")
    club = open_club()
    club.restore_backup()
    assert (club.saving, club.notices, club.history(Game.HOME).count()) == (True, (), 3)


def test_commits_reach_the_disk_itself_on_macos(club):
    assert club._store.read("SELECT * FROM pragma_synchronous, pragma_fullfsync") == [(2, 1)]


def test_a_damaged_backup_is_refused_and_changes_nothing(save, open_club):
    save.write_bytes(b"garbage" * 999)
    spoil(save.with_name("ironcross-backup.db"), "hands")
    club = open_club()
    play(club.casino(), 1)
    with pytest.raises(InputError, match="damaged too"):
        club.restore_backup()
    assert (club.saving, club.history(Game.CASINO).count()) == (True, 1)


def test_the_backup_is_made_during_play_too(club, data_folder):
    play(club.casino(), 1)
    club._store._backup.wait()
    assert run_sql(data_folder / "ironcross-backup.db", "SELECT count(*) FROM results") == [(1,)]


def test_quitting_gives_up_the_backup_of_a_large_file_and_keeps_the_old_one(save, open_club, monkeypatch):
    monkeypatch.setattr(backup, "LARGEST_QUICK_COPY", 0)
    has_quit, connect_to_read = threading.Event(), backup.connect_to_read
    monkeypatch.setattr(backup, "connect_to_read", lambda path: has_quit.wait(9) and connect_to_read(path))
    before, club = save.with_name("ironcross-backup.db").read_bytes(), open_club()
    play(club.casino(), 1)
    club._store.back_up_soon()
    club.close()
    has_quit.set()
    club._store._backup.wait()
    assert [path.read_bytes() for path in save.parent.glob("*backup*")] == [before]
    assert open_club().history(Game.CASINO).count() == 4


def test_damage_that_the_backup_finds_in_a_large_file_is_dealt_with_on_quitting(save, open_club, monkeypatch):
    monkeypatch.setattr(backup, "LARGEST_QUICK_COPY", 0)
    spoil(save, "results")
    club = open_club()
    club.set_setting("volume", 1)
    club._store.back_up_soon()
    club._store._backup._copier.join()
    club.close()
    assert troubles(open_club()) == [Trouble.DAMAGED]


def test_a_newer_file_is_left_untouched(save, open_club):
    run_sql(save, "PRAGMA user_version = 99")
    files = [save, save.with_name("ironcross-backup.db")]
    before = [file.read_bytes() for file in files]
    club = open_club()
    assert (troubles(club), club.saving) == ([Trouble.NEWER], False)
    play(sit_down(club), 1)
    club.close()
    assert [file.read_bytes() for file in files] == before


@contextmanager
def full_disk():
    """No file can grow, or be written to at all."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@posix_only
@pytest.mark.parametrize("space_is_freed", [True, False])
def test_when_the_disk_fills_play_goes_on(save, open_club, space_is_freed):
    club = open_club()
    table = club.resume_home()
    with full_disk():
        play(table, 2)
        hands = club.history(Game.HOME).count()
        if not space_is_freed:
            club.close()
    assert (troubles(club), club.saving, hands) == ([Trouble.NOT_SAVING], False, 5)
    club.close()
    club = open_club()
    assert club.resume_home().hand_number == (5 if space_is_freed else 4)
    assert club.notices == ()


@posix_only
def test_a_disk_that_is_full_from_the_start(save, open_club):
    before = save.read_bytes()
    with full_disk():
        club = open_club()
        play(club.resume_home(), 1)
        hands = club.history(Game.HOME).count()
        club.close()
    assert (troubles(club), hands, save.read_bytes()) == ([Trouble.NOT_SAVING], 4, before)


@posix_only
def test_an_export_that_fails_leaves_the_old_file_whole(club, tmp_path):
    play(club.casino(), 1)
    (old := tmp_path / "history.csv").write_text("old")
    with full_disk(), pytest.raises(InputError, match="Cannot write"):
        list(club.exporting_csv(club.history(Game.CASINO), old))
    assert [path.read_text() for path in tmp_path.glob("history*")] == ["old"]


@contextmanager
def ordinary_user():
    """Permissions do not bind root."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@posix_only
@pytest.mark.parametrize("folder_mode", [0o555, 0o777], ids=["folder and file", "file only"])
def test_a_read_only_save_can_be_played_from(save, open_club, folder_mode):
    with tempfile.TemporaryDirectory() as name:
        copy = Path(name, save.name)
        copy.write_bytes(save.read_bytes())
        copy.chmod(0o444)
        copy.parent.chmod(folder_mode)
        with ordinary_user():
            club = open_club(folder=copy.parent)
            assert (troubles(club), club.saving) == ([Trouble.NOT_SAVING], False)
            play(club.resume_home(), 1)
            assert club.history(Game.HOME).count() == 4
            club.close()
        assert copy.read_bytes() == save.read_bytes()
        assert not list(copy.parent.glob("*.db-*"))


def test_a_folder_that_cannot_be_made(open_club, tmp_path):
    (tmp_path / "a file").touch()
    club = open_club(folder=tmp_path / "a file" / "data")
    play(club.casino(), 1)
    assert (troubles(club), club.history(Game.CASINO).count()) == ([Trouble.NOT_SAVING], 1)


def test_a_folder_with_an_odd_name(open_club, tmp_path):
    club = open_club(folder=tmp_path / "Zoë's 100% #1 data")
    assert club.saving
    assert (club.folder / "ironcross.db").exists()


def test_a_second_copy_can_neither_change_nor_play_ahead_at_the_tables_of_the_first(save, open_club):
    first, second = open_club(), open_club()
    assert (troubles(first), troubles(second), second.saving) == ([], [Trouble.SECOND_COPY], False)
    assert (second.open_tables(), second.resume_home(), second.casino().steps) == ([], None, [])
    assert second.history(Game.HOME).count() == 3
    play(sit_down(second), 2)
    second.delete_profile(1)
    second.close()
    play(first.resume_home(), 1)
    first.close()
    third = open_club()
    assert (third.notices, third.profile.name, third.history(Game.HOME).count()) == ((), "Al", 4)


@pytest.mark.parametrize(
    "record",
    [
        "'{'",
        "json_set(record, '$.decisions', json('[\"raise\"]'))",
        "json_set(record, '$.deal.cross[0]', 'Zz', '$.cross[0]', 'Zz')",
        "json_set(record, '$.stacks[0]', 1, '$.bankroll', 999999)",
    ],
)
def test_a_hand_that_cannot_be_resumed_is_voided(save, open_club, record):
    run_sql(save, f"UPDATE hands SET record = {record} WHERE status = 'playing'")
    club = open_club()
    home, casino = club.resume_home(), club.casino()
    assert troubles(club) == [Trouble.HAND_VOIDED] * 2
    assert (home.steps, casino.steps) == ([], [])
    assert (
        home.seating.chair_of(club.profile.player.id).stack == 200_00 + club.history(Game.HOME).totals().net
    )
    assert casino.bankroll == 1_000_00 + club.history(Game.CASINO).totals().net
    assert not any(table.mid_hand for table in club.open_tables())
    club.close()
    club = open_club()
    play(club.resume_home(), 1)
    assert (club.notices, club.history(Game.HOME).count()) == ((), 4)


def test_a_table_that_cannot_be_read_is_closed_and_its_history_kept(save, open_club):
    run_sql(save, "UPDATE tables SET state = '[]'")
    club = open_club()
    assert club.resume_home() is None
    assert club.casino().bankroll == 1_000_00 + club.history(Game.CASINO).totals().net
    assert troubles(club) == [Trouble.TABLE_CLOSED] * 2
    play(sit_down(club), 1)
    assert club.history(Game.HOME).count() == 4


def test_unreadable_finished_hands_spoil_nothing_else(save, open_club):
    run_sql(save, "UPDATE hands SET record = json_set(record, '$.stacks', json('[1]')) WHERE number = 2")
    run_sql(save, "UPDATE results SET summary = '' WHERE number = 2")
    club = open_club()
    play(club.resume_home(), 2)
    row = club.history(Game.HOME).page(3, 1)[0]
    assert outcome(row.summary) == "Unreadable"
    with pytest.raises(InputError, match="cannot be read"):
        club.replay(row.id)
