"""A list of any length, of which one row is chosen. Only the rows in sight cost anything."""

from collections.abc import Callable

import pygame
from pygame import FRect

from scenes.stage import palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import STRIPE, Box
from scenes.widgets.buttons import ENTER
from scenes.widgets.controls import Controls
from scenes.widgets.presses import is_click, is_shortcut
from scenes.widgets.sliders import ScrollBar

_CHOSEN = Box("#E3B95F1A", radius=9, edge=palette.DARK_BRASS)


class RowList(ScrollBar):
    """A click or the arrow keys choose a row. Enter or a double click opens it."""

    def __init__(
        self,
        ui: Controls,
        area: FRect,
        label: str,
        rows_showing: int,
        paint_row: Callable[[Canvas, int, FRect], object],
        open_row: Callable[[int], object],
        on_choose: Callable[[int], object] = lambda row: None,
    ) -> None:
        self.paint_row, self.open_row, self.on_choose = paint_row, open_row, on_choose
        self.chosen: int | None = None
        super().__init__(ui, area, label, rows_showing)

    @property
    def usable(self) -> bool:
        return bool(self.visible) and self.rows > 0

    @property
    def in_sight(self) -> range:
        return range(self.first_row, min(self.rows, self.first_row + self.rows_showing))

    def row_area(self, row: int) -> FRect:
        height = self.area.h / self.rows_showing
        top = self.area.top + (row - self.first_row) * height
        return FRect(self.area.left, top + 1.5, self.area.w - self.bar_room, height - 3)

    def start_over(self, rows: int) -> None:
        self.chosen, self.first_row = None, 0
        self.set_rows(rows)

    def choose(self, row: int) -> None:
        self.chosen = row = max(0, min(row, self.rows - 1))
        self.scroll_to(max(row - self.rows_showing + 1, min(self.first_row, row)))
        self.on_choose(row)

    def take_key(self, event: pygame.Event) -> bool:
        if event.key in ENTER and self.chosen is not None and not is_shortcut(event):
            if not event.repeat:
                self.open_row(self.chosen)
            return True
        moves = {
            pygame.K_UP: -1,
            pygame.K_DOWN: 1,
            pygame.K_PAGEUP: -self.rows_showing,
            pygame.K_PAGEDOWN: self.rows_showing,
            pygame.K_HOME: -self.rows,
            pygame.K_END: self.rows,
        }
        if event.key not in moves:
            return False
        before = self.chosen if self.chosen in self.in_sight else None
        if before is None and event.key in (pygame.K_UP, pygame.K_DOWN):
            self.choose(self.first_row)
        else:
            self.choose((self.first_row if before is None else before) + moves[event.key])
        # Past either end a fresh press moves the focus on, and a held key does not.
        return self.chosen != before or event.repeat

    def set_focused(self, focused: bool) -> None:
        if focused and self.ui.focus_shows and self.rows and self.chosen not in self.in_sight:
            self.choose(self.first_row)

    def process_event(self, event: pygame.Event) -> bool:
        if is_click(event):
            for row in self.in_sight:
                if self.row_area(row).collidepoint(event.pos):
                    if not event.repeat:
                        self.choose(row)
                    elif row == self.chosen:
                        self.open_row(row)
                    return True
        return super().process_event(event)

    def update(self, time_delta: float) -> None:
        if self.overflows:
            super().update(time_delta)

    def paint(self, canvas: Canvas) -> None:
        for row in self.in_sight:
            area = self.row_area(row)
            if row == self.chosen or row % 2 == 0:
                canvas.box(area, _CHOSEN if row == self.chosen else STRIPE)
            self.paint_row(canvas, row, area)
        if self.overflows:
            super().paint(canvas)
