"""The terms of a freeze-out: its entry, its levels and its prizes."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from game.errors import InputError

PAYOUTS = ((100,), (70, 30), (50, 30, 20))  # the usual ones
MOST_PAID_PLACES = 4
LONGEST_LEVEL = 120  # in hands or in minutes
_FIRST_LEVELS = (1, 2, 3, 5, 8, 12, 20, 30, 50, 80)


class FreezeOut(Struct, frozen=True):
    """Levels count from 0. A table that was saved with no `entry` plays for its chips, as cash."""

    entry: int | None = None  # at set-up, None is as much as the starting chips
    payouts: tuple[int, ...] = PAYOUTS[0]  # percent of all entries, by place
    level_hands: int = 3
    level_minutes: int = 0  # of play; if there are any, hands are not counted
    late_levels: int = 0  # how many levels the entry stays open for

    def __post_init__(self) -> None:
        if self.entry is not None and self.entry <= 0:
            raise InputError("The entry must be above zero.")
        if not 1 <= len(self.payouts) <= MOST_PAID_PLACES or sum(self.payouts) != 100:
            raise InputError(f"Up to {MOST_PAID_PLACES} places are paid, and their shares add up to 100%.")
        if list(self.payouts) != sorted(self.payouts, reverse=True) or self.payouts[-1] <= 0:
            raise InputError("Each paid place gets something, and no more than the place above.")
        if not (1 <= self.level_hands <= LONGEST_LEVEL and 0 <= self.level_minutes <= LONGEST_LEVEL):
            raise InputError(f"A level lasts from 1 to {LONGEST_LEVEL} hands or minutes.")
        if self.late_levels < 0:
            raise InputError("Late entry cannot last for fewer than no levels.")

    def level_of(self, hand_number: int, minutes: int) -> int:
        """The level of this hand, if it is dealt after so much play."""
        if self.level_minutes:
            return minutes // self.level_minutes
        return max(0, hand_number - 1) // self.level_hands

    def prizes(self, still_in: Sequence[int], out: Sequence[int]) -> list[int]:
        """What each entrant wins, best first. `still_in` are stacks; `out` are places, which may be shared.

        Those who are still in share the top prizes by their chances of winning them.
        """
        assert self.entry is not None
        entrants = len(still_in) + len(out)
        pool = self.entry * entrants
        by_place = [Fraction(pool * percent, 100) for percent in self.payouts]
        won = _expected(still_in, by_place)
        won += [Fraction(sum(by_place[place - 1 :][: out.count(place)]), out.count(place)) for place in out]
        odd_cents = pool - sum(map(int, won))
        return [int(prize) + (index < odd_cents) for index, prize in enumerate(won)]


def multiple_at(level: int) -> int:
    """How many times the first stakes a level is played for. Past the list, they double."""
    last = len(_FIRST_LEVELS) - 1
    return _FIRST_LEVELS[min(level, last)] << min(max(0, level - last), 40)


def _expected(stacks: Sequence[int], prizes: Sequence[Fraction]) -> list[Fraction]:
    """The independent chip model: the chance of taking the best prize left is one's share of the chips."""
    expected = [Fraction(0)] * len(stacks)
    for winner, stack in enumerate(stacks if prizes else ()):
        rest = _expected([*stacks[:winner], *stacks[winner + 1 :]], prizes[1:])
        for player, prize in enumerate([*rest[:winner], prizes[0], *rest[winner:]]):
            expected[player] += Fraction(stack, sum(stacks)) * prize
    return expected
