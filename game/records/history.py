"""One person's finished hands of one game: totals, a graph and a list."""

from collections.abc import Iterator
from datetime import datetime
from enum import StrEnum

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.casino import Bet
from game.casino.bets import DECISIONS
from game.coach.casino.grades import Accuracy
from game.cross import PLACES
from game.errors import InputError
from game.records.codec import decode
from game.records.marks import CORRECT, MISTAKE, Marking, marking_of
from game.records.reader import Read
from game.records.record import CasinoRecord, HomeRecord, Record
from game.records.results import Game, HandSummary


class Only(StrEnum):
    """Which hands a list holds. A casino hand that was not folded counts as a showdown."""

    ALL = "all"
    SHOWDOWNS = "showdowns"
    WON = "won"
    LOST = "lost"
    MISTAKES = "mistakes"


GAME_TITLES = {Game.HOME: "Iron Cross", Game.CASINO: "Criss Cross Casino"}
_ROWS_TO_A_QUERY = 500
_PARTS_OF_A_CENT = 1000  # luck and costs are read as whole numbers, which SQLite writes much faster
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


class Coaching(Struct, frozen=True):
    """What the coach has found. `luck` is of the hands `reviewed`; the others count as having had none."""

    reviewed: int
    luck: int
    mistakes: int
    cost: int  # of the mistakes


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
        numbers, ids, nets, showdowns, lucks, reviewed = self._columns(
            (
                "number",
                "hand_id",
                "CAST(net AS INTEGER)",
                "showdown != 0",
                f"CAST(coalesce(luck, 0) * {_PARTS_OF_A_CENT} AS INTEGER)",
                "luck IS NOT NULL",
            ),
            "results WHERE profile_id = ? AND game = ? AND ended >= ?",
            self.game,
            since,
        )
        order = numbers.argsort(kind="stable")
        self._numbers, self._ids, self._nets = numbers[order], ids[order], nets[order]
        self._lucks, self._reviewed = lucks[order] / _PARTS_OF_A_CENT, int(reviewed.sum())
        self._erred = {bet: self._mistakes(bet) for bet in DECISIONS if self.game is Game.CASINO}
        found = list(self._erred.values()) or [self._mistakes()]
        erred = np.concatenate([hands for hands, _ in found])
        self._costs = np.concatenate([costs for _, costs in found])
        self._kept = {
            Only.ALL: np.ones(len(order), bool),
            Only.SHOWDOWNS: showdowns[order] != 0,
            Only.WON: self._nets > 0,
            Only.LOST: self._nets < 0,
            Only.MISTAKES: np.isin(self._ids, erred),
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

    def coaching(self) -> Coaching:
        return Coaching(self._reviewed, round(self._lucks.sum()), len(self._costs), round(self._costs.sum()))

    def accuracy(self) -> dict[Bet, Accuracy]:
        """For each of the casino's three decisions."""
        accuracy = {}
        for bet in DECISIONS:
            graded = f"grades WHERE profile_id = ? AND verdict IN {CORRECT} AND stage = ?"
            (ids,) = self._columns(("hand_id",), graded, bet)
            correct, costs = int(np.isin(ids, self._ids).sum()), self._erred[bet][1]
            accuracy[bet] = Accuracy(correct + len(costs), correct, round(costs.sum()))
        return accuracy

    def marking(self, row: HandRow) -> Marking:
        return marking_of(self._read, self._profile_id, row.id)

    def backlog(self) -> int:
        """How many hands the coach has yet to review, as of now. It is 0 if none of them is here."""
        if self._reviewed == len(self._ids):
            return 0
        return int(self._read("SELECT count(*) FROM results WHERE luck IS NULL AND game = 'home'")[0][0])

    def count(self, only: Only = Only.ALL) -> int:
        return int(self._kept[only].sum())

    def page(self, offset: int, limit: int, only: Only = Only.ALL) -> list[HandRow]:
        """Latest first."""
        numbers = self._numbers[self._kept[only]][::-1][offset : offset + limit]
        return list(self._rows(numbers.tolist()))[::-1]

    def rows(self) -> Iterator[HandRow]:
        """Every hand, oldest first."""
        return self._rows(self._numbers.tolist())

    def graph(self, points: int = 400, *, luck_adjusted: bool = False) -> list[tuple[int, int]]:
        """(hands played, winnings so far), from (0, 0). Thinning to `points` keeps each peak and trough."""
        winnings = np.concatenate(([0], self._nets.cumsum()))
        if luck_adjusted:
            winnings[1:] -= self._lucks.cumsum().round().astype(np.int64)
        if len(winnings) <= points:
            return list(enumerate(winnings.tolist()))
        kept = {0, len(winnings) - 1}
        for span in np.array_split(np.arange(len(winnings)), max(1, points // 2 - 1)):
            kept |= {int(span[winnings[span].argmin()]), int(span[winnings[span].argmax()])}
        return [(hands, int(winnings[hands])) for hands in sorted(kept)]

    def places(self, only: Only) -> NDArray[np.intp]:
        """Where these hands lie along the graph, counted from 1."""
        return np.flatnonzero(self._kept[only]) + 1

    def row_near(self, place: int, only: Only) -> int:
        """The offset in the list of the hand that is nearest to this place."""
        return int(np.abs(self.places(only)[::-1] - place).argmin())

    def standing_at(self, place: int) -> tuple[int, int]:
        """The number of the hand at this place, and the winnings after it."""
        return int(self._numbers[place - 1]), int(self._nets[:place].sum())

    def _columns(self, columns: tuple[str, ...], source: str, *values: object) -> list[NDArray[np.int64]]:
        # One text for each column reaches NumPy several times as fast as a tuple for each row.
        joined = ", ".join(f"group_concat({column})" for column in columns)
        (texts,) = self._read(f"SELECT {joined} FROM {source}", self._profile_id, *values)
        return [np.fromstring(text or "", np.int64, sep=",") for text in texts]

    def _mistakes(self, *stage: str) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
        """The hand and the cost of each mistake, at this stage if one is given."""
        ids, costs = self._columns(
            ("hand_id", f"CAST(cost * {_PARTS_OF_A_CENT} AS INTEGER)"),
            "grades WHERE profile_id = ? AND verdict = ?" + " AND stage = ?" * len(stage),
            MISTAKE,
            *stage,
        )
        here = np.isin(ids, self._ids)
        return ids[here], costs[here] / _PARTS_OF_A_CENT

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


def counted_hands(count: int) -> str:
    return "1 hand" if count == 1 else f"{count:,} hands"


def finished_hand(read: Read, hand_id: int) -> Record:
    """The whole record, unseen cards included. A hand in progress is never given out."""
    for (text,) in read("SELECT record FROM hands WHERE id = ? AND status = 'finished'", hand_id):
        record = decode(text, HomeRecord) or decode(text, CasinoRecord)
        if record and record.is_over():
            return record
    raise InputError("The record of that hand cannot be read.")
