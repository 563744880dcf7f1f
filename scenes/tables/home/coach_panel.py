"""How the coach's advice looks at the home table."""

from pygame import FRect

from game.bots.bot import AGGRESSIVE
from game.coach.home.advice import Advice
from game.coach.home.words import action_name, percent
from game.home import View
from game.plurals import counted
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.chrome import columns
from scenes.stage.shapes import PANEL, Box

_PADDING = 18
_SMALL = fonts.regular(16)


def figure_cells(area: FRect) -> list[FRect]:
    """The chance to win, the pot odds and the suggestion."""
    return columns(FRect(area.left + _PADDING, area.top + 31, area.w - 2 * _PADDING, 50), 1, 1, 1.45, gap=10)


def outs_area(area: FRect) -> FRect:
    return FRect(area.left, area.top - 92, 200, 84)


def draw_advice(canvas: Canvas, area: FRect, view: View, advice: Advice | None) -> None:
    """With no advice yet, the empty panel."""
    left, room = area.left + _PADDING, area.w - 2 * _PADDING
    canvas.box(area, PANEL)
    canvas.text("COACH", (left, area.top + 19), fonts.LABEL, palette.BRASS)
    if advice is None:
        canvas.text("Thinking…", area.center, fonts.BODY, palette.SECONDARY, "center")
        return
    price = advice.price
    against = f"estimates, against {counted(price.opponents, 'likely hand')}"
    canvas.text(against, (left + room, area.top + 19), _SMALL, palette.SECONDARY, "right")
    enough = advice.chance >= (
        price.needed if price.call and advice.pick not in AGGRESSIVE else price.even_share
    )
    color = palette.GOOD if enough else palette.BAD if price.call else palette.TEXT
    figures = (
        ("Chance to win", percent(advice.chance), color),
        ("Pot odds", price.pot_odds if price.call else "Free", palette.TEXT),
        ("Suggestion", action_name(view, advice.pick), palette.MONEY),
    )
    for (label, figure, ink), cell in zip(figures, figure_cells(area), strict=True):
        canvas.text(label, (cell.left, cell.top + 10), _SMALL, palette.SECONDARY)
        canvas.text(figure, (cell.left, cell.top + 34), fonts.bold(27), ink, fit=cell.w)
    track = FRect(left, area.top + 84, room, 6)
    canvas.box(track, Box("#FFFFFF1F"))
    canvas.box(FRect(*track.topleft, max(track.h, room * advice.chance), track.h), Box(color))
    if price.call:
        canvas.bar(around((left + room * price.needed, track.centery), 2, 14), palette.WHITE)
    words = f"{advice.reason} {advice.draw}".strip()
    one_line = len(canvas.wrap(words, fonts.NOTE, room)) == 1
    canvas.paragraph(words, (left, area.top + (115 if one_line else 106)), room, fonts.NOTE, height=42)
    if has_outs(advice):
        _draw_outs(canvas, outs_area(area), advice)


def has_outs(advice: Advice) -> bool:
    return any(line.place for line in advice.outs)


def _draw_outs(canvas: Canvas, area: FRect, advice: Advice) -> None:
    canvas.box(area, PANEL)
    left, right = area.left + _PADDING, area.right - 8
    canvas.text("OUTS", (left, area.top + 18), fonts.LABEL, palette.BRASS)
    for row, line in enumerate(advice.outs):
        y = area.top + 42 + 23 * row
        canvas.text(line.line.title(), (left, y), fonts.semibold(17), palette.LINES[line.line])
        canvas.text(str(line.count), (left + 88, y), fonts.bold(19), align="right")
        if line.place:
            at = left + 94, y
            canvas.text(f"at {line.place.title()}", at, _SMALL, palette.SECONDARY, fit=right - at[0])
