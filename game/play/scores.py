"""Every casino drill and rehearsal of a profile, kept as scores."""

import time
from collections.abc import Sequence
from enum import StrEnum
from typing import Self

from msgspec import Struct

from game.casino import Bet, PayTable
from game.casino.bets import DECISIONS
from game.casino.solver.values import ANTES
from game.coach.casino.grades import Accuracy, Grade, accuracy
from game.play.club import Club
from game.records.profiles import own_key
from game.records.results import Game
from game.records.splits import Selection


class Exercise(StrEnum):
    DRILL = "drill"
    REHEARSAL = "rehearsal"


class ExerciseScore(Struct, frozen=True):
    """`ended` is in seconds from 1970."""

    exercise: Exercise
    ended: float
    ante: int
    accuracy: dict[Bet, Accuracy]
    standard_pays: bool = True  # and no cap

    @classmethod
    def of(cls, exercise: Exercise, paytable: PayTable, ante: int, grades: Sequence[Grade]) -> Self:
        return cls(exercise, time.time(), ante, accuracy(grades), not (paytable.is_home_made or paytable.cap))

    def antes_lost(self, bet: Bet) -> float:
        return self.accuracy[bet].cost / self.ante


class Toll(Struct, frozen=True):
    """What mistakes have cost over whole hands, at each decision, as shares of the two antes."""

    hands: int
    added_edge: dict[Bet, float]

    def cost(self, ante: int, hands: int) -> int:
        """In cents, of playing that many more in the same way."""
        return round(sum(self.added_edge.values()) * ANTES * ante * hands)


class Scores:
    """Each is a setting of its own, so that keeping one costs the same however many there are."""

    def __init__(self, club: Club) -> None:
        self._club, self._profile = club, club.profile.id

    def keep(self, score: ExerciseScore, number: int | None = None) -> int:
        """In place of the score of that number, or as a new one. Returns its number."""
        if number is None:
            number = self._count() + 1
            self._club.set_setting(own_key("scores", self._profile), number)
        self._club.set_setting(self._key(number), score)
        return number

    def all(self) -> dict[int, ExerciseScore]:
        """By number, oldest first, without any that cannot be read."""
        found: dict[int, ExerciseScore] = {}
        for number in range(1, self._count() + 1):
            score: ExerciseScore | None = self._club.setting(self._key(number), None, ExerciseScore)
            if score and score.ante > 0 and set(score.accuracy) == set(DECISIONS):
                found[number] = score
        return found

    def toll(self) -> Toll:
        """At the table and in rehearsals, under standard pays. Drills would overstate it."""
        table = self._club.history(Game.CASINO, selection=Selection(in_bets=True))
        scores = (score for score in self.all().values() if score.standard_pays)
        rehearsals = [score for score in scores if score.exercise is Exercise.REHEARSAL]
        hands = table.count() + sum(score.accuracy[Bet.ACROSS].decisions for score in rehearsals)
        lost = {
            bet: made.cost / 100 + sum(score.antes_lost(bet) for score in rehearsals)
            for bet, made in table.accuracy().items()
        }
        return Toll(hands, {bet: antes / ANTES / max(1, hands) for bet, antes in lost.items()})

    def _count(self) -> int:
        return self._club.setting(own_key("scores", self._profile), 0)

    def _key(self, number: int) -> str:
        return own_key(f"score-{number}", self._profile)
