"""The rules that change what a hand is worth: its lines, how many hole cards play, and what is wild."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from game.cards import Card
from game.cross import Place


class Use(StrEnum):
    TWO = "two"
    ANY = "any"


class Wild(StrEnum):
    NONE = "none"
    MIDDLE = "middle"
    MIDDLE_AND_HOLE = "middle-and-hole"
    MIDDLE_RANK = "middle-rank"


class Variant(NamedTuple):
    """What a batch needs of the rules. Places are positions in a row of the board."""

    lines: tuple[tuple[int, ...], ...]
    use: Use
    wild: Wild = Wild.NONE
    middle: int = -1
    wild_ranks: tuple[int, ...] = ()
    high: bool = True
    low: bool = False
    qualifier: bool = False


def wild_cards(
    hole: Sequence[Card], cross: Mapping[Any, Card], wild: Wild, ranks: Collection[int] = ()
) -> frozenset[Card]:
    """Which of these hole cards and face-up cards are wild now: by their `ranks`, or by the middle."""
    found = [card for card in (*hole, *cross.values()) if card.rank in ranks]
    middle = cross.get(Place.MIDDLE)
    if middle is not None and wild != Wild.NONE:
        cards = [middle]
        if wild != Wild.MIDDLE:
            cards += hole
        if wild == Wild.MIDDLE_RANK:
            cards += cross.values()
        found += [card for card in cards if card.rank == middle.rank]
    return frozenset(found)
