"""Hands that were called off at a game night. They have no result, and their cards are never given out."""

from datetime import datetime
from typing import NamedTuple

from game.home.seating import Player
from game.records.codec import decode
from game.records.reader import Query
from game.records.record import HomeRecord
from game.records.splits import Selection, split_of
from game.records.tables import TableSummary


class VoidedHand(NamedTuple):
    id: int
    evening: datetime | None  # when its table finished a first hand, if it has
    number: int  # at that table
    game: str
    players: tuple[Player, ...]


def misdeals_of(read: Query, player_id: str, selection: Selection, since: float) -> list[VoidedHand]:
    """Those that this person was dealt into, latest first. Each is as old as its table's latest hand."""
    rows = read(
        "SELECT hands.id, began, number, record, summary "
        "FROM tables CROSS JOIN hands ON table_id = tables.id "
        "WHERE kind = 'game-night' AND status = 'void' AND coalesce(ended, ?1) >= ?1 ORDER BY hands.id DESC",
        since,
    )
    return [
        VoidedHand(
            hand_id, began and datetime.fromtimestamp(began), number, record.rules.name, record.players
        )
        for hand_id, began, number, text, summary in rows
        if (record := decode(text, HomeRecord))
        and (table := decode(summary, TableSummary))
        and any(each.id == player_id for each in record.players)
        and selection.takes(split_of(table.kind, table.freeze_out, record))
    ]
