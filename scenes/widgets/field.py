"""A line of text that the player edits."""

from collections.abc import Callable

import pygame
from pygame import FRect
from pygame_gui.elements import UITextEntryLine

from game.names import visible_text
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.fonts import Font
from scenes.stage.keymap import FUNCTION_KEYS
from scenes.stage.shapes import WELL
from scenes.widgets.buttons import ENTER
from scenes.widgets.controls import Control, Controls
from scenes.widgets.presses import is_click, is_command

_PADDING = 12
_LONGEST = 120  # well past every limit, so that a long entry gets its message and is not silently cut
_KEYS_FOR_THE_SCENE = (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_ESCAPE, *FUNCTION_KEYS, *ENTER)
_WITH_CTRL = {key: key for key in b"acxv"} | {pygame.K_INSERT: pygame.K_c}
_WITH_SHIFT = {pygame.K_INSERT: pygame.K_v, pygame.K_DELETE: pygame.K_x}
_FONT = fonts.semibold(20)


def _editing_key(event: pygame.Event) -> int | None:
    """A, C, X or V if this selects all, copies, cuts or pastes."""
    if is_command(event):
        return _WITH_CTRL.get(event.key)
    return _WITH_SHIFT.get(event.key) if event.mod & pygame.KMOD_SHIFT else None


class Field(Control, UITextEntryLine):
    """pygame_gui edits the text but never draws it: its renderer reads names as translation keys."""

    radius = 11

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
        self._composing = ""  # what an input method has so far
        self._just_focused = False
        self.faulty = False
        super().__init__(pygame.Rect(area), ui)
        self.set_text_length_limit(_LONGEST)
        self.paste_text_enabled = False
        self.set_text(text)
        ui.add(self)

    def rebuild(self) -> None:
        """There is no image to build."""

    def set_focused(self, focused: bool) -> None:
        self.ui.set_focus_set(self if focused else None)
        self._just_focused, self._composing = focused, ""
        if focused:
            self.edit_position = len(self.text)
            self.select_range = [0, len(self.text)]

    def take_key(self, event: pygame.Event) -> bool:
        if self._composing:
            return True  # the key is for the input method
        if event.key in _KEYS_FOR_THE_SCENE:
            return False
        if (key := _editing_key(event)) == pygame.K_v:
            event = pygame.Event(pygame.TEXTINPUT, text=pygame.scrap.get_text()[: self.length_limit].strip())
        elif key:
            event = pygame.Event(pygame.KEYDOWN, key=key, mod=pygame.KMOD_CTRL)
        self.process_event(event)
        return True

    def process_event(self, event: pygame.Event) -> bool:
        before = self.text
        if event.type == pygame.TEXTEDITING and self.is_focused:
            self._composing = visible_text(event.text)
            return True
        if event.type == pygame.TEXTINPUT:
            # The underscore stands for the text so far, without which a joiner would be dropped.
            self._composing = ""
            event = pygame.Event(pygame.TEXTINPUT, text=visible_text(f"_{event.text}")[1:])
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
        text, (start, end), caret = self.text, sorted(self.select_range), self.edit_position
        if self._composing:  # it shows, underlined, where it will go
            start, end = (start, end) if end > start else (caret, caret)
            text = text[:start] + self._composing + text[end:]
            end = caret = start + len(self._composing)
        widths = [canvas.measure(text[:count], self._font) for count in range(len(text) + 1)]
        if not self.is_focused:
            self._edges = [inside.left + width for width in widths]
            canvas.label(text, inside.midleft, self._font, self._color, fit=inside.w + 4)
            return
        left = inside.left - max(0, widths[caret] - inside.w)
        self._edges = [left + width for width in widths]
        with canvas.clipped(inside.inflate(6, 12)):
            first, last = (self._edges[min(index, len(text))] for index in (start, end))
            if self._composing:
                canvas.bar(FRect(first, inside.bottom - 2, last - first, 2), palette.MONEY)
            elif last > first:
                canvas.bar(FRect(first, inside.top, last - first, inside.h), "#E3B95F55")
            canvas.text(text, (left, inside.centery), self._font, self._color, fit=widths[-1] + 2)
            if self.cursor_on:
                canvas.bar(FRect(self._edges[caret], inside.top + 2, 2, inside.h - 4), palette.MONEY)

    def _index_at(self, x: float) -> int:
        nearest = min(range(len(self._edges)), key=lambda index: abs(self._edges[index] - x))
        return min(nearest, len(self.text))
