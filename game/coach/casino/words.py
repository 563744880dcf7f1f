"""Small pieces of the coach's wording."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby

from game.cards import RANKS
from game.casino import Choice
from game.casino.solver import StartingHand
from game.money import dollars


def choice_name(choice: Choice) -> str:
    """`Fold` or `Bet 3×`."""
    return "Fold" if choice is Choice.FOLD else f"Bet {times(choice)}"


def times(choice: Choice) -> str:
    return f"{choice.antes}×"


def small_amount(cents: float | Fraction) -> str:
    """An amount above zero: `under 1¢`, `17¢` or `$6.78`."""
    if cents < 1:
        return "under 1¢"
    return f"{round(cents)}¢" if round(cents) < 100 else dollars(round(cents))


def runs(numbers: Iterable[int]) -> list[list[int]]:
    """The numbers in rising order, split wherever one is skipped."""
    stretches = groupby(enumerate(sorted(numbers)), key=lambda item: item[1] - item[0])
    return [[number for _, number in stretch] for _, stretch in stretches]


def hands_listed(hands: Iterable[StartingHand]) -> str:
    """`every pair, AKs–ATs, QJs`."""

    def family(hand: StartingHand) -> tuple[bool, bool, int]:
        return not hand.paired, not hand.suited, 0 if hand.paired else -hand.high

    parts = []
    for _, members in groupby(sorted(hands, key=family), key=family):
        by_low = {hand.low: hand.label for hand in members}
        spans = [(run[-1], run[0]) for run in reversed(runs(by_low))]
        for high, low in spans:
            every_pair = high - low == len(RANKS) - 1
            parts.append("every pair" if every_pair else "–".join(dict.fromkeys((by_low[high], by_low[low]))))
    return ", ".join(parts)
