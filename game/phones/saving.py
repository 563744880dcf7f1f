"""What is saved so that a phone finds its seat again: after a restart, or at the evening's next table."""

import time
from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from game.phones.addresses import Address
from game.play.club import Club
from game.play.home import HomeTable
from game.play.ledger import LONGEST_BREAK

# Apart, because the host may leave a lobby and go back to an open game night, and its phones.
_OF_THE_TABLE, _OF_THE_LOBBY = "phones", "phones.lobby"


class SavedNight(Struct, frozen=True):
    address: Address | None = None
    code: str = ""
    hashes: dict[str, str] = {}  # of each seat's token, by player
    saved_at: float = 0


def save_night(club: Club, table: HomeTable | None, night: SavedNight) -> None:
    club.set_setting(_OF_THE_TABLE if table else _OF_THE_LOBBY, replace(night, saved_at=time.time()))


def saved_night(club: Club, table: HomeTable | None) -> SavedNight:
    """A table has its own, however old. A lobby carries on from the latest of this evening."""
    latest = club.setting(_OF_THE_TABLE, SavedNight())
    if table:
        chairs = (*table.seating.everyone.values(), *table.evening.waiting)
        return _only_for(latest, {chair.player.id for chair in chairs if chair.on_phone})
    latest = max(latest, club.setting(_OF_THE_LOBBY, SavedNight()), key=lambda night: night.saved_at)
    if time.time() - latest.saved_at > LONGEST_BREAK.total_seconds():
        return SavedNight(latest.address)
    return _only_for(latest, {profile.player.id for profile in club.profiles})


def _only_for(night: SavedNight, players: Collection[str]) -> SavedNight:
    return replace(night, hashes={who: hashed for who, hashed in night.hashes.items() if who in players})
