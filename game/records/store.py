"""The saved file. Whatever is wrong with it or with the disk, reads and writes go on working."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from game.errors import InputError
from game.records import notices
from game.records.backup import FAULTS, Backup, BackupFile, backup_files, sound_copy
from game.records.codec import decode, encode
from game.records.folder import (
    BACKUP,
    SAVE,
    connect,
    connect_to_read,
    is_damage,
    is_disk_fault,
    is_read_only,
    set_aside,
    take_lock,
)
from game.records.notices import Notice, Trouble
from game.records.schema import DamagedFileError, NewerFileError, migrate, version_of
from game.records.soundness import (
    QUICK_RULES,
    FlawedFileError,
    Flaws,
    check_header,
    check_rows,
    check_structure,
)

Result = TypeVar("Result")

# Kept in the file until it is dismissed, because damage may come to light as the game closes.
_UNTOLD_DAMAGE = "store.damage"
_KNOWN_FLAWS = "store.flaws"


class Store:
    """When the file cannot be written, play goes on in a copy held in memory, and `saving` is false."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.saving = False
        self.notices: list[Notice] = []
        self.on_emptied: Callable[[], None] = lambda: None  # called when the data in use has been lost
        # The number of each profile's first hand of each game since the game was opened.
        self.first_hands: dict[tuple[int, str], int] = {}
        self.new_misdeals: set[int] = set()  # the ids of the hands called off since then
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
    def backups(self) -> list[BackupFile]:
        """Those that can be restored, latest first."""
        return backup_files(self.folder) if self._lock else []

    @property
    def backup_on_offer(self) -> BackupFile | None:
        """The one from before damage was found, until it is restored.

        A changed bit can make a file seem newer, so then too there is one, if this version can read it.
        """
        if notices.NEWER in self.notices:
            return next((each for each in self.backups if _is_usable(each.path)), None)
        return next((each for each in self.backups if each.is_rescued), None)

    def restore_backup(self, chosen: BackupFile | None = None) -> BackupFile:
        """By default the one on offer, or the latest sound one before it. The file in use is set aside."""
        if not (first := chosen or self.backup_on_offer):
            raise InputError("There is no backup to restore.")
        self._backup.wait()
        restored, cause = self.folder / "ironcross-restoring.db", ""
        for backup in [chosen] if chosen else [each for each in self.backups if each.made <= first.made]:
            try:
                with sound_copy(backup.path) as copy:
                    copy.replace(restored)
            except FAULTS as error:
                cause = cause or ("it is damaged too" if is_damage(error) else str(error))
            else:
                self._go_back_to(restored, backup)
                return backup
        raise InputError(f"The backup cannot be restored: {cause}.")

    def failed_in_use(self, notice: Notice) -> None:
        """Something saved has proved useless, so the backup may be better than the file."""
        self._backup.give_up()
        self.notices.append(notice)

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
            if self.saving and isinstance(error, FlawedFileError):
                self._own_up_to(error.flaws)
            elif self.saving and is_damage(error):
                self._recover(error)
        for connection in (self._connection, self._stalled, self._lock):
            if connection:
                connection.close()
        self.saving, self._stalled = False, None

    def _go_back_to(self, restored: Path, backup: BackupFile) -> None:
        self._let_go()
        self.notices.clear()
        try:
            set_aside(self._path, "replaced")
            restored.replace(self._path)
            if backup.is_rescued:
                backup.path.replace(self.folder / BACKUP)
            self._open()
        except NewerFileError:
            self._work_in_memory(notices.NEWER)
        except FAULTS as error:
            self._recover(error)

    def _let_go(self) -> None:
        self._backup.wait()
        for connection in (self._connection, self._stalled):
            if connection:
                connection.close()
        self.saving, self._stalled, self._backup = False, None, Backup(self.folder)
        self.first_hands.clear()
        self.new_misdeals.clear()

    def _open(self) -> None:
        version = 0
        if self._path.exists():
            check_header(self._path)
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
        self._backup.known_flaws = self.setting(_KNOWN_FLAWS, dict[str, int]) or {}
        try:
            check_rows(self._connection, self._backup.known_flaws, QUICK_RULES)
        except FlawedFileError as error:
            self._own_up_to(error.flaws)

    def _own_up_to(self, flaws: Flaws) -> None:
        """Keep the last good backup for good, and offer it. With that safe, backing up can go on."""
        self._backup.give_up()
        self._backup.wait()
        try:
            set_aside(self.folder / BACKUP, "rescued")
        except OSError:
            return  # the flaws stay unknown, and so stop every backup
        if notices.FLAWED not in self.notices:
            self.notices.append(notices.FLAWED)
        self.set_setting(_UNTOLD_DAMAGE, notices.FLAWED)
        self.set_setting(_KNOWN_FLAWS, flaws)

    def _surviving(self, work: Callable[[], Result]) -> Result:
        while True:
            try:
                return work()
            except sqlite3.Error as error:
                if not (self.saving or is_damage(error)):
                    raise
                self._recover(error)

    def _recover(self, error: Exception) -> None:
        if is_damage(error) or (not is_disk_fault(error) and self._is_unsound()):
            self._start_afresh(error)
        elif not is_disk_fault(error):
            self._backup.give_up()
            raise error
        elif self.saving:
            self._stall(error)
        else:
            self._work_in_memory(notices.not_saving(error, tries_again=False))

    def _is_unsound(self) -> bool:
        """After an error that could be the file's fault or the game's."""
        try:
            with closing(connect_to_read(self._path)) as reader:
                check_structure(reader)
                if self.saving:
                    check_rows(reader, {}, QUICK_RULES)
        except FAULTS as error:
            return not is_disk_fault(error)
        return False

    def _start_afresh(self, damage: Exception) -> None:
        self._let_go()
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


def _is_usable(path: Path) -> bool:
    try:
        with closing(connect_to_read(path)) as reader:
            return bool(version_of(reader))
    except (*FAULTS, NewerFileError):
        return False


def in_memory(source: sqlite3.Connection | None) -> sqlite3.Connection:
    """An up-to-date database in memory: a copy of the source, or an empty one."""
    memory = connect(None)
    if source and version_of(source):
        source.backup(memory)
    migrate(memory)
    return memory
