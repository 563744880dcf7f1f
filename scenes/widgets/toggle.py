"""A choice that is on or off."""

from collections.abc import Callable

import pygame
from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.shapes import WELL, Box
from scenes.widgets.buttons import Button
from scenes.widgets.controls import Controls


class CheckBox(Button):
    """`is_on` is asked at every frame, so the box always shows the truth."""

    radius = 8

    def __init__(
        self,
        ui: Controls,
        area: FRect,
        label: str,
        is_on: Callable[[], bool],
        set_on: Callable[[bool], object],
        note: str = "",
    ) -> None:
        super().__init__(ui, area, label, lambda: set_on(not is_on()))
        self.is_on, self.note = is_on, note

    def take_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_SPACE and self.ui.focus_shows:
            self.take_hotkey(event)
            return True
        return super().take_key(event)

    def paint(self, canvas: Canvas) -> None:
        area, opacity = self.paint_face(canvas, self.area, None), 1 if self.is_enabled else 0.45
        box = around((area.left + 20, area.centery), 24, 24)
        off = WELL._replace(radius=6, edge=palette.SECONDARY)
        canvas.box(box, Box(palette.BRASS, radius=6) if self.is_on() else off, opacity)
        if self.is_on():
            canvas.icon("check", box.center, 20, palette.ON_BRASS, opacity)
        left, room, y = area.left + 42, area.w - 48, area.centery - (11 if self.note else 0)
        canvas.text(self.label, (left, y), fonts.semibold(19), fit=room, opacity=opacity)
        canvas.text(
            self.note, (left, y + 23), fonts.regular(16), palette.SECONDARY, fit=room, opacity=opacity
        )
