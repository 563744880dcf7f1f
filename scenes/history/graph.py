"""Winnings hand by hand, beside the same with the luck taken out."""

from functools import partial

import numpy as np
from pygame import FRect

from game.money import short_dollars
from game.records.history import History, Only
from game.records.results import Game
from game.records.splits import Unit
from game.records.wording import amount, signed
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.shapes import PANEL, Box
from scenes.widgets.chart import Plot, Series, draw_chart
from scenes.widgets.diamond import draw_diamond
from scenes.widgets.layout import Drawn, Kept, Part, Row
from scenes.widgets.parts import Text, note

WITHOUT_LUCK = {Game.HOME: "Luck-adjusted", Game.CASINO: "Without luck"}
VIOLET = "#C9B3F0"
_MOST_DIAMONDS = 80  # any more would overlap
_LEAST_SPAN = 0, 1_00


class Graph:
    def __init__(self, history: History) -> None:
        self._history = history
        lines = [(history.graph(), palette.MONEY, False)]
        if history.coaching().reviewed:
            lines.insert(0, (history.graph(luck_adjusted=True), VIOLET, True))
        self._series = [
            Series(points, color, signed(points[-1][1], history.unit), dashed, filled=not dashed)
            for points, color, dashed in lines
        ]
        places = history.places(Only.MISTAKES)
        apart = np.diff(places * _MOST_DIAMONDS // max(1, history.count()), prepend=-1) > 0
        self._mistakes: list[int] = places[apart].tolist()
        self._plot: Plot | None = None
        self._lines = Kept("graph", Drawn(self._draw_lines))

    def place_at(self, point: Point) -> int | None:
        """The hand under a point of the screen, counted from 1."""
        if not (self._plot and self._plot.area.inflate(16, 40).collidepoint(point)):
            return None
        area, hands = self._plot.area, self._history.count()
        return max(1, min(hands, round(hands * (point[0] - area.left) / area.w)))

    def chart(self, pointer: Point, chosen: int | None) -> Part:
        """`chosen` is the place of the hand that is chosen in the list."""
        if not self._history.count():
            return Text("Your graph starts with your next hand.", fonts.regular(20), palette.FOLDED, "center")

        def paint(canvas: Canvas, area: FRect) -> None:
            self._lines.paint(canvas, area)
            if self._plot and (pointed_at := self.place_at(pointer) or chosen):
                self._draw_cursor(canvas, self._plot, pointed_at)

        return Drawn(paint)

    def legend(self) -> Part:
        names = {False: "Actual", True: WITHOUT_LUCK[self._history.game]}
        keys = [
            (Drawn(partial(_paint_key, each)).wide(34), names[each.dashed]) for each in reversed(self._series)
        ]
        if self._mistakes:
            keys.append((Drawn(lambda canvas, area: draw_diamond(canvas, area.center)).wide(12), "Mistake"))
        shown = keys if self._history.count() else []
        return Row(*(Row(key, note(name, palette.TEXT), gap=9) for key, name in shown), gap=24)

    def _draw_lines(self, canvas: Canvas, area: FRect) -> None:
        self._plot = draw_chart(canvas, area, self._series, self._tick, "hands", _LEAST_SPAN, self._mistakes)

    def _tick(self, value: int) -> str:
        unit = self._history.unit
        return short_dollars(value) if unit is Unit.DOLLARS else amount(value, unit, bare=True)

    def _draw_cursor(self, canvas: Canvas, plot: Plot, place: int) -> None:
        number, winnings = self._history.standing_at(place)
        x, y = plot.at(place, winnings)
        canvas.bar(FRect(x - 0.5, plot.area.top, 1, plot.area.h), "#FFFFFF40")
        canvas.box(around((x, y), 11, 11), Box(palette.WHITE))
        words, leftward = f"After #{number:,}: {signed(winnings, self._history.unit)}", x > plot.area.centerx
        height = plot.area.top + 8 if y > plot.area.centery else plot.area.bottom - 16
        at, font = (x + (-8 if leftward else 8), height), fonts.semibold(17)
        canvas.pill(words, at, PANEL, font=font, align="right" if leftward else "left")


def _paint_key(series: Series, canvas: Canvas, area: FRect) -> None:
    for start, length in ((0, 8), (13, 8), (26, 8)) if series.dashed else ((0, 34),):
        canvas.box(FRect(area.left + start, area.centery - 1, length, 2.5), Box(series.color))
