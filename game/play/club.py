"""The one object through which the screens reach profiles, tables, settings and history."""

import time
from collections.abc import Sequence
from concurrent.futures import Executor
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from game.errors import InputError
from game.home import Rules
from game.home.seating import Player
from game.play.casino import CasinoTable
from game.play.home import HomeTable
from game.play.replay import Replay, replay_of
from game.records import export, notices
from game.records.history import History, finished_hand
from game.records.notices import Notice
from game.records.profiles import Profile, Profiles
from game.records.results import Game
from game.records.store import Store
from game.records.tables import SavedTable, TableKind, TableSummary, open_tables

Value = TypeVar("Value")


class Period(StrEnum):
    SITTING = "sitting"  # since the game was opened
    THIRTY_DAYS = "30 days"
    ALL_TIME = "all time"


class Club:
    """Tables and history are the current profile's. Trouble with the disk never raises: see `notices`."""

    def __init__(self, folder: Path, executor: Executor, seed: int | None = None) -> None:
        self.folder = folder
        self.seed = seed
        self._executor = executor
        self._opened = time.time()
        self._store = Store(folder)
        self._profiles = Profiles(self._store)
        self._running: dict[tuple[int, TableKind], HomeTable | CasinoTable] = {}

    def close(self) -> None:
        """Call when quitting, to renew the backup. Nothing that was saved depends on it."""
        self._store.close()

    @property
    def saving(self) -> bool:
        return self._store.saving

    @property
    def notices(self) -> tuple[Notice, ...]:
        """What the player has yet to be told. One can appear at any time."""
        return tuple(self._store.notices)

    def dismiss(self, notice: Notice) -> None:
        self._store.dismiss(notice)

    @property
    def backup_time(self) -> datetime | None:
        """When the backup on offer was made. There is one only after damage, until it is restored."""
        return self._store.backup_time

    def restore_backup(self) -> None:
        """Everything goes back to the backup, so tables that were handed out can no longer be played."""
        self._store.restore_backup()
        self._retire(*self._running)
        self._profiles.reload()

    @property
    def profile(self) -> Profile:
        return self._profiles.current

    @property
    def profiles(self) -> list[Profile]:
        return self._profiles.all

    def add_profile(self, name: str, avatar: int | None = None) -> Profile:
        return self._profiles.add(name, avatar)

    def switch_profile(self, profile_id: int) -> Profile:
        return self._profiles.switch(profile_id)

    def edit_profile(self, profile_id: int, *, name: str | None = None, avatar: int | None = None) -> Profile:
        profile = self._profiles.edit(profile_id, name=name, avatar=avatar)
        for table in self._running.values():
            if isinstance(table, HomeTable):
                table.restyle(profile.player)
        return profile

    def delete_profile(self, profile_id: int) -> None:
        self._profiles.delete(profile_id)
        self._retire(*(key for key in self._running if key[0] == profile_id))

    def setting(self, key: str, default: Value, kind: type[Value] | None = None) -> Value:
        """The saved value if it is of this kind, by default that of `default`. All profiles share these."""
        value = self._store.setting(key, kind or type(default))
        return default if value is None else value

    def set_setting(self, key: str, value: object) -> None:
        self._store.set_setting(key, value)

    def open_tables(self) -> list[TableSummary]:
        """Latest first."""
        return open_tables(self._store.read, self.profile.id)

    def start_home(self, rules: Rules, players: Sequence[Player], buy_in: int) -> HomeTable:
        """The current profile takes the person's place among `players`. Refused while a table is open."""
        if any(summary.kind is TableKind.SOLO for summary in self.open_tables()):
            raise InputError("A table is still open. Go back to it, or close it first.")
        self.close_table(TableKind.SOLO)  # one too damaged to be listed
        seated = [self.profile.player if player.is_person else player for player in players]
        saved = SavedTable(self._store, self.profile.id)
        table = HomeTable(rules, seated, buy_in, self._executor, self.seed, saved)
        self._running[self.profile.id, TableKind.SOLO] = table
        return table

    def resume_home(self) -> HomeTable | None:
        """The open solo table, if there is one and it can be read."""
        table = self._reopen(TableKind.SOLO)
        return table if isinstance(table, HomeTable) else None

    def casino(self) -> CasinoTable:
        """The open casino table, or a new one with the profile's bankroll."""
        table = self._reopen(TableKind.CASINO)
        if not isinstance(table, CasinoTable):
            table = CasinoTable(seed=self.seed, saved=SavedTable(self._store, self.profile.id))
            self._running[self.profile.id, TableKind.CASINO] = table
        return table

    def close_table(self, kind: TableKind) -> None:
        """Leave a table for good. A hand in progress is folded and recorded, so leaving undoes no loss."""
        if (table := self._reopen(TableKind(kind))) and table.saved:
            table.forfeit()
            table.saved.close()
            del self._running[self.profile.id, kind]

    def history(self, game: Game, period: Period = Period.ALL_TIME) -> History:
        since = {
            Period.SITTING: self._opened,
            Period.THIRTY_DAYS: time.time() - timedelta(days=30).total_seconds(),
            Period.ALL_TIME: 0,
        }[period]
        return History(self._store.read, self.profile.id, game, since)

    def replay(self, hand_id: int) -> Replay:
        return replay_of(finished_hand(self._store.read, hand_id), from_file=False)

    def export_hand(self, hand_id: int, path: str | Path) -> None:
        export.export_hand(self._store.read, hand_id, path)

    def export_csv(self, history: History, path: str | Path) -> None:
        export.export_csv(history.rows(), path)

    def _reopen(self, kind: TableKind) -> HomeTable | CasinoTable | None:
        """Always the same object for one table, so that two screens cannot play it two ways."""
        key = self.profile.id, kind
        if key not in self._running and (saved := SavedTable.find(self._store, *key)):
            table: HomeTable | CasinoTable | None
            if kind is TableKind.CASINO:
                table = CasinoTable.resume(saved, self.seed)
            elif table := HomeTable.resume(saved, self._executor, self.seed):
                table.restyle(self.profile.player)
            if table:
                self._running[key] = table
            else:
                saved.close()
                self._store.notices.append(notices.TABLE_CLOSED)
        return self._running.get(key)

    def _retire(self, *keys: tuple[int, TableKind]) -> None:
        for key in keys:
            if saved := self._running.pop(key).saved:
                saved.retire()
