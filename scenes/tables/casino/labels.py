"""The Across and Down hands, named beside the cross."""

from pygame import FRect

from game.casino import Bet, CasinoView
from game.cross import Line
from game.ranking import rank_hand
from scenes.stage import fonts, palette
from scenes.stage.board import Board
from scenes.stage.canvas import Canvas

_FROM_CENTER = {Line.ACROSS: FRect(-265, 100, 190, 84), Line.DOWN: FRect(75, 100, 190, 84)}
_TO_COME = ("", "One card to come", "Two cards to come", "Three cards to come")


def draw_hand_labels(canvas: Canvas, cross: Board, view: CasinoView) -> None:
    for line, offset in _FROM_CENTER.items():
        area, name = offset.move(cross.shape.center), rank_hand(view.cards(line)).name
        cross.shape.draw_label(canvas, line, area, "#081C33F2", palette.LINES[line])
        canvas.text(f"{line.upper()} HAND", (area.left + 14, area.top + 20), fonts.LABEL, palette.LINES[line])
        canvas.text(name, (area.left + 14, area.top + 44), fonts.HAND_NAME, fit=area.w - 24)
        pay = view.paytable.pays[view.row(Bet(line.value))]
        verdict = f"Pays {pay:,} to 1" if pay > 0 else "Pushes" if pay == 0 else "Loses"
        note = _TO_COME[sum(place not in view.cross for place in line.places)] or verdict
        canvas.text(note, (area.left + 14, area.top + 68), fonts.regular(16), "#C5D6E6", fit=area.w - 24)
