"""One person's finished hands of one game: totals, a graph and a list."""

from collections.abc import Iterator
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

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
_PARTS_OF_A_CENT = 1000  # luck is read as a whole number, which SQLite writes much faster
# A home round's title starts with a capital and a casino bet's does not, so the index keeps them apart.
_HOME_STAGES = {"": "stage < 'a'"}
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


class _Mistakes(NamedTuple):
    hands: NDArray[np.int64]  # an id for each mistake
    cost: float


class History:
    """The hands that ended from `since` (in seconds from 1970) until this was made. Money is in cents."""

    def __init__(self, read: Read, profile_id: int, game: Game, since: float = 0) -> None:
        self.game = Game(game)
        self._read, self._profile_id, self._since = read, profile_id, since
        # One text for each column reaches NumPy several times as fast as a tuple for each row.
        ((self._reviewed, *texts),) = read(
            "SELECT count(luck), group_concat(2 * number + (showdown != 0)), group_concat(hand_id), "
            "group_concat(CAST(net AS INTEGER)), "
            f"group_concat(CAST(coalesce(luck, 0) * {_PARTS_OF_A_CENT} AS INTEGER)) "
            "FROM results WHERE profile_id = ? AND game = ? AND ended >= ?",
            profile_id,
            self.game,
            since,
        )
        keys, ids, nets, lucks = map(_integers, texts)
        order = keys.argsort(kind="stable")
        self._numbers = keys[order] // 2
        self._showdowns: NDArray[np.bool_] = keys[order] % 2 == 1
        self._ids, self._nets, self._lucks = ids[order], nets[order], lucks[order] / _PARTS_OF_A_CENT

    def totals(self) -> Totals:
        nets = self._nets if len(self._nets) else np.zeros(1, np.int64)
        return Totals(
            hands=self.count(),
            net=int(nets.sum()),
            won=self.count(Only.WON),
            showdowns=self.count(Only.SHOWDOWNS),
            showdowns_won=int((self._kept(Only.WON) & self._kept(Only.SHOWDOWNS)).sum()),
            best=int(nets.max()),
            worst=int(nets.min()),
        )

    def coaching(self) -> Coaching:
        found = self._mistakes.values()
        mistakes, cost = sum(len(each.hands) for each in found), sum(each.cost for each in found)
        return Coaching(self._reviewed, round(self._lucks.sum()), mistakes, round(cost))

    def accuracy(self) -> dict[Bet, Accuracy]:
        """For each of the casino's three decisions."""
        accuracy = {}
        for bet in DECISIONS:
            (correct,) = self._graded("count(*)", f"verdict IN {CORRECT} AND stage = '{bet}'")
            hands, cost = self._mistakes[bet]
            accuracy[bet] = Accuracy(correct + len(hands), correct, round(cost))
        return accuracy

    def marking(self, row: HandRow) -> Marking:
        return marking_of(self._read, self._profile_id, row.id)

    def backlog(self) -> int:
        """How many hands the coach has yet to review, as of now. It is 0 if none of them is here."""
        if self._reviewed == len(self._ids):
            return 0
        return int(self._read("SELECT count(*) FROM results WHERE luck IS NULL AND game = 'home'")[0][0])

    def count(self, only: Only = Only.ALL) -> int:
        return int(self._kept(only).sum())

    def page(self, offset: int, limit: int, only: Only = Only.ALL) -> list[HandRow]:
        """Latest first."""
        numbers = self._numbers[self._kept(only)][::-1][offset : offset + limit]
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
        return np.flatnonzero(self._kept(only)) + 1

    def row_near(self, place: int, only: Only) -> int:
        """The offset in the list of the hand that is nearest to this place."""
        return int(np.abs(self.places(only)[::-1] - place).argmin())

    def standing_at(self, place: int) -> tuple[int, int]:
        """The number of the hand at this place, and the winnings after it."""
        return int(self._numbers[place - 1]), int(self._nets[:place].sum())

    def _kept(self, only: Only) -> NDArray[np.bool_]:
        match only:
            case Only.SHOWDOWNS:
                return self._showdowns
            case Only.WON:
                return self._nets > 0
            case Only.LOST:
                return self._nets < 0
            case Only.MISTAKES:
                return self._erred
        return np.ones(len(self._ids), bool)

    @cached_property
    def _erred(self) -> NDArray[np.bool_]:
        return np.isin(self._ids, np.concatenate([each.hands for each in self._mistakes.values()]))

    @cached_property
    def _mistakes(self) -> dict[str, _Mistakes]:
        """By the casino's decision. The home game's are all together."""
        stages = {bet: f"stage = '{bet}'" for bet in DECISIONS} if self.game is Game.CASINO else _HOME_STAGES
        found = {}
        for stage, condition in stages.items():
            cost, hands = self._graded(
                "total(cost), group_concat(hand_id)", f"verdict = '{MISTAKE}' AND {condition}"
            )
            found[stage] = _Mistakes(_integers(hands), cost)
        return found

    def _graded(self, figures: str, condition: str) -> tuple[Any, ...]:
        query = f"SELECT {figures} FROM grades WHERE profile_id = ? AND {condition} AND {self._in_period}"
        return tuple(self._read(query, self._profile_id)[0])

    @cached_property
    def _in_period(self) -> str:
        """A condition on `hand_id`. A join with the results would cost more than all the rest of opening."""
        if not len(self._ids):
            return "hand_id IS NULL"
        first, last = int(self._ids.min()), int(self._ids.max())
        # Ids follow the deals, so a hand left open for long has others after it that ended earlier.
        ((earlier,),) = self._read(
            "SELECT group_concat(hand_id) FROM results "
            "WHERE profile_id = ? AND game = ? AND ended < ? AND +hand_id > ?",
            self._profile_id,
            self.game,
            self._since,
            first,
        )
        return f"hand_id BETWEEN {first} AND {last} AND hand_id NOT IN ({earlier or ''})"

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


def _integers(listed: str | None) -> NDArray[np.int64]:
    return np.fromstring(listed or "", np.int64, sep=",")


def finished_hand(read: Read, hand_id: int) -> Record:
    """The whole record, unseen cards included. A hand in progress is never given out."""
    for (text,) in read("SELECT record FROM hands WHERE id = ? AND status = 'finished'", hand_id):
        record = decode(text, HomeRecord) or decode(text, CasinoRecord)
        if record and record.is_over():
            return record
    raise InputError("The record of that hand cannot be read.")
