"""The coach's word on a decision, above the replayer's controls."""

from pygame import FRect

from game.records.marks import Mark
from game.records.wording import better, deed, price
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import TRACKER
from scenes.stage.shapes import PANEL

AREA = FRect(TRACKER.left, TRACKER.top - 57, TRACKER.w, 52)  # clear of the nearest seat's tag
RETRY = FRect(AREA.right - 152, AREA.top + 6, 142, 40)


def draw_verdict(canvas: Canvas, mark: Mark, *, beside_retry: bool) -> None:
    canvas.box(AREA, PANEL)
    left, room = AREA.left + 16, AREA.w - 32 - (RETRY.w if beside_retry else 0)
    if mark.is_mistake:
        word, color = "MISTAKE", palette.BAD
    else:
        word, color = "BEST PLAY" if mark.choice == mark.best else "FINE", palette.GOOD
    label = canvas.text(word, (left, AREA.top + 15), fonts.LABEL, color)
    if mark.is_mistake:
        at = label.right + 10, label.centery
        canvas.text(price(mark.game, mark.cost), at, fonts.NOTE, palette.SECONDARY, fit=room - label.w - 10)
    advice = f". Better: {better(mark)}" if mark.is_mistake else ""
    canvas.text(deed(mark) + advice, (left, AREA.top + 36), fonts.semibold(18), fit=room)
