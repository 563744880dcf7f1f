"""One try at a Daily deal, beside its par."""

from datetime import date

from msgspec import Struct

from game.play.attempts import Attempt, Judged
from game.play.daily.deal import HANDS, day_of, is_practice
from game.play.daily.par import Par
from game.play.grade import ChallengeGrade


class Scorecard(Struct, frozen=True):
    attempt: Attempt
    par: Par | None  # None while it is being worked out

    @property
    def day(self) -> date:
        return day_of(self.attempt.challenge)

    @property
    def is_practice(self) -> bool:
        return is_practice(self.attempt.challenge)

    @property
    def is_final(self) -> bool:
        return self.attempt.is_complete or not self.attempt.is_open

    @property
    def nets(self) -> list[int]:
        """From the first hand. One that was given up, or could not be resumed, loses its ante."""
        played = {hand.number: hand.net for hand in self.attempt.hands}
        count = HANDS if self.is_final else max(played, default=0)
        return [played.get(number, -self.attempt.evening.plan.rules.ante) for number in range(1, count + 1)]

    @property
    def pars(self) -> list[int]:
        """Only for hands that are behind the player, since the next one's would give it away."""
        return [hand.net for hand in (self.par or ())[: len(self.nets)]]

    @property
    def margins(self) -> list[int]:
        return [net - par for net, par in zip(self.nets, self.pars, strict=False)]

    @property
    def against_par(self) -> int | None:
        return sum(self.margins) if self.par else None

    @property
    def grade(self) -> ChallengeGrade:
        return ChallengeGrade.of(self.attempt.decisions)

    @property
    def mistakes(self) -> list[Judged]:
        """The costliest first."""
        erred = (each for each in self.attempt.decisions if each.judgement.cost)
        return sorted(erred, key=lambda each: -each.judgement.cost)
