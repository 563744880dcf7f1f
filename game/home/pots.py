"""Pots are derived from what each player has paid."""

from collections.abc import Sequence

from msgspec import Struct


class Pot(Struct, frozen=True):
    amount: int
    contenders: tuple[int, ...]


def layer_pots(paid: Sequence[int], live: Sequence[int]) -> tuple[Pot, ...]:
    """The main pot, then each side pot. Folded chips fall into the layers of the players still in."""
    pots, floor = [], 0
    for ceiling in sorted({paid[seat] for seat in live} - {0}):
        amount = sum(min(total, ceiling) - min(total, floor) for total in paid)
        pots.append(Pot(amount, tuple(seat for seat in live if paid[seat] >= ceiling)))
        floor = ceiling
    return tuple(pots)


def split_pot(amount: int, winners: int, smallest_chip: int) -> tuple[int, ...]:
    """Shares in whole chips. The odd chips go one each to the first winners."""
    each, odd = divmod(amount // smallest_chip, winners)
    return tuple((each + (index < odd)) * smallest_chip for index in range(winners))
