"""A word on screen that explains itself."""

import pygame
from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.canvas import HEIGHT, WIDTH, Canvas
from scenes.stage.palette import faded
from scenes.stage.shapes import PANEL
from scenes.widgets.buttons import Button
from scenes.widgets.controls import Controls
from scenes.widgets.glossary import GLOSSARY

__all__ = ["GLOSSARY", "Term"]

_TIP = PANEL._replace(fill="#38322C", fill_to="#2A2521", radius=11, edge=faded(palette.BRASS, 0.7))
_TIP_WIDTH, _PADDING = 380, 18
_SCREEN = FRect(0, 0, WIDTH, HEIGHT).inflate(-24, -24)


def _share_of_width(canvas: Canvas, text: str, end: int) -> float:
    return canvas.measure(text[:end], fonts.BODY) / canvas.measure(text, fonts.BODY)


class Term(Button):
    """Lies over words that the scene draws, underlines the term in them, and explains it on hover or focus.

    `term` is a key of `GLOSSARY`, in any case. Clicks and keys pass through to the scene.
    """

    radius: float = 6

    def __init__(self, ui: Controls, area: FRect, term: str) -> None:
        self.meaning = GLOSSARY[term.lower()]
        super().__init__(ui, area, term[0].upper() + term[1:], lambda: None)

    def can_hover(self) -> bool:
        return False  # or a button underneath would not feel the pointer

    def process_event(self, event: pygame.Event) -> bool:
        return False

    def take_key(self, event: pygame.Event) -> bool:
        return False

    def paint(self, canvas: Canvas) -> None:
        for text, where in canvas.written:
            if self.area.collidepoint(where.center) and (start := text.lower().find(self.label.lower())) >= 0:
                left, right = (
                    where.left + where.w * _share_of_width(canvas, text, end)
                    for end in (start, start + len(self.label))
                )
                canvas.dotted_line((left, where.bottom + 4), right - left, palette.SECONDARY)
        pointed_at = self.area.collidepoint(self.ui.mouse_position)
        if self.usable and (self.ui.focused is self if self.ui.focus_shows else pointed_at):
            self.ui.on_top = self._paint_tip
        elif self.usable and pointed_at:
            self.ui.on_top = self.ui.on_top or self._paint_tip

    def _paint_tip(self, canvas: Canvas) -> None:
        room = _TIP_WIDTH - 2 * _PADDING
        tip = FRect(0, 0, _TIP_WIDTH, 56 + canvas.paragraph_height(self.meaning, room))
        tip.midbottom = self.area.centerx, self.area.top - 10
        if tip.top < _SCREEN.top:
            tip.top = self.area.bottom + 10
        tip.clamp_ip(_SCREEN)
        canvas.box(tip, _TIP)
        canvas.text(self.label, (tip.left + _PADDING, tip.top + 25), fonts.serif(21), palette.MONEY)
        canvas.paragraph(self.meaning, (tip.left + _PADDING, tip.top + 54), room)
