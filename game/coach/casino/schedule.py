"""Mistakes come back until they are answered correctly."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Self

from msgspec import Struct

from game.casino import Bet
from game.casino.solver import StartingHand
from game.coach.casino.grades import Grade
from game.coach.casino.spot import parse_spot
from game.errors import InputError

_PAUSE = 3  # other decisions between a mistake and its return
_MOST_KEPT = 500  # the schedule is saved with every hand, so it must stay small


class Repetition(Struct, frozen=True):
    spot: str
    due: int  # once this many decisions have been made


class Schedule(Struct, frozen=True):
    """An immutable value. Store it with msgspec, or rebuild it from stored grades with `Schedule().after`."""

    reviews: tuple[Repetition, ...] = ()
    answered: int = 0
    just_reviewed: bool = False

    def after(self, grades: Iterable[Grade]) -> Self:
        """The schedule once these decisions, from drills or from the table, have been made."""
        due = {review.spot: review.due for review in self.reviews}
        answered, just_reviewed = self.answered, self.just_reviewed
        for grade in grades:
            answered += 1
            just_reviewed = due.pop(grade.spot, None) is not None
            if not grade.correct:
                due[grade.spot] = answered + _PAUSE
        reviews = tuple(Repetition(*review) for review in due.items())
        return type(self)(reviews[-_MOST_KEPT:], answered, just_reviewed)

    def due(self, bet: Bet | None = None, hand: StartingHand | None = None) -> str | None:
        """The oldest mistake to ask again now, or None for a fresh spot. A backlog takes every other turn."""
        if self.just_reviewed:
            return None
        for review in self.reviews:
            if review.due <= self.answered:
                with suppress(InputError):  # a spot that was damaged on the disk
                    view = parse_spot(review.spot)
                    if bet in (None, view.deciding) and hand in (None, StartingHand.of(view.hole)):
                        return review.spot
        return None
