"""One person's finished hands of one game: totals, a graph and a list."""

import math
from collections.abc import Iterable, Iterator
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from itertools import compress
from typing import NamedTuple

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
from game.records.reader import Query
from game.records.record import CasinoRecord, HomeRecord, Record
from game.records.results import Ending, Game, HandSummary
from game.records.splits import UNKNOWN_SPLIT, ResultSplit, Selection, Unit, saved_splits


class Only(StrEnum):
    """Which hands a list holds. A casino hand that was not folded counts as a showdown."""

    ALL = "all"
    SHOWDOWNS = "showdowns"
    WON = "won"
    LOST = "lost"
    MISTAKES = "mistakes"


GAME_TITLES = {Game.HOME: "Iron Cross", Game.CASINO: "Criss Cross Casino"}
_ROWS_TO_A_QUERY = 500
_SPLIT_SHIFT = 32  # small columns are packed into one, since each costs a pass
_PARTS_OF_A_CENT = 1000  # luck and costs are read as whole numbers, which SQLite writes much faster
# A home round is a JSON list, which sorts before the name of any casino bet, so the index keeps them apart.
_HOME_STAGES = {"": "stage < 'a'"}
_UNREADABLE = HandSummary("", 0, (), (None,) * len(PLACES), Ending.UNREADABLE)


class Totals(Struct, frozen=True):
    """A hand is won if it made money. `best` and `worst` are the results of single hands."""

    hands: int
    net: int
    won: int
    showdowns: int
    showdowns_won: int
    best: int
    worst: int


class CoachTotals(Struct, frozen=True):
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
    split: ResultSplit

    @property
    def file_name(self) -> str:
        return f"{self.game}-{self.number:06}-{self.ended:%Y%m%d-%H%M%S}.toml"


class StoredRow(Struct, frozen=True):
    """A row before the slow part of reading it."""

    id: int
    game: Game
    number: int
    ended: float
    net: int
    summary: str
    split: ResultSplit

    def decoded(self) -> HandRow:
        summary, ended = decode(self.summary, HandSummary) or _UNREADABLE, datetime.fromtimestamp(self.ended)
        return HandRow(self.id, self.game, self.number, ended, self.net, summary, self.split)


class _Decisions(NamedTuple):
    hands: NDArray[np.int64]  # an id for each decision
    cost: float


class History:
    """The hands from number `first` that ended from `since` (in seconds from 1970) until this was made.

    Totals are in hundredths of `unit`. Without a `selection`, chips are added in as if they were dollars.
    """

    def __init__(
        self,
        read: Query,
        profile_id: int,
        game: Game,
        since: float = -math.inf,
        first: float = 1,
        selection: Selection | None = None,
    ) -> None:
        self.game = Game(game)
        self._read, self._profile_id = read, profile_id
        # One text for each column reaches NumPy several times as fast as a tuple for each row.
        (texts,) = read(
            f"SELECT group_concat((coalesce(split_id, 0) << {_SPLIT_SHIFT}) "
            "+ 4 * number + 2 * (luck IS NOT NULL) + (showdown != 0)), "
            "group_concat(hand_id), group_concat(CAST(net AS INTEGER)), "
            f"group_concat(CAST(coalesce(luck, 0) * {_PARTS_OF_A_CENT} AS INTEGER)) "
            "FROM results WHERE profile_id = ? AND game = ? AND ended >= ? AND +number >= ?",
            profile_id,
            self.game,
            since,
            first,
        )
        packed, ids, nets, lucks = map(_integers, texts)
        split_ids, keys = packed >> _SPLIT_SHIFT, packed & (1 << _SPLIT_SHIFT) - 1
        runs = np.flatnonzero(np.diff(split_ids, prepend=-1))  # hands come in long runs at one table
        self._saved_splits, found = saved_splits(read), sorted(set(split_ids[runs].tolist()))
        # Those of the whole period, whichever are selected.
        self.splits = [self._saved_splits.get(key, UNKNOWN_SPLIT) for key in found]
        taken = np.array([not selection or selection.takes(split) for split in self.splits], bool)
        self.unit = _unit_for(self.game, selection, compress(self.splits, taken))
        worth = np.array([split.worth_in(self.unit) if selection else 1 for split in self.splits], float)
        split_at = np.searchsorted(found, split_ids[runs]).repeat(np.diff(runs, append=len(keys)))
        order = keys.argsort(kind="stable")
        order = order if taken.all() else order[taken[split_at[order]]]
        keys, self._ids, self._split_at = keys[order], ids[order], split_at[order]
        self._numbers, self._reviewed = keys >> 2, int(np.count_nonzero(keys & 2))
        self._showdowns: NDArray[np.bool_] = keys & 1 == 1
        self._worth = worth[self._split_at]
        self._results: NDArray[np.int64] = nets[order]
        self._nets, self._lucks = self._results * self._worth, lucks[order] * self._worth / _PARTS_OF_A_CENT
        self._places: dict[Only, NDArray[np.intp]] = {}
        self._is_whole = (since, first) == (-math.inf, 1) and taken.all() and (worth == 1).all()

    @property
    def uncounted(self) -> int:
        """How many of the hands add nothing to the totals, being played for chips."""
        return int((self._worth == 0).sum())

    def by_split(self) -> list[tuple[ResultSplit, int, int]]:
        """Each with its count of hands and its net, in its own cents or chips. The most played first."""
        hands, nets = np.bincount(self._split_at), np.bincount(self._split_at, self._results)
        return [
            (self.splits[at], int(hands[at]), round(nets[at]))
            for at in np.argsort(-hands, kind="stable")
            if hands[at]
        ]

    def totals(self) -> Totals:
        nets = self._nets if len(self._nets) else np.zeros(1)
        return Totals(
            hands=self.count(),
            net=round(nets.sum()),
            won=self.count(Only.WON),
            showdowns=self.count(Only.SHOWDOWNS),
            showdowns_won=int((self._kept(Only.WON) & self._kept(Only.SHOWDOWNS)).sum()),
            best=round(nets.max()),
            worst=round(nets.min()),
        )

    def coaching(self) -> CoachTotals:
        found = self._mistakes.values()
        mistakes, cost = sum(len(each.hands) for each in found), sum(each.cost for each in found)
        return CoachTotals(self._reviewed, round(self._lucks.sum()), mistakes, round(cost))

    def accuracy(self) -> dict[Bet, Accuracy]:
        """For each of the casino's three decisions."""
        accuracy = {}
        for bet in DECISIONS:
            correct = self._count_graded(f"verdict IN {CORRECT} AND stage = '{bet}'")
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
        return len(self.places(only))

    def page(self, offset: int, limit: int, only: Only = Only.ALL) -> list[HandRow]:
        """Latest first."""
        numbers = self._numbers[self.places(only)[::-1][offset : offset + limit] - 1]
        return [row.decoded() for row in self._rows(numbers.tolist())][::-1]

    def rows(self) -> Iterator[HandRow]:
        """Every hand, oldest first."""
        return (row.decoded() for row in self.stored_rows())

    def stored_rows(self) -> Iterator[StoredRow]:
        return self._rows(self._numbers.tolist())

    def graph(self, points: int = 400, *, luck_adjusted: bool = False) -> list[tuple[int, int]]:
        """(hands played, winnings so far), from (0, 0). Thinning to `points` keeps each peak and trough."""
        winnings = np.concatenate(([0], self._nets.cumsum().round().astype(np.int64)))
        if luck_adjusted:
            winnings[1:] -= self._lucks.cumsum().round().astype(np.int64)
        if len(winnings) <= points:
            return list(enumerate(winnings.tolist()))
        kept, start = {0, len(winnings) - 1}, 0
        for span in np.array_split(winnings, max(1, points // 2 - 1)):
            kept |= {start + int(span.argmin()), start + int(span.argmax())}
            start += len(span)
        return [(hands, int(winnings[hands])) for hands in sorted(kept)]

    def places(self, only: Only) -> NDArray[np.intp]:
        """Where these hands lie along the graph, counted from 1."""
        if only not in self._places:
            self._places[only] = np.flatnonzero(self._kept(only)) + 1
        return self._places[only]

    def row_near(self, place: int, only: Only) -> int:
        """The offset in the list of the hand that is nearest to this place."""
        return int(np.abs(self.places(only)[::-1] - place).argmin())

    def standing_at(self, place: int) -> tuple[int, int]:
        """The number of the hand at this place, and the winnings after it."""
        return int(self._numbers[place - 1]), round(self._nets[:place].sum())

    def _kept(self, only: Only) -> NDArray[np.bool_]:
        match only:
            case Only.SHOWDOWNS:
                return self._showdowns
            case Only.WON:
                return self._results > 0
            case Only.LOST:
                return self._results < 0
            case Only.MISTAKES:
                return np.isin(self._ids, np.concatenate([each.hands for each in self._mistakes.values()]))
        return np.ones(len(self._ids), bool)

    @cached_property
    def _mistakes(self) -> dict[str, _Decisions]:
        """By the casino's decision. The home game's are all together."""
        stages = {bet: f"stage = '{bet}'" for bet in DECISIONS} if self.game is Game.CASINO else _HOME_STAGES
        return {stage: self._graded(f"verdict = '{MISTAKE}' AND {which}") for stage, which in stages.items()}

    def _count_graded(self, condition: str) -> int:
        if not self._is_whole:
            return len(self._graded(condition).hands)
        counting = f"SELECT count(*) FROM grades WHERE profile_id = ? AND {condition}"
        return int(self._read(counting, self._profile_id)[0][0])

    def _graded(self, condition: str) -> _Decisions:
        """A join with the results would cost more than all the rest of opening."""
        each_cost = f"group_concat(CAST(coalesce(cost, 0) * {_PARTS_OF_A_CENT} + 0.5 AS INTEGER))"
        ((listed, costs),) = self._read(
            f"SELECT group_concat(hand_id), {'total(cost)' if self._is_whole else each_cost} "
            f"FROM grades WHERE profile_id = ? AND {condition}",
            self._profile_id,
        )
        hands = _integers(listed)
        if self._is_whole:
            return _Decisions(hands, costs)
        are_here, by_id = np.isin(hands, self._ids), self._ids.argsort()
        worth = self._worth[by_id[self._ids.searchsorted(hands[are_here], sorter=by_id)]]
        return _Decisions(hands[are_here], float(_integers(costs)[are_here] @ worth) / _PARTS_OF_A_CENT)

    def _rows(self, numbers: list[int]) -> Iterator[StoredRow]:
        numbers = sorted(numbers)
        for start in range(0, len(numbers), _ROWS_TO_A_QUERY):
            wanted = numbers[start : start + _ROWS_TO_A_QUERY]
            for hand_id, number, ended, net, summary, split_id in self._read(
                "SELECT hand_id, number, ended, net, summary, split_id FROM results "
                f"WHERE profile_id = ? AND game = ? AND number IN ({','.join('?' * len(wanted))}) "
                "ORDER BY number",
                self._profile_id,
                self.game,
                *wanted,
            ):
                split = self._saved_splits.get(split_id, UNKNOWN_SPLIT)
                yield StoredRow(hand_id, self.game, number, ended, net, summary, split)


def _unit_for(game: Game, selection: Selection | None, splits: Iterable[ResultSplit]) -> Unit:
    if selection and selection.in_bets:
        return Unit.BETS if game is Game.HOME else Unit.ANTES
    return Unit.CHIPS if selection and {split.unit for split in splits} == {Unit.CHIPS} else Unit.DOLLARS


def _integers(listed: str | None) -> NDArray[np.int64]:
    return np.fromstring(listed or "", np.int64, sep=",")


def summary_of(read: Query, hand_id: int, profile_id: int) -> HandSummary:
    rows = read("SELECT summary FROM results WHERE hand_id = ? AND profile_id = ?", hand_id, profile_id)
    return (decode(rows[0][0], HandSummary) if rows else None) or _UNREADABLE


def finished_hand(read: Query, hand_id: int) -> Record:
    """The whole record, unseen cards included. A hand in progress is never given out."""
    for (text,) in read("SELECT record FROM hands WHERE id = ? AND status = 'finished'", hand_id):
        record = decode(text, HomeRecord) or decode(text, CasinoRecord)
        if record and record.is_over():
            return record
    raise InputError("The record of that hand cannot be read.")
