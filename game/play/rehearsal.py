"""A rehearsal for a real casino: a fixed number of hands on a budget, apart from the bankroll."""

from concurrent.futures import Executor

from game.casino import Choice, PayTable, Stakes
from game.coach.casino import REHEARSAL_HANDS, Grade
from game.errors import InputError
from game.money import short_dollars
from game.play import chance
from game.play.casino import CasinoTable


def check_budget(ante: int, budget: int) -> None:
    if budget < (needed := Stakes(ante).bankroll_needed):
        raise InputError(f"A hand needs {short_dollars(needed)}: both antes and three 1× bets.")


class Rehearsal(CasinoTable):
    """Its hands are not saved. Its mistakes join the drill schedule of the player's `own` table."""

    def __init__(
        self, own: CasinoTable, paytable: PayTable, ante: int, budget: int, executor: Executor
    ) -> None:
        check_budget(ante, budget)
        seed = own.seed
        if seed is not None:
            seed = chance.source(seed, "rehearsal", own.schedule.answered).getrandbits(64)
        super().__init__(paytable, seed, None, executor, budget)
        self.stakes, self.budget = Stakes(ante), budget
        self.all_grades: list[Grade] = []
        self._own = own

    @property
    def finished(self) -> bool:
        spent = self.bankroll < self.stakes.bankroll_needed
        return self.between_hands and (spent or self.hand_number >= REHEARSAL_HANDS)

    @property
    def hands_played(self) -> int:
        return self.hand_number - (not self.between_hands)

    def decide(self, choice: Choice) -> None:
        super().decide(choice)
        self.all_grades.append(self.grades[-1])
        self._own.learn_from(self.grades[-1:])
