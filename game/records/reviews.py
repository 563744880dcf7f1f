"""The coach's findings on home hands, which are stored some time after the hands themselves."""

import sqlite3
from collections.abc import Mapping

from msgspec import Struct

from game.coach.home.mistakes import Mistake
from game.records.codec import decode, encode
from game.records.marks import MISTAKE
from game.records.record import HomeRecord
from game.records.results import turned_for
from game.records.store import Store


class Unreviewed(Struct, frozen=True):
    hand_id: int
    record: str  # as it is stored


class Review(Struct, frozen=True):
    """By seat. A seat that is left out had no luck, or made no clear mistake."""

    luck: Mapping[int, float] = {}
    mistakes: Mapping[int, tuple[Mistake, ...]] = {}


def latest_unreviewed(store: Store, besides: set[int]) -> Unreviewed | None:
    rows = store.read(
        "SELECT hand_id, record FROM results INDEXED BY results_to_review JOIN hands ON hands.id = hand_id "
        f"WHERE luck IS NULL AND game = 'home' AND hand_id NOT IN ({','.join('?' * len(besides))}) "
        "ORDER BY hand_id DESC LIMIT 1",
        *besides,
    )
    return Unreviewed(*rows[0]) if rows else None


def save_review(store: Store, hand: Unreviewed, review: Review) -> None:
    """Nothing is written if the hand has gone meanwhile, with its profile or to a restored backup."""
    stages = _stages(hand.record) if any(review.mistakes.values()) else {}

    def write(connection: sqlite3.Connection) -> None:
        people = connection.execute(
            "SELECT profile_id, seat FROM results JOIN hands ON hands.id = hand_id "
            "WHERE hand_id = ? AND record = ?",
            (hand.hand_id, hand.record),
        )
        for profile_id, seat in people.fetchall():
            connection.execute(
                "UPDATE results SET luck = ? WHERE hand_id = ? AND profile_id = ?",
                (review.luck.get(seat, 0), hand.hand_id, profile_id),
            )
            for each in review.mistakes.get(seat, ()):
                judged = stages[each.decision], each.choice, each.best, each.cost, MISTAKE
                connection.execute(
                    "INSERT OR REPLACE INTO grades VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    (hand.hand_id, each.decision, profile_id, *judged),
                )

    store.commit(write)


def _stages(stored: str) -> dict[int, str]:
    """The round of each decision, as it is stored."""
    record = decode(stored, HomeRecord)
    hands = {len(step.after.decisions): step.after for step in record.play()[1]} if record else {}
    views = {decision: hand.view() for decision, hand in hands.items()}
    return {at: encode(turned_for(view, len(view.history) - 1)) for at, view in views.items() if view.history}
