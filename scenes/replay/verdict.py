"""The coach's word on a decision in a replay."""

from pygame import FRect

from game.records.marks import Mark
from game.records.wording import better, deed, price
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import PANEL

_RETRY_WIDTH = 142


def retry_area(area: FRect) -> FRect:
    return FRect(area.right - _RETRY_WIDTH - 10, area.top + 6, _RETRY_WIDTH, 40)


def draw_verdict(canvas: Canvas, area: FRect, mark: Mark, *, beside_retry: bool) -> None:
    canvas.box(area, PANEL)
    left, room = area.left + 16, area.w - 32 - _RETRY_WIDTH * beside_retry
    if mark.is_mistake:
        word, color = "MISTAKE", palette.BAD
    else:
        word, color = "BEST PLAY" if mark.choice == mark.best else "FINE", palette.GOOD
    label = canvas.text(word, (left, area.top + 15), fonts.LABEL, color)
    if mark.is_mistake:
        at = label.right + 10, label.centery
        canvas.text(price(mark.game, mark.cost), at, fonts.NOTE, palette.SECONDARY, fit=room - label.w - 10)
    advice = f". Better: {better(mark)}" if mark.is_mistake else ""
    canvas.text(deed(mark) + advice, (left, area.top + 36), fonts.semibold(18), fit=room)
