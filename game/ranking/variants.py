"""The two rules that change what a hand is worth: how many hole cards play, and what is wild."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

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


def wild_cards(hole: Sequence[Card], cross: Mapping[Place, Card], wild: Wild) -> frozenset[Card]:
    """Which of these hole cards and face-up cards are wild now. None is, until the middle is turned."""
    middle = cross.get(Place.MIDDLE)
    if middle is None or wild == Wild.NONE:
        return frozenset()
    cards = [middle]
    if wild != Wild.MIDDLE:
        cards += hole
    if wild == Wild.MIDDLE_RANK:
        cards += cross.values()
    return frozenset(card for card in cards if card.rank == middle.rank)
