"""Hands that were called off at a game night. They have no result, and their cards are never given out."""

from datetime import datetime
from typing import NamedTuple

from game.home.seating import Player
from game.records.codec import decode
from game.records.reader import Query
from game.records.record import HomeRecord


class VoidedHand(NamedTuple):
    evening: datetime | None  # when its table finished a first hand, if it has
    number: int  # at that table
    game: str
    players: tuple[Player, ...]


def misdeals_of(read: Query, player_id: str) -> list[VoidedHand]:
    """Those that this person was dealt into, latest first."""
    rows = read(
        "SELECT began, number, record FROM tables CROSS JOIN hands ON table_id = tables.id "
        "WHERE kind = 'game-night' AND status = 'void' ORDER BY hands.id DESC"
    )
    return [
        VoidedHand(began and datetime.fromtimestamp(began), number, record.rules.name, record.players)
        for began, number, text in rows
        if (record := decode(text, HomeRecord)) and any(each.id == player_id for each in record.players)
    ]
