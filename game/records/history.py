"""One person's finished hands of one game: totals, a graph and a list."""

from collections.abc import Iterator
from datetime import datetime
from enum import StrEnum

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


_ROWS_TO_A_QUERY = 500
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
    """The hands that ended from `since` (in seconds from 1970) until this was made. Money is in cents."""

    def __init__(self, read: Read, profile_id: int, game: Game, since: float = 0) -> None:
        self.game = Game(game)
        self._read = read
        self._profile_id = profile_id
        # One text for each column reaches NumPy several times as fast as a tuple for each hand.
        (texts,) = read(
            "SELECT group_concat(number), group_concat(CAST(net AS INTEGER)), group_concat(showdown != 0) "
            "FROM results WHERE profile_id = ? AND game = ? AND ended >= ?",
            profile_id,
            self.game,
            since,
        )
        numbers, nets, showdowns = (np.fromstring(text or "", np.int64, sep=",") for text in texts)
        order = numbers.argsort(kind="stable")
        self._numbers, self._nets = numbers[order], nets[order]
        self._kept = {
            Only.ALL: np.ones(len(order), bool),
            Only.SHOWDOWNS: showdowns[order] != 0,
            Only.WON: self._nets > 0,
            Only.LOST: self._nets < 0,
        }

    def totals(self) -> Totals:
        nets = self._nets if len(self._nets) else np.zeros(1, np.int64)
        return Totals(
            hands=self.count(),
            net=int(nets.sum()),
            won=self.count(Only.WON),
            showdowns=self.count(Only.SHOWDOWNS),
            showdowns_won=int((self._kept[Only.WON] & self._kept[Only.SHOWDOWNS]).sum()),
            best=int(nets.max()),
            worst=int(nets.min()),
        )

    def count(self, only: Only = Only.ALL) -> int:
        return int(self._kept[only].sum())

    def page(self, offset: int, limit: int, only: Only = Only.ALL) -> list[HandRow]:
        """Latest first."""
        numbers = self._numbers[self._kept[only]][::-1][offset : offset + limit]
        return list(self._rows(numbers.tolist()))[::-1]

    def rows(self) -> Iterator[HandRow]:
        """Every hand, oldest first."""
        return self._rows(self._numbers.tolist())

    def graph(self, points: int = 400) -> list[tuple[int, int]]:
        """(hands played, winnings so far), from (0, 0). Thinning to `points` keeps each peak and trough."""
        winnings = np.concatenate(([0], self._nets.cumsum()))
        if len(winnings) <= points:
            return list(enumerate(winnings.tolist()))
        kept = {0, len(winnings) - 1}
        for span in np.array_split(np.arange(len(winnings)), max(1, points // 2 - 1)):
            kept |= {int(span[winnings[span].argmin()]), int(span[winnings[span].argmax()])}
        return [(hands, int(winnings[hands])) for hands in sorted(kept)]

    def _rows(self, numbers: list[int]) -> Iterator[HandRow]:
        numbers = sorted(numbers)
        for start in range(0, len(numbers), _ROWS_TO_A_QUERY):
            wanted = numbers[start : start + _ROWS_TO_A_QUERY]
            for hand_id, number, ended, net, text in self._read(
                "SELECT hand_id, number, ended, net, summary FROM results WHERE profile_id = ? AND game = ? "
                f"AND number IN ({','.join('?' * len(wanted))}) ORDER BY number",
                self._profile_id,
                self.game,
                *wanted,
            ):
                summary = decode(text, HandSummary) or _UNREADABLE
                yield HandRow(hand_id, self.game, number, datetime.fromtimestamp(ended), net, summary)


def finished_hand(read: Read, hand_id: int) -> Record:
    """The whole record, unseen cards included. A hand in progress is never given out."""
    for (text,) in read("SELECT record FROM hands WHERE id = ? AND status = 'finished'", hand_id):
        record = decode(text, HomeRecord) or decode(text, CasinoRecord)
        if record and record.is_over():
            return record
    raise InputError("The record of that hand cannot be read.")
