"""What the ledger stores: when each game night's table ran, and which payments the host has marked."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import astuple

from game.records.reader import Query
from game.records.store import Store

_COLUMNS = "table_id, payer, payee, amount, status"


class Status(StrEnum):
    OPEN = "open"  # never stored: it is whatever is left to settle
    PAID = "paid"
    CARRIED = "carried"  # into the next evening


class ClosedTable(Struct, frozen=True):
    id: int
    began: float | None  # when its first and last hands ended, unless none is on record
    ended: float | None
    starts_evening: bool  # because the host said so
    state: str


class Marked(Struct, frozen=True):
    table_id: int  # the last of its evening when it was marked
    payer: str  # players' ids
    payee: str
    amount: int
    status: Status


def closed_game_nights(read: Query) -> list[ClosedTable]:
    """In the order that they were closed, whatever the clock said."""
    rows = read(
        "SELECT id, began, ended, starts_evening, state FROM tables "
        "WHERE kind = 'game-night' AND NOT is_open ORDER BY recency"
    )
    return [ClosedTable(*row) for row in rows]


def games_dealt(read: Query, table_id: int) -> tuple[str, ...]:
    """By name, for a table whose state does not list them."""
    rows = read(
        "SELECT title FROM hands JOIN results ON hand_id = hands.id JOIN splits ON splits.id = split_id "
        "WHERE table_id = ? GROUP BY title ORDER BY min(hands.number)",
        table_id,
    )
    return tuple(title for (title,) in rows if title)


def marked_payments(read: Query) -> list[Marked]:
    """In the order that they were marked."""
    rows = read(f"SELECT {_COLUMNS} FROM payments WHERE status IN ('paid', 'carried') ORDER BY id")
    return [
        Marked(table, payer, payee, amount, Status(status)) for table, payer, payee, amount, status in rows
    ]


def mark(store: Store, payments: Iterable[Marked]) -> None:
    rows = [astuple(payment) for payment in payments]
    insert = f"INSERT INTO payments ({_COLUMNS}) VALUES (?, ?, ?, ?, ?)"
    store.commit(lambda connection: connection.executemany(insert, rows))


def unmark(store: Store, payments: Iterable[Marked]) -> None:
    rows = [astuple(payment) for payment in payments]
    delete = (
        f"DELETE FROM payments WHERE id = (SELECT max(id) FROM payments WHERE ({_COLUMNS}) = (?, ?, ?, ?, ?))"
    )
    store.commit(lambda connection: connection.executemany(delete, rows))


def set_starts_evening(store: Store, table_id: int, starts: bool) -> None:
    store.execute("UPDATE tables SET starts_evening = ? WHERE id = ?", starts, table_id)
