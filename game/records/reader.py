"""Looking at the saved file without changing it, even while the game has it open."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Protocol

from game.errors import InputError
from game.records.folder import SAVE, connect_to_read, is_damage, is_disk_fault
from game.records.schema import MIGRATIONS, DamagedFileError, NewerFileError, version_of
from game.records.store import in_memory


class Query(Protocol):
    def __call__(self, sql: str, *values: object) -> list[Any]:
        """The rows of a query."""


@contextmanager
def reading(folder: Path) -> Iterator[Query]:
    """Every query sees the file as it was at the start. A folder without a file reads as empty."""
    path = folder / SAVE
    try:
        with ExitStack() as stack:
            connection = stack.enter_context(closing(connect_to_read(path))) if path.exists() else None
            if connection is None or version_of(connection) < len(MIGRATIONS):
                connection = stack.enter_context(closing(in_memory(connection)))
            connection.execute("BEGIN")
            yield lambda sql, *values: connection.execute(sql, values).fetchall()
    except NewerFileError:
        raise InputError(f"{path} comes from a newer version of the game. Update to read it.") from None
    except (sqlite3.Error, PermissionError, DamagedFileError) as error:
        if is_damage(error):
            raise InputError(f"{path} is damaged. Open the game, which offers its backup.") from None
        if is_disk_fault(error):
            raise InputError(f"Cannot read {path}: {error}.") from None
        raise
