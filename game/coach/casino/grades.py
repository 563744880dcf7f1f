"""How good a decision was, and what a run of decisions adds up to."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from game.casino import Bet, Choice, PayTable, Stakes
from game.casino.bets import DECISIONS
from game.casino.solver import analyze
from game.coach.casino.words import small_amount


class GradeVerdict(StrEnum):
    BEST = "best"  # or worth exactly as much
    FINE = "fine"  # not the best, but what the strategy card says
    MISTAKE = "mistake"


class Grade(Struct, frozen=True):
    """One decision, as five strings and a number. `cost` is an expected value, in cents and not whole."""

    spot: str
    bet: Bet
    choice: Choice
    best: Choice  # of those that the bankroll allowed
    verdict: GradeVerdict
    cost: float

    @property
    def correct(self) -> bool:
        return self.verdict is not GradeVerdict.MISTAKE

    @property
    def label(self) -> str:
        """`Best play`, `Fine, costs 2¢` or `Mistake, costs $6.78`."""
        if self.verdict is GradeVerdict.BEST:
            return "Best play" if self.choice is self.best else "As good as the best play"
        return f"{self.verdict.capitalize()}, costs {small_amount(self.cost)}"


class Accuracy(Struct, frozen=True):
    """`cost` is what the mistakes cost, in cents."""

    decisions: int
    correct: int
    cost: int

    @property
    def label(self) -> str:
        """Rounded down, so that 100% means no mistakes."""
        return f"{100 * self.correct // self.decisions}%" if self.decisions else "—"


def accuracy(grades: Iterable[Grade]) -> dict[Bet, Accuracy]:
    """For each of the three decisions."""
    by_bet: dict[Bet, list[Grade]] = {bet: [] for bet in DECISIONS}
    for grade in grades:
        by_bet[grade.bet].append(grade)
    return {
        bet: Accuracy(
            len(made),
            sum(grade.correct for grade in made),
            round(sum(grade.cost for grade in made if not grade.correct)),
        )
        for bet, made in by_bet.items()
    }


class Edges(Struct, frozen=True):
    """What perfect play makes on average, for each cent of one ante and of the bonus."""

    ante: float
    bonus: float

    def worth(self, stakes: Stakes, grades: Iterable[Grade]) -> float:
        """A hand's worth in cents, with the luck taken out: perfect play's worth, less what was given up.

        The actual result minus this is luck, which averages zero while the bankroll allows every bet.
        """
        return self.ante * stakes.ante + self.bonus * stakes.bonus - sum(grade.cost for grade in grades)


def edges(paytable: PayTable) -> Edges:
    analysis = analyze(paytable)
    return Edges(float(analysis.expected_value), -analysis.bonus_house_edge)
