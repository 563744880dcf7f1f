"""Draws in design units (a 1600 x 900 screen) at the window's own resolution."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import floor
from time import perf_counter
from typing import Literal, NamedTuple

import pygame
from pygame import FRect

from game.play.decor import Decor
from scenes.stage import art, fonts, palette
from scenes.stage.cache import per_size
from scenes.stage.deadline import NEVER, finishes_by
from scenes.stage.fonts import Font
from scenes.stage.painter import Area, Painter, Stroke
from scenes.stage.preferences import Settings
from scenes.stage.shapes import Box, box_slices

WIDTH, HEIGHT = 1600, 900
Point = tuple[float, float]
_Fitting = tuple[float, float, float]  # the left and top of the design screen in pixels, and its scale
Align = Literal["left", "center", "right"]
_SHARE_LEFT_OF_ANCHOR = {"left": 0.0, "center": 0.5, "right": 1.0}
_SMALLEST_PARAGRAPH, _LEAST_SHARED_SIZE, _LARGEST_IN_TWO_LINES = 12, 15, 19
_MOST_KEPT = 256  # most are by then of screens that have closed
_UNFINISHED = object()


class Written(NamedTuple):
    text: str
    area: FRect


_NOTHING_KEPT = _UNFINISHED, list[Stroke](), list[Written]()


def around(center: Point, width: float, height: float) -> FRect:
    return FRect(center[0] - width / 2, center[1] - height / 2, width, height)


@per_size(1)
def _black_strip(width: int) -> pygame.Surface:
    strip = pygame.Surface((width, 64), pygame.SRCALPHA)
    strip.fill(palette.BLACK)
    return strip


@per_size(16)
def _dots(length: int, width: int, height: int, color: str) -> pygame.Surface:
    dots = pygame.Surface((length, height), pygame.SRCALPHA)
    for x in range(0, length, 2 * width + 1):
        dots.fill(color, (x, 0, width, height))
    return dots


def _stroke(image: pygame.Surface, x: float, y: float, opacity: float, clip: Area | None) -> Stroke:
    area = floor(x + 0.5), floor(y + 0.5), image.width, image.height
    return image, area, 255 if opacity >= 1 else round(255 * opacity), clip


def _pixels(length: float, scale: float) -> int:
    return round(length * scale) if length * scale > 1 else 1


# These two are remembered because most boxes and texts lie where they did in the last frame.
@per_size(256)
def _lay_box(
    center: Point, size: Point, box: Box, opacity: float, clip: Area | None, fitting: _Fitting
) -> list[Stroke]:
    left, top, scale = fitting
    width, height, pieces = box_slices(box, _pixels(size[0], scale), _pixels(size[1], scale), scale)
    x, y = floor(left + center[0] * scale - width / 2 + 0.5), top + center[1] * scale - height / 2
    return [_stroke(image, x + offset, y, opacity, clip) for image, offset in pieces]


@per_size(192)
def _lay_text(
    text: str,
    at: Point,
    font: Font,
    color: str,
    align: Align,
    fit: float,
    opacity: float,
    larger: bool,
    clip: Area | None,
    fitting: _Fitting,
) -> tuple[Written, Stroke | None]:
    left, top, scale = fitting
    text, font, width, caps, ascent = fonts.fit_text(text, font, fit, scale, larger)
    area = FRect(at[0] - width * _SHARE_LEFT_OF_ANCHOR[align], at[1] - caps / 2, width, caps)
    if not text or opacity <= 0:
        return Written(text, area), None
    x, y = left + area.left * scale, top + area.bottom * scale - ascent
    return Written(text, area), _stroke(fonts.rendered(text, font, color), x, y, opacity, clip)


class Canvas:
    """The design screen is scaled to fit the surface and centered; only backdrops reach past it."""

    def __init__(self, surface: pygame.Surface, settings: Settings | None = None) -> None:
        self.surface, self.settings = surface, settings or Settings()
        self.decor = Decor()
        self.scale = min(surface.width / WIDTH, surface.height / HEIGHT)
        self.left = (surface.width - WIDTH * self.scale) / 2
        self.top = (surface.height - HEIGHT * self.scale) / 2
        self.written: list[Written] = []  # every text of this frame, so that tests can read the screen
        self._fitting = self.left, self.top, self.scale
        self._painter = Painter(surface)
        self._clip: Area | None = None
        self._kept: dict[Hashable, tuple[object, list[Stroke], list[Written]]] = {}
        self._kept_for: object = None
        self._strokes: list[Stroke] | None = None  # of the frame that is being gathered
        self._deadline = NEVER
        self.parts_behind = 0  # those that the last frame had no time for

    @contextmanager
    def frame(self, deadline: float = NEVER) -> Iterator[None]:
        """Gather a whole frame, and at its end paint what changed. Nothing may touch `surface` meanwhile."""
        if self.starts_afresh:
            self._kept_for, self._kept = (self.settings, self.decor), {}
        self._strokes = strokes = list[Stroke]()
        self._deadline, self.parts_behind = deadline, 0
        try:
            yield
        finally:
            self._strokes = None
        self._painter.show(strokes)

    @property
    def starts_afresh(self) -> bool:
        """Whether the next frame has nothing of the last to stand in for what it has no time for."""
        return (self.settings, self.decor) != self._kept_for or len(self._kept) >= _MOST_KEPT

    @property
    def changed(self) -> list[pygame.Rect]:
        """The pixels that the last frame painted."""
        return self._painter.changed

    def keep(self, slot: Hashable, state: object, draw: Callable[[], object], *, moves: bool = False) -> None:
        """Draw a part, or repeat it as it was last time if `state`, all that it depends on, is the same.

        In a frame that is late it stays as it is on the screen, unless it `moves` and needs nothing slow.
        """
        if (strokes := self._strokes) is None or self._clip:
            draw()
            return
        kept_state, kept_strokes, kept_written = self._kept.get(slot, _NOTHING_KEPT)
        if kept_state != state:
            first, first_written, behind = len(strokes), len(self.written), self.parts_behind
            if (moves or perf_counter() < self._deadline) and finishes_by(self._deadline, draw):
                state = state if behind == self.parts_behind else _UNFINISHED
                self._kept[slot] = state, strokes[first:], self.written[first_written:]
                return
            del strokes[first:], self.written[first_written:]
            self.parts_behind += 1
            if not self._painter.shows(kept_strokes):  # what has left the screen may be someone's secret
                return
        strokes += kept_strokes
        self.written += kept_written

    def as_far_as_time_allows(self, draw: Callable[[], object]) -> None:
        """In a frame that is late, stop at the first slow thing and leave out all that lies over it."""
        if not finishes_by(self._deadline, draw):
            self.parts_behind += 1

    def pixels(self, length: float) -> int:
        return _pixels(length, self.scale)

    def to_pixels(self, point: Point) -> Point:
        return self.left + point[0] * self.scale, self.top + point[1] * self.scale

    def to_design(self, point: Sequence[float]) -> Point:
        return (point[0] - self.left) / self.scale, (point[1] - self.top) / self.scale

    @contextmanager
    def clipped(self, area: FRect) -> Iterator[None]:
        # Each edge is rounded on its own, so that areas which touch leave no seam.
        left, top, right, bottom = (
            round(edge + 0.01) for edge in (*self.to_pixels(area.topleft), *self.to_pixels(area.bottomright))
        )
        self._clip = left, top, right - left, bottom - top
        try:
            yield
        finally:
            self._clip = None

    def cover(self, image: pygame.Surface) -> None:
        """Lay an image of the window's size over it."""
        self._blit(image, 0, 0, 1)

    def stamp(self, image: pygame.Surface, center: Point, opacity: float = 1) -> None:
        x, y = self.left + center[0] * self.scale, self.top + center[1] * self.scale
        self._blit(image, x - image.width / 2, y - image.height / 2, opacity)

    def box(self, area: FRect, box: Box, opacity: float = 1) -> None:
        if opacity > 0:
            self._add(_lay_box(area.center, area.size, box, opacity, self._clip, self._fitting))

    def bar(self, area: FRect, color: str, opacity: float = 1) -> None:
        """A square-cornered rule or line."""
        self.box(area, Box(color, radius=0), opacity)

    def dotted_line(self, start: Point, length: float, color: str) -> None:
        dots = _dots(self.pixels(length), self.pixels(2), self.pixels(1), color)
        self._blit(dots, *self.to_pixels(start), 1)

    def picture(self, name: str, area: FRect, tint: str | None = None, opacity: float = 1) -> None:
        size = self.pixels(area.w), self.pixels(area.h)
        # The cache tells a tint of None from none at all, which is how pictures are rendered ahead.
        self.stamp(art.picture(name, *size, tint) if tint else art.picture(name, *size), area.center, opacity)

    def icon(
        self, name: str, center: Point, size: float, tint: str = palette.TEXT, opacity: float = 1
    ) -> None:
        self.picture(f"icons/{name}", around(center, size, size), tint, opacity)

    def shade(self, opacity: float) -> None:
        """Darken the whole window."""
        strip = _black_strip(self.surface.width)
        for y in range(0, self.surface.height, strip.height):
            self._blit(strip, 0, y, opacity)

    def measure(self, text: str, font: Font) -> float:
        return fonts.width_of(text, self._sized(font)) / self.scale

    def wrap(self, text: str, font: Font, width: float) -> tuple[str, ...]:
        return fonts.wrapped(text, self._sized(font), self.pixels(width))

    def text(
        self,
        text: str,
        at: Point,
        font: Font,
        color: str = palette.TEXT,
        align: Align = "left",
        *,
        fit: float = WIDTH,
        opacity: float = 1,
    ) -> FRect:
        """One line, no wider than `fit`, with its capitals centered on `at`'s height. Returns its area."""
        larger = self.settings.larger_text
        written, stroke = _lay_text(
            text, (at[0], at[1]), font, color, align, fit, opacity, larger, self._clip, self._fitting
        )
        if stroke:
            self._add((stroke,))
            self.written.append(written)
        return written.area.copy()

    def fits(self, text: str, font: Font, width: float) -> bool:
        """Whether one line can show all of it."""
        return fonts.fit_text(text, font, width, self.scale, self.settings.larger_text).text == text

    def one_size(self, font: Font, widths: Mapping[str, float]) -> Font:
        """For texts that stand together: made small enough for each to fit its width, if that can be done."""
        for text, width in widths.items():
            if self.measure(text, font) > width:
                sizes = range(int(font.size), _LEAST_SHARED_SIZE - 1, -1)
                smaller = (font._replace(size=size) for size in sizes)
                font = next((each for each in smaller if self.measure(text, each) <= width), font)
        return font

    def label(
        self,
        text: str,
        at: Point,
        font: Font,
        color: str = palette.TEXT,
        align: Align = "left",
        *,
        fit: float,
    ) -> None:
        """For words that hold a player's name: one line, or two smaller ones if one would be cut short."""
        if not self.fits(text, font, fit):
            small = font._replace(size=min(_LARGEST_IN_TWO_LINES, 0.8 * font.size))
            (x, y), apart = at, 0.54 * small.size
            for upper, lower in fonts.halvings(text):
                if self.fits(upper, small, fit) and self.fits(lower, small, fit):
                    self.text(upper, (x, y - apart), small, color, align, fit=fit)
                    self.text(lower, (x, y + apart), small, color, align, fit=fit)
                    return
        self.text(text, at, font, color, align, fit=fit)

    def paragraph(
        self,
        text: str,
        at: Point,
        width: float,
        font: Font = fonts.BODY,
        color: str = palette.TEXT,
        align: Align = "left",
        *,
        height: float = HEIGHT,
    ) -> float:
        """Wrapped text whose first line is at `at`, set smaller if it would be taller than `height`.

        Returns the height at which a next line would be.
        """
        x, y = at
        while self.paragraph_height(text, width, font) > height and font.size > _SMALLEST_PARAGRAPH:
            font = font._replace(size=font.size - 1)
        for line in self.wrap(text, font, width):
            self.text(line, (x, y), font, color, align, fit=width)
            y += self.line_height(font)
        return y

    def line_height(self, font: Font) -> float:
        return round(font.size * 1.32)

    def paragraph_height(self, text: str, width: float, font: Font = fonts.BODY) -> float:
        return len(self.wrap(text, font, width)) * self.line_height(font)

    def pill(
        self,
        text: str,
        at: Point,
        box: Box,
        color: str = palette.TEXT,
        font: Font = fonts.TAG,
        align: Align = "center",
        opacity: float = 1,
    ) -> FRect:
        """Text in a pill that fits it."""
        width = self.measure(text, font) + font.size * 1.6
        left = at[0] - width * _SHARE_LEFT_OF_ANCHOR[align]
        area = around((left + width / 2, at[1]), width, font.size * 1.6)
        self.box(area, box, opacity)
        self.text(text, area.center, font, color, "center", opacity=opacity)
        return area

    def _sized(self, font: Font) -> Font:
        return fonts.sized(font, self.scale, self.settings.larger_text)

    def _blit(self, image: pygame.Surface, x: float, y: float, opacity: float) -> None:
        if opacity > 0:
            self._add((_stroke(image, x, y, opacity, self._clip),))

    def _add(self, strokes: Sequence[Stroke]) -> None:
        if self._strokes is None:
            self._painter.paint_over(strokes)
        else:
            self._strokes += strokes
