"""The rolling backup and its earlier generations. Only a file that has just been checked is copied."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from game.records.folder import BACKUP, SAVE, connect, connect_to_read, is_damage
from game.records.schema import DamagedFileError
from game.records.soundness import FlawedFileError, Flaws, check_rows, check_structure

FAULTS = (sqlite3.Error, OSError, DamagedFileError, FlawedFileError)
LARGEST_QUICK_COPY = 16_000_000  # bytes
GENERATIONS = 3

_DATED, _RESCUED = "ironcross-backup-????-??-??.db", "ironcross-rescued-*.db"
_PAGES_TO_A_STEP = 1000
_SECONDS_TO_STOP = 0.2


class BackupFile(Struct, frozen=True):
    path: Path
    made: datetime

    @property
    def is_rescued(self) -> bool:
        """Whether it was taken out of rotation when something was found wrong with the saved file."""
        return self.path.match(_RESCUED)


def backup_files(folder: Path) -> list[BackupFile]:
    """Latest first."""
    paths = (path for pattern in (BACKUP, _DATED, _RESCUED) for path in folder.glob(pattern))
    return sorted((BackupFile(path, _made(path)) for path in paths), key=lambda each: each.made, reverse=True)


@contextmanager
def sound_copy(
    source: Path, known: Flaws | None = None, go_on: Callable[..., None] = lambda *_: None
) -> Iterator[Path]:
    """A copy to be renamed into place, so that a good file is only ever replaced in one step.

    With `known`, any further flaw stops it too. `go_on` is called between steps, and raises to give up.
    """
    partial = source.with_suffix(".partial")
    try:
        with closing(connect_to_read(source)) as reader:
            reader.execute("BEGIN")  # what is copied is what was checked, however play goes on meanwhile
            check_structure(reader)
            if known is not None:
                check_rows(reader, known)
            go_on()
            partial.unlink(missing_ok=True)
            with closing(connect(partial)) as copy:
                copy.execute("PRAGMA journal_mode = OFF")
                reader.backup(copy, pages=_PAGES_TO_A_STEP, progress=go_on)
                copy.execute("PRAGMA journal_mode = DELETE")
        go_on()
        yield partial
    finally:
        partial.unlink(missing_ok=True)


class Backup:
    def __init__(self, folder: Path) -> None:
        self.known_flaws: Flaws = {}
        self._source, self._target = folder / SAVE, folder / BACKUP
        self._copier: threading.Thread | None = None
        self._given_up = threading.Event()
        self._found: Exception | None = None
        self._is_from_this_run = False

    def renew_soon(self) -> None:
        """In a thread. SQLite does the work without holding up Python."""
        if not (self._given_up.is_set() or (self._copier and self._copier.is_alive())):
            self._copier = threading.Thread(target=self._renew_quietly, name="backup", daemon=True)
            self._copier.start()

    def give_up(self) -> None:
        """Make no more copies of this file while the game runs."""
        self._given_up.set()

    def wait(self) -> None:
        """Until the files are free to be moved, after which what was found in them no longer holds."""
        if self._copier:
            self._copier.join()
        self._found = None

    def finish(self) -> None:
        """Renew it now, unless the file is so large that quitting would drag. Raises if that is unsound."""
        if self._source.stat().st_size <= LARGEST_QUICK_COPY:
            self.wait()
            self._renew()
            return
        self.give_up()
        if self._copier:
            self._copier.join(_SECONDS_TO_STOP)  # the check cannot be cut short, but it writes nothing
        if self._found:
            raise self._found

    def _renew(self) -> None:
        with sound_copy(self._source, self.known_flaws, self._go_on) as copy:
            if self._target.exists() and not self._is_from_this_run:
                self._keep_generation()
            copy.replace(self._target)
            self._is_from_this_run = True

    def _renew_quietly(self) -> None:
        try:
            self._renew()
        except FAULTS as error:
            if is_damage(error) or isinstance(error, FlawedFileError):
                self._found = error

    def _keep_generation(self) -> None:
        """One for each day of play, in case of damage that no check can see."""
        kept = self._target.with_name(f"ironcross-backup-{_made(self._target):%Y-%m-%d}.db")
        self._target.replace(kept)
        for old in sorted(set(kept.parent.glob(_DATED)) - {kept}, reverse=True)[GENERATIONS - 1 :]:
            old.unlink()

    def _go_on(self, *_: int) -> None:
        if self._given_up.is_set():
            raise InterruptedError


def _made(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)
