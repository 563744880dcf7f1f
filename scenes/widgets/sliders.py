"""Things that are dragged: the slider and the scroll bar."""

from collections.abc import Callable
from typing import Any, cast

import pygame
from pygame import FRect
from pygame_gui.elements import UIButton, UIHorizontalSlider, UIVerticalScrollBar

from scenes.stage import palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.shapes import PILL, Box
from scenes.widgets.buttons import Unpainted
from scenes.widgets.controls import Control, Controls
from scenes.widgets.presses import is_click

BAR_ROOM = 18
_TRACK = Box("#FFFFFF1F")
_KNOB = Box("#FFF0C4", palette.BRASS, halo="#00000080", blur=3, drop=2)


class _Dragged(Control):
    sliding_button: UIButton | None

    def respond_in(self, rect: pygame.Rect) -> None:
        super().respond_in(rect)
        if self.sliding_button:
            self.sliding_button.set_hold_range(rect.inflate(100, 100).size)  # pygame_gui sets it only once


class Slider(_Dragged, UIHorizontalSlider):
    """Chooses one of the numbers in `span`."""

    radius = PILL

    def __init__(
        self,
        ui: Controls,
        area: FRect,
        label: str,
        span: range,
        value: int,
        on_change: Callable[[int], object],
    ) -> None:
        self.ui, self.area, self.label, self._span, self.on_change = ui, area, label, span, on_change
        super().__init__(pygame.Rect(area), 0.0, (0.0, 1.0), ui)
        self.show_value(value)
        ui.add(self)

    def show_value(self, value: int) -> None:
        self._index = min(range(len(self._span)), key=lambda index: abs(self._span[index] - value))
        self.set_current_value(self._index / (len(self._span) - 1))

    def take_key(self, event: pygame.Event) -> bool:
        step = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(event.key, 0)
        if step:
            self._choose(self._index + step)
            self.show_value(self._span[self._index])
        return bool(step)

    def process_event(self, event: pygame.Event) -> bool:
        if not (
            is_click(event) and self.usable and self.area.collidepoint(event.pos) and self.sliding_button
        ):
            return False
        # A click on the track brings the knob there and takes hold of it.
        self.set_current_value((event.pos[0] - self.area.left - 10) / (self.area.w - 20), warn=False)
        self._choose(round(self.current_value * (len(self._span) - 1)))
        self.sliding_button.held = True
        return True

    def update(self, time_delta: float) -> None:
        super().update(time_delta)
        if self.grabbed_slider:
            self._choose(round(self.current_value * (len(self._span) - 1)))

    def paint(self, canvas: Canvas) -> None:
        track = around(self.area.center, self.area.w - 20, 8)
        filled = track.w * self._index / (len(self._span) - 1)
        canvas.box(track, _TRACK)
        canvas.box(FRect(track.topleft, (filled, track.h)), Box(palette.BRASS))
        canvas.box(around((track.left + filled, track.centery), 26, 26), _KNOB)

    def _choose(self, index: int) -> None:
        if index != self._index and 0 <= index < len(self._span):
            self._index, self.ui.changed = index, True
            self.on_change(self._span[index])


class ScrollBar(_Dragged, UIVerticalScrollBar):
    """Scrolls the rows of `area` one whole row at a time: by wheel, by keys when focused, or by dragging."""

    radius = 8
    hotkeys = (pygame.K_PAGEUP, pygame.K_PAGEDOWN)
    keeps_bar_room = False  # with no bar too, so that columns do not move when the list grows

    def __init__(self, ui: Controls, area: FRect, label: str, rows_showing: int) -> None:
        self.ui, self.area, self.label, self.rows_showing = ui, area, label, rows_showing
        self.first_row = self.rows = 0
        super().__init__(_right_edge(area), 1.0, ui)
        if thumb := self.sliding_button:  # its themed picture would be made again for every new row
            thumb.drawable_shape = cast(Any, Unpainted(thumb.rect))
        ui.add(self)

    @property
    def overflows(self) -> bool:
        return self.rows > self.rows_showing

    @property
    def bar_room(self) -> float:
        """What the rows leave free at their right."""
        return BAR_ROOM if self.keeps_bar_room or self.overflows else 0

    @property
    def usable(self) -> bool:
        return bool(self.visible) and self.overflows

    @property
    def last_first_row(self) -> int:
        return max(0, self.rows - self.rows_showing)

    def respond_in(self, rect: pygame.Rect) -> None:
        super().respond_in(_right_edge(self.area))

    def set_rows(self, rows: int) -> None:
        self.rows = rows
        self.set_visible_percentage(self._share_showing)
        self.scroll_to(self.first_row)

    def scroll_to(self, row: int) -> None:
        self.first_row = max(0, min(row, self.last_first_row))
        self.set_scroll_from_start_percentage(self._share_scrolled * (1 - self._share_showing))

    def take_key(self, event: pygame.Event) -> bool:
        moves = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_HOME: -self.rows, pygame.K_END: self.rows}
        before = self.first_row
        self.scroll_to(before + moves.get(event.key, 0))
        return self.first_row != before

    def take_hotkey(self, event: pygame.Event) -> None:
        self.scroll_to(self.first_row + self.rows_showing * (1 if event.key == pygame.K_PAGEDOWN else -1))

    def process_event(self, event: pygame.Event) -> bool:
        wheeled = event.type == pygame.MOUSEWHEEL and self.area.collidepoint(self.ui.mouse_position)
        if wheeled:
            self.scroll_to(self.first_row - event.y)
        return wheeled

    def update(self, time_delta: float) -> None:
        super().update(time_delta)
        if self.grabbed_slider and self.usable:
            share = min(1, self.start_percentage / (1 - self._share_showing))
            self.first_row, self.ui.changed = round(share * self.last_first_row), True

    def paint(self, canvas: Canvas) -> None:
        if self.usable:
            track = FRect(self.area.right - 10, self.area.top, 4, self.area.h)
            length = track.h * self._share_showing
            canvas.box(track, _TRACK)
            top = track.top + (track.h - length) * self._share_scrolled
            canvas.box(FRect(track.left, top, track.w, length), Box(palette.DARK_BRASS))

    @property
    def _share_showing(self) -> float:
        return min(1, max(24 / self.area.h, self.rows_showing / max(1, self.rows)))

    @property
    def _share_scrolled(self) -> float:
        return self.first_row / max(1, self.last_first_row)


def _right_edge(area: FRect) -> pygame.Rect:
    return pygame.Rect(area.right - 16, area.top, 16, area.h)


def warm_up_sliders() -> None:
    """pygame_gui loads a font and a theme for the first of each, which would hold up a table as it opens."""
    ui, area = Controls(), FRect(0, 0, 100, 100)
    Slider(ui, area, "", range(2), 0, int)
    ScrollBar(ui, area, "", 1)
