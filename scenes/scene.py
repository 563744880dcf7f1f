"""What every screen and overlay is built on."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import pygame

from game.casino import PayTable
from game.home import Rules
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.widgets.controls import Controls

if TYPE_CHECKING:
    from scenes.app import App

Topic = Rules | PayTable | None


class Scene:
    overlay = False  # an overlay is drawn over the darkened scene below, which waits
    help_topic: Topic = None  # the rules or the pay table in play, which help opens on

    def __init__(self, app: "App") -> None:
        self.app = app
        self.ui = Controls()

    def handle(self, event: pygame.Event) -> None:
        if self.ui.handle(event):
            return
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            if not event.repeat:
                self.back()
        else:
            self.react(event)

    def react(self, event: pygame.Event) -> None:
        """An event that no control took."""

    def back(self) -> None:
        """What Esc does."""
        self.app.stack.pop()

    def close_then(self, command: Callable[[], object]) -> None:
        self.app.stack.pop()
        command()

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

    def draw(self, canvas: Canvas) -> None:
        """Everything but the controls, which are drawn on top."""
