"""A line chart with round-numbered axes, whose lines are labeled at their ends."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.cache import per_size
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.shapes import Box
from scenes.widgets.diamond import draw_diamond

_AXIS_FONT, _END_FONT = fonts.regular(16), fonts.bold(19)
_AXIS_HEIGHT, _LABEL_HEIGHT, _MARGIN, _LANE = 36, 22, 4, 12
_LINE_WIDTH, _DASH, _DASH_GAP = 2.5, 7, 6
_OVERSAMPLING = 2


class Series(NamedTuple):
    points: Sequence[Point]  # at least one, from left to right
    color: str
    end_label: str = ""
    dashed: bool = False
    filled: bool = False  # shaded down or up to zero


class Plot(NamedTuple):
    """Where values fall on screen, for drawing marks over a chart."""

    area: FRect
    xs: Point
    ys: Point

    def at(self, x: float, y: float) -> Point:
        return (
            self.area.left + self.area.w * (x - self.xs[0]) / (self.xs[1] - self.xs[0]),
            self.area.bottom - self.area.h * (y - self.ys[0]) / (self.ys[1] - self.ys[0]),
        )


def round_step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers `span` in `most` steps."""
    least = max(1, span / most)
    power: int = 10 ** math.floor(math.log10(least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)


def draw_chart(
    canvas: Canvas,
    area: FRect,
    series: Sequence[Series],
    y_label: Callable[[int], str],
    x_unit: str = "",
    y_span: Point = (0, 1),
    marks: Sequence[float] = (),
) -> Plot:
    """`area` holds the labels too. The y axis covers at least `y_span`. Ticks are whole numbers.

    Each of `marks` gets a diamond, in a lane under the plot that no line or label reaches.
    """
    xs, ys = zip(*(point for each in series for point in each.points), strict=True)
    low, high = min(*ys, y_span[0]), max(*ys, y_span[1])
    y_ticks = _ticks(low, high, 5)
    left = max(canvas.measure(y_label(tick), _AXIS_FONT) for tick in y_ticks) + 14
    right = max(84, *(canvas.measure(each.end_label, _END_FONT) + 14 for each in series))
    below = _AXIS_HEIGHT + _LANE * bool(marks)
    inside = FRect(area.left + left, area.top + 10, area.w - left - right, area.h - 10 - below)
    first = min(*xs, max(0, max(xs) - 1))  # a lone point stands at the right, where its label has room
    plot = Plot(inside, (first, max(*xs, first + 1)), (low, high))

    for tick in y_ticks:
        _, y = plot.at(0, tick)
        canvas.bar(FRect(inside.left, y - 0.5, inside.w, 1), "#FFFFFF12" if tick else "#FFFFFF40")
        canvas.text(y_label(tick), (inside.left - 12, y), _AXIS_FONT, palette.SECONDARY, "right")
    right_of_ticks, y = inside.right, area.bottom - 8
    x_ticks = _ticks(*plot.xs, max(2, int(inside.w / 120)))
    for tick in x_ticks:
        label = canvas.text(f"{tick:,}", (plot.at(tick, 0)[0], y), _AXIS_FONT, palette.SECONDARY, "center")
        right_of_ticks = max(right_of_ticks, label.right)
    unit = x_unit.removesuffix("s") if plot.xs[1] == 1 else x_unit
    canvas.text(unit, (right_of_ticks + 9, y), _AXIS_FONT, palette.SECONDARY)
    for each in series:
        canvas.stamp(
            _line(each._replace(points=tuple(each.points)), *_key(plot), canvas.scale), inside.center
        )
    _label_ends(canvas, plot, series)
    for mark in marks:
        draw_diamond(canvas, (plot.at(mark, 0)[0], inside.bottom + 8 + _LANE))
    return plot


def _ticks(low: float, high: float, most: int) -> range:
    step = round_step(high - low, most)
    return range(math.ceil(low / step) * step, math.floor(high) + 1, step)


def _label_ends(canvas: Canvas, plot: Plot, series: Sequence[Series]) -> None:
    free = math.inf
    for each in sorted(series, key=lambda each: each.points[-1][1]):
        x, y = plot.at(*each.points[-1])
        canvas.box(around((x, y), 10, 10), Box(each.color))
        free = min(y, free - _LABEL_HEIGHT)
        canvas.text(each.end_label, (x + 12, free), _END_FONT, each.color)


def _key(plot: Plot) -> tuple[Point, Point, Point]:
    return plot.area.size, plot.xs, plot.ys


@per_size(8)
def _line(series: Series, size: Point, xs: Point, ys: Point, scale: float) -> pygame.Surface:
    """Drawn large and reduced, which smooths its joints and its shading too."""
    pixels = [round((side + 2 * _MARGIN) * scale) for side in size]
    zoom = scale * _OVERSAMPLING
    plot = Plot(FRect(_MARGIN * zoom, _MARGIN * zoom, size[0] * zoom, size[1] * zoom), xs, ys)
    points = [plot.at(*point) for point in series.points]
    surface = pygame.Surface([side * _OVERSAMPLING for side in pixels], pygame.SRCALPHA)
    surface.fill(palette.faded(series.color, 0))
    if series.filled:
        zero = plot.at(0, 0)[1]
        outline = [(points[0][0], zero), *points, (points[-1][0], zero)]
        pygame.draw.polygon(surface, palette.faded(series.color, 0.13), outline)
    radius = _LINE_WIDTH * zoom / 2
    for start, end in _dashes(points, zoom) if series.dashed else pairwise(points):
        pygame.draw.aaline(surface, series.color, start, end, round(2 * radius))
        pygame.draw.circle(surface, series.color, end, radius)
    return pygame.transform.smoothscale(surface, pixels)


def _dashes(points: Sequence[Point], zoom: float) -> list[tuple[Point, Point]]:
    xs, ys = np.array(points).T
    walked = np.concatenate(([0], np.hypot(np.diff(xs), np.diff(ys)).cumsum()))

    def after(length: float) -> Point:
        return float(np.interp(length, walked, xs)), float(np.interp(length, walked, ys))

    starts = np.arange(0, walked[-1], (_DASH + _DASH_GAP) * zoom).tolist()
    return [(after(start), after(start + _DASH * zoom)) for start in starts]
