"""How a character leans, at any level."""

from msgspec import Struct


class Style(Struct, frozen=True):
    """Each trait runs from −1 to 1, and 0 is the level's own play."""

    loose: float = 0  # calls where others fold
    bold: float = 0  # bets and raises where others check and call
    bluff: float = 0  # bets with nothing
    trap: float = 0  # checks strong hands in order to raise


PLAIN = Style()
