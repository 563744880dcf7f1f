"""The layout of the saved file. docs/saved-data.md explains each column."""

import re
import sqlite3
from contextlib import closing
from functools import cache, lru_cache

APPLICATION_ID = int.from_bytes(b"IrnX")

# A released script never changes: add another. A file's user_version counts those that it has had.
MIGRATIONS = [
    f"""
    PRAGMA application_id = {APPLICATION_ID};
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE profiles (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        avatar INTEGER NOT NULL,
        is_current INTEGER NOT NULL DEFAULT 0,
        bankroll INTEGER
    );
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        profile_id INTEGER REFERENCES profiles ON DELETE CASCADE,
        kind TEXT NOT NULL,
        is_open INTEGER NOT NULL,
        recency INTEGER NOT NULL,
        summary TEXT NOT NULL,
        state TEXT NOT NULL
    );
    CREATE UNIQUE INDEX open_tables ON tables (coalesce(profile_id, 0), kind) WHERE is_open;
    CREATE TABLE hands (
        id INTEGER PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        status TEXT NOT NULL,
        record TEXT NOT NULL,
        UNIQUE (table_id, number)
    );
    CREATE TABLE results (
        profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        hand_id INTEGER NOT NULL REFERENCES hands ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        ended REAL NOT NULL,
        net INTEGER NOT NULL,
        showdown INTEGER NOT NULL,
        luck REAL,
        summary TEXT NOT NULL,
        PRIMARY KEY (profile_id, game, number)
    ) WITHOUT ROWID;
    CREATE UNIQUE INDEX results_by_hand ON results (hand_id, profile_id);
    CREATE INDEX results_by_time ON results (profile_id, game, ended, hand_id, net, showdown, luck);
    CREATE INDEX results_to_review ON results (hand_id) WHERE luck IS NULL AND game = 'home';
    CREATE TABLE grades (
        hand_id INTEGER NOT NULL REFERENCES hands ON DELETE CASCADE,
        decision INTEGER NOT NULL,
        profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        stage TEXT NOT NULL,
        choice TEXT NOT NULL,
        best TEXT NOT NULL,
        cost REAL NOT NULL,
        verdict TEXT NOT NULL,
        PRIMARY KEY (hand_id, decision)
    ) WITHOUT ROWID;
    CREATE INDEX grades_by_verdict ON grades (profile_id, verdict, stage, cost);
    CREATE TABLE drills (
        profile_id INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
        schedule TEXT NOT NULL
    );
    """,
    # A value that is not JSON, in a damaged row, must not stop the rest from being brought up to date.
    """
    DELETE FROM settings WHERE key GLOB 'rehearsal.*'
        AND key NOT IN (SELECT 'rehearsal.' || id FROM profiles);

    ALTER TABLE tables ADD COLUMN began REAL;
    ALTER TABLE tables ADD COLUMN ended REAL;
    ALTER TABLE tables ADD COLUMN starts_evening INTEGER NOT NULL DEFAULT 0;
    UPDATE tables SET (began, ended) = (
        SELECT min(results.ended), max(results.ended) FROM hands JOIN results ON hand_id = hands.id
        WHERE table_id = tables.id
    );
    CREATE TABLE payments (
        id INTEGER PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        payer TEXT NOT NULL,
        payee TEXT NOT NULL,
        amount INTEGER NOT NULL,
        status TEXT NOT NULL
    );

    CREATE TABLE splits (
        id INTEGER PRIMARY KEY,
        venue TEXT NOT NULL,
        title TEXT NOT NULL,
        betting TEXT NOT NULL,
        stake INTEGER NOT NULL,
        UNIQUE (venue, title, betting, stake)
    );
    CREATE TEMP TABLE played (hand_id INTEGER PRIMARY KEY, venue, title, stake);
    INSERT OR IGNORE INTO played SELECT
        hand_id,
        CASE
            WHEN game = 'casino' THEN 'casino' -- whatever the pays, these hands moved the real bankroll
            WHEN NOT json_valid(state) THEN kind
            WHEN json_extract(state, '$.plan.options.freeze_out') THEN 'freeze-out'
            ELSE kind
        END,
        coalesce(CASE WHEN json_valid(results.summary) THEN json_extract(results.summary, '$.title') END, ''),
        coalesce(CASE WHEN json_valid(results.summary) THEN json_extract(results.summary, '$.stake') END, 0)
        FROM results JOIN hands ON hands.id = hand_id JOIN tables ON tables.id = table_id;
    INSERT OR IGNORE INTO splits (venue, title, betting, stake)
        SELECT DISTINCT venue, title, 'fixed', stake FROM played;
    DROP INDEX results_by_time;
    ALTER TABLE results ADD COLUMN judgements TEXT;
    ALTER TABLE results ADD COLUMN stars TEXT;
    ALTER TABLE results ADD COLUMN split_id INTEGER REFERENCES splits;
    UPDATE results SET
        split_id = (
            SELECT splits.id FROM played JOIN splits USING (venue, title, stake)
            WHERE played.hand_id = results.hand_id
        ),
        summary = CASE WHEN showdown OR NOT json_valid(summary) THEN summary ELSE json_set(
            summary, '$.ending',
            CASE WHEN summary LIKE '%"outcome":"Won%' THEN 'uncontested' ELSE 'folded' END
        ) END;
    DROP TABLE played;

    UPDATE grades SET stage = CASE stage
        WHEN 'Deal' THEN '[]' ELSE '["' || replace(lower(stage), ', ', '","') || '"]' END
        WHERE stage < 'a';
    CREATE INDEX results_by_time ON results (profile_id, game, ended, hand_id, net, showdown, luck, split_id);
    """,
]


class NewerFileError(Exception):
    """A later version of the game wrote this file."""


class DamagedFileError(Exception):
    """The file is not a sound saved game, though SQLite may not call it corrupt."""


def version_of(connection: sqlite3.Connection) -> int:
    """The file's schema version, 0 for an empty file. Raises unless this version can use the file."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    is_ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if version > len(MIGRATIONS):
        raise NewerFileError
    try:
        layout = _layout(connection)
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
        raise DamagedFileError from error
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # the header names no format that exists
            raise DamagedFileError from error
        raise
    if (version or layout) and not (version > 0 and is_ours and layout >= _layout_at(version)):
        raise DamagedFileError
    return version


def _layout(connection: sqlite3.Connection) -> set[tuple[str, ...]]:
    """The words of every table and index. A changed byte there can pass SQLite's own checks.

    They are sorted, since SQLite does not promise where it writes a column that is added later.
    """
    made = connection.execute("SELECT type, name, tbl_name, sql FROM sqlite_master")
    return {(*names, *_words(str(sql))) for *names, sql in made}


@lru_cache(64)
def _words(sql: str) -> list[str]:
    return sorted(re.findall(r"\w+|\S", sql))


@cache
def _layout_at(version: int) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(MIGRATIONS[:version]))
        return _layout(model)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the file up to date, each step in one transaction."""
    for done in range(version_of(connection), len(MIGRATIONS)):
        connection.executescript(f"BEGIN; {MIGRATIONS[done]}; PRAGMA user_version = {done + 1}; COMMIT")
    connection.execute("PRAGMA foreign_keys = ON")
