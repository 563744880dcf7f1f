"""The rolling backup, and copies that are known to be sound."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from game.records.folder import BACKUP, SAVE, connect, connect_to_read, is_damage
from game.records.schema import DamagedFileError, NewerFileError, version_of

FAULTS = (sqlite3.Error, OSError, DamagedFileError)
LARGEST_QUICK_COPY = 16_000_000  # bytes

_PAGES_TO_A_STEP = 1000
_SECONDS_TO_STOP = 0.2


def copy_if_sound(source: Path, target: Path, go_on: Callable[..., None] = lambda *_: None) -> None:
    """Check the whole source first, and replace the target in one step, so that a good copy is never lost.

    `go_on` is called between steps, and raises to give up.
    """
    partial = target.with_suffix(".partial")
    with closing(connect_to_read(source)) as reader:
        reader.execute("BEGIN")  # what is copied is what was checked, however play goes on meanwhile
        with suppress(NewerFileError):
            version_of(reader)
        if reader.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamagedFileError
        go_on()
        partial.unlink(missing_ok=True)
        try:
            with closing(connect(partial)) as copy:
                copy.execute("PRAGMA journal_mode = OFF")
                reader.backup(copy, pages=_PAGES_TO_A_STEP, progress=go_on)
                copy.execute("PRAGMA journal_mode = DELETE")
            go_on()
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


class Backup:
    def __init__(self, folder: Path) -> None:
        self._source, self._target = folder / SAVE, folder / BACKUP
        self._copier: threading.Thread | None = None
        self._given_up = threading.Event()
        self._damage: Exception | None = None

    def renew_soon(self) -> None:
        """In a thread. SQLite does the work without holding up Python."""
        if not (self._copier and self._copier.is_alive()):
            self._copier = threading.Thread(target=self._copy, name="backup", daemon=True)
            self._copier.start()

    def wait(self) -> None:
        """Until the files are free to be moved, after which what was found in them no longer holds."""
        if self._copier:
            self._copier.join()
        self._damage = None

    def finish(self) -> None:
        """Renew it now, unless the file is so large that quitting would drag. Raises if that is damaged."""
        if self._source.stat().st_size <= LARGEST_QUICK_COPY:
            self.wait()
            copy_if_sound(self._source, self._target)
            return
        self._given_up.set()
        if self._copier:
            self._copier.join(_SECONDS_TO_STOP)  # the check cannot be cut short, but it writes nothing
        if self._damage:
            raise self._damage

    def _copy(self) -> None:
        try:
            copy_if_sound(self._source, self._target, self._go_on)
        except FAULTS as error:
            if is_damage(error):
                self._damage = error

    def _go_on(self, *_: int) -> None:
        if self._given_up.is_set():
            raise InterruptedError
