"""What every screen and overlay is built on."""

from collections.abc import Callable

import pygame

from scenes.shell.app import App
from scenes.shell.layer import Layer


class Scene(Layer):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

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
        self.ask_to_discard(self.app.stack.pop)

    def ask_to_discard(self, command: Callable[[], object]) -> None:
        """Run a command that would lose this scene's `unsaved_work`: at once if there is none."""
        self.app.ask_to_discard([self], command)

    def close_then(self, command: Callable[[], object]) -> None:
        self.app.stack.pop()
        command()
