"""Where the window opens: as it was left, but always with its title bar within reach."""

from collections.abc import Sequence
from typing import Annotated

import pygame
from msgspec import Meta, Struct
from pygame import Rect

from scenes.stage.preferences import SMALLEST_WINDOW

Size = tuple[int, int]
_Coordinate = Annotated[int, Meta(ge=-100_000, le=100_000)]
_USUAL_SIZES = ((2560, 1440), (1920, 1080), (1600, 900), (1280, 720))
_TITLE_BAR, _GRIP = 16, 200  # the least height of a title bar, and the width of it that must be in sight
_CLEAR_OF_THE_TOP, _CLEAR_OF_THE_BOTTOM = 56, 80  # of menu bars, docks and task bars


class Placement(Struct, frozen=True):
    """All displays share one plane, so the position tells the display too."""

    position: tuple[_Coordinate, _Coordinate] | None = None  # when neither maximized nor full screen
    maximized: bool = False


def displays() -> list[Rect]:
    """The main one first. pygame gives only their sizes, so a hidden window is centered on each."""
    areas = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        probe = pygame.Window("", (2, 2), (pygame.WINDOWPOS_CENTERED | index,) * 2, hidden=True)
        areas.append(Rect((0, 0), size).move_to(center=Rect(probe.position, probe.size).center))
        probe.destroy()
    return areas


def opening_area(
    screens: Sequence[Rect], position: Size | None, remembered: Size | None, asked: Size | None = None
) -> Rect:
    """A size that was asked for is obeyed. A remembered one must still fit on its display."""
    was = Rect(position or screens[0].topleft, remembered or SMALLEST_WINDOW)
    screen = max(screens, key=lambda each: each.clip(was).w * each.clip(was).h)
    if remembered and (remembered[0] > screen.w or remembered[1] > screen.h):
        remembered = None
    usual = (size for size in _USUAL_SIZES if size[0] <= 0.9 * screen.w and size[1] <= 0.9 * screen.h)
    area = Rect(was.topleft, asked or remembered or next(usual, SMALLEST_WINDOW))
    if position and any(_shows_title_bar(each, area) for each in screens):
        return area
    area.center = screen.center
    return area.move_to(left=max(area.left, screen.left), top=max(area.top, screen.top + _CLEAR_OF_THE_TOP))


def _shows_title_bar(screen: Rect, area: Rect) -> bool:
    seen = screen.clip(area.left, area.top - _TITLE_BAR, area.w, _TITLE_BAR)
    return seen.w >= _GRIP and seen.h == _TITLE_BAR and area.top <= screen.bottom - _CLEAR_OF_THE_BOTTOM
