"""The coach's findings on home hands, which are stored some time after the hands themselves."""

import sqlite3
from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.coach.home.mistakes import Judgement
from game.coach.home.rating import RatedHand
from game.records.codec import decode, encode
from game.records.marks import MISTAKE
from game.records.reader import Query
from game.records.record import HomeRecord
from game.records.results import turned_for
from game.records.store import Store


class Unreviewed(Struct, frozen=True):
    hand_id: int
    record: str  # as it is stored


class Review(Struct, frozen=True):
    """By seat. A seat that is left out had no luck, or is not graded."""

    luck: Mapping[int, float] = {}
    judgements: Mapping[int, tuple[Judgement, ...]] = {}


class JudgedHand(Struct, frozen=True):
    """One finished hand of a person who played alone."""

    hand_id: int
    number: int  # at its table
    net: int
    judgements: tuple[Judgement, ...] | None  # None until it is reviewed
    stars: tuple[str, ...] = ()  # the Circuit's goals that were met with it


def judged_hands(read: Query, table_id: int) -> tuple[JudgedHand, ...]:
    rows = read(
        "SELECT hand_id, hands.number, net, luck IS NULL, judgements, stars FROM hands "
        "JOIN results ON hand_id = hands.id WHERE table_id = ? ORDER BY hands.number",
        table_id,
    )
    return tuple(
        JudgedHand(
            hand_id,
            number,
            net,
            None if waits else decode(text, tuple[Judgement, ...]) or (),
            decode(stars, tuple[str, ...]) or (),
        )
        for hand_id, number, net, waits, text, stars in rows
    )


def visit_with(read: Query, hand_id: int) -> tuple[int, str] | None:
    """The id and stored state of the hand's table, if that is a visit to the Circuit."""
    rows = read(
        "SELECT table_id, state FROM hands JOIN tables ON tables.id = table_id "
        "WHERE hands.id = ? AND kind = 'circuit'",
        hand_id,
    )
    return rows[0] if rows else None


def rated_hands(read: Query, profile_id: int, most: int) -> list[RatedHand]:
    """The latest that were graded, oldest first. A game night's never are."""
    rows = read(
        "SELECT number, stake, judgements FROM results JOIN splits ON splits.id = split_id "
        "WHERE profile_id = ? AND game = 'home' AND judgements != '[]' AND stake > 0 "
        "ORDER BY number DESC LIMIT ?",
        profile_id,
        most,
    )
    return [RatedHand(at, bet, decode(text, tuple[Judgement, ...]) or ()) for at, bet, text in reversed(rows)]


def latest_unreviewed(store: Store, besides: set[int]) -> Unreviewed | None:
    rows = store.read(
        "SELECT hand_id, record FROM results INDEXED BY results_to_review JOIN hands ON hands.id = hand_id "
        f"WHERE luck IS NULL AND game = 'home' AND hand_id NOT IN ({','.join('?' * len(besides))}) "
        "ORDER BY hand_id DESC LIMIT 1",
        *besides,
    )
    return Unreviewed(*rows[0]) if rows else None


def save_review(store: Store, hand: Unreviewed, review: Review, stars: Sequence[str] = ()) -> None:
    """Nothing is written if the hand has gone meanwhile, with its profile or to a restored backup."""
    erred = any(each.cost for judged in review.judgements.values() for each in judged)
    stages = _stages(hand.record) if erred else {}

    def write(connection: sqlite3.Connection) -> None:
        people = connection.execute(
            "SELECT profile_id, seat FROM results JOIN hands ON hands.id = hand_id "
            "WHERE hand_id = ? AND record = ?",
            (hand.hand_id, hand.record),
        )
        for profile_id, seat in people.fetchall():
            found = review.judgements.get(seat, ())
            connection.execute(
                "UPDATE results SET luck = ?, judgements = ?, stars = ? WHERE hand_id = ? AND profile_id = ?",
                (
                    review.luck.get(seat, 0),
                    encode(found),
                    encode(stars) if stars else None,
                    hand.hand_id,
                    profile_id,
                ),
            )
            for each in (each for each in found if each.cost):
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
