"""A lesson is fixed cards, played by the real rules, with stops for the guide to speak."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from pygame import FRect

from scenes.shell.destinations import Topic
from scenes.stage.canvas import Canvas
from scenes.stage.director import Director
from scenes.tables.casino.stage import CasinoStage
from scenes.tables.home.stage import HomeStage
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command


class Stop(NamedTuple):
    """The guide's words, and the move that they ask for. With no move, the player just reads on."""

    title: str
    words: str
    move: str = ""
    pointing_at: Sequence[FRect] = ()


class Lesson(Protocol):
    title: str
    topic: Topic
    director: Director[Any]
    stops: Sequence[tuple[int, Stop]]  # each comes after this many of the director's steps

    @property
    def stage(self) -> HomeStage | CasinoStage: ...

    def offers(self, move: str, make_it: Command) -> list[Offer]:
        """The table's usual buttons, with only this move open."""

    def draw(self, canvas: Canvas) -> None: ...
