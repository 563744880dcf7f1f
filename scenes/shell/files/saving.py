"""Choosing where a file goes."""

import os
from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path

from game.errors import InputError
from game.records.files import writing
from scenes.shell.app import App
from scenes.shell.dialog import ask, dismiss, tell
from scenes.shell.files.browser import Browser
from scenes.shell.files.paths import has_suffix, in_lines, safe_file_name
from scenes.shell.progress import ProgressOverlay
from scenes.stage import palette
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.action_bar import Offer


class Saving(Browser):
    def __init__(self, app: App, title: str, name: str, write: Callable[[Path], object]) -> None:
        super().__init__(app, title, "Save", Path(name).suffix, name)
        self._name, self._write = name, write

    def name_in_a_new_folder(self) -> str:
        return self._name

    def take(self, path: Path) -> None:
        if not has_suffix(path, self.suffix):
            path = Path(f"{path}{self.suffix}")
        if os.path.lexists(path):
            offers = [dismiss(), Offer("Replace", Shortcut.REPLACE, palette.FOLD, lambda: self._save(path))]
            ask(self.app, "Replace this file?", f"{path.name} already exists.", offers)
        else:
            self._save(path)

    def _save(self, path: Path) -> None:
        try:
            with writing(path):
                steps = self._write(path)
        except InputError as error:
            self.refuse(error)
            return
        saved = partial(self._saved, path)
        if isinstance(steps, Generator):
            self.app.stack.push(ProgressOverlay(self.app, "Saving…", steps, saved, self.refuse))
        else:
            saved()

    def _saved(self, path: Path) -> None:
        self.remember(path)
        self.close_then(lambda: tell(self.app, "Saved", f"{path.name} is in\n{in_lines(path.parent)}"))


def ask_to_save(app: App, title: str, suggested_name: str, write: Callable[[Path], object]) -> None:
    """The file gets the suffix of `suggested_name`. An InputError from `write` is shown in place.

    Where writing takes long, `write` returns its `Steps`, and they are shown and can be cancelled.
    """
    app.stack.push(Saving(app, title, safe_file_name(suggested_name), write))
