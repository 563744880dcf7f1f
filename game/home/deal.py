"""The cards of one home hand."""

from collections.abc import Sequence
from itertools import chain
from typing import Self

from msgspec import Struct

from game.cards import Card, refuse_repeats
from game.errors import InputError
from game.home.rules import Rules
from game.layouts import CROSS


class Deal(Struct, frozen=True):
    """None stands for a card that a replayed hand does not know."""

    holes: tuple[tuple[Card | None, ...], ...]
    cross: tuple[Card | None, ...]  # the board, in the order of the rules' places

    def __post_init__(self) -> None:
        refuse_repeats(chain(self.cross, *self.holes))

    @classmethod
    def from_deck(
        cls, deck: Sequence[Card | None], seats: int, hole_cards: int, places: int = len(CROSS.places)
    ) -> Self:
        """Hole cards go out one at a time from the dealer's left; the next ones make the board."""
        dealt = seats * hole_cards
        holes = tuple(tuple(deck[seat:dealt:seats]) for seat in range(seats))
        return cls(holes, tuple(deck[dealt : dealt + places]))

    @classmethod
    def for_rules(cls, rules: Rules, deck: Sequence[Card | None], seats: int) -> Self:
        return cls.from_deck(deck, seats, rules.hole_cards, len(rules.places))


def check_board(rules: Rules, board: Sequence[Card | None]) -> None:
    if len(board) != len(places := rules.places):
        whole = "cross has five" if rules.layout == CROSS.name else f"board has {len(places)}"
        raise InputError(f"The {whole} cards ({', '.join(places)}), not {len(board)}.")
