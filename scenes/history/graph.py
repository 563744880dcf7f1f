"""Winnings hand by hand, beside the same with the luck taken out."""

import numpy as np
from pygame import FRect

from game.money import short_dollars, signed_dollars
from game.records.history import History, Only
from game.records.results import Game
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.chrome import draw_panel
from scenes.stage.shapes import PANEL, Box
from scenes.widgets.chart import Plot, Series, draw_chart
from scenes.widgets.diamond import draw_diamond

AREA = FRect(24, 92, 1130, 352)
WITHOUT_LUCK = {Game.HOME: "Luck-adjusted", Game.CASINO: "Decisions’ worth"}
VIOLET = "#C9B3F0"
_CHART = FRect(AREA.left + 24, AREA.top + 64, AREA.w - 44, AREA.h - 78)
_MOST_DIAMONDS = 80  # any more would overlap
_LEAST_SPAN = 0, 1_00


class Graph:
    def __init__(self, history: History) -> None:
        self._history = history
        lines = [(history.graph(), palette.MONEY, False)]
        if history.coaching().reviewed:
            lines.insert(0, (history.graph(luck_adjusted=True), VIOLET, True))
        self._series = [
            Series(points, color, signed_dollars(points[-1][1]), dashed, filled=not dashed)
            for points, color, dashed in lines
        ]
        places = history.places(Only.MISTAKES)
        _, apart = np.unique(places * _MOST_DIAMONDS // max(1, history.count()), return_index=True)
        self._mistakes: list[int] = places[apart].tolist()
        self._plot: Plot | None = None

    def place_at(self, point: Point) -> int | None:
        """The hand under a point of the screen, counted from 1."""
        if not (self._plot and self._plot.area.inflate(16, 40).collidepoint(point)):
            return None
        area, hands = self._plot.area, self._history.count()
        return max(1, min(hands, round(hands * (point[0] - area.left) / area.w)))

    def draw(self, canvas: Canvas, pointer: Point, chosen: int | None) -> None:
        """`chosen` is the place of the hand that is chosen in the list."""
        draw_panel(canvas, AREA, "Winnings")
        if not self._history.count():
            at = AREA.centerx, AREA.centery + 16
            canvas.text(
                "Your graph starts with your next hand.", at, fonts.regular(20), palette.FOLDED, "center"
            )
            return
        self._draw_legend(canvas)
        self._plot = plot = draw_chart(canvas, _CHART, self._series, short_dollars, "hands", _LEAST_SPAN)
        for place in self._mistakes:
            draw_diamond(canvas, (plot.at(place, 0)[0], plot.area.bottom + 10))
        if pointed_at := self.place_at(pointer) or chosen:
            self._draw_cursor(canvas, plot, pointed_at)

    def _draw_legend(self, canvas: Canvas) -> None:
        x, y = AREA.left + 166, AREA.top + 31
        for series in reversed(self._series):
            for start, length in ((0, 8), (13, 8), (26, 8)) if series.dashed else ((0, 34),):
                canvas.box(FRect(x + start, y - 1, length, 2.5), Box(series.color))
            name = WITHOUT_LUCK[self._history.game] if series.dashed else "Actual"
            x = canvas.text(name, (x + 43, y), fonts.NOTE).right + 28
        if self._mistakes:
            draw_diamond(canvas, (x + 6, y))
            canvas.text("Mistake", (x + 21, y), fonts.NOTE)

    def _draw_cursor(self, canvas: Canvas, plot: Plot, place: int) -> None:
        number, winnings = self._history.standing_at(place)
        x, y = plot.at(place, winnings)
        canvas.bar(FRect(x - 0.5, plot.area.top, 1, plot.area.h), "#FFFFFF40")
        canvas.box(around((x, y), 11, 11), Box(palette.WHITE))
        words, leftward = f"After #{number:,}: {signed_dollars(winnings)}", x > plot.area.centerx
        height = plot.area.top + 8 if y > plot.area.centery else plot.area.bottom - 16
        at, font = (x + (-8 if leftward else 8), height), fonts.semibold(17)
        canvas.pill(words, at, PANEL, font=font, align="right" if leftward else "left")
