"""Every game night's evening: who won what, and who has yet to pay whom."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.errors import InputError
from game.home.seating import Player
from game.play.evening import Evening, Standing
from game.play.settling import less_average, settle
from game.records import payments as stored
from game.records.codec import decode
from game.records.payments import ClosedTable, Marked, Status
from game.records.reader import Query
from game.records.store import Store

LONGEST_BREAK = timedelta(hours=6)  # between the tables of one evening


class Payment(Struct, frozen=True):
    payer: Player
    payee: Player
    amount: int
    status: Status = Status.OPEN
    marked: Marked | None = None


class LedgerTable(Struct, frozen=True):
    id: int
    began: datetime | None
    evening: Evening
    games: tuple[str, ...]
    follows_on: bool  # soon enough after the table before it to be of the same evening


@dataclass(frozen=True)
class LedgerEvening:
    """Tables that settle together."""

    tables: tuple[LedgerTable, ...]
    marked: tuple[Payment, ...]
    brought_forward: tuple[Payment, ...]

    @property
    def began(self) -> datetime | None:
        return self.tables[0].began

    @property
    def games(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(game for table in self.tables for game in table.games))

    @property
    def hands(self) -> int:
        return sum(table.evening.hands_played for table in self.tables)

    @cached_property
    def results(self) -> list[Standing]:
        """Best first. Over several tables, places go by net."""
        if len(self.tables) == 1:
            return self.tables[0].evening.results()
        totals: dict[str, Standing] = {}
        for each in (result for table in self.tables for result in table.evening.results()):
            old = totals.get(each.player.id, Standing(each.player, 0, 0, 0, 0))
            totals[each.player.id] = replace(
                each, paid_in=old.paid_in + each.paid_in, paid_out=old.paid_out + each.paid_out
            )
        ranked = sorted(totals.values(), key=lambda each: -each.net)
        return [replace(each, place=1 + sum(other.net > each.net for other in ranked)) for each in ranked]

    @property
    def from_bots(self) -> int:
        """What the people won from bots, which nobody pays."""
        return sum(each.net for each in self.results if each.player.is_person)

    @cached_property
    def shares(self) -> dict[str, int]:
        """What each person settles for this evening's play, by id."""
        return less_average({each.player.id: each.net for each in self.results if each.player.is_person})

    @cached_property
    def payments(self) -> list[Payment]:
        """Largest first. Marking one never changes the others, and stands if more is played afterwards."""
        owed = Counter(self.shares)
        for payment in self.brought_forward:
            owed.subtract(_effect(payment))
        still_open: Counter[tuple[str, str, int]] = Counter()
        for early in range(len(self.marked) + 1):  # how many were marked when the amounts were different
            planned = Counter(settle(owed))
            later = Counter((each.payer.id, each.payee.id, each.amount) for each in self.marked[early:])
            if later <= planned:
                still_open = planned - later
                break
            owed.update(_effect(self.marked[early]))
        people = _by_id(self._players)
        unpaid = (Payment(people[payer], people[payee], amount) for payer, payee, amount in still_open)
        return sorted(
            (*self.marked, *unpaid), key=lambda each: (-each.amount, each.payer.name, each.payee.name)
        )

    def with_status(self, status: Status) -> list[Payment]:
        payments = self.payments if status is Status.OPEN else self.marked
        return [payment for payment in payments if payment.status is status]

    @property
    def _players(self) -> Iterable[Player]:
        for payment in (*self.brought_forward, *self.marked):
            yield from (payment.payer, payment.payee)
        yield from (each.player for each in self.results)


def read_ledger(read: Query) -> list[LedgerEvening]:
    """Oldest first. A table joins it when it closes."""
    groups: list[list[LedgerTable]] = []
    before: ClosedTable | None = None
    for row in stored.closed_game_nights(read):
        evening = decode(row.state, Evening)
        if evening is None or not (row.began or evening.biggest_pot):
            continue  # no hand was finished there
        began = None if row.began is None else datetime.fromtimestamp(row.began)
        games = evening.games_played or stored.games_dealt(read, row.id) or (evening.plan.title,)
        table = LedgerTable(row.id, began, evening, games, _follows(before, row))
        if row.starts_evening or not table.follows_on:
            groups.append([])
        groups[-1].append(table)
        before = row
    evenings: list[LedgerEvening] = []
    marks, people = stored.marked_payments(read), dict[str, Player]()
    for tables in groups:
        people |= _by_id(chair.player for table in tables for chair in table.evening.standings())
        ids = {table.id for table in tables}
        marked = (
            Payment(people[mark.payer], people[mark.payee], mark.amount, mark.status, mark)
            for mark in marks
            if mark.table_id in ids and {mark.payer, mark.payee} <= people.keys()
        )
        carried = evenings[-1].with_status(Status.CARRIED) if evenings else ()
        evenings.append(LedgerEvening(tuple(tables), tuple(marked), tuple(carried)))
    return evenings


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store = store

    def evenings(self) -> list[LedgerEvening]:
        """Oldest first."""
        return read_ledger(self._store.read)

    def latest(self) -> LedgerEvening | None:
        return next(reversed(self.evenings()), None)

    def mark(self, evening: LedgerEvening, payments: Sequence[Payment], status: Status) -> None:
        """Tick open payments off or carry them forward, or open marked ones again."""
        if status is Status.OPEN:
            stored.unmark(self._store, [each.marked for each in payments if each.marked])
            return
        last, unpaid = evening.tables[-1].id, (each for each in payments if not each.marked)
        stored.mark(
            self._store, [Marked(last, each.payer.id, each.payee.id, each.amount, status) for each in unpaid]
        )

    def split(self, evening: LedgerEvening, at: int) -> None:
        """Start a new evening with one of this one's tables."""
        later = {table.id for table in evening.tables[at:]}
        if any(each.marked and each.marked.table_id in later for each in evening.marked):
            raise InputError("Some payments were marked for these tables together. Untick them first.")
        stored.set_starts_evening(self._store, evening.tables[at].id, True)

    def rejoin(self, evening: LedgerEvening) -> None:
        """Undo the split that started this evening."""
        stored.set_starts_evening(self._store, evening.tables[0].id, False)


def _follows(before: ClosedTable | None, table: ClosedTable) -> bool:
    if before is None or before.ended is None or table.began is None:
        return False
    return abs(table.began - before.ended) <= LONGEST_BREAK.total_seconds()


def _effect(payment: Payment) -> Mapping[str, int]:
    """Of making it, on what each is owed."""
    return {payment.payer.id: payment.amount, payment.payee.id: -payment.amount}


def _by_id(players: Iterable[Player]) -> dict[str, Player]:
    return {player.id: player for player in players}
