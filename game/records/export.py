"""History as a spreadsheet, and hands as files. Neither holds a card that its viewer did not see."""

import csv
import re
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path

from game.cards import format_cards
from game.records.files import replacing, save_file
from game.records.history import HandRow, finished_hand
from game.records.reader import Read

_COLUMNS = ("game", "hand", "ended", "rules", "stake", "hole", "cross", "line", "outcome", "net")


def export_hand(read: Read, hand_id: int, path: str | Path) -> None:
    save_file(path, finished_hand(read, hand_id).as_seen())


def export_csv(rows: Iterable[HandRow], path: str | Path) -> None:
    # Without the byte-order mark, Excel misreads names with accents.
    with replacing(path) as partial, partial.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_COLUMNS)
        writer.writerows(map(_cells, rows))


def _cells(row: HandRow) -> tuple[object, ...]:
    summary = row.summary
    return (
        row.game,
        row.number,
        row.ended.isoformat(" ", "seconds"),
        _never_a_formula(summary.title),
        Decimal(summary.stake).scaleb(-2),
        format_cards(summary.hole),
        format_cards(summary.cross),
        summary.line,
        summary.outcome,
        Decimal(row.net).scaleb(-2),
    )


def _never_a_formula(name: str) -> str:
    """Where a spreadsheet splits cells at semicolons, one inside a name starts a cell too."""
    return re.sub(r"(^|;)(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])", r"\1'", name)
