import random
import sqlite3
from concurrent.futures import Executor, Future
from contextlib import closing

import pytest

from game.casino import STANDARD, Choice, PayTable, Stakes
from game.errors import IllegalDecisionError, InputError
from game.home import PRESETS, Action
from game.play import opponents
from game.play.casino import FRESH_BANKROLL, CasinoTable
from game.play.commands import Rebuy
from game.play.home import HomeTable
from game.play.plan import Plan
from game.play.work import InlineExecutor
from game.records.results import Game
from game.records.schema import MIGRATIONS
from game.records.tables import SavedTable, TableKind, TableSummary
from tests.game.play.playing import (
    PLAYERS,
    STAKES,
    Whimsical,
    deal,
    decider,
    move,
    play,
    send,
    sit_down,
)


@pytest.mark.parametrize("preset", ["iron-cross-four-round", "criss-cross-wild"])
def test_a_home_table_reopened_after_every_move_plays_like_one_never_left(open_club, preset):
    club = open_club()
    table = sit_down(club, preset, buy_in=20_00)
    unbroken = HomeTable(table.plan, InlineExecutor(), 1)
    for turn in range(30):
        move(table, random.Random(turn))
        move(unbroken, random.Random(turn))
        club.close()
        club = open_club()
        table = club.resume_home()
        assert (table.steps, table.seating, table.hand_number) == (
            unbroken.steps,
            unbroken.seating,
            unbroken.hand_number,
        )
    assert table.hand_number > 1
    assert club.notices == ()


def test_a_casino_table_reopened_after_every_move_plays_like_one_never_left(open_club):
    short_pay = PayTable("Short", (*STANDARD.pays[:6], 6, *STANDARD.pays[7:]))
    club, unbroken = open_club(), CasinoTable(short_pay, 1)
    club.casino().paytable = short_pay
    for turn in range(12):
        move(club.casino(), random.Random(turn))
        move(unbroken, random.Random(turn))
        club.close()
        club = open_club()
        table = club.casino()
        assert (table.steps, table.bankroll, table.stakes) == (unbroken.steps, unbroken.bankroll, STAKES)


def test_nothing_is_shown_that_was_not_saved(club, monkeypatch):
    def refuse(*args, **options):
        raise RuntimeError

    home, casino = sit_down(club), club.casino()
    for turn in range(25):
        for table in (home, casino):
            before = list(table.steps), table.hand_number
            if isinstance(table, HomeTable) and not (table.between_hands or decider(table)):
                move(table, None)
                continue
            with monkeypatch.context() as patch:
                patch.setattr(SavedTable, "save", refuse)
                with pytest.raises(RuntimeError):
                    move(table, random.Random(turn))
            assert (table.steps, table.hand_number) == before
            move(table, random.Random(turn))


def test_bots_remember_earlier_hands_as_their_own_seat_saw_them(open_club, monkeypatch):
    bots = []
    monkeypatch.setattr(opponents, "table_bot", lambda *_: bots.append(Whimsical()) or bots[-1])
    club = open_club()
    play(sit_down(club, seats=2), 5)
    club.close()
    play(open_club().resume_home(), 3)
    before, after = bots
    assert len(before.seen) >= 3
    assert after.seen[: len(before.seen)] == before.seen
    assert len(after.seen) == len(set(map(repr, after.seen))) > 5
    assert {view.players[view.seat] for view in after.seen} == {"ann"}


def test_a_bot_that_fails_in_the_worker_checks_or_calls(caplog):
    class Failing(Executor):
        def submit(self, *args):
            future = Future()
            future.set_exception(ZeroDivisionError())
            return future

    table = HomeTable(Plan(PRESETS["iron-cross"], tuple(PLAYERS[:2]), 200_00), Failing(), 1)
    end = play(table, 1)[0][-1].after
    assert {action for round_ in end.history for seat, action in round_ if seat != end.seat} <= {
        Action.CHECK,
        Action.CALL,
    }
    assert "ZeroDivisionError" in caplog.text


def test_open_tables_are_listed_latest_first(club):
    assert club.open_tables() == []
    home = sit_down(club)
    deal(home)
    club.casino().deal(Stakes(5_00))
    solo = TableSummary(TableKind.SOLO, "Iron Cross", 5_00, 1, 199_50, True)
    casino = TableSummary(TableKind.CASINO, "Standard", 5_00, 1, 990_00, True)
    assert club.open_tables() == [casino, solo]
    play(home, 1)
    assert [(each.kind, each.mid_hand) for each in club.open_tables()] == [("solo", False), ("casino", True)]


def test_a_new_table_never_discards_an_open_one(club):
    table = sit_down(club)
    with pytest.raises(InputError, match="still open"):
        sit_down(club)
    assert club.resume_home() is table
    club.close_table(TableKind.SOLO)
    assert club.resume_home() is None
    assert sit_down(club) is not table
    with pytest.raises(IllegalDecisionError, match="closed"):
        deal(table)


@pytest.mark.parametrize("players", [PLAYERS[:1], PLAYERS[1:], [*PLAYERS, PLAYERS[1]], []])
def test_a_table_that_cannot_be_played_is_refused(club, players):
    with pytest.raises(InputError):
        club.start_home(Plan(PRESETS["iron-cross"], tuple(players), 100_00))
    assert club.open_tables() == []


def test_closing_a_table_mid_hand_does_not_undo_the_loss(club):
    deal(sit_down(club, "criss-cross-wild"))
    club.casino().deal(Stakes(5_00))
    club.casino().decide(Choice.THREE)
    club.close_table("solo")
    club.close_table("casino")
    assert club.open_tables() == []
    assert club.history(Game.HOME).totals().net == -50
    assert club.history(Game.CASINO).totals().net == -25_00
    assert club.casino().bankroll == 975_00


def test_a_fresh_bankroll_is_kept(open_club):
    club = open_club()
    table = club.casino()
    while not table.broke:
        table.deal(Stakes(table.bankroll // 5))
        table.decide(Choice.FOLD)
    club.close()
    club = open_club()
    club.casino().take_fresh_bankroll()
    club.close()
    assert open_club().casino().bankroll == FRESH_BANKROLL


def test_a_rebuy_is_kept(open_club):
    club = open_club()
    table, rng = sit_down(club, buy_in=5_00), random.Random(0)
    while not table.evening.busted:
        move(table, rng)
    send(table, club.profile.player.id, Rebuy(5_00))
    club.close()
    chair = open_club().resume_home().seating.chair_of(club.profile.player.id)
    assert (chair.stack, chair.bought_in) == (5_00, 10_00)


def test_a_later_migration_runs_once_and_keeps_the_data(open_club, data_folder, monkeypatch):
    club = open_club()
    table = sit_down(club)
    deal(table)
    club.close()
    monkeypatch.setattr("game.records.schema.MIGRATIONS", [*MIGRATIONS, "ALTER TABLE hands ADD note TEXT"])
    for _ in range(2):
        club = open_club()
        assert club.resume_home().steps == table.steps
        club.close()
    with closing(sqlite3.connect(data_folder / "ironcross.db")) as file:
        assert file.execute("SELECT note FROM hands").fetchall() == [(None,)]
