"""How the coach's advice looks at the home table: its figures, a bar for each choice, and why."""

from collections.abc import Sequence

from pygame import FRect

from game.chances import percent
from game.coach.home.advice import Advice
from game.coach.home.outs import count_outs
from game.coach.home.tendencies import wager_faced
from game.coach.home.words import action_name, rough_dollars
from game.home import View
from game.plurals import counted
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.shapes import PANEL, Box

TERMS = ("chance to win", "pot odds", "outs")

_PADDING, _ROW, _FIGURES_WIDTH = 16, 21, 156
_SMALL = fonts.regular(16)
_LESSER_GAIN = "#44775C"


def figure_cells(area: FRect) -> list[FRect]:
    """One for each of `TERMS`."""
    return [FRect(area.left + _PADDING, area.top + 29 + _ROW * row, _FIGURES_WIDTH, _ROW) for row in range(3)]


def draw_advice(canvas: Canvas, area: FRect, view: View, advice: Advice | None, names: Sequence[str]) -> None:
    """With no advice yet, the empty panel. `names` are by seat."""
    left, right = area.left + _PADDING, area.right - _PADDING
    canvas.box(area, PANEL)
    heading = canvas.text("COACH", (left, area.top + 17), fonts.LABEL, palette.BRASS)
    if advice is None:
        canvas.text("Thinking…", area.center, fonts.BODY, palette.SECONDARY, "center")
        return
    color = palette.MONEY if advice.read else palette.SECONDARY
    reads = _reads(view, advice, names)
    canvas.text(reads, (right, heading.centery), _SMALL, color, "right", fit=right - heading.right - 14)
    price, to_come = advice.price, any(line.place for line in advice.outs)
    odds = price.pot_odds if price.call else "—" if view.declaring else "Free"
    figures = percent(advice.chance), odds, str(count_outs(advice.outs)) if to_come else "—"
    cells = figure_cells(area)
    for term, figure, cell in zip(TERMS, figures, cells, strict=True):
        room = cell.right - canvas.text(term.capitalize(), cell.midleft, _SMALL, palette.SECONDARY).right - 6
        canvas.text(figure, cell.midright, fonts.bold(19), align="right", fit=room)
    rows = [FRect(cell.right + 22, cell.top, right - cell.right - 22, _ROW) for cell in cells]
    canvas.bar(FRect(rows[0].left - 11, rows[0].top + 3, 1, 3 * _ROW - 6), palette.WHITE, 0.12)
    _draw_values(canvas, rows, view, advice)
    words = f"{advice.reason} {advice.draw}".strip()
    if len(canvas.wrap(words, _SMALL, right - left)) > 2:
        words = advice.reason
    one_line = len(canvas.wrap(words, _SMALL, right - left)) == 1
    canvas.paragraph(words, (left, area.top + (116 if one_line else 105)), right - left, _SMALL, height=42)


def _reads(view: View, advice: Advice, names: Sequence[str]) -> str:
    if (read := advice.read) and (faced := wager_faced(view)):
        return f"{names[faced[0]]} {read.title.lower()}: {read.times:,} times in {read.chances:,}"
    if advice.hands_seen:
        return f"Estimates, with reads from {counted(advice.hands_seen, 'hand')} here"
    return "Estimates, with no reads yet"


def _draw_values(canvas: Canvas, rows: list[FRect], view: View, advice: Advice) -> None:
    """What each choice gains over folding. Losses run left from zero, and gains right."""
    low, high = min(0, *advice.values.values()), max(1, *advice.values.values())
    for (choice, value), row in zip(advice.values.items(), rows, strict=False):
        best = choice == advice.pick
        font, ink = (fonts.bold(17), palette.GOOD) if best else (fonts.semibold(17), palette.TEXT)
        canvas.text(action_name(view, choice, advice.amount), row.midleft, font, ink, fit=106)
        sign = "" if not round(value) else "+" if value > 0 else "−"
        canvas.text(sign + rough_dollars(abs(value)), row.midright, font, ink, "right", fit=60)
        track = FRect(row.left + 110, row.centery - 5, row.w - 176, 10)
        per_cent = track.w / (high - low)
        zero, length = track.left - low * per_cent, max(3, abs(value) * per_cent)
        canvas.box(track, Box("#FFFFFF14"))
        bar = FRect(zero if value > 0 else zero - length, track.top, length, track.h).clamp(track)
        canvas.box(bar, Box(palette.GOOD if best else _LESSER_GAIN if value >= 0 else palette.LOSS_BAR))
        if low:
            canvas.bar(around((zero, track.centery), 1.5, track.h + 6), palette.SECONDARY)
