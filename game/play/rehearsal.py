"""A rehearsal for a real casino: a fixed number of hands on a budget, apart from the bankroll."""

from concurrent.futures import Executor
from typing import Self

from msgspec import Struct

from game.casino import Choice, PayTable, Stakes
from game.coach.casino.grades import Grade
from game.coach.casino.spot import parse_spot
from game.coach.casino.trip import check_budget
from game.cross import PLACES
from game.errors import InputError
from game.play import chance
from game.play.casino import CasinoTable
from game.play.club import Club
from game.play.scores import Exercise, ExerciseScore, Scores
from game.records import CasinoRecord
from game.records.profiles import own_key


class _SavedRehearsal(Struct, frozen=True):
    """What is saved of a rehearsal."""

    budget: int
    hand_number: int
    hand: CasinoRecord
    grades: tuple[Grade, ...]
    ended: bool
    length: int = 50
    missed: tuple[CasinoRecord, ...] = ()  # the finished hands that hold a mistake
    number: int | None = None  # of its score


class Rehearsal(CasinoTable):
    """It is saved at every step, but apart from History. Its mistakes join the player's drills."""

    def __init__(
        self, club: Club, paytable: PayTable, stakes: Stakes, budget: int, length: int, executor: Executor
    ) -> None:
        check_budget(stakes, budget)
        self._club, self._profile, self._own = club, club.profile.id, club.casino()
        self._scores, seed = Scores(club), club.seed
        if seed is not None:
            seed = chance.source(seed, "rehearsal", self._own.schedule.answered).getrandbits(64)
        super().__init__(paytable, seed, None, executor, budget)
        self.stakes, self.budget, self.length = stakes, budget, length
        self.all_grades: tuple[Grade, ...] = ()
        self._missed: tuple[CasinoRecord, ...] = ()
        self._number: int | None = None
        self._ended = False

    @classmethod
    def kept(cls, club: Club, executor: Executor, number: int | None = None) -> Self | None:
        """The rehearsal with this score, or else the last, finished or not. None if it cannot be read."""
        kept: _SavedRehearsal | None = club.setting(_key(club.profile.id, number), None, _SavedRehearsal)
        if kept is None or kept.hand.is_over() is None:
            return None
        hand, steps = kept.hand.play()
        try:
            for mistake in (grade for grade in kept.grades if not grade.correct):
                parse_spot(mistake.spot)
            rehearsal = cls(club, hand.paytable, hand.stakes, kept.budget, kept.length, executor)
        except InputError:
            return None
        rehearsal._real = hand.bankroll if hand.over else hand.starting_bankroll
        rehearsal.hand_number, rehearsal.all_grades = kept.hand_number, kept.grades
        rehearsal.grades = kept.grades[len(kept.grades) - len(hand.choices) :]
        rehearsal._ended, rehearsal._missed, rehearsal._number = kept.ended, kept.missed, kept.number
        rehearsal._show(hand, steps)
        if rehearsal.finished and kept.number is None and kept.grades:  # the first release kept no scores
            rehearsal._keep()
        return rehearsal

    @property
    def finished(self) -> bool:
        spent = self.bankroll < self.stakes.bankroll_needed
        return self._ended or (self.between_hands and (spent or self.hand_number >= self.length))

    @property
    def hands_played(self) -> int:
        return self.hand_number - (not self.between_hands)

    def deal(self, stakes: Stakes) -> None:
        super().deal(stakes)
        self._keep()

    def decide(self, choice: Choice) -> None:
        super().decide(choice)
        assert self._hand is not None
        self.all_grades += self.grades[-1:]
        if self._hand.over and not all(grade.correct for grade in self.grades):
            self._missed += (CasinoRecord.of(self._hand),)
        self._keep()
        self._own.learn_from(self.grades[-1:])

    def end(self) -> None:
        """Stop early. A hand in progress does not count toward the result."""
        self._ended = True
        self._keep()

    def hand_with(self, mistake: Grade) -> CasinoRecord | None:
        """The finished hand in which it was made."""
        spot = parse_spot(mistake.spot)
        made, showing = (*spot.choices, mistake.choice), spot.cross.items()
        for record in self._missed:
            cross = dict(zip(PLACES, record.cross, strict=False))
            same = record.hole == spot.hole and showing <= cross.items()
            if same and record.decisions[: len(made)] == made and record.is_over():
                return record
        return None

    def _keep(self) -> None:
        assert self._hand is not None
        if scored := self.finished and self.all_grades:
            score = ExerciseScore.of(
                Exercise.REHEARSAL, self._hand.paytable, self.stakes.ante, self.all_grades
            )
            self._number = self._scores.keep(score, self._number)
        so_far = self.hand_number, CasinoRecord.of(self._hand), self.all_grades, self._ended
        kept = _SavedRehearsal(self.budget, *so_far, self.length, self._missed, self._number)
        self._club.set_setting(_key(self._profile), kept)
        if scored:
            self._club.set_setting(_key(self._profile, self._number), kept)


def _key(profile_id: int, number: int | None = None) -> str:
    return own_key("rehearsal" if number is None else f"rehearsal-{number}", profile_id)
