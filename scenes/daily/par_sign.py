"""Above par, level and below par, each told by its shape as well as its color."""

from pygame import FRect

from game.play.daily.words import sign
from scenes.stage import palette
from scenes.stage.canvas import Canvas, around
from scenes.widgets.layout import Drawn, Part


def par_sign(margin: int, size: float) -> Part:
    def paint(canvas: Canvas, area: FRect) -> None:
        if icon := {1: "high", -1: "low"}.get(sign(margin)):
            canvas.icon(icon, area.center, size, palette.of_result(margin))
            return
        for side in (-1, 1):
            bar = around((area.centerx, area.centery + side * size * 0.18), size * 0.8, 2)
            canvas.bar(bar, palette.SECONDARY)

    return Drawn(paint).wide(size).tall(size)
