"""Where the best Down bet differs from the Across bet, put into a few sentences that say exactly where."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from game.cards import rank_symbol
from game.casino.solver.spots import Spots
from game.casino.solver.values import CHOICES, StartTotals
from game.coach.casino.words import choice_name, runs

Mask = NDArray[np.bool_]


def down_exceptions(totals: StartTotals, across: int) -> tuple[str, ...]:
    """Sentences such as `Bet 1× if left or right is 5.` In every other case, repeat the Across bet."""
    best = totals.best_down(across)
    return tuple(
        f"{choice_name(CHOICES[bet])} if {condition}."
        for bet in sorted(set(best.tolist()) - {across}, reverse=True)
        for condition in _conditions(totals.spots, best == bet)
    )


def _conditions(spots: Spots, wanted: Mask) -> Iterator[str]:
    """Cover the wanted pairs and no others, each time with the shortest condition of those that add most."""
    first, second = spots.first, spots.second
    allowed = np.ones((len(spots.rank),) * 2, bool)  # a pair that cannot be dealt may go either way
    allowed[first, second] = allowed[second, first] = wanted
    uncovered = wanted.copy()

    def wordings(kind: int) -> Iterator[tuple[Mask, Callable[[], str]]]:
        others = allowed[kind]
        ones = np.asarray(allowed[:, others].all(axis=1))
        new = uncovered & _between(spots, ones, others)
        needed = np.zeros_like(ones)
        needed[first[new]] = needed[second[new]] = True
        for sides in (
            (ones, others),
            (ones & needed, others & needed),
            (ones & needed, others & needed & ~ones),
        ):
            yield _between(spots, *sides), partial(_both_sides, spots, *sides)
        group = others | (np.arange(len(others)) == kind)
        unpaired = _between(spots, group, group) & (spots.rank[first] != spots.rank[second])
        if wanted[unpaired].all():
            yield unpaired, lambda: f"left and right are unpaired and both {_kinds(spots, group)}"

    while uncovered.any():
        found = [each for kind in np.union1d(first[uncovered], second[uncovered]) for each in wordings(kind)]
        gains = [np.count_nonzero(pairs & uncovered) for pairs, _ in found]
        most = max(gains)
        widest = {say(): pairs for (pairs, say), gain in zip(found, gains, strict=True) if gain == most}
        text = min(widest, key=len)
        uncovered &= ~widest[text]
        yield text


def _between(spots: Spots, ones: Mask, others: Mask) -> Mask:
    """The pairs with one card from each set of kinds."""
    return ones[spots.first] & others[spots.second] | others[spots.first] & ones[spots.second]


def _both_sides(spots: Spots, ones: Mask, others: Mask) -> str:
    fewer, more = sorted((ones, others), key=np.count_nonzero)
    if fewer.all():
        return "left and right are any cards at all"
    if more.all():
        return f"left or right is {_kinds(spots, fewer)}"
    if (fewer == more).all():
        return f"left and right are both {_kinds(spots, fewer)}"
    return f"one card is {_kinds(spots, fewer)}, and the other {_kinds(spots, more)}"


def _kinds(spots: Spots, chosen: Mask) -> str:
    """`2–5/J or off-suit 6–10`. A card is suited if it is in the suit of both hole cards."""
    partly = np.isin(spots.rank, spots.rank[~chosen])
    parts = {"": ~partly, "suited ": partly & spots.in_suit, "off-suit ": partly & ~spots.in_suit}
    ranks = {prefix: set(spots.rank[chosen & part].tolist()) for prefix, part in parts.items()}
    return " or ".join(prefix + "/".join(map(_span, runs(found))) for prefix, found in ranks.items() if found)


def _span(ranks: list[int]) -> str:
    ends = dict.fromkeys(rank_symbol(rank) for rank in (ranks[0], ranks[-1]))
    return ("–" if len(ranks) > 2 else "/").join(ends)
