"""What every screen and overlay is built on."""

from collections.abc import Callable

import pygame

from scenes.shell.app import App
from scenes.shell.layer import Layer
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.presses import pressed


class Scene(Layer):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, Shortcut.FULL_SCREEN):
            if not event.repeat:
                self.app.change_settings(fullscreen=not self.app.window.is_full_screen)
            return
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
