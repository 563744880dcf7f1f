"""The five places of the cross and its two lines."""

from enum import StrEnum


class Place(StrEnum):
    """Listed in the order in which a cross is written."""

    TOP = "top"
    RIGHT = "right"
    BOTTOM = "bottom"
    LEFT = "left"
    MIDDLE = "middle"


class Line(StrEnum):
    ACROSS = "across"
    DOWN = "down"

    @property
    def places(self) -> tuple[Place, Place, Place]:
        if self is Line.ACROSS:
            return Place.LEFT, Place.MIDDLE, Place.RIGHT
        return Place.TOP, Place.MIDDLE, Place.BOTTOM


PLACES = tuple(Place)
