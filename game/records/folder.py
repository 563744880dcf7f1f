"""The files of the data folder: the saved game, its lock, its backup, and those set aside."""

import itertools
import os
import sqlite3
from datetime import datetime
from pathlib import Path

import platformdirs

from game.records.schema import DamagedFileError

SAVE = "ironcross.db"
BACKUP = "ironcross-backup.db"
LOCK = "ironcross.lock"


def data_folder() -> Path:
    chosen = os.environ.get("IRONCROSS_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("ironcross", appauthor=False)


def connect(path: Path | None, options: str = "", timeout: float = 1) -> sqlite3.Connection:
    """A connection to a file, or with None to a new database in memory."""
    address = ":memory:" if path is None else f"{path.absolute().as_uri()}?{options}"
    # SQLite takes a Windows network path only as file:////server/share.
    if path is not None and not address.startswith("file:///"):
        address = address.replace("file://", "file:////", 1)
    connection = sqlite3.connect(address, timeout=timeout, isolation_level=None, uri=True)
    connection.text_factory = lambda stored: stored.decode(errors="replace")
    connection.execute("PRAGMA fullfsync = ON")  # without it, macOS leaves a commit in the drive's cache
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    """A connection that cannot change the file."""
    # Even a reader makes side files. They would be read-only too, and stay so after the file was not.
    if is_read_only(path) and not Path(f"{path}-wal").exists():
        return connect(path, "mode=ro&immutable=1")
    connection = connect(path, "mode=ro")
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        connection.close()
        if not is_disk_fault(error):
            raise
        return connect(path, "mode=ro&immutable=1")  # the disk refuses the side files
    return connection


def is_read_only(path: Path) -> bool:
    return not os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids)


def take_lock(folder: Path) -> sqlite3.Connection | None:
    """Held until it is closed or the process ends. None if another copy of the game holds it."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = connect(folder / LOCK, timeout=0)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if _code(error) != sqlite3.SQLITE_BUSY:
            raise OSError(str(error)) from error
        return None
    return lock


def is_damage(error: Exception) -> bool:
    return isinstance(error, DamagedFileError) or _code(error) in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )


def is_disk_fault(error: Exception) -> bool:
    return isinstance(error, OSError) or _code(error) in (
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_PERM,
        sqlite3.SQLITE_PROTOCOL,
        sqlite3.SQLITE_READONLY,
    )


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def set_aside(path: Path, label: str) -> Path | None:
    """Rename a file and its side files to a name that is not in use. None if there was no such file."""
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}"
    names = (path.with_name(f"ironcross-{label}-{stamp}-{count}.db") for count in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in ("-wal", "-shm", "-journal", ""):
        if Path(f"{path}{suffix}").exists():
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside if aside.exists() else None
