"""The one object through which the screens reach profiles, tables, settings and history."""

import math
import time
from collections.abc import Callable, Generator
from concurrent.futures import Executor
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from game.coach.home.rating import HANDS_IN_THE_TREND, Rating, rating_of
from game.errors import InputError
from game.home import GAMES, Rules
from game.home.seating import Player
from game.play.attempts import Attempt
from game.play.casino import CasinoTable
from game.play.conversation import Conversation
from game.play.daily.par import Pars
from game.play.decor import Decor
from game.play.evening import Evening
from game.play.home import HomeTable
from game.play.ledger import Ledger
from game.play.plan import Plan, default_plan, has_no_name_yet, new_person
from game.play.replay import Replay, stored_replay
from game.play.review import Reviews
from game.records import export, notices
from game.records.backup import BackupFile
from game.records.history import History, summary_of
from game.records.misdeals import VoidedHand, misdeals_of
from game.records.notices import Notice
from game.records.profiles import FIRST_PROFILE, Profile, Profiles, own_key, profile_id_of
from game.records.results import Game, HandSummary
from game.records.reviews import judged_hands, rated_hands
from game.records.splits import Selection
from game.records.store import Store
from game.records.tables import SavedTable, TableKind, TableSummary, open_tables, table_states

Value = TypeVar("Value")
_TableKey = tuple[int | None, TableKind]  # a game night belongs to no one profile

MOST_HOUSE_RULES = 12  # so that the dealer sees every game on one screen
_HOUSE_RULES, _DECOR = "house-rules", "decor"


class Period(StrEnum):
    SITTING = "sitting"  # since the game was opened
    THIRTY_DAYS = "30 days"
    ALL_TIME = "all time"


def _goes_by(game: Rules, name: str) -> bool:
    return name.casefold() in (game.name.casefold(), game.title.casefold())


def _under_its_own_name(rules: Rules) -> Rules:
    """House rules may have been saved under a name that one of the games has since taken."""
    namesakes = {key for key, game in GAMES.items() if _goes_by(game, rules.name)}
    return replace(rules, name=f"{rules.name} (own)") if namesakes - {rules.game} else rules


def _start_of(period: Period) -> float:
    return time.time() - timedelta(days=30).total_seconds() if period is Period.THIRTY_DAYS else -math.inf


class Club:
    """Tables and history are the current profile's. Trouble with the disk never raises: see `notices`."""

    def __init__(self, folder: Path, executor: Executor, seed: int | None = None) -> None:
        self.folder = folder
        self.seed = seed
        self._executor = executor
        self._store = Store(folder)
        self._profiles = Profiles(self._store)
        self.reviews = Reviews(self._store, executor)
        self.pars = Pars(self._store, executor)
        self.today: Callable[[], date] = date.today
        self.ledger = Ledger(self._store)
        self._running: dict[_TableKey, HomeTable | CasinoTable] = {}
        self._decor: tuple[object, Decor] = None, Decor()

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
        offered = self._store.backup_on_offer
        return offered.made if offered else None

    @property
    def backups(self) -> list[BackupFile]:
        """Latest first."""
        return self._store.backups

    def restore_backup(self, chosen: BackupFile | None = None) -> BackupFile:
        """Everything goes back to the backup, so tables that were handed out can no longer be played."""
        restored = self._store.restore_backup(chosen)
        self.forget_tables()
        self._profiles.reload()
        return restored

    def forget_tables(self) -> None:
        """Tables that were handed out can no longer be played, and are read again when asked for."""
        self._retire(*self._running)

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
        night = self.resume_home(TableKind.GAME_NIGHT)
        for player in night.evening.with_waiting_seated().seating.players if night else ():
            if player.is_person and profile_id_of(player) == profile_id:
                raise InputError(
                    f"{player.name} has a seat at the open game night. Leave it or end it first."
                )
        self._profiles.delete(profile_id)
        self._retire(*(key for key in self._running if key[0] == profile_id))

    def setting(self, key: str, default: Value, kind: type[Value] | None = None) -> Value:
        """The saved value if it is of this kind, by default that of `default`. All profiles share these."""
        value = self._store.setting(key, kind or type(default))
        return default if value is None else value

    def set_setting(self, key: str, value: object) -> None:
        self._store.set_setting(key, value)

    @property
    def decor(self) -> Decor:
        """The felt and card back that the profile has chosen."""
        # Every frame asks.
        if (moment := (self._store.revision, self.profile.id)) != self._decor[0]:
            self._decor = moment, self.setting(own_key(_DECOR, self.profile.id), Decor())
        return self._decor[1]

    def set_decor(self, decor: Decor) -> None:
        self.set_setting(own_key(_DECOR, self.profile.id), decor)

    @property
    def has_played(self) -> bool:
        return bool(self._store.read("SELECT 1 FROM results WHERE profile_id = ? LIMIT 1", self.profile.id))

    def open_tables(self) -> list[TableSummary]:
        """Latest first."""
        return open_tables(self._store.read, self.profile.id)

    def person_named(self, name: str) -> Player | None:
        return next((each.player for each in self.profiles if each.name.casefold() == name.casefold()), None)

    def enroll(self, person: Player) -> Player:
        """The profile of this name, made if there is none. The unnamed first profile takes a typed name."""
        known, unnamed = self.person_named(person.name), self.person_named(FIRST_PROFILE.name)
        is_being_named = unnamed and unnamed.id == person.id and not has_no_name_yet(person)
        if owner := known or (unnamed if is_being_named else None):
            return self.edit_profile(
                profile_id_of(owner), name=(known or person).name, avatar=person.avatar
            ).player
        return self.add_profile(person.name, person.avatar).player

    def next_plan(self, kind: TableKind) -> Plan:
        """What set-up offers: the last table of this kind, with its people as they are now."""
        me, last = self.profile.player, self._store.setting(f"plan.{kind}", Plan)
        if last:
            options = replace(last.options, games=tuple(map(_under_its_own_name, last.options.games)))
            last = replace(last, rules=_under_its_own_name(last.rules), options=options)
        if kind is TableKind.SOLO:
            return replace(last, players=(me, *last.players[1:])) if last else default_plan([me])
        if last:
            now = {profile.player.id: profile.player for profile in self.profiles}
            return replace(last, players=tuple(now.get(player.id, player) for player in last.players))
        host = replace(me, name=new_person([]).name) if me.name == FIRST_PROFILE.name else me
        return default_plan([host, new_person([host])], seats=4)

    def start_home(self, plan: Plan) -> HomeTable:
        """Refused while a table of its kind is open. A solo table seats the current profile."""
        if any(summary.kind is plan.kind for summary in self.open_tables()):
            raise InputError("A table is still open. Go back to it, or close it first.")
        self.close_table(plan.kind)  # one too damaged to be listed
        seat = self.enroll if plan.is_game_night else lambda _: self.profile.player
        plan = replace(plan, players=tuple(seat(each) if each.is_person else each for each in plan.players))
        key = self._key(plan.kind)
        table = self._running[key] = HomeTable(
            plan, self._executor, self.seed, SavedTable(self._store, key[0])
        )
        if not plan.challenge:
            self.set_setting(f"plan.{plan.kind}", plan)
        return table

    def resume_home(self, kind: TableKind = TableKind.SOLO) -> HomeTable | None:
        """The open home table of this kind, if there is one and it can be read."""
        table = self._reopen(kind)
        return table if isinstance(table, HomeTable) else None

    def conversation(self, table: HomeTable) -> Conversation:
        return Conversation(table, self._store, self.profile)

    def past_evenings(self, kind: TableKind) -> list[Evening]:
        """The closed tables of this kind at which a hand was played, oldest first."""
        tables = table_states(self._store.read, kind, self.profile.id, Evening)
        return [evening for _, is_open, evening in tables if evening.hand_number and not is_open]

    def attempts(self, kind: TableKind) -> list[Attempt]:
        """Every try at a challenge of this kind, oldest first: given up, complete or still open."""
        read = self._store.read
        return [
            Attempt(evening, judged_hands(read, table_id), is_open)
            for table_id, is_open, evening in table_states(read, kind, self.profile.id, Evening)
            if evening.plan.challenge
        ]

    @property
    def house_rules(self) -> list[Rules]:
        return [_under_its_own_name(rules) for rules in self.setting(_HOUSE_RULES, [], list[Rules])]

    def save_house_rules(self, rules: Rules) -> None:
        """They take the place of any saved under the same name."""
        if any(_goes_by(preset, rules.name) for preset in GAMES.values()):
            raise InputError(f"{rules.name} is a preset. Give your rules a name of their own.")
        others = [saved for saved in self.house_rules if saved.name.casefold() != rules.name.casefold()]
        if len(others) >= MOST_HOUSE_RULES:
            raise InputError(f"{MOST_HOUSE_RULES} house rules can be kept. Export one and delete it first.")
        self.set_setting(_HOUSE_RULES, sorted([*others, rules], key=lambda each: each.name.casefold()))

    def delete_house_rules(self, name: str) -> None:
        self.set_setting(_HOUSE_RULES, [saved for saved in self.house_rules if saved.name != name])

    def casino(self) -> CasinoTable:
        """The open casino table, or a new one with the profile's bankroll."""
        table = self._reopen(TableKind.CASINO)
        if not isinstance(table, CasinoTable):
            saved = SavedTable(self._store, self.profile.id)
            table = CasinoTable(seed=self.seed, saved=saved, executor=self._executor)
            self._running[self.profile.id, TableKind.CASINO] = table
        return table

    def close_table(self, kind: TableKind) -> None:
        """Leave a table for good. A hand in progress is folded and recorded, so leaving undoes no loss."""
        if (table := self._reopen(TableKind(kind))) and table.saved:
            table.forfeit()
            table.saved.close()
            if isinstance(table, HomeTable) and table.plan.is_game_night:
                self.set_setting(f"plan.{kind}", table.plan)  # its options may have changed in play
            del self._running[self._key(kind)]

    def history(
        self,
        game: Game,
        period: Period = Period.ALL_TIME,
        profile_id: int | None = None,
        selection: Selection | None = None,
    ) -> History:
        profile_id = profile_id or self.profile.id
        history = partial(History, self._store.read, profile_id, game, selection=selection)
        if period is Period.SITTING:  # by number, since the clock can change
            return history(first=self._store.first_hands.get((profile_id, game), math.inf))
        return history(since=_start_of(period))

    def misdeals(self, person: Player, period: Period, selection: Selection) -> list[VoidedHand]:
        found = misdeals_of(self._store.read, person.id, selection, _start_of(period))
        return [each for each in found if period is not Period.SITTING or each.id in self._store.new_misdeals]

    def rating(self, profile_id: int | None = None) -> Rating:
        return rating_of(rated_hands(self._store.read, profile_id or self.profile.id, HANDS_IN_THE_TREND))

    def summary_of(self, hand_id: int) -> HandSummary:
        return summary_of(self._store.read, hand_id, self.profile.id)

    def replay(self, hand_id: int, profile_id: int | None = None) -> Replay:
        return stored_replay(self._store.read, hand_id, profile_id or self.profile.id)

    def export_hand(self, hand_id: int, path: str | Path) -> None:
        export.export_hand(self._store.read, hand_id, path)

    def exporting_csv(self, history: History, path: str | Path) -> Generator[float, None, None]:
        return export.exporting_csv(history, path, self._executor)

    def _reopen(self, kind: TableKind) -> HomeTable | CasinoTable | None:
        """Always the same object for one table, so that two screens cannot play it two ways."""
        key = self._key(kind)
        if key not in self._running and (saved := SavedTable.find(self._store, self.profile.id, kind)):
            table: HomeTable | CasinoTable | None
            if kind is TableKind.CASINO:
                table = CasinoTable.resume(saved, self.seed, self._executor)
            elif table := HomeTable.resume(saved, self._executor, self.seed):
                for profile in self.profiles:
                    table.restyle(profile.player)
            if table:
                self._running[key] = table
            else:
                saved.close()
                self._store.failed_in_use(notices.TABLE_CLOSED)
        return self._running.get(key)

    def _key(self, kind: TableKind) -> _TableKey:
        return None if kind is TableKind.GAME_NIGHT else self.profile.id, kind

    def _retire(self, *keys: _TableKey) -> None:
        for key in keys:
            if saved := self._running.pop(key).saved:
                saved.retire()
