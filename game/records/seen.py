"""The recent home hands that reads are made from."""

from game.records.reader import Query

Seen = tuple[tuple[int, str], ...]  # each hand's id and its record as stored, oldest first

_STEP = 100  # the oldest hands are dropped this many at a time, so that reads can mostly be added to


def at_the_table(read: Query, hand_id: int | None, *, including: bool) -> Seen:
    """Those before this hand at its table, and perhaps the hand itself."""
    return _recent(
        read(
            "SELECT earlier.number, earlier.id, earlier.record "
            "FROM hands JOIN hands AS earlier USING (table_id) "
            "WHERE hands.id = ? AND earlier.number < hands.number + ? AND earlier.status = 'finished' "
            "ORDER BY earlier.number DESC LIMIT ?",
            hand_id,
            including,
            2 * _STEP,
        )
    )


def played_by(read: Query, profile_id: int) -> Seen:
    return _recent(
        read(
            "SELECT results.number, hand_id, record FROM results JOIN hands ON hands.id = hand_id "
            "WHERE profile_id = ? AND game = 'home' ORDER BY results.number DESC LIMIT ?",
            profile_id,
            2 * _STEP,
        )
    )


def _recent(latest_first: list[tuple[int, int, str]]) -> Seen:
    dropped = (latest_first[0][0] // _STEP - 1) * _STEP if latest_first else 0
    return tuple((hand_id, record) for number, hand_id, record in reversed(latest_first) if number > dropped)
