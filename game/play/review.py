"""Grades finished home hands in the background."""

import logging
from concurrent.futures import Executor, Future

from game.coach.home.luck import luck
from game.coach.home.mistakes import clear_mistakes
from game.records import HomeRecord
from game.records.codec import decode
from game.records.reviews import Review, Unreviewed, latest_unreviewed, save_review
from game.records.store import Store

_MOST_FAILURES = 20  # then the worker is taken to be unusable until the next start


def review(stored: str) -> Review:
    """A game night's review uses only what the whole table saw, since everyone there can open History."""
    record = decode(stored, HomeRecord)
    if record is None or not record.is_over():
        return Review()
    if record.viewer is None:
        return Review(dict(enumerate(luck(record.as_seen().play()[1], public=True))))
    _, steps = record.play()
    return Review(dict(enumerate(luck(steps))), {record.viewer: clear_mistakes(steps, record.viewer)})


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

    def poll(self) -> bool:
        """Call often. Says whether a review was just stored."""
        stored = self._store_what_is_done()
        idle = self._running is None and len(self._failed) < _MOST_FAILURES
        if idle and self._store.revision != self._caught_up:
            if hand := latest_unreviewed(self._store, self._failed):
                self._running = hand, self._executor.submit(review, hand.record)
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
        save_review(self._store, hand, found)
        return True
