"""A small button beside the table that shows its key."""

from collections.abc import Callable

from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_key_cap
from scenes.stage.shapes import DARK_TILE
from scenes.stage.shortcuts import Key
from scenes.widgets.buttons import Button, Command
from scenes.widgets.controls import Controls


class KeyedButton(Button):
    """With `is_on` it is a switch, and is ticked while on."""

    radius = 10

    def __init__(
        self,
        ui: Controls,
        area: FRect,
        label: str,
        key: Key,
        command: Command,
        is_on: Callable[[], bool] = bool,
    ) -> None:
        super().__init__(ui, area, label, command, (key,))
        self._key, self.is_on = key, is_on
        self.set_state(shown=False)

    def paint(self, canvas: Canvas) -> None:
        self.keep(canvas, (self._key, self.is_on()), self._paint)

    def _paint(self, canvas: Canvas) -> None:
        box = DARK_TILE._replace(radius=self.radius)
        area = self.paint_face(canvas, self.area, box._replace(edge=palette.MONEY) if self.is_on() else box)
        at = area.right - 16 - 4 * min(3, len(canvas.settings.keymap[self._key])), area.centery
        cap = draw_key_cap(canvas, self._key, at, palette.BRASS, fit=46)
        ticked = self.is_on() and cap.left - area.left > 70  # a long key leaves a small button only its edge
        left = area.left + (32 if ticked else 12)
        if ticked:
            canvas.icon("check", (area.left + 18, area.centery), 20, palette.MONEY)
        at = (left + cap.left - 6) / 2, area.centery
        canvas.label(self.label, at, fonts.semibold(18), align="center", fit=cap.left - left - 6)
