"""The shared cards, in any layout, and the marks that show its lines."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Any, Self

import pygame
from pygame import FRect, Vector2

from game.cards import Card
from game.layouts import MIDDLE, Layout
from scenes.stage import fonts, palette
from scenes.stage.cache import per_size
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.cards import ASPECT, DEAL_GAP, CardGroup, CardSprite
from scenes.stage.palette import faded
from scenes.stage.shapes import Box, box_surface
from scenes.stage.tweens import Timeline

FaceUp = Mapping[Any, Card]  # by place, which in the casino is a `Place` and at home any name
_MIDDLE_PAUSE, _MIDDLE_FLIP = 0.25, 0.48
_TRAY = "#00000030"
_LONGEST_LEADER, _LINE_MAP = 100, 21


class BoardShape:
    """Where the places of a layout lie."""

    def __init__(
        self, layout: Layout, center: Point, width: float = 94, height: float | None = None, gap: float = 9
    ) -> None:
        self.layout, self.center, self.gap = layout, center, gap
        self.width, self.height = width, height or width * ASPECT
        columns, rows = layout.size
        self._apart = self.width + _column_gap(layout, gap), self.height + _row_gap(layout, gap)
        self.bounds = around(
            center, self.width + (columns - 1) * self._apart[0], self.height + (rows - 1) * self._apart[1]
        )

    @classmethod
    def fitted(cls, layout: Layout, area: FRect, widest: float = 94) -> Self:
        """With the largest cards that keep it inside `area`."""
        columns, rows = layout.size
        gap = 9 if rows < 4 and widest > 70 else 6
        by_width = (area.w - (columns - 1) * _column_gap(layout, gap)) / columns
        by_height = (area.h - (rows - 1) * _row_gap(layout, gap)) / rows / ASPECT
        return cls(layout, area.center, math.floor(min(widest, by_width, by_height)), gap=gap)

    @cached_property
    def is_plus(self) -> bool:
        """Whether it has just two lines, one across and one down, which cross."""
        layout = self.layout
        if len(layout.lines) != 2 or not all(_is_straight(layout, line) for line in layout.lines):
            return False
        shared = set(layout.lines[0]) & set(layout.lines[1])
        return len(shared) == 1 and layout.size == tuple(map(len, sorted(layout.lines, key=self._is_upright)))

    def area(self, place: str) -> FRect:
        return self._cell(*self.layout.cell(place))

    def outline(self, line: str) -> FRect:
        """The box round all of a line's cards, or round the floor that the middle card rides to."""
        places = self.layout.line(line)
        if floor := _floor(self.layout, places):
            areas = [self._cell(*floor), *(self.area(place) for place in places if place != MIDDLE)]
        else:
            areas = [self.area(place) for place in places]
        return self._tray(areas[0].unionall(areas))

    @cached_property
    def footprint(self) -> list[FRect]:
        """All that its cards and the marks of its lines can cover."""
        return [*map(self.outline, self.layout.line_names), *self._shaft()]

    def draw_lines(self, canvas: Canvas) -> None:
        """What is printed on the felt under the cards."""
        if self.is_plus:
            self._draw_plus(canvas)
        elif shaft := self._shaft():
            self._draw_shaft(canvas, shaft[0])
        elif len(self.layout.lines) == 1 and _is_straight(self.layout, self.layout.lines[0]):
            canvas.box(self._tray(self.bounds), Box(_TRAY, None, 13, faded(palette.BRASS, 0.7), 1.6))
        else:
            for place in self.layout.places:
                canvas.box(self.area(place).inflate(7, 7), Box(_TRAY, radius=10))

    def draw_line(self, canvas: Canvas, line: str, color: str, inset: float = 0) -> None:
        """Mark one line, under its cards. A second mark on the same cards needs an `inset` to show."""
        places, box = self.layout.line(line), Box(faded(color, 0.16), None, 13 - inset, color, 2.2)
        rides = _floor(self.layout, places)
        if rides or _is_straight(self.layout, places):
            canvas.box(self.outline(line).inflate(-2 * inset, -2 * inset), box)
            trays: list[str] = [MIDDLE] if rides else []
        else:
            trays = list(places)
            for one, other in _shortest_links([self.area(place).center for place in places]):
                step = Vector2(other) - one
                link = _link(round(step.length()), round(step.angle_to((1, 0))), color, canvas.scale)
                canvas.stamp(link, (one[0] + step.x / 2 + 2 * inset, one[1] + step.y / 2 + 2 * inset))
        for place in trays:
            tray = self.area(place).inflate(12 - 2 * inset, 12 - 2 * inset)
            canvas.box(tray, box._replace(fill=faded(color, 0.35), radius=11 - inset))

    def draw_label(
        self, canvas: Canvas, line: str | None, area: FRect, fill: str, color: str, *, strong: bool = False
    ) -> None:
        """The box for a hand, tied to its line."""
        if line:
            self._draw_leader(canvas, line, area, color)
        canvas.box(area, Box(fill, None, 11, faded(color, 1 if strong else 0.55), 1.8 if strong else 1))

    def _draw_leader(self, canvas: Canvas, line: str, label: FRect, color: str) -> None:
        """Only if a short, straight one can reach the line past the other cards."""
        cards = [self.area(place) for place in self.layout.places]
        ties = (_tie(self._tray(self.area(place)), label) for place in self.layout.line(line))
        clear = [tie for tie in ties if tie and tie[0].collidelist(cards) < 0]
        if clear:
            bar, knot = min(clear, key=lambda tie: tie[0].w + tie[0].h)
            canvas.bar(bar, color)
            canvas.box(around(knot, 8, 8), Box(color))

    def _cell(self, column: int, row: int) -> FRect:
        first = FRect(self.bounds.topleft, (self.width, self.height))
        return first.move(column * self._apart[0], row * self._apart[1])

    def _tray(self, area: FRect) -> FRect:
        margin = 2 * max(7, self.gap - 1)
        return area.inflate(margin, margin)

    def _is_upright(self, places: Sequence[str]) -> bool:
        return len({self.layout.cell(place)[0] for place in places}) == 1

    def _floors(self) -> list[tuple[int, int]]:
        return [floor for line in self.layout.lines if (floor := _floor(self.layout, line))]

    def _shaft(self) -> list[FRect]:
        floors = [self._cell(*floor) for floor in self._floors()]
        return [self._tray(self.area(MIDDLE).unionall(floors))] if floors else []

    def _draw_shaft(self, canvas: Canvas, shaft: FRect) -> None:
        canvas.box(shaft, Box("#04180F8C", None, 13, faded(palette.BRASS, 0.25)))
        for floor in self._floors():
            area, color = self._cell(*floor), faded(palette.MONEY, 0.3)
            way = "up" if floor[1] < self.layout.cell(MIDDLE)[1] else "down"
            canvas.box(area.inflate(-4, -4), Box(radius=7, edge=color))
            roomy = self.width >= 70
            canvas.icon(f"chevron-{way}", (area.centerx, area.centery - 24 * roomy), 26, palette.MONEY, 0.8)
            for row, word in enumerate(("Rides", way) if roomy else ()):
                at = area.centerx, area.centery + 4 + 20 * row
                canvas.text(word, at, fonts.semibold(17), "#DCD3A4", "center")

    def _draw_plus(self, canvas: Canvas) -> None:
        """Each line is outlined only outside the other, so that the two make one plus."""
        one, other = map(self.outline, self.layout.line_names)
        overlap = one.clip(other).inflate(-3, -3)
        with canvas.clipped(overlap):
            canvas.bar(overlap.inflate(4, 4), _TRAY)
        for line, places in self.layout.named_lines.items():
            box = Box(_TRAY, None, 13, faded(palette.of_line(line), 0.8), 1.6)
            reach = self.outline(line).inflate(20, 20)
            if self._is_upright(places):
                arms = [
                    FRect(reach.left, top, reach.w, bottom - top)
                    for top, bottom in ((reach.top, overlap.top), (overlap.bottom, reach.bottom))
                ]
            else:
                arms = [
                    FRect(left, reach.top, right - left, reach.h)
                    for left, right in ((reach.left, overlap.left), (overlap.right, reach.right))
                ]
            for arm in arms:
                with canvas.clipped(arm):
                    canvas.box(self.outline(line), box)


def _is_straight(layout: Layout, places: Sequence[str]) -> bool:
    """Whether they lie side by side in one row or one column."""
    columns, rows = zip(*map(layout.cell, places), strict=True)
    return sorted((max(columns) - min(columns), max(rows) - min(rows))) == [0, len(places) - 1]


def _floor(layout: Layout, places: Sequence[str]) -> tuple[int, int] | None:
    """The gap just above or below the middle card that it would have to fill to make these a row."""
    others = [layout.cell(place) for place in places if place != MIDDLE]
    if MIDDLE not in places or len({row for _, row in others}) > 1:
        return None
    (column, middle_row), row = layout.cell(MIDDLE), others[0][1]
    columns = sorted([column, *(each for each, _ in others)])
    fills = columns[0] < column < columns[-1] == columns[0] + len(columns) - 1
    return (
        (column, row) if fills and abs(row - middle_row) == 1 and (column, row) not in layout.cells else None
    )


def _is_tangled(layout: Layout) -> bool:
    """Whether its lines need room between the cards to be told apart."""
    return len(layout.lines) > 2 or not all(_is_straight(layout, line) for line in layout.lines)


def _column_gap(layout: Layout, gap: float) -> float:
    return gap * (2.8 if layout.size[0] < 4 else 1.8) if _is_tangled(layout) else gap


def _row_gap(layout: Layout, gap: float) -> float:
    return gap * 1.7 if _is_tangled(layout) else gap


def _shortest_links(points: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """Those that join all the points, whatever order a line's places are written in."""
    joined, apart = [points[0]], list(points[1:])
    while apart:
        one, other = min(product(joined, apart), key=lambda link: math.dist(*link))
        apart.remove(other)
        joined.append(other)
        yield one, other


def _tie(tray: FRect, label: FRect) -> tuple[FRect, Point] | None:
    """A bar from the middle of one of the tray's sides to the label, and the point where it starts."""
    (x, y), inner = tray.center, label.inflate(-24, -24)
    if inner.left <= x <= inner.right:
        start, end = (tray.bottom, label.top) if y < label.top else (tray.top, label.bottom)
        bar, knot = FRect(x - 0.8, min(start, end), 1.6, abs(end - start)), (x, start)
    elif inner.top <= y <= inner.bottom:
        start, end = (tray.right, label.left) if x < label.left else (tray.left, label.right)
        bar, knot = FRect(min(start, end), y - 0.8, abs(end - start), 1.6), (start, y)
    else:
        return None
    return (bar, knot) if abs(end - start) <= _LONGEST_LEADER else None


@per_size(24)
def _link(length: int, angle: int, color: str, scale: float) -> pygame.Surface:
    band = box_surface(
        Box(color, halo=faded(color, 0.7), blur=4), round(length * scale), round(5 * scale), scale
    )
    return pygame.transform.rotozoom(band, angle, 1)


def draw_line_map(canvas: Canvas, layout: Layout, line: str, right_middle: Point) -> FRect:
    """The layout in miniature with one line lit, for where the line's name has no room."""
    image = _line_map(layout, line, canvas.scale)
    (x, y), width = right_middle, image.width / canvas.scale
    area = around((x - width / 2, y), width, image.height / canvas.scale)
    canvas.stamp(image, area.center)
    return area


@per_size(24)
def _line_map(layout: Layout, line: str, scale: float) -> pygame.Surface:
    """On whole pixels, to stay sharp in the smallest window."""
    (columns, rows), gap = layout.size, max(1, round(scale))
    apart = max(2 * gap, round(_LINE_MAP * scale / max(3, columns, rows)))
    image = pygame.Surface((columns * apart - gap, rows * apart - gap), pygame.SRCALPHA)
    for place, (column, row) in zip(layout.places, layout.cells, strict=True):
        color = palette.of_line(line) if place in layout.line(line) else "#FFFFFF30"
        image.fill(color, (column * apart, row * apart, apart - gap, apart - gap))
    return image


class Board:
    def __init__(self, shape: BoardShape) -> None:
        self.shape = shape
        self.cards = {
            place: CardSprite(shape.area(place).center, shape.width) for place in shape.layout.places
        }
        self.sprites = CardGroup(self.cards.values())

    def settle(self, face_up: FaceUp, wilds: Collection[Card] = (), *, dealt: bool) -> None:
        for place, sprite in self.cards.items():
            sprite.rest(self.shape.area(place).center, self.shape.width, visible=dealt)
            sprite.show(face_up.get(place), wilds)

    def deal(self, timeline: Timeline, source: Point, delay: float) -> None:
        for index, sprite in enumerate(self.cards.values()):
            sprite.deal(timeline, source, delay + index * DEAL_GAP)

    def turn(
        self,
        timeline: Timeline,
        places: Sequence[str],
        face_up: FaceUp,
        wilds: Collection[Card] = (),
    ) -> None:
        for index, place in enumerate(places):
            if place == MIDDLE and len(places) == 1:
                self.cards[place].turn_over(timeline, face_up.get(place), wilds, _MIDDLE_PAUSE, _MIDDLE_FLIP)
            else:
                self.cards[place].turn_over(timeline, face_up.get(place), wilds, index * 0.12)

    def draw(
        self, canvas: Canvas, turning_next: Collection[str] = (), marks: Sequence[tuple[str, str]] = ()
    ) -> None:
        """`marks` are lines to pick out, each with its color."""
        canvas.keep("board", (self.shape, marks), lambda: self._draw_under(canvas, marks))
        self.sprites.draw(canvas)
        waiting = [place for place in turning_next if not self.cards[place].flip]
        canvas.keep("next", (self.shape, waiting), lambda: self._draw_next(canvas, waiting), moves=True)

    def _draw_next(self, canvas: Canvas, places: Sequence[str]) -> None:
        shape = self.shape
        for place, sprite in self.cards.items():
            if place in places:
                at = sprite.x, shape.area(place).bottom - 0.2 * shape.width
                font = fonts.BADGE if shape.width > 64 else fonts.bold(14)
                canvas.pill("NEXT", at, Box("#1B1412EB", edge=palette.BRASS), palette.MONEY, font)

    def _draw_under(self, canvas: Canvas, marks: Sequence[tuple[str, str]]) -> None:
        self.shape.draw_lines(canvas)
        for order, (line, color) in enumerate(marks):
            self.shape.draw_line(canvas, line, color, 3 * order)
