"""Grades finished home hands in the background."""

import logging
from concurrent.futures import Executor, Future

from msgspec.structs import replace

from game.coach.home.luck import luck
from game.coach.home.mistakes import judgements
from game.play.attempts import Attempt
from game.play.circuit.goals import Goal, new_stars
from game.play.circuit.rooms import room_of
from game.play.coaching import reads_from
from game.play.evening import Evening
from game.records import HomeRecord, seen
from game.records.codec import decode
from game.records.reviews import Review, Unreviewed, judged_hands, latest_unreviewed, save_review, visit_with
from game.records.store import Store

_MOST_FAILURES = 20  # then the worker is taken to be unusable until the next start


def review(stored: str, earlier: seen.Seen = ()) -> Review:
    """A game night's review uses only what the whole table saw, since everyone there can open History."""
    record = decode(stored, HomeRecord)
    if record is None or not record.is_over():
        return Review()
    if record.viewer is None:
        return Review(dict(enumerate(luck(record.as_seen().play()[1], public=True))))
    _, steps = record.play()
    judged = judgements(steps, record.viewer, reads_from(earlier))
    judged = tuple(replace(each, hinted=each.decision in record.hinted) for each in judged)
    return Review(dict(enumerate(luck(steps))), {record.viewer: judged})


class Reviews:
    """One hand at a time, latest first, so that the bots who share the worker never wait behind a backlog."""

    def __init__(self, store: Store, executor: Executor) -> None:
        self._store, self._executor = store, executor
        self._running: tuple[Unreviewed, Future[Review]] | None = None
        self._failed: set[int] = set()
        self._caught_up: object = None  # the store's revision when no hand was left to review

    @property
    def busy(self) -> bool:
        return self._running is not None

    def seen_before(self, hand_id: int) -> seen.Seen:
        """The hands that the coach knew when this one was played."""
        return seen.at_the_table(self._store.read, hand_id, including=False)

    def seen_up_to(self, hand_id: int | None) -> seen.Seen:
        return seen.at_the_table(self._store.read, hand_id, including=True)

    def seen_of(self, profile_id: int) -> seen.Seen:
        return seen.played_by(self._store.read, profile_id)

    def poll(self) -> bool:
        """Call often. Says whether a review was just stored."""
        stored = self._store_what_is_done()
        idle = self._running is None and len(self._failed) < _MOST_FAILURES
        if idle and self._store.revision != self._caught_up:
            if hand := latest_unreviewed(self._store, self._failed):
                self._running = (
                    hand,
                    self._executor.submit(review, hand.record, self.seen_before(hand.hand_id)),
                )
            else:
                self._caught_up = self._store.revision
        return stored

    def _store_what_is_done(self) -> bool:
        if self._running is None or not self._running[1].done():
            return False
        (hand, work), self._running = self._running, None
        try:
            found = work.result()
        except Exception:
            logging.getLogger(__name__).exception(
                "A hand could not be reviewed. It waits for the next start."
            )
            self._failed.add(hand.hand_id)
            return False
        save_review(self._store, hand, found, self._stars_earned(hand.hand_id, found))
        return True

    def _stars_earned(self, hand_id: int, found: Review) -> list[Goal]:
        """They are saved with the hand, so that no later change to a goal can take them away."""
        read = self._store.read
        table_id, state = visit_with(read, hand_id) or (0, "")
        evening = decode(state, Evening)
        if not (evening and (room := room_of(evening.plan))):
            return []
        judged = next(iter(found.judgements.values()), ())
        hands = (
            replace(each, judgements=judged) if each.hand_id == hand_id else each
            for each in judged_hands(read, table_id)
        )
        return new_stars(room, Attempt(evening, tuple(hands), is_open=True))
