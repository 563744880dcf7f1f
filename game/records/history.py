"""One person's finished hands of one game: totals, a graph and a list."""

from collections.abc import Iterator
from datetime import datetime
from enum import StrEnum
from typing import Any

import numpy as np
from msgspec import Struct

from game.cross import PLACES
from game.errors import InputError
from game.records.codec import decode
from game.records.reader import Read
from game.records.record import CasinoRecord, HomeRecord, Record
from game.records.results import Game, HandSummary


class Only(StrEnum):
    """Which hands a list holds. A casino hand that was not folded counts as a showdown."""

    ALL = "all"
    SHOWDOWNS = "showdowns"
    WON = "won"
    LOST = "lost"


_CONDITIONS = {Only.ALL: "1", Only.SHOWDOWNS: "showdown", Only.WON: "net > 0", Only.LOST: "net < 0"}
_UNREADABLE = HandSummary("", 0, (), (None,) * len(PLACES), "Unreadable")


class Totals(Struct, frozen=True):
    """A hand is won if it made money. `best` and `worst` are the results of single hands."""

    hands: int
    net: int
    won: int
    showdowns: int
    showdowns_won: int
    best: int
    worst: int


class HandRow(Struct, frozen=True):
    id: int
    game: Game
    number: int  # counts this person's hands of this game, from 1
    ended: datetime  # local time
    net: int
    summary: HandSummary

    @property
    def file_name(self) -> str:
        return f"{self.game}-{self.number:06}-{self.ended:%Y%m%d-%H%M%S}.toml"


class History:
    """The hands that ended at or after `since`, in seconds from 1970. Money is in cents."""

    def __init__(self, read: Read, profile_id: int, game: Game, since: float = 0) -> None:
        self.game = Game(game)
        self._read = read
        self._scope = profile_id, self.game, since

    def totals(self) -> Totals:
        sums = (
            "count(*), sum(net), sum(net > 0), sum(showdown), sum(showdown AND net > 0), max(net), min(net)"
        )
        return Totals(*(int(value or 0) for value in self._select(sums)[0]))

    def count(self, only: Only = Only.ALL) -> int:
        return int(self._select("count(*)", only)[0][0])

    def page(self, offset: int, limit: int, only: Only = Only.ALL) -> list[HandRow]:
        """Latest first."""
        return list(self._rows(only, f"DESC LIMIT {max(limit, 0):d} OFFSET {offset:d}"))

    def rows(self) -> Iterator[HandRow]:
        """Every hand, oldest first."""
        return self._rows(Only.ALL, "")

    def graph(self, points: int = 400) -> list[tuple[int, int]]:
        """(hands played, winnings so far), from (0, 0). Thinning to `points` keeps each peak and trough."""
        winnings = np.cumsum([0, *(net for (net,) in self._select("net", rest="ORDER BY number"))])
        kept = set(range(len(winnings)))
        if len(winnings) > points:
            kept = {0, len(winnings) - 1}
            for span in np.array_split(np.arange(len(winnings)), max(1, points // 2 - 1)):
                kept |= {int(span[winnings[span].argmin()]), int(span[winnings[span].argmax()])}
        return [(hands, int(winnings[hands])) for hands in sorted(kept)]

    def _rows(self, only: Only, rest: str) -> Iterator[HandRow]:
        rows = self._select("hand_id, number, ended, net, summary", only, f"ORDER BY number {rest}")
        for hand_id, number, ended, net, text in rows:
            summary = decode(text, HandSummary) or _UNREADABLE
            yield HandRow(hand_id, self.game, number, datetime.fromtimestamp(ended), net, summary)

    def _select(self, columns: str, only: Only = Only.ALL, rest: str = "") -> list[Any]:
        where = f"profile_id = ? AND game = ? AND ended >= ? AND {_CONDITIONS[only]}"
        return self._read(f"SELECT {columns} FROM results WHERE {where} {rest}", *self._scope)


def finished_hand(read: Read, hand_id: int) -> Record:
    """The whole record, unseen cards included. A hand in progress is never given out."""
    for (text,) in read("SELECT record FROM hands WHERE id = ? AND status = 'finished'", hand_id):
        record = decode(text, HomeRecord) or decode(text, CasinoRecord)
        if record and record.is_over():
            return record
    raise InputError("The record of that hand cannot be read.")
