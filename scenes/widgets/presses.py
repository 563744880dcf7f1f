"""Makes raw input safe to act on: positions in design units, and repeats marked as such."""

import math
from collections.abc import Callable, Sequence

import pygame

from scenes.stage.canvas import Point

POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_REACH = 0.4, 8


class Presses:
    """Marks each key press and click with `repeat`: true for a held key or a double click's second half."""

    def __init__(self, to_design: Callable[[Sequence[float]], Point]) -> None:
        self._to_design = to_design
        self._held: set[int] = set()
        self._last_click: tuple[float, Point] = (-math.inf, (0, 0))

    def read(self, event: pygame.Event, now: float) -> pygame.Event:
        facts = dict(event.dict)
        if event.type in POINTER_EVENTS:
            facts["pos"] = self._to_design(event.pos)
        if event.type == pygame.KEYDOWN:
            facts["repeat"] = event.key in self._held
            self._held.add(event.key)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            (then, there), self._last_click = self._last_click, (now, facts["pos"])
            near = math.dist(there, facts["pos"]) < _DOUBLE_CLICK_REACH
            facts["repeat"] = near and now - then < _DOUBLE_CLICK_SECONDS
        return pygame.Event(event.type, facts)


def is_click(event: pygame.Event) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT


def is_shortcut(event: pygame.Event) -> bool:
    """Ctrl, Alt or Command is down, so the key is meant for the system or a text field."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI))


def is_fresh_press(event: pygame.Event) -> bool:
    if event.type == pygame.KEYDOWN:
        return (
            not event.repeat and not is_shortcut(event) and not pygame.K_LCTRL <= event.key <= pygame.K_RGUI
        )
    return is_click(event) and not event.repeat
