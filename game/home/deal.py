"""The cards of one home hand."""

from collections.abc import Sequence
from itertools import chain
from typing import Self

from msgspec import Struct

from game.cards import Card, refuse_repeats
from game.cross import PLACES
from game.errors import InputError


class Deal(Struct, frozen=True):
    """None stands for a card that a replayed hand does not know."""

    holes: tuple[tuple[Card | None, ...], ...]
    cross: tuple[Card | None, ...]  # top, right, bottom, left, middle

    def __post_init__(self) -> None:
        if len(self.cross) != len(PLACES):
            raise InputError(
                f"The cross has five cards (top, right, bottom, left, middle), not {len(self.cross)}."
            )
        refuse_repeats(chain(self.cross, *self.holes))

    @classmethod
    def from_deck(cls, deck: Sequence[Card | None], seats: int, hole_cards: int) -> Self:
        """Hole cards go out one at a time from the dealer's left; the next five make the cross."""
        dealt = seats * hole_cards
        holes = tuple(tuple(deck[seat:dealt:seats]) for seat in range(seats))
        return cls(holes, tuple(deck[dealt : dealt + len(PLACES)]))
