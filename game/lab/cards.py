"""The board and the hands, as `showdown` and `odds` take them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.errors import InputError
from game.home import Rules
from game.records.typed import about

BOARD_HELP = "The cross: top, right, bottom, left, middle. Any other layout: row by row."

_Cards = TypeVar("_Cards", bound=Sequence[object])


def read_board(rules: Rules, typed: str, parse: Callable[[str, int], _Cards]) -> _Cards:
    places = rules.places
    with about("--cross"):
        cards = parse(typed, len(places))
        if len(cards) != len(places):
            raise InputError(f"Give {len(places)} cards ({', '.join(places)}), not {len(cards)}.")
    return cards


def read_holes(rules: Rules, hands: Sequence[str], parse: Callable[[str, int], _Cards]) -> list[_Cards]:
    holes = []
    for number, typed in enumerate(hands, 1):
        with about(f"player {number}"):
            holes.append(hole := parse(typed, rules.hole_cards))
            if len(hole) != rules.hole_cards:
                raise InputError(
                    f"The rules deal {rules.hole_cards} hole cards, not {len(hole)}. "
                    "Put each player's cards in one pair of quotes."
                )
    return holes
