"""What the stack and the loop ask of a scene. `Scene` adds the app, which owns the stack."""

from collections.abc import Iterable

import pygame

from game.casino import PayTable
from game.home import Rules
from game.play.decor import Decor
from scenes.shell.destinations import Topic
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.stage.room import TableShape
from scenes.widgets.controls import Controls


class Layer:
    overlay = False  # an overlay is drawn over the darkened scene below, which waits
    keeps_phones = False  # phones are served while any scene that keeps them is open
    decor: Decor | None = None  # in place of the profile's own, here and in whatever opens over this
    runs_table = False  # under any other scene the table is paused, and its phones are told
    in_motion = False  # if so, a label may come a few frames late, so that cards and chips move evenly
    help_topic: Topic = None  # the rules or the pay table in play, which help opens on

    def __init__(self) -> None:
        self.ui = Controls()

    @property
    def shows_a_secret(self) -> bool:
        """At a shared screen. The frame that takes it away is drawn whole, and at once."""
        return False

    def handle(self, event: pygame.Event) -> None:
        """Input, while this is on top."""

    def take_file(self, contents: Rules | PayTable) -> bool:
        """Open what a dropped file holds, if it belongs here, and say whether it did."""
        return False

    @property
    def unsaved_work(self) -> str:
        """What closing this would lose, as in `the names that you typed`. The player is asked first."""
        return ""

    def covered(self) -> None:
        """Another scene is taking its place on top."""

    def uncovered(self) -> None:
        """The scene is on top again."""

    def advance(self, seconds: float) -> bool:
        """Move on in time, and say whether the picture changed."""
        return False

    @property
    def expecting(self) -> bool:
        """Whether work is under way elsewhere, so that the loop must keep looking in."""
        return False

    def pictures(self, canvas: Canvas) -> Iterable[Picture]:
        """Artwork that later frames may need, most urgent first. It is rendered in the background."""
        return ()

    @property
    def next_backdrops(self) -> tuple[TableShape | None, ...]:
        """That of the screen likely to follow, to be rendered in the background. None is the bare room."""
        return ()

    def draw(self, canvas: Canvas) -> None:
        """Everything but the controls, which are drawn on top."""
