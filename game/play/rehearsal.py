"""A rehearsal for a real casino: a fixed number of hands on a budget, apart from the bankroll."""

from concurrent.futures import Executor
from typing import Self

from msgspec import Struct

from game.casino import Choice, PayTable, Stakes
from game.coach.casino import REHEARSAL_HANDS, Grade, parse_spot
from game.errors import InputError
from game.money import short_dollars
from game.play import chance
from game.play.casino import CasinoTable
from game.play.club import Club
from game.records import CasinoRecord
from game.records.profiles import own_key


class _Kept(Struct, frozen=True):
    """What is saved of a profile's latest rehearsal."""

    budget: int
    hand_number: int
    hand: CasinoRecord
    grades: tuple[Grade, ...]
    ended: bool


def check_budget(ante: int, budget: int) -> None:
    if budget < (needed := Stakes(ante).bankroll_needed):
        raise InputError(f"A hand needs {short_dollars(needed)}: both antes and three 1× bets.")


class Rehearsal(CasinoTable):
    """It is saved at every step, but apart from History. Its mistakes join the player's drills."""

    def __init__(self, club: Club, paytable: PayTable, ante: int, budget: int, executor: Executor) -> None:
        check_budget(ante, budget)
        self._club, self._key, self._own = club, _key_of(club), club.casino()
        seed = club.seed
        if seed is not None:
            seed = chance.source(seed, "rehearsal", self._own.schedule.answered).getrandbits(64)
        super().__init__(paytable, seed, None, executor, budget)
        self.stakes, self.budget = Stakes(ante), budget
        self.all_grades: tuple[Grade, ...] = ()
        self._ended = False

    @classmethod
    def latest(cls, club: Club, executor: Executor) -> Self | None:
        """The profile's last rehearsal as it was left, finished or not. None if it cannot be read."""
        kept: _Kept | None = club.setting(_key_of(club), None, _Kept)
        if kept is None or kept.hand.is_over() is None:
            return None
        hand, steps = kept.hand.play()
        try:
            for mistake in (grade for grade in kept.grades if not grade.correct):
                parse_spot(mistake.spot)
            rehearsal = cls(club, hand.paytable, hand.stakes.ante, kept.budget, executor)
        except InputError:
            return None
        rehearsal.bankroll = hand.bankroll if hand.over else hand.starting_bankroll
        rehearsal.hand_number, rehearsal.all_grades = kept.hand_number, kept.grades
        rehearsal._ended = kept.ended
        rehearsal._show(hand, steps)
        return rehearsal

    @property
    def finished(self) -> bool:
        spent = self.bankroll < self.stakes.bankroll_needed
        return self._ended or (self.between_hands and (spent or self.hand_number >= REHEARSAL_HANDS))

    @property
    def hands_played(self) -> int:
        return self.hand_number - (not self.between_hands)

    def deal(self, stakes: Stakes) -> None:
        super().deal(stakes)
        self._keep()

    def decide(self, choice: Choice) -> None:
        super().decide(choice)
        self.all_grades += self.grades[-1:]
        self._keep()
        self._own.learn_from(self.grades[-1:])

    def end(self) -> None:
        """Stop early. A hand in progress does not count toward the result."""
        self._ended = True
        self._keep()

    def _keep(self) -> None:
        assert self._hand is not None
        kept = _Kept(self.budget, self.hand_number, CasinoRecord.of(self._hand), self.all_grades, self._ended)
        self._club.set_setting(self._key, kept)


def _key_of(club: Club) -> str:
    return own_key("rehearsal", club.profile.id)
