"""A declare at a shared screen. It has one target and takes no focus, so all three choices look the same."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.home.sides import Side
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import BUTTON_ROW, draw_key_cap
from scenes.stage.shapes import PANEL
from scenes.stage.tokens import draw_declare_token
from scenes.tables.home.decisions import DECLARE_KEYS
from scenes.widgets.presses import pressed

AREA = FRect(BUTTON_ROW.left, BUTTON_ROW.top, BUTTON_ROW.w, BUTTON_ROW.h + 3)
_BUTTONS = {pygame.BUTTON_LEFT: Side.HIGH, pygame.BUTTON_RIGHT: Side.LOW, pygame.BUTTON_MIDDLE: Side.BOTH}
_CLICKS = {Side.HIGH: "Left click", Side.LOW: "Right click", Side.BOTH: "Middle click"}


class DeclarePad:
    def __init__(self, declare: Callable[[Side], object]) -> None:
        self._declare = declare
        self._open_to: str | None = None
        self._ignore_for = 0.0

    def follow(self, player_id: str | None, ignore_for: float) -> None:
        if player_id != self._open_to:
            self._open_to, self._ignore_for = player_id, ignore_for

    def advance(self, seconds: float) -> None:
        self._ignore_for -= seconds

    @property
    def waking(self) -> bool:
        return self._open_to is not None and self._ignore_for > 0

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event was meant for the pad."""
        side = next((side for side, key in DECLARE_KEYS.items() if pressed(event, key)), None)
        if event.type == pygame.MOUSEBUTTONDOWN and AREA.collidepoint(event.pos):
            side = _BUTTONS.get(event.button)
        if side is None or self._open_to is None:
            return False
        if not (self.waking or event.repeat):
            self._declare(side)
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._open_to is None:
            return
        canvas.box(AREA, PANEL._replace(edge=palette.BRASS, edge_width=2))
        for index, (side, click) in enumerate(_CLICKS.items()):
            left = AREA.left + 6 + index * (AREA.w - 12) / 3
            draw_declare_token(canvas, side, (left + 34, AREA.centery), 62)
            draw_key_cap(canvas, DECLARE_KEYS[side], (left + 108, AREA.centery - 13), palette.MONEY)
            at = left + 108, AREA.centery + 16
            canvas.text(click, at, fonts.regular(16), palette.SECONDARY, "center", fit=80)
