"""Whether a saved file can be trusted.

A damaged file is one that SQLite cannot rely on. A flawed one works, but has rows that we never write.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from game.records.schema import DamagedFileError, NewerFileError, version_of

Flaws = Mapping[str, int]  # how many rows break each rule

_FORMATS = slice(18, 20)  # of the header: 1 for a journal, 2 for a write-ahead log
_CHIPS_AT_A_TABLE = (
    "SELECT total(CASE key WHEN 'stack' THEN value WHEN 'bought_in' THEN -value END) "
    "FROM json_tree(state, '$.seating')"
)
# These take no longer as the history grows, so they are checked at every start.
QUICK_RULES = {
    "profiles": "profiles WHERE typeof(name) != 'text' OR name = '' OR avatar NOT BETWEEN 1 AND 12 "
    "OR typeof(bankroll) NOT IN ('integer', 'null') OR bankroll < 0 "
    "OR id NOT BETWEEN 1 AND (SELECT seq FROM sqlite_sequence WHERE name = 'profiles')",
    "owners of tables": "pragma_foreign_key_check('tables')",
    "owners of results": "(WITH RECURSIVE owners (id) AS (SELECT min(profile_id) FROM results UNION ALL "
    "SELECT (SELECT min(profile_id) FROM results WHERE profile_id > id) FROM owners WHERE id IS NOT NULL) "
    "SELECT id FROM owners) WHERE id IS NOT NULL AND id NOT IN (SELECT id FROM profiles)",
}
RULES = QUICK_RULES | {
    "references": "pragma_foreign_key_check",
    "settings": "settings WHERE NOT json_valid(value)",
    "drills": "drills WHERE NOT json_valid(schedule)",
    "tables": "tables WHERE kind NOT IN ('solo', 'game-night', 'casino', 'circuit', 'daily') "
    "OR is_open NOT IN (0, 1) "
    "OR NOT json_valid(summary) OR NOT json_valid(state)",
    "chips": "tables WHERE CASE WHEN json_valid(state) THEN "
    f"NOT json_extract(state, '$.plan.options.freeze_out') AND ({_CHIPS_AT_A_TABLE}) != 0 END",
    "hands": "hands WHERE status != 'void' "
    "AND (status NOT IN ('playing', 'finished') OR NOT json_valid(record))",
    "results": "results JOIN hands ON hands.id = hand_id WHERE status != 'finished' "
    "OR game NOT IN ('home', 'casino') OR typeof(net) != 'integer' OR NOT json_valid(summary)",
    "payments": "payments WHERE status NOT IN ('paid', 'carried') OR amount <= 0",
}


class FlawedFileError(Exception):
    """The file has flaws that the player has not been told of."""

    def __init__(self, flaws: Flaws) -> None:
        super().__init__(f"flaws in {', '.join(flaws)}")
        self.flaws = flaws


def check_header(path: Path) -> None:
    """SQLite takes an unknown format for read-only. Closing a file drops its locks, so do this first."""
    with path.open("rb") as file:
        if set(file.read(_FORMATS.stop)[_FORMATS]) - {1, 2}:
            raise DamagedFileError


def check_structure(connection: sqlite3.Connection) -> None:
    with suppress(NewerFileError):
        version_of(connection)
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise DamagedFileError


def check_rows(connection: sqlite3.Connection, known: Flaws, rules: Iterable[str] = RULES) -> None:
    if any(count > known.get(rule, 0) for rule, count in _flaws(connection, rules).items()):
        raise FlawedFileError(_flaws(connection, RULES))


def _flaws(connection: sqlite3.Connection, rules: Iterable[str]) -> Flaws:
    counts = {rule: connection.execute(f"SELECT count(*) FROM {RULES[rule]}").fetchone()[0] for rule in rules}
    return {rule: count for rule, count in counts.items() if count}
