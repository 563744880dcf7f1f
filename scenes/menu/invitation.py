"""A card that lies on the title's felt, and leads to the Circuit or the Daily deal."""

from collections.abc import Callable
from datetime import date

from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import BRASS_TILE, PANEL, Box
from scenes.widgets.buttons import Command
from scenes.widgets.controls import Controls
from scenes.widgets.menu_row import MenuRow

Emblem = Callable[[Canvas, FRect], object]  # draws in an area of 8 by 5


def draw_calendar_leaf(canvas: Canvas, area: FRect, day: date) -> None:
    canvas.box(area, Box(palette.PAPER, "#F3E7CB", 8, palette.DARK_BRASS))
    canvas.text(f"{day:%A}".upper(), (area.centerx, area.top + 17), fonts.bold(15), palette.RED_INK, "center")
    canvas.text(str(day.day), (area.centerx, area.top + 46), fonts.serif_bold(36), palette.INK, "center")


class Invitation(MenuRow):
    def __init__(
        self, ui: Controls, area: FRect, emblem: Emblem, caption: str, label: str, note: str, command: Command
    ) -> None:
        super().__init__(ui, area, "", label, note, command)
        self._emblem, self._caption = emblem, caption

    def paint(self, canvas: Canvas) -> None:
        chosen = self.ui.focused is self
        area = self.paint_face(canvas, self.area, BRASS_TILE if chosen else PANEL._replace(radius=12))
        ink, soft, accent = (
            (palette.ON_BRASS,) * 3 if chosen else (palette.TEXT, palette.SECONDARY, palette.BRASS)
        )
        self._emblem(canvas, FRect(area.left + 14, area.top + 14, 112, 70))
        left, room = area.left + 140, area.w - 152
        canvas.text(self._caption.upper(), (left, area.top + 32), fonts.LABEL, accent, fit=room)
        canvas.text(self.label, (left, area.top + 62), fonts.HEADING, ink, fit=room)
        canvas.text(self.note, (area.left + 16, area.bottom - 22), fonts.regular(18), soft, fit=area.w - 30)
