"""A lesson is fixed cards, played by the real rules, with stops for the guide to speak."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect


class Stop(NamedTuple):
    """The guide's words, and the move that they ask for. With no move, the player just reads on."""

    title: str
    words: str
    move: str = ""
    pointing_at: Sequence[FRect] = ()
