"""A line of text that the player edits."""

from collections.abc import Callable

import pygame
from pygame import FRect
from pygame_gui.elements import UITextEntryLine

from game.names import visible_text
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.fonts import Font
from scenes.stage.shapes import WELL
from scenes.widgets.buttons import ENTER
from scenes.widgets.controls import Controls
from scenes.widgets.presses import is_click, is_shortcut

_PADDING = 12
_LONGEST = 120  # well past every limit, so that a long entry gets its message and is not silently cut
_KEYS_FOR_THE_SCENE = (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_ESCAPE, pygame.K_F1, *ENTER)
_FONT = fonts.semibold(20)


class Field(UITextEntryLine):
    """pygame_gui edits the text but never draws it: its renderer reads names as translation keys."""

    radius: float = 11
    hotkeys: tuple[int, ...] = ()

    def __init__(
        self,
        ui: Controls,
        area: FRect,
        label: str,
        text: str,
        on_change: Callable[[str], object],
        font: Font = _FONT,
        color: str = palette.TEXT,
    ) -> None:
        self.ui, self.area, self.label, self.on_change = ui, area, label, on_change
        self._font, self._color = font, color
        self._edges = [area.left + _PADDING]  # of the characters, as last painted
        self._anchor = 0
        self._just_focused = False
        self.faulty = False
        super().__init__(pygame.Rect(area), ui)
        self.set_text_length_limit(_LONGEST)
        self.paste_text_enabled = False
        self.set_text(text)
        ui.add(self)

    @property
    def usable(self) -> bool:
        return bool(self.visible and self.is_enabled)

    def rebuild(self) -> None:
        """There is no image to build."""

    def set_focused(self, focused: bool) -> None:
        self.ui.set_focus_set(self if focused else None)
        self._just_focused = focused
        if focused:
            self.edit_position = len(self.text)
            self.select_range = [0, len(self.text)]

    def take_key(self, event: pygame.Event) -> bool:
        if event.key in _KEYS_FOR_THE_SCENE:
            return False
        if event.key == pygame.K_v and is_shortcut(event):
            event = pygame.Event(pygame.TEXTINPUT, text=pygame.scrap.get_text()[:_LONGEST].strip())
        self.process_event(event)
        return True

    def take_hotkey(self, event: pygame.Event) -> None:
        self.ui.focus(self)

    def process_event(self, event: pygame.Event) -> bool:
        before = self.text
        if event.type == pygame.TEXTINPUT:
            event = pygame.Event(pygame.TEXTINPUT, text=visible_text(event.text))
        elif is_click(event) and self.area.collidepoint(event.pos):
            if self._just_focused:
                return True  # the first click leaves it all selected, so that typing replaces it
            self.edit_position = self._anchor = self._index_at(event.pos[0])
        taken = super().process_event(event)
        if self.text != before:
            self.on_change(self.text)
        return taken

    def update(self, time_delta: float) -> None:
        blinked_on, self._just_focused = self.cursor_on, False
        super().update(time_delta)
        if self.selection_in_progress:
            self.edit_position = self._index_at(self.ui.mouse_position[0])
            self.select_range = [self._anchor, self.edit_position]
        self.ui.changed |= self.is_focused and self.cursor_on != blinked_on

    def paint(self, canvas: Canvas) -> None:
        edge = palette.BAD if self.faulty else palette.MONEY if self.is_focused else None
        canvas.box(self.area, WELL._replace(edge=edge, edge_width=2) if edge else WELL)
        inside = self.area.inflate(-2 * _PADDING, -14)
        widths = [canvas.measure(self.text[:end], self._font) for end in range(len(self.text) + 1)]
        if not self.is_focused:
            self._edges = [inside.left + width for width in widths]
            canvas.label(self.text, inside.midleft, self._font, self._color, fit=inside.w + 4)
            return
        left = inside.left - max(0, widths[self.edit_position] - inside.w)
        self._edges = [left + width for width in widths]
        with canvas.clipped(inside.inflate(6, 12)):
            start, end = (self._edges[min(index, len(self.text))] for index in sorted(self.select_range))
            if end > start:
                canvas.bar(FRect(start, inside.top, end - start, inside.h), "#E3B95F55")
            canvas.text(self.text, (left, inside.centery), self._font, self._color, fit=widths[-1] + 2)
            if self.cursor_on:
                canvas.bar(
                    FRect(self._edges[self.edit_position], inside.top + 2, 2, inside.h - 4), palette.MONEY
                )

    def _index_at(self, x: float) -> int:
        nearest = min(range(len(self._edges)), key=lambda index: abs(self._edges[index] - x))
        return min(nearest, len(self.text))
