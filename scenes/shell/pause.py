"""The pause menu, over a table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.shapes import PANEL
from scenes.widgets.buttons import Command
from scenes.widgets.menu_row import MenuRow

_ROW_HEIGHT, _GAP = 58, 10


class PauseEntry(NamedTuple):
    icon: str
    label: str
    command: Command


class Pause(Scene):
    overlay = True

    def __init__(self, app: App, note: str, own_entries: Sequence[PauseEntry] = ()) -> None:
        super().__init__(app)
        self._note = note
        entries = [
            PauseEntry("play", "Resume", lambda: None),
            PauseEntry("settings", "Settings", lambda: app.open(to.Settings())),
            PauseEntry("help", "How to play", lambda: app.open(to.Help(app.stack.top.help_topic))),
            *own_entries,
            PauseEntry("menu", "Main menu", app.stack.pop_to_first),
            PauseEntry("close", "Quit", app.quit),
        ]
        self._area = around((800, 440), 480, 134 + len(entries) * (_ROW_HEIGHT + _GAP))
        for index, (icon, label, command) in enumerate(entries):
            row = FRect(
                self._area.left + 28, self._area.top + 116 + index * (_ROW_HEIGHT + _GAP), 424, _ROW_HEIGHT
            )
            MenuRow(self.ui, row, icon, label, "", partial(self.close_then, command))

    def draw(self, canvas: Canvas) -> None:
        area = self._area
        canvas.box(area, PANEL)
        canvas.text("Paused", (area.centerx, area.top + 46), fonts.serif(32), align="center")
        canvas.text(
            self._note, (area.centerx, area.top + 84), fonts.NOTE, palette.SECONDARY, "center", fit=440
        )
