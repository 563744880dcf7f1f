"""Makes raw input safe to act on: the game's own keys, positions in design units, and repeats marked."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from scenes.stage.canvas import Point
from scenes.stage.keymap import Keymap, cap_of
from scenes.stage.shortcuts import Key
from scenes.widgets.keys import game_key

POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
TYPING_EVENTS = (pygame.TEXTINPUT, pygame.TEXTEDITING)
Hotkeys = tuple[Key | int, ...]  # a number is the code of a key that cannot be changed
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_REACH = 0.4, 8


class _Click(NamedTuple):
    button: int
    at: Point
    time: float

    def doubles(self, last: "_Click") -> bool:
        near = math.dist(last.at, self.at) < _DOUBLE_CLICK_REACH
        return self.button == last.button and near and self.time - last.time < _DOUBLE_CLICK_SECONDS


class Presses:
    """Marks each key press and click with `repeat`: true for a held key or a double click's second half."""

    def __init__(self, to_design: Callable[[Sequence[float]], Point]) -> None:
        self._to_design = to_design
        self._held: dict[int, int] = {}  # the game's key, by the key that is down
        self._in_shortcut = False
        self._last_click: _Click | None = None

    def read(self, event: pygame.Event, now: float, keymap: Keymap) -> pygame.Event | None:
        """None for an event that is to be ignored."""
        facts = dict(event.dict)
        if event.type in POINTER_EVENTS:
            facts["pos"] = self._to_design(event.pos)
        if facts.get("rel") == (0, 0):
            return None  # the window has opened under a pointer at rest, which must not take the focus
        if facts.get("button") in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN):
            return None  # pygame sends each notch of the wheel as a click too
        if event.type == pygame.KEYDOWN:
            # A key keeps its meaning until it is let go, even if the layout or Num Lock changes.
            facts["repeat"] = _physical(event) in self._held
            facts["key"] = self._held.setdefault(_physical(event), game_key(event))
            cap = cap_of(facts["key"])
            facts["means"] = () if is_shortcut(event) else (facts["key"], *[cap] * bool(cap), *keymap.on(cap))
            self._in_shortcut = is_command(event) and pygame.K_a <= facts["key"] <= pygame.K_z
        elif event.type == pygame.TEXTINPUT and self._in_shortcut:
            return None  # under a Cyrillic layout, X11 sends the letter of Ctrl+A as text too
        elif event.type == pygame.KEYUP:
            self._in_shortcut = False
            facts["key"] = self._held.pop(_physical(event), game_key(event))
        elif event.type == pygame.MOUSEWHEEL:
            self._last_click = None  # something else lies under the pointer now
        elif event.type == pygame.MOUSEBUTTONDOWN:
            last, self._last_click = self._last_click, _Click(event.button, facts["pos"], now)
            facts["repeat"] = last is not None and self._last_click.doubles(last)
        return pygame.Event(event.type, facts)


def _physical(event: pygame.Event) -> int:
    return int(-event.scancode or event.key)


def pressed(event: pygame.Event, *keys: Key | int) -> bool:
    """Whether this is a press, or a repeat, of any of these, with no Ctrl, Alt or Command."""
    return event.type == pygame.KEYDOWN and any(key in event.means for key in keys)


def is_modifier(event: pygame.Event) -> bool:
    return bool(pygame.K_LCTRL <= event.key <= pygame.K_RGUI)


def is_click(event: pygame.Event) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT


def is_shortcut(event: pygame.Event) -> bool:
    """Ctrl, Alt or Command is down, so the key is meant for the system or a text field."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI))


def is_command(event: pygame.Event) -> bool:
    """Ctrl or Command is down. AltGr, which Windows may report as Ctrl and Alt, types a character instead."""
    typing = event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not typing


def is_fresh_press(event: pygame.Event) -> bool:
    if event.type == pygame.KEYDOWN:
        return not (event.repeat or is_shortcut(event) or is_modifier(event))
    return is_click(event) and not event.repeat
