"""Rows, columns and grids. A panel says what it holds, and these work out where each part lies.

A part has a width and a height of its own, or takes a share of the room that its neighbors leave.
Parts are cheap, and are made afresh for each frame.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Literal, Self

from pygame import FRect

from scenes.stage import palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.chrome import GAP
from scenes.stage.shapes import Box

Placed = Iterable[tuple["Part", FRect]]
Sizes = Sequence[float | None]
Padding = float | tuple[float, float] | tuple[float, float, float, float]  # as in CSS


class Part:
    narrows = shortens = False  # whether it gives up room in a row, or a column, that is too full
    stretches = False  # to the height of its row
    size: float | None = None  # along its row or column, whichever it is in
    _width: float | None = None
    _height: float | None = None
    _share: float | None = None

    def wide(self, width: float) -> Self:
        self._width, self.narrows = width, False
        return self

    def tall(self, height: float) -> Self:
        self._height, self.shortens, self.stretches = height, False, False
        return self

    def share(self, share: float = 1) -> Self:
        """Take this share of the room left in its row or column, whatever its own size."""
        self._share = share
        return self

    def width(self, canvas: Canvas) -> float | None:
        """None if it takes what it is given."""
        return self.own_width(canvas) if self._width is None else self._width

    def height(self, canvas: Canvas, width: float) -> float | None:
        return self.own_height(canvas, width) if self._height is None else self._height

    def own_width(self, canvas: Canvas) -> float | None:
        return None

    def own_height(self, canvas: Canvas, width: float) -> float | None:
        return None

    def place(self, canvas: Canvas, area: FRect) -> Placed:
        """Everything in it with its area, in the order of reading and of painting."""
        return ((self, area),)

    def paint(self, canvas: Canvas, area: FRect) -> None:
        pass

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Place and paint it. One that holds controls is drawn by their `Form` instead."""
        for part, where in self.place(canvas, area):
            part.paint(canvas, where)


Maybe = Part | Literal[False, ""] | None  # so that `problem and Text(problem)` may stand among parts


class Space(Part):
    """A gap of this size, or one that pushes its neighbors apart."""

    def __init__(self, size: float | None = None) -> None:
        self.size = size


class Drawn(Part):
    """Artwork, which `paint` draws in the area that it is given."""

    def __init__(self, paint: Callable[[Canvas, FRect], object]) -> None:
        self._paint = paint

    def paint(self, canvas: Canvas, area: FRect) -> None:
        self._paint(canvas, area)


class Kept(Part):
    """A costly part with no controls, repeated while this lives and lies still. `slot` names its place."""

    def __init__(self, slot: str, part: Part) -> None:
        self._slot, self._part, self._version = slot, part, object()

    def paint(self, canvas: Canvas, area: FRect) -> None:
        canvas.keep(self._slot, (self._version, area), lambda: self._part.draw(canvas, area))


def rule(color: str = palette.WHITE, opacity: float = 0.12) -> Part:
    return Drawn(lambda canvas, area: canvas.bar(area, color, opacity)).tall(1)


class _Series(Part):
    def __init__(self, parts: Iterable[Maybe], gap: float) -> None:
        self.parts, self._gap = [part for part in parts if part], gap
        for part in self.parts:
            self.narrows |= part.narrows
            self.shortens |= part.shortens
            self.stretches |= part.stretches

    def _wanted(self, measure: Callable[[Part], float | None]) -> Sizes:
        return [
            None if part._share else measure(part) if part.size is None else part.size for part in self.parts
        ]

    def _total(self, wanted: Sizes) -> float | None:
        return None if None in wanted else sum(filter(None, wanted)) + self._gap * max(0, len(wanted) - 1)

    def _share_out(
        self, room: float, wanted: Sizes, yields: Callable[[Part], bool]
    ) -> list[tuple[Part, float]]:
        pairs = list(zip(self.parts, wanted, strict=True))
        spare = room - sum(filter(None, wanted)) - self._gap * (len(wanted) - 1)
        if spare >= 0:
            unit = spare / (sum([part._share or 1 for part, size in pairs if size is None]) or 1)
            return [(part, unit * (part._share or 1) if size is None else size) for part, size in pairs]
        kept = max(0, 1 + spare / (sum([size for part, size in pairs if size and yields(part)]) or 1))
        return [(part, (size or 0) * (kept if yields(part) else 1)) for part, size in pairs]


class Row(_Series):
    """Parts side by side. Boxes take the row's height, and the rest are centered or hang from its `top`."""

    def __init__(self, *parts: Maybe, gap: float = GAP, top: bool = False) -> None:
        super().__init__(parts, gap)
        self._top = top
        self._widths_in: dict[int, list[tuple[Part, float]]] = {}

    def own_width(self, canvas: Canvas) -> float | None:
        return self._total(self._wanted(lambda part: part.width(canvas)))

    def own_height(self, canvas: Canvas, width: float) -> float | None:
        heights = [part.height(canvas, each) for part, each in self._widths(canvas, width)]
        return max([height for height in heights if height is not None], default=None)

    def place(self, canvas: Canvas, area: FRect) -> Placed:
        left = area.left
        placed: list[tuple[Part, FRect]] = []
        for part, width in self._widths(canvas, area.w):
            own = None if part.stretches else part.height(canvas, width)
            height = area.h if own is None else min(own, area.h)
            top = area.top if self._top else area.centery - height / 2
            placed += part.place(canvas, FRect(left, top, width, height))
            left += width + self._gap
        return placed

    def _widths(self, canvas: Canvas, room: float) -> list[tuple[Part, float]]:
        """Remembered, because each row or column around this one asks again."""
        if (key := round(room)) not in self._widths_in:
            wanted = self._wanted(lambda part: part.width(canvas))
            self._widths_in[key] = self._share_out(room, wanted, attrgetter("narrows"))
        return self._widths_in[key]


class Column(_Series):
    """Parts one under another, each as wide as the column unless it was told its width."""

    def __init__(self, *parts: Maybe, gap: float = GAP) -> None:
        super().__init__(parts, gap)
        self._heights_in: dict[int, Sizes] = {}

    def own_width(self, canvas: Canvas) -> float | None:
        widths = [part.width(canvas) for part in self.parts if not isinstance(part, Space)]
        return None if None in widths else max(filter(None, widths), default=0)

    def own_height(self, canvas: Canvas, width: float) -> float | None:
        return self._total(self._heights(canvas, width))

    def place(self, canvas: Canvas, area: FRect) -> Placed:
        top = area.top
        placed: list[tuple[Part, FRect]] = []
        for part, height in self._share_out(area.h, self._heights(canvas, area.w), attrgetter("shortens")):
            placed += part.place(canvas, FRect(area.left, top, part._width or area.w, height))
            top += height + self._gap
        return placed

    def _heights(self, canvas: Canvas, width: float) -> Sizes:
        if (key := round(width)) not in self._heights_in:
            self._heights_in[key] = self._wanted(lambda part: part.height(canvas, part._width or width))
        return self._heights_in[key]


def grid(parts: Iterable[Part], across: int, gap: float = GAP, down: int = 0) -> Column:
    """Cells of equal width, in reading order. With `down`, that many rows share the whole height."""
    cells = list(parts)
    cells += [Space() for _ in range(max(-len(cells) % across, across * down - len(cells)))]
    rows = [
        Row(*(cell.share() for cell in cells[first : first + across]), gap=gap, top=True)
        for first in range(0, len(cells), across)
    ]
    return Column(*(row.share() if down else row for row in rows), gap=gap)


class Boxed(Part):
    """A part with padding, and perhaps a box behind it."""

    def __init__(self, part: Part, box: Box | None = None, padding: Padding = 0) -> None:
        self._part, self._box = part, box
        self.narrows, self.shortens, self.stretches = part.narrows, part.shortens, bool(box) or part.stretches
        sides = padding if isinstance(padding, tuple) else (padding,)
        self._above, right, below, self._left = (sides * 4)[:4]
        self._across, self._down = self._left + right, self._above + below

    def own_width(self, canvas: Canvas) -> float | None:
        width = self._part.width(canvas)
        return None if width is None else width + self._across

    def own_height(self, canvas: Canvas, width: float) -> float | None:
        height = self._part.height(canvas, width - self._across)
        return None if height is None else height + self._down

    def place(self, canvas: Canvas, area: FRect) -> Placed:
        inside = FRect(
            area.left + self._left, area.top + self._above, area.w - self._across, area.h - self._down
        )
        return (self, area), *self._part.place(canvas, inside)

    def paint(self, canvas: Canvas, area: FRect) -> None:
        if self._box:
            canvas.box(area, self._box)


class Over(Boxed):
    """A part with another laid over it."""

    def __init__(self, part: Part, cover: Part) -> None:
        super().__init__(part)
        self._cover = cover

    def place(self, canvas: Canvas, area: FRect) -> Placed:
        return *self._part.place(canvas, area), *self._cover.place(canvas, area)


class Centered(Part):
    """A part at its own size, in the middle of whatever room there is."""

    def __init__(self, part: Part) -> None:
        self._part = part

    def place(self, canvas: Canvas, area: FRect) -> Placed:
        width = min(area.w, self._part.width(canvas) or area.w)
        height = min(area.h, self._part.height(canvas, width) or area.h)
        return self._part.place(canvas, around(area.center, width, height))
