"""History as a spreadsheet, and hands as files. Neither holds a card that its viewer did not see."""

import csv
import io
import re
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import TextIO

from game.cards import format_cards
from game.records.files import replacing, save_file
from game.records.history import HandRow, History, StoredRow, finished_hand
from game.records.reader import Query
from game.records.wording import outcome

_COLUMNS = (
    "game",
    "hand",
    "ended",
    "rules",
    "stake",
    "hole",
    "cross",
    "line",
    "outcome",
    "net",
    "table",
    "limit",
    "unit",
    "declared",
)
_ROWS_TO_A_STEP = 1000


def export_hand(read: Query, hand_id: int, path: str | Path) -> None:
    save_file(path, finished_hand(read, hand_id).as_seen())


def export_csv(rows: Iterable[StoredRow], path: str | Path) -> None:
    with spreadsheet(path, _COLUMNS) as file:
        csv.writer(file).writerows(_cells(row.decoded()) for row in rows)


def exporting_csv(history: History, path: str | Path, executor: Executor) -> Generator[float, None, None]:
    """The executor words the rows. Each step is quick, and gives the share that is done.

    Closing it early leaves any old file as it was.
    """
    rows, done = history.stored_rows(), 0
    with spreadsheet(path, _COLUMNS) as file:
        while batch := list(islice(rows, _ROWS_TO_A_STEP)):
            lines = executor.submit(_lines, batch)
            yield done / history.count()
            while not lines.done():
                yield done / history.count()
            file.write(lines.result())
            done += len(batch)


@contextmanager
def spreadsheet(path: str | Path, columns: Iterable[str]) -> Iterator[TextIO]:
    # Without the byte-order mark, Excel misreads names with accents.
    with replacing(path) as partial, partial.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerow(columns)
        yield file


def never_a_formula(name: str) -> str:
    """Where a spreadsheet splits cells at semicolons, one inside a name starts a cell too."""
    return re.sub(r"(^|;)(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])", r"\1'", name)


def as_number(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def _lines(rows: Iterable[StoredRow]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(_cells(row.decoded()) for row in rows)
    return text.getvalue()


def _cells(row: HandRow) -> tuple[object, ...]:
    summary = row.summary
    return (
        row.game,
        row.number,
        row.ended.isoformat(" ", "seconds"),
        never_a_formula(summary.title),
        as_number(summary.stake),
        format_cards(summary.hole),
        format_cards(summary.cross),
        never_a_formula(summary.line or ""),
        outcome(summary),
        as_number(row.net),
        row.split.venue,
        row.split.limit,
        row.split.unit,
        summary.declared,
    )
