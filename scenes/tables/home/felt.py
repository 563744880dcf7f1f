"""What is written on the home table's felt about the pot and the rules."""

from pygame import FRect

from game.home import View
from game.money import dollars, short_dollars
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.fonts import Font
from scenes.stage.palette import faded
from scenes.stage.shapes import Box

_DARK_PILL = Box("#06180FB8", edge=faded(palette.BRASS, 0.25))


def draw_pot_label(canvas: Canvas, view: View, center: Point, room: float) -> None:
    (x, y), amount, font = center, dollars(view.pot), fonts.bold(28)
    area = around(center, min(room, canvas.measure(amount, font) + 88), 42)
    canvas.box(area, _DARK_PILL)
    canvas.text("POT", (area.left + 22, y + 1), fonts.LABEL, palette.MONEY)
    canvas.text(amount, (area.left + 68, y), font, palette.WHITE, fit=area.w - 80)
    if wagered := sum(view.wagers):
        note = f"including {short_dollars(wagered)} in {'bets' if view.history else 'antes'}"
        canvas.text(note, (x, y + 38), fonts.regular(16), palette.ON_FELT, "center", fit=room)


def draw_leader(canvas: Canvas, plate: FRect, hand: FRect) -> None:
    """From the top seat to its hand, which the board pushes toward a neighbor."""
    x, y = hand.centerx, plate.centery + 10
    if hand.top > y and (gap := abs(x - plate.centerx) - plate.w / 2 - 8) > 0:
        canvas.bar(FRect(x - gap * (x > plate.centerx), y, gap + 2, 2), palette.MONEY, 0.7)
        canvas.bar(FRect(x, y + 2, 2, hand.top - y - 4), palette.MONEY, 0.7)


def draw_reminder(canvas: Canvas, words: str, area: FRect | None) -> None:
    _draw_pill(canvas, words, area, _DARK_PILL, palette.ON_FELT, fonts.semibold(16))


def draw_wild_reminder(canvas: Canvas, words: str, area: FRect | None) -> None:
    _draw_pill(canvas, words, area, Box(palette.WILD, edge="#FFFFFF40"), palette.WHITE, fonts.bold(17))


def _draw_pill(canvas: Canvas, words: str, area: FRect | None, box: Box, color: str, font: Font) -> None:
    """Left of the board it keeps close to it, and elsewhere to the middle of its area."""
    if words and area:
        pill = around(area.center, min(area.w, canvas.measure(words, font) + 26), area.h)
        if area.right < 800:
            pill.right = area.right
        canvas.box(pill, box)
        canvas.text(words, pill.center, font, color, "center", fit=pill.w - 16)
