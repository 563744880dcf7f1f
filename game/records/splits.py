"""What results are split by: the kind of table, the game, and its stakes."""

import sqlite3
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import astuple

from game.home.rules import Limit
from game.records.reader import Query
from game.records.record import HomeRecord, Record


class Venue(StrEnum):
    SOLO = "solo"
    GAME_NIGHT = "game-night"
    FREEZE_OUT = "freeze-out"
    CIRCUIT = "circuit"
    DAILY = "daily"
    CASINO = "casino"  # for the real bankroll
    CUSTOM_PAYS = "custom-pays"  # the casino game for trial money, under pays that may favor the player


class Unit(StrEnum):
    """What results are counted in. Amounts are hundredths of it."""

    DOLLARS = "dollars"
    CHIPS = "chips"
    BETS = "bets"
    ANTES = "antes"


class ResultSplit(Struct, frozen=True):
    venue: Venue
    title: str  # of the rules or the pay table
    limit: Limit
    stake: int  # the least bet, or one casino ante

    @property
    def unit(self) -> Unit:
        return Unit.CHIPS if self.venue is Venue.FREEZE_OUT else Unit.DOLLARS

    @property
    def stakes(self) -> tuple[Unit, int, Limit]:
        return self.unit, self.stake, self.limit

    def worth_in(self, unit: Unit) -> float:
        """What one cent or chip won here adds to a total. Chips add nothing to dollars."""
        if unit in (Unit.BETS, Unit.ANTES):
            return 100 / self.stake if self.stake > 0 else 0
        return self.unit is unit


UNKNOWN_SPLIT = ResultSplit(Venue.SOLO, "", Limit.FIXED, 0)


class Selection(Struct, frozen=True):
    """Which hands count, and in what. None takes any, except that home-made pays must be asked for."""

    venue: Venue | None = None
    title: str | None = None
    stakes: tuple[Unit, int, Limit] | None = None
    in_bets: bool = False

    def takes(self, split: ResultSplit) -> bool:
        return (
            (self.venue is split.venue if self.venue else split.venue is not Venue.CUSTOM_PAYS)
            and self.title in (None, split.title)
            and self.stakes in (None, split.stakes)
        )


def split_of(kind: str, freeze_out: bool, record: Record) -> ResultSplit:
    if isinstance(record, HomeRecord):
        rules = record.rules
        return ResultSplit(
            Venue.FREEZE_OUT if freeze_out else Venue(kind), rules.name, rules.limit, rules.bet
        )
    paytable = record.paytable
    return ResultSplit(
        Venue.CUSTOM_PAYS if paytable.is_home_made else Venue.CASINO,
        paytable.name,
        Limit.FIXED,
        record.stakes.ante,
    )


def id_of_split(connection: sqlite3.Connection, split: ResultSplit) -> int:
    values, columns = astuple(split), "(venue, title, betting, stake)"
    connection.execute(f"INSERT OR IGNORE INTO splits {columns} VALUES (?, ?, ?, ?)", values)
    return int(
        connection.execute(f"SELECT id FROM splits WHERE {columns} = (?, ?, ?, ?)", values).fetchone()[0]
    )


def saved_splits(read: Query) -> dict[int, ResultSplit]:
    rows = read("SELECT id, venue, CAST(title AS TEXT), betting, CAST(stake AS INTEGER) FROM splits")
    return {
        key: ResultSplit(Venue(venue), title, Limit(limit), stake)
        for key, venue, title, limit, stake in rows
        if venue in tuple(Venue) and limit in tuple(Limit)
    }
