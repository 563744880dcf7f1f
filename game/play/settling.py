"""Who pays whom. Amounts are cents, by player: above zero for one who is owed."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TypeVar

import numpy as np

Who = TypeVar("Who", bound=Hashable)

MOST_SETTLED_EXACTLY = 16


def less_average(nets: Mapping[Who, int]) -> dict[Who, int]:
    """The people share alike what they won from bots or lost to them, so that these add up to nothing.

    Leftover cents go one each to the biggest losers.
    """
    average = -(-sum(nets.values()) // len(nets)) if nets else 0  # rounded up
    losers = sorted(nets, key=nets.__getitem__)[: average * len(nets) - sum(nets.values())]
    return {who: net - average + (who in losers) for who, net in nets.items()}


def settle(owed: Mapping[Who, int]) -> list[tuple[Who, Who, int]]:
    """The fewest payments that leave everyone square, largest first: payer, payee and amount.

    A group that adds up to nothing needs one payment fewer than it has people, so the most groups are sought.
    """
    left = {who: amount for who, amount in owed.items() if amount}
    groups = list(_take_pairs(left))
    people = list(left)
    if len(people) > MOST_SETTLED_EXACTLY:
        groups.append(people)
    else:
        groups += [[people[at] for at in group] for group in _most_groups(list(left.values()))]
    payments = (each for group in groups for each in _largest_to_largest({who: owed[who] for who in group}))
    return sorted(payments, key=lambda payment: -payment[2])


def _take_pairs(left: dict[Who, int]) -> Iterator[list[Who]]:
    """Some shortest list always has a debt paid straight to an equal credit."""
    for payer in [who for who, amount in left.items() if amount < 0]:
        for payee in [who for who, amount in left.items() if amount == -left[payer]][:1]:
            del left[payer], left[payee]
            yield [payer, payee]


def _most_groups(amounts: Sequence[int]) -> Iterator[list[int]]:
    """Of positions. A subset is a bit mask, and holds a group more than its best part if it adds up."""
    totals, sizes = np.zeros(1, np.int64), np.zeros(1, np.int8)
    for amount in amounts:
        totals, sizes = np.concatenate((totals, totals + amount)), np.concatenate((sizes, sizes + 1))
    most, positions = np.zeros(len(totals), np.int8), range(len(amounts))
    for size in range(1, len(amounts) + 1):
        subsets = np.flatnonzero(sizes == size)
        most[subsets] = np.max([most[subsets & ~(1 << at)] for at in positions], 0) + (totals[subsets] == 0)
    subset, group = len(totals) - 1, []
    while subset:
        _, at = max((most[subset ^ 1 << at], at) for at in positions if subset >> at & 1)
        subset ^= 1 << at
        group.append(at)
        if totals[subset] == 0:
            yield group[::-1]
            group = []


def _largest_to_largest(owed: dict[Who, int]) -> Iterator[tuple[Who, Who, int]]:
    while min(owed.values()) < 0 < max(owed.values()):
        payer, payee = min(owed, key=owed.__getitem__), max(owed, key=owed.__getitem__)
        amount = min(-owed[payer], owed[payee])
        owed[payer] += amount
        owed[payee] -= amount
        yield payer, payee, amount
