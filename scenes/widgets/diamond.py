"""The diamond that marks a mistake."""

from scenes.stage import palette
from scenes.stage.canvas import Canvas, Point, around


def draw_diamond(canvas: Canvas, center: Point) -> None:
    canvas.picture("suits/d", around(center, 15, 15), palette.BAD)
