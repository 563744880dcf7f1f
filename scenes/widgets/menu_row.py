"""A wide entry of the title or pause menu."""

from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import BRASS_TILE, DARK_TILE
from scenes.widgets.buttons import Button, Command
from scenes.widgets.controls import Controls

_DARK = DARK_TILE._replace(
    fill=palette.PANEL_TOP, fill_to=palette.PANEL_BOTTOM, halo="#00000066", blur=7, drop=4
)
_URGED = _DARK._replace(fill=palette.GREEN_FELT[0], fill_to=palette.GREEN_FELT[1], edge=palette.MONEY)


class MenuRow(Button):
    """The focused row is brass, and the pointer moves the focus."""

    def __init__(self, ui: Controls, area: FRect, icon: str, label: str, note: str, command: Command) -> None:
        super().__init__(ui, area, label, command)
        self.icon, self.note, self.is_urged = icon, note, False
        ui.outlines_focus = False
        if ui.focused is None:
            ui.focus(self)

    def on_hovered(self) -> None:
        super().on_hovered()
        self.ui.focus(self)

    def paint(self, canvas: Canvas) -> None:
        chosen = self.ui.focused is self
        area = self.paint_face(
            canvas, self.area, BRASS_TILE if chosen else _URGED if self.is_urged else _DARK
        )
        ink, soft, accent = (
            (palette.ON_BRASS,) * 3 if chosen else (palette.TEXT, palette.SECONDARY, palette.BRASS)
        )
        if not self.note:
            wide = area.w > 300
            canvas.icon(
                self.icon, (area.left + (44 if wide else 26), area.centery), 32 if wide else 26, accent
            )
            left = area.left + (84 if wide else 47)
            canvas.label(
                self.label,
                (left, area.centery),
                fonts.serif(23 if wide else 20),
                ink,
                fit=area.right - left - 10,
            )
            return
        left = area.left + 84
        canvas.icon(self.icon, (area.left + 44, area.centery), 48, accent)
        canvas.text(self.label, (left, area.centery - 12), fonts.HEADING, ink, fit=area.w - 134)
        canvas.text(self.note, (left, area.centery + 16), fonts.NOTE, soft, fit=area.w - 134)
        canvas.icon("chevron-right", (area.right - 32, area.centery), 28, accent)
