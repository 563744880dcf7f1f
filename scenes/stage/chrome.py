"""Furniture that several screens share: the header, panels, key caps and the round tracker."""

from collections.abc import Sequence

from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.palette import faded
from scenes.stage.prizes import draw_room_picture
from scenes.stage.shapes import PANEL, Box
from scenes.stage.shortcuts import Key

LEFT_BAND = FRect(24, 738, 486, 142)
TRACKER = FRect(1090, 738, 486, 46)
BUTTON_ROW = FRect(1090, 798, 486, 78)
GAP = 14


def columns(area: FRect, *shares: float, gap: float = GAP) -> list[FRect]:
    """Cut an area into columns of these relative widths."""
    unit = (area.w - gap * (len(shares) - 1)) / sum(shares)
    return [
        FRect(area.left + unit * sum(shares[:index]) + gap * index, area.top, unit * share, area.h)
        for index, share in enumerate(shares)
    ]


def draw_header(canvas: Canvas, title: str, subtitle: str) -> None:
    """In a room of the Circuit, its picture takes the emblem's place."""
    left = 118 if canvas.decor.room else 82
    if canvas.decor.room:
        draw_room_picture(canvas, canvas.decor.room, FRect(24, 22, 80, 50), 6)
    else:
        canvas.picture("emblem", FRect(24, 18, 43.5, 58))
    canvas.text(title, (left, 35), fonts.HEADING, fit=502 - left)
    canvas.text(subtitle, (left, 62), fonts.NOTE, palette.SECONDARY, fit=522 - left)


def draw_panel(canvas: Canvas, area: FRect, title: str, note: str = "") -> None:
    canvas.box(area, PANEL)
    heading = canvas.text(title, (area.left + 20, area.top + 30), fonts.HEADING, fit=area.w - 40)
    room = area.right - heading.right - 34
    canvas.text(note, (area.right - 20, area.top + 32), fonts.NOTE, palette.SECONDARY, "right", fit=room)


def draw_key_cap(
    canvas: Canvas,
    key: Key,
    center: Point,
    color: str = palette.TEXT,
    *,
    solid: bool = False,
    fit: float = 90,
) -> FRect:
    """A `solid` one can be read over a card or a plate."""
    cap = canvas.settings.keymap[key]
    area = around(center, min(fit, max(24, canvas.measure(cap, fonts.bold(15)) + 15)), 24)
    if solid:
        canvas.box(area, Box(palette.PANEL_BOTTOM, radius=5))
    canvas.box(area, Box(faded(color, 0.06), None, 5, faded(color, 0.45)))
    canvas.text(cap, center, fonts.bold(15), color, "center", fit=fit - 8)
    return area


def draw_felt_print(canvas: Canvas, name: str, center: Point, opacity: float = 0.55) -> None:
    """A game's name as it is printed on the felt."""
    x, y = center
    font = fonts.serif(29, 2) if len(name) < 12 else fonts.serif(23, 1)
    canvas.text(name, (x, y - 16), font, palette.BRASS, "center", fit=220, opacity=opacity)
    canvas.text("POKER", (x, y + 16), fonts.bold(15, 8), palette.BRASS, "center", opacity=opacity)
    for side in (-1, 1):
        canvas.bar(around((x + side * 80, y + 16), 46, 1), palette.BRASS, opacity * 0.7)


def round_look(index: int, current: int) -> tuple[str, Box]:
    """The color of a round's title, and its bar."""
    if index == current:
        return palette.WHITE, Box("#FFF3C9", halo=faded(palette.MONEY, 0.7), blur=4)
    if index < current:
        return palette.BRASS, Box(palette.DARK_BRASS)
    return palette.SECONDARY, Box("#FFFFFF24")


def draw_tracker(
    canvas: Canvas, caption: str, titles: Sequence[str], current: int, area: FRect = TRACKER
) -> None:
    """The rounds of a hand as a row of bars: done, current and to come. They are titled if there is room."""
    canvas.box(area, PANEL)
    left = canvas.text(caption, (area.left + 16, area.centery), fonts.bold(15, 0.6)).right + 16
    row, font = FRect(left, area.bottom - 15, area.right - 16 - left, 5), fonts.semibold(17)
    shares = [canvas.measure(title, font) + 14 for title in titles]
    if is_crowded := 0.92 * sum(shares) > row.w:
        shares = [1.0] * len(titles)
        canvas.text(titles[max(0, current)], (row.centerx, row.top - 13), font, align="center", fit=row.w)
    for index, (title, bar) in enumerate(zip(titles, columns(row, *shares, gap=5), strict=True)):
        color, box = round_look(index, current)
        canvas.box(bar, box)
        if not is_crowded:
            canvas.text(title, (bar.centerx, bar.top - 13), font, color, "center", fit=bar.w + 2)


def draw_status(
    canvas: Canvas, caption: str, label: str = "", figure: str = "", color: str = palette.TEXT
) -> None:
    """A caption and one figure, in the tracker's place."""
    canvas.box(TRACKER, PANEL)
    y = TRACKER.centery
    left = canvas.text(figure, (TRACKER.right - 16, y), fonts.bold(22), color, "right").left
    left = canvas.text(label, (left - (14 if figure else 0), y), fonts.NOTE, palette.SECONDARY, "right").left
    canvas.text(caption, (TRACKER.left + 16, y), fonts.bold(15, 0.6), fit=left - TRACKER.left - 26)
