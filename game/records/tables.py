"""Open tables, and the hands played at them."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Self, TypeVar

from msgspec import Struct

from game.casino.bets import DECISIONS
from game.coach.casino.grades import Grade
from game.coach.casino.schedule import Schedule
from game.errors import IllegalDecisionError
from game.home.rules import Limit
from game.records import notices
from game.records.codec import decode, encode
from game.records.reader import Query
from game.records.record import CasinoRecord, HomeRecord, Record
from game.records.results import Result
from game.records.reviews import JudgedHand, judged_hands
from game.records.splits import ResultSplit, id_of_split, split_of
from game.records.store import Store

State = TypeVar("State")
GameRecord = TypeVar("GameRecord", HomeRecord, CasinoRecord)

HANDS_BETWEEN_BACKUPS = 100
# A table without a profile is the whole household's.
_SEEN_BY_PROFILE = "coalesce(profile_id, ?1) = ?1"
_OPEN_TO_PROFILE = f"is_open AND {_SEEN_BY_PROFILE}"


class TableKind(StrEnum):
    SOLO = "solo"
    GAME_NIGHT = "game-night"
    CASINO = "casino"
    CIRCUIT = "circuit"
    DAILY = "daily"


class TableSummary(Struct, frozen=True):
    """What the menu says of an open table."""

    kind: TableKind
    title: str  # of the rules or the pay table
    stake: int  # the bet size, or one casino ante
    hand: int  # the number of the latest hand dealt
    stack: int  # chips behind, or the bankroll
    mid_hand: bool
    freeze_out: bool = False  # its chips are not money
    limit: Limit = Limit.FIXED


def open_tables(read: Query, profile_id: int) -> list[TableSummary]:
    """Latest first."""
    rows = read(f"SELECT summary FROM tables WHERE {_OPEN_TO_PROFILE} ORDER BY recency DESC", profile_id)
    return [summary for (text,) in rows if (summary := decode(text, TableSummary))]


def table_states(
    read: Query, kind: TableKind, profile_id: int, state_type: type[State]
) -> list[tuple[int, bool, State]]:
    """Each with its id, and whether it is open. Oldest first, without any that cannot be read."""
    where = f"WHERE {_SEEN_BY_PROFILE} AND kind = ?2"
    rows = read(f"SELECT id, is_open, state FROM tables {where} ORDER BY is_open, recency", profile_id, kind)
    return [(key, bool(is_open), state) for key, is_open, text in rows if (state := decode(text, state_type))]


class Graded(Struct, frozen=True):
    """A finished casino hand's decisions, and how much of its result they do not account for, in cents."""

    grades: Sequence[Grade]
    luck: float
    schedule: Schedule  # with these decisions in it


class SavedTable:
    """One table's place in the store. Each `save` is complete in itself, and is one transaction.

    With no `profile_id`, the table is the whole household's.
    """

    def __init__(self, store: Store, profile_id: int | None, table_id: int | None = None) -> None:
        self.profile_id = profile_id
        self._store = store
        # Random, so that a table can carry on in a new file if the old one turns out to be damaged.
        self._id = secrets.randbits(47) if table_id is None else table_id
        self._retired = False

    @classmethod
    def find(cls, store: Store, profile_id: int, kind: TableKind) -> Self | None:
        where = f"WHERE {_OPEN_TO_PROFILE} AND kind = ?2"
        rows = store.read(f"SELECT profile_id, id FROM tables {where}", profile_id, kind)
        return cls(store, *rows[0]) if rows else None

    def save(
        self,
        summary: TableSummary,
        state: Struct,
        record: Record | None = None,
        results: Mapping[int, Result] | None = None,
        bankroll: int | None = None,
        graded: Graded | None = None,
        *,
        misdeal: bool = False,
    ) -> None:
        """`record` is hand number `summary.hand`. `results`, by profile id, say that it is finished.

        Saving takes back whatever came later: that hand's results, or a deal after it.
        A misdeal stays on record, but is never resumed or replayed.
        """
        if self._retired:
            raise IllegalDecisionError("This table has been closed.")

        def write(connection: sqlite3.Connection) -> int:
            connection.execute(
                "INSERT INTO tables (id, profile_id, kind, is_open, recency, summary, state) "
                "VALUES (?, ?, ?, 1, "
                "(SELECT coalesce(max(recency), 0) + 1 FROM tables WHERE is_open), ?, ?) "
                "ON CONFLICT (id) DO UPDATE SET "
                "recency = excluded.recency, summary = excluded.summary, state = excluded.state",
                (self._id, self.profile_id, summary.kind, encode(summary), encode(state)),
            )
            if bankroll is not None:
                connection.execute(
                    "UPDATE profiles SET bankroll = ? WHERE id = ?", (bankroll, self.profile_id)
                )
            connection.execute(
                "DELETE FROM hands WHERE table_id = ? AND number > ? AND status = 'playing'",
                (self._id, summary.hand),
            )
            if record is None:
                return 0
            status = "void" if misdeal else "finished" if results else "playing"
            hand_id = self._write_hand(connection, summary.hand, status, record)
            if results:
                self._write_results(
                    connection, hand_id, split_of(summary.kind, summary.freeze_out, record), results
                )
            else:
                connection.execute("DELETE FROM results WHERE hand_id = ?", (hand_id,))
                connection.execute("DELETE FROM grades WHERE hand_id = ?", (hand_id,))
            if graded:
                self._write_grades(connection, hand_id, graded)
            return hand_id

        hand_id = self._store.commit(write)
        if misdeal:
            self._store.new_misdeals.add(hand_id)
        if results and hand_id % HANDS_BETWEEN_BACKUPS == 1:
            self._store.back_up_soon()

    def state(self, kind: type[State]) -> State | None:
        rows = self._store.read("SELECT state FROM tables WHERE id = ?", self._id)
        return decode(rows[0][0], kind) if rows else None

    def bankroll(self) -> int | None:
        """The profile's casino bankroll before any hand in progress. None until it has played there."""
        rows = self._store.read("SELECT bankroll FROM profiles WHERE id = ?", self.profile_id)
        return rows[0][0] if rows else None

    def schedule(self) -> Schedule:
        """The profile's casino mistakes that are still to be put right."""
        rows = self._store.read("SELECT schedule FROM drills WHERE profile_id = ?", self.profile_id)
        return (decode(rows[0][0], Schedule) if rows else None) or Schedule()

    def save_schedule(self, schedule: Schedule) -> None:
        self._store.commit(lambda connection: self._write_schedule(connection, schedule))

    def hand(
        self, number: int, kind: type[GameRecord], fits: Callable[[GameRecord], bool]
    ) -> GameRecord | None:
        """The record of a hand, if it plays and fits the table. An unfinished one that does not is voided."""
        where = "WHERE table_id = ? AND number = ? AND status != 'void'"
        for status, text in self._store.read(f"SELECT status, record FROM hands {where}", self._id, number):
            record = decode(text, kind)
            if record and record.is_over() == (status == "finished") and fits(record):
                return record
            if status != "finished":
                # Money moves only when a hand ends, so there is none to give back.
                self._store.execute(f"UPDATE hands SET status = 'void' {where}", self._id, number)
                self._store.failed_in_use(notices.hand_voided(number))
        return None

    def finished_hands(self, most: int) -> list[str]:
        """The latest records as they are stored, oldest first."""
        return [stored for (stored,) in reversed(self._finished("record", most))]

    def judged_hands(self) -> tuple[JudgedHand, ...]:
        return judged_hands(self._store.read, self._id)

    @property
    def revision(self) -> object:
        """Changes whenever anything saved may have."""
        return self._store.revision

    def others_with(self, player_id: str, character: str, kind: type[State]) -> tuple[int, State | None]:
        """How many other tables have seated this person with this character, and the latest one's state."""
        ((count, _, text),) = self._store.read(
            "SELECT count(*), max(ended), state FROM tables "
            "WHERE id != ? AND ended IS NOT NULL AND instr(state, ?) AND instr(state, ?)",
            self._id,
            f'"id":"{player_id}"',
            f'"character":"{character}"',
        )
        return count, decode(text, kind) if text else None

    def last_hand_id(self) -> int | None:
        return next((int(hand_id) for (hand_id,) in self._finished("id", 1)), None)

    def close(self) -> None:
        # From here on its recency ranks it among the closed tables.
        latest = "SELECT coalesce(max(recency), 0) + 1 FROM tables WHERE NOT is_open"
        self._store.execute(f"UPDATE tables SET is_open = 0, recency = ({latest}) WHERE id = ?", self._id)
        self.retire()

    def retire(self) -> None:
        """Refuse further saves, so that a table left on some screen cannot write over what replaced it."""
        self._retired = True

    def _finished(self, column: str, most: int) -> list[tuple[str]]:
        where = "WHERE table_id = ? AND status = 'finished' ORDER BY number DESC LIMIT ?"
        return self._store.read(f"SELECT {column} FROM hands {where}", self._id, most)

    def _write_hand(self, connection: sqlite3.Connection, number: int, status: str, record: Record) -> int:
        connection.execute(
            "INSERT INTO hands (table_id, number, status, record) VALUES (?, ?, ?, ?) "
            "ON CONFLICT (table_id, number) DO UPDATE SET status = excluded.status, record = excluded.record",
            (self._id, number, status, encode(record.for_saving())),
        )
        find = "SELECT id FROM hands WHERE table_id = ? AND number = ?"
        return int(connection.execute(find, (self._id, number)).fetchone()[0])

    def _write_results(
        self, connection: sqlite3.Connection, hand_id: int, split: ResultSplit, results: Mapping[int, Result]
    ) -> None:
        now, split_id = time.time(), id_of_split(connection, split)
        connection.execute(
            "UPDATE tables SET began = coalesce(began, ?1), ended = ?1 WHERE id = ?2", (now, self._id)
        )
        for profile_id, result in results.items():
            person = profile_id, result.game
            (number,) = connection.execute(
                "SELECT coalesce(max(number), 0) + 1 FROM results WHERE profile_id = ? AND game = ?", person
            ).fetchone()
            showdown, summary = result.summary.is_showdown, encode(result.summary)
            connection.execute(
                "INSERT INTO results "
                "(profile_id, game, number, hand_id, seat, ended, net, showdown, summary, split_id) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
                "ON CONFLICT (hand_id, profile_id) DO UPDATE SET summary = excluded.summary",
                (*person, number, hand_id, result.seat, now, result.net, showdown, summary, split_id),
            )
            first_hands = self._store.first_hands
            first_hands[person] = min(number, first_hands.get(person, number))

    def _write_schedule(self, connection: sqlite3.Connection, schedule: Schedule) -> None:
        connection.execute(
            "INSERT OR REPLACE INTO drills SELECT id, ? FROM profiles WHERE id = ?",
            (encode(schedule), self.profile_id),
        )

    def _write_grades(self, connection: sqlite3.Connection, hand_id: int, graded: Graded) -> None:
        self._write_schedule(connection, graded.schedule)
        connection.execute("UPDATE results SET luck = ? WHERE hand_id = ?", (graded.luck, hand_id))
        for grade in graded.grades:
            judged = grade.bet, grade.choice, grade.best, grade.cost, grade.verdict
            connection.execute(
                "INSERT OR IGNORE INTO grades VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (hand_id, DECISIONS.index(grade.bet), self.profile_id, *judged),
            )
