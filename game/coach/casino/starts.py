"""The chart of the 169 starting hands, for any pay table."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.casino import Choice, PayTable
from game.casino.solver import STARTING_HANDS, StartingHand, best_choice, choice_values
from game.casino.solver.values import totals_for
from game.coach.casino.exceptions import down_exceptions
from game.coach.casino.spot import DEFAULT_ANTE
from game.coach.casino.words import hands_listed, small_amount, times
from game.ranking import rank_name

_CLOSE = Fraction(1, 10)  # of an ante
_LEGEND_WIDTH = 42


class ChartEntry(Struct, frozen=True):
    """`values` are in cents. Unless one of the `exceptions` applies, the Down bet repeats the Across bet."""

    hand: StartingHand
    values: Mapping[Choice, int]
    best: Choice
    remark: str
    exceptions: tuple[str, ...]


class Chart(Struct, frozen=True):
    """`entries` run row by row, 13 to a row. `legend` and `shares` (of deals) hold the choices in use."""

    entries: tuple[ChartEntry, ...]
    legend: Mapping[Choice, str]
    shares: Mapping[Choice, float]


class _Solved(NamedTuple):
    values: dict[Choice, Fraction]
    best: Choice
    exceptions: tuple[str, ...]


def chart(paytable: PayTable, ante: int = DEFAULT_ANTE) -> Chart:
    solved = _solve(paytable.pays)
    groups = {
        choice: hands
        for choice in reversed(Choice)
        if (hands := [hand for hand in STARTING_HANDS if solved[hand].best is choice])
    }
    entries = tuple(
        ChartEntry(
            hand,
            {choice: round(value * ante) for choice, value in values.items()},
            best,
            _remark(hand, values, groups[best], ante),
            exceptions,
        )
        for hand, (values, best, exceptions) in solved.items()
    )
    deals = sum(hand.ways for hand in STARTING_HANDS)
    shares = {choice: sum(hand.ways for hand in hands) / deals for choice, hands in groups.items()}
    legend = {choice: _described(hands) for choice, hands in groups.items()}
    legend[max(shares, key=shares.__getitem__)] = "Everything else" if len(groups) > 1 else "Every hand"
    return Chart(entries, legend, shares)


@lru_cache(maxsize=4)
def _solve(pays: tuple[int, ...]) -> dict[StartingHand, _Solved]:
    solved = {}
    for hand in STARTING_HANDS:
        values = choice_values(PayTable(pays=pays), hand.cards)
        best = best_choice(values)
        exceptions = down_exceptions(totals_for(pays, hand), best.antes) if best.antes else ()
        solved[hand] = _Solved(values, best, exceptions)
    return solved


def _remark(
    hand: StartingHand, values: Mapping[Choice, Fraction], alike: Sequence[StartingHand], ante: int
) -> str:
    best = best_choice(values)
    rival = best_choice({choice: values[choice] for choice in Choice if choice not in (best, Choice.TWO)})
    gap = values[best] - values[rival]
    if best is Choice.FOLD:
        lead = "Too weak to play"
    elif best is Choice.ONE:
        lead = "Wins on average, yet worth only 1×" if values[best] > 0 else "Loses on average, yet worth 1×"
    elif not hand.paired and all(other.paired or other == hand for other in alike):
        lead = "The only unpaired hand worth 3×"
    else:
        lead = "Strong enough for 3×"
    doing = "folding" if rival is Choice.FOLD else f"betting {times(rival)}"
    if not gap:
        return f"{lead}, though {doing} is just as good."
    return f"{lead}{'. It is close' if gap < _CLOSE else ''}: {doing} costs {small_amount(gap * ante)}."


def _described(hands: Sequence[StartingHand]) -> str:
    """`Every pair, QJs` or `Offsuit, no pair, top card Five or less`."""
    top = max(hand.high for hand in hands)
    if set(hands) == {hand for hand in STARTING_HANDS if hand.low < hand.high <= top and not hand.suited}:
        return f"Offsuit, no pair, top card {rank_name(top)} or less"
    text = hands_listed(hands)
    text = text[0].upper() + text[1:]
    return text if len(text) <= _LEGEND_WIDTH else f"{len(hands)} starting hands"
