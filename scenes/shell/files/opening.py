"""Choosing a file to open."""

import os
from collections.abc import Callable
from pathlib import Path

from scenes.shell.app import App
from scenes.shell.files.browser import Browser


class Opening(Browser):
    def __init__(self, app: App, title: str, opened: Callable[[Path], object], suffix: str) -> None:
        super().__init__(app, title, "Open", suffix)
        self._opened = opened
        if self.entries:
            self.ui.focus(self.list)

    def take(self, path: Path) -> None:
        completed = Path(f"{path}{self.suffix}")
        if not os.path.lexists(path) and os.path.lexists(completed):
            path = completed
        self.close_then(lambda: self._opened(path))
        self.remember(path)


def ask_to_open(app: App, title: str, opened: Callable[[Path], object], suffix: str = ".toml") -> None:
    """The overlay has closed when `opened` runs, so that may open a scene. An InputError brings it back."""
    app.stack.push(Opening(app, title, opened, suffix))
