"""The people who share the game. Each has their own tables, bankroll and history."""

import sqlite3
from collections.abc import Sequence

from msgspec import Struct

from game.errors import InputError
from game.home.seating import Player
from game.names import parse_name
from game.records.reader import Query
from game.records.store import Store

AVATARS = range(1, 13)
_PLAYER_PREFIX = "profile-"


class Profile(Struct, frozen=True):
    id: int
    name: str
    avatar: int

    @property
    def player(self) -> Player:
        return Player(f"{_PLAYER_PREFIX}{self.id}", self.name, self.avatar)


def checked_avatar(avatar: int) -> int:
    if avatar not in AVATARS:
        raise InputError(f"Avatars are numbered from {AVATARS[0]} to {AVATARS[-1]}.")
    return avatar


def profile_id_of(person: Player) -> int:
    return int(person.id.removeprefix(_PLAYER_PREFIX))


def own_key(setting: str, profile_id: int) -> str:
    """The key of a setting that is one profile's, and is deleted with it."""
    return f"{setting}.{profile_id}"


def free_avatar(others: Sequence[Player | Profile]) -> int:
    """The one that they use least."""
    return min(AVATARS, key=[each.avatar for each in others].count)


FIRST_PROFILE = Profile(1, "You", AVATARS[0])


def saved_profiles(read: Query) -> list[Profile]:
    """The current profile first, then the others, oldest first."""
    return [Profile(*row) for row in read("SELECT id, name, avatar FROM profiles ORDER BY -is_current, id")]


class Profiles:
    """There is always a current profile: the first is made without asking."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known = [FIRST_PROFILE]
        store.on_emptied = self._write_known
        self.reload()

    @property
    def current(self) -> Profile:
        return self._known[0]

    @property
    def all(self) -> list[Profile]:
        return sorted(self._known, key=lambda profile: profile.id)

    def reload(self) -> None:
        if saved := saved_profiles(self._store.read):
            self._known = saved
        else:
            self._write_known()

    def add(self, name: str, avatar: int | None = None) -> Profile:
        """Make a profile, by default with the least used avatar. The current one stays current."""
        if avatar is None:
            avatar = free_avatar(self._known)
        checked = self._checked(None, name, avatar)
        return self._after(self._store.execute("INSERT INTO profiles (name, avatar) VALUES (?, ?)", *checked))

    def edit(self, profile_id: int, *, name: str | None = None, avatar: int | None = None) -> Profile:
        old = self._find(profile_id)
        checked = self._checked(
            old, old.name if name is None else name, old.avatar if avatar is None else avatar
        )
        self._store.execute("UPDATE profiles SET name = ?, avatar = ? WHERE id = ?", *checked, profile_id)
        return self._after(profile_id)

    def switch(self, profile_id: int) -> Profile:
        self._store.execute("UPDATE profiles SET is_current = (id = ?)", self._find(profile_id).id)
        return self._after(profile_id)

    def delete(self, profile_id: int) -> None:
        """Delete a profile with its tables, bankroll and history. The last one gives way to a new one."""
        self._find(profile_id)

        def delete(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM profiles WHERE id = ?", (profile_id,))
            connection.execute("DELETE FROM settings WHERE key GLOB ?", (own_key("*", profile_id),))
            connection.execute(
                "INSERT INTO profiles (name, avatar) SELECT ?, ? WHERE NOT EXISTS (SELECT * FROM profiles)",
                (FIRST_PROFILE.name, FIRST_PROFILE.avatar),
            )

        self._store.commit(delete)
        self.reload()

    def _after(self, profile_id: int) -> Profile:
        self.reload()
        return self._find(profile_id)

    def _find(self, profile_id: int) -> Profile:
        for profile in self._known:
            if profile.id == profile_id:
                return profile
        raise InputError("That profile no longer exists.")

    def _checked(self, owner: Profile | None, typed: str, avatar: int) -> tuple[str, int]:
        name = parse_name(typed)
        if any(other != owner and other.name.casefold() == name.casefold() for other in self._known):
            raise InputError(f"There is already a profile named {name}.")
        return name, checked_avatar(avatar)

    def _write_known(self) -> None:
        rows = [(each.id, each.name, each.avatar, each == self.current) for each in self._known]
        insert = "INSERT OR IGNORE INTO profiles (id, name, avatar, is_current) VALUES (?, ?, ?, ?)"
        self._store.commit(lambda connection: connection.executemany(insert, rows))
