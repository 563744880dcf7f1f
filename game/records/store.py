"""The saved file. Whatever is wrong with it or with the disk, reads and writes go on working."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from game.errors import InputError
from game.records import notices
from game.records.backup import FAULTS, Backup, copy_if_sound
from game.records.codec import decode, encode
from game.records.folder import (
    BACKUP,
    SAVE,
    connect,
    connect_to_read,
    is_damage,
    is_disk_fault,
    is_read_only,
    rescued_backup,
    set_aside,
    take_lock,
)
from game.records.notices import Notice, Trouble
from game.records.schema import DamagedFileError, NewerFileError, migrate, version_of

Result = TypeVar("Result")

# Kept in the file until it is dismissed, because damage may come to light as the game closes.
_UNTOLD_DAMAGE = "store.damage"


class Store:
    """When the file cannot be written, play goes on in a copy held in memory, and `saving` is false."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.saving = False
        self.notices: list[Notice] = []
        self.on_emptied: Callable[[], None] = lambda: None  # called when the data in use has been lost
        self._path = folder / SAVE
        self._connection = connect(None)
        self._lock: sqlite3.Connection | None = None
        self._stalled: sqlite3.Connection | None = None  # the file, since a write to it failed
        self._backup = Backup(folder)
        try:
            self._lock = take_lock(folder)
            if self._lock:
                self._open()
            else:
                self._work_in_memory(notices.SECOND_COPY)
                self.execute("UPDATE tables SET is_open = 0")
        except NewerFileError:
            self._work_in_memory(notices.NEWER)
        except FAULTS as error:
            self._recover(error)

    @property
    def revision(self) -> object:
        """Changes whenever the data may have."""
        return self._connection, self._connection.total_changes

    def read(self, sql: str, *values: object) -> list[Any]:
        return self._surviving(lambda: self._connection.execute(sql, values).fetchall())

    def execute(self, sql: str, *values: object) -> int:
        """Commit one statement. Returns the id of the row that it inserted, if any."""
        return self.commit(lambda connection: connection.execute(sql, values).lastrowid or 0)

    def commit(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """Do the work in one transaction, which is on the disk before this returns. It may be run again."""

        def transaction() -> Result:
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE")
                return work(connection)

        return self._surviving(transaction)

    def setting(self, key: str, kind: type[Result]) -> Result | None:
        rows = self.read("SELECT value FROM settings WHERE key = ?", key)
        return decode(rows[0][0], kind) if rows else None

    def set_setting(self, key: str, value: object) -> None:
        self.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, encode(value))

    def dismiss(self, notice: Notice) -> None:
        self.notices = [other for other in self.notices if other != notice]
        if notice.trouble is Trouble.DAMAGED:
            self.execute("DELETE FROM settings WHERE key = ?", _UNTOLD_DAMAGE)

    @property
    def backup_time(self) -> datetime | None:
        """When the backup on offer was made. There is one only after damage, until it is restored."""
        backup = rescued_backup(self.folder) if self.saving else None
        return datetime.fromtimestamp(backup.stat().st_mtime) if backup else None

    def restore_backup(self) -> None:
        """Go back to the backup on offer. The file in use is set aside."""
        backup = rescued_backup(self.folder)
        if backup is None or not self.saving:
            raise InputError("There is no backup to restore.")
        self._backup.wait()
        restored = self.folder / "ironcross-restoring.db"
        try:
            copy_if_sound(backup, restored)
        except FAULTS as error:
            cause = "it is damaged too" if is_damage(error) else str(error)
            raise InputError(f"The backup cannot be restored: {cause}.") from None
        self._connection.close()
        self.saving = False
        self.notices = [notice for notice in self.notices if notice.trouble is not Trouble.DAMAGED]
        try:
            set_aside(self._path, "replaced")
            restored.replace(self._path)
            backup.replace(self.folder / BACKUP)
            self._open()
        except NewerFileError:
            self._work_in_memory(notices.NEWER)
        except FAULTS as error:
            self._recover(error)

    def back_up_soon(self) -> None:
        if self.saving:
            self._backup.renew_soon()

    def close(self) -> None:
        """Renew the backup, or try once more to save what the disk refused. Then let go of the folder."""
        try:
            if self._stalled:
                self._backup.wait()
                # Fails at once if another program holds the file, for which `backup` would wait without end.
                self._stalled.executescript("BEGIN IMMEDIATE; ROLLBACK")
                self._connection.backup(self._stalled)
            elif self.saving and self._connection.total_changes:
                self._backup.finish()
        except FAULTS as error:
            if self.saving and is_damage(error):
                self._recover(error)
        for connection in (self._connection, self._stalled, self._lock):
            if connection:
                connection.close()
        self.saving, self._stalled = False, None

    def _open(self) -> None:
        version = 0
        if self._path.exists():
            with closing(connect_to_read(self._path)) as reader:
                version = version_of(reader)
            if is_read_only(self._path):
                raise PermissionError(f"{SAVE} is read-only")
        if not version and (self.folder / BACKUP).exists():
            raise DamagedFileError
        self._connection.close()
        self._connection = connect(self._path)
        self._connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
        migrate(self._connection)
        self.saving = True
        if notice := self.setting(_UNTOLD_DAMAGE, Notice):
            self.notices.append(notice)

    def _surviving(self, work: Callable[[], Result]) -> Result:
        while True:
            try:
                return work()
            except sqlite3.Error as error:
                if not (self.saving or is_damage(error)):
                    raise
                self._recover(error)

    def _recover(self, error: Exception) -> None:
        if not (is_damage(error) or is_disk_fault(error)):
            raise error
        if is_damage(error):
            self._start_afresh(error)
        elif self.saving:
            self._stall(error)
        else:
            self._work_in_memory(notices.not_saving(error, tries_again=False))

    def _start_afresh(self, damage: Exception) -> None:
        self._backup.wait()
        for connection in (self._connection, self._stalled):
            if connection:
                connection.close()
        self.saving, self._stalled = False, None
        try:
            if not self._lock:
                raise damage
            aside = set_aside(self._path, "damaged")
            set_aside(self.folder / BACKUP, "rescued")  # or the new, empty file would roll over it
            self.notices.append(notice := notices.damaged(aside.name if aside else None))
            self._open()
            self.set_setting(_UNTOLD_DAMAGE, notice)
        except FAULTS as error:
            self._use_memory(None, notices.not_saving(error, tries_again=False))
        self.on_emptied()

    def _stall(self, error: Exception) -> None:
        file = self._connection
        try:
            self._use_memory(file, notices.not_saving(error, tries_again=True))
            self._stalled = file
        except FAULTS:
            file.close()
            self._use_memory(None, notices.not_saving(error, tries_again=False))
            self.on_emptied()

    def _work_in_memory(self, notice: Notice) -> None:
        """On a copy of the file if it can be read, or else from nothing."""
        self._connection.close()
        try:
            with closing(connect_to_read(self._path)) as reader:
                self._use_memory(reader, notice)
        except (*FAULTS, NewerFileError):
            self._use_memory(None, notice)

    def _use_memory(self, source: sqlite3.Connection | None, notice: Notice) -> None:
        self._connection = in_memory(source)
        self.saving = False
        self.notices.append(notice)


def in_memory(source: sqlite3.Connection | None) -> sqlite3.Connection:
    """An up-to-date database in memory: a copy of the source, or an empty one."""
    memory = connect(None)
    if source and version_of(source):
        source.backup(memory)
    migrate(memory)
    return memory
