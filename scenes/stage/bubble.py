"""A speech bubble: where it can lie, and how it looks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import pygame
from pygame import FRect, Vector2

from scenes.stage import fonts, palette
from scenes.stage.cache import per_size
from scenes.stage.canvas import HEIGHT, WIDTH, Canvas, Point, around
from scenes.stage.shapes import Box
from scenes.stage.tweens import out_quad

CLEARANCE, WIDEST = 8, 260
_PAPER = "#F3E7CB"
_BODY = Box(_PAPER, None, 16, palette.DARK_BRASS, 1, "#00000066", 6, 4)
_FONT, _LINE, _PADDING = fonts.semibold(20), 24, (16, 10)
_TAIL_WIDTH, _TAIL_LENGTH, _TAIL_GAP = 22, 14, 4
_CORNER = 23  # the nearest that a tail comes to one
_IN, _HOLD, _PER_LETTER, _OUT = 0.14, 1.8, 0.04, 0.2
_SCREEN = FRect(0, 0, WIDTH, HEIGHT).inflate(-2 * CLEARANCE, -2 * CLEARANCE)
_DOWN, _UP, _LEFT, _RIGHT = (0, 1), (0, -1), (-1, 0), (1, 0)


class BubblePosition(NamedTuple):
    body: FRect
    root: Point  # of the tail, on the body's edge
    side: tuple[int, int]  # of the speaker, on which the body lies

    @property
    def tail(self) -> FRect:
        center = Vector2(self.root) - Vector2(self.side) * _TAIL_LENGTH / 2
        size = (_TAIL_WIDTH, _TAIL_LENGTH) if self.side[1] else (_TAIL_LENGTH, _TAIL_WIDTH)
        return around((center.x, center.y), *size)

    def is_clear_of(self, taken: Sequence[FRect]) -> bool:
        return self.body.inflate(2 * CLEARANCE, 2 * CLEARANCE).collidelist(taken) < 0


def lines_of(canvas: Canvas, words: str) -> tuple[str, ...]:
    """One short line, or two: broken after a sentence if both then fit, and otherwise evenly."""
    room, parts = WIDEST - 2 * _PADDING[0], words.split()
    if canvas.measure(words, _FONT) <= 0.8 * room:
        return (words,)

    def fault(lines: tuple[str, str]) -> tuple[bool, float]:
        width = max(canvas.measure(line, _FONT) for line in lines)
        return width > room, width - 70 * (lines[0][-1] in ".?!") - 40 * (lines[0][-1] in ",:")

    return min(((" ".join(parts[:at]), " ".join(parts[at:])) for at in range(1, len(parts))), key=fault)


def _places(face: FRect, size: Point, toward: Point) -> Iterator[BubblePosition]:
    """Round a face: above or below it first, and on each side the nearest to `toward` first."""
    center, radius = Vector2(face.center), face.w / 2
    for side in (_DOWN, _UP, _RIGHT, _LEFT) if toward[1] > center.y else (_UP, _DOWN, _RIGHT, _LEFT):
        outward, along = Vector2(side), Vector2(abs(side[1]), abs(side[0]))
        slack = max(0, along.dot(size) / 2 - _CORNER)
        for aside in (0, -16, 16, -30, 30):
            reach = (radius**2 - aside**2) ** 0.5 + _TAIL_GAP + _TAIL_LENGTH
            root = center + outward * reach + along * aside
            middle = root + outward * abs(outward.dot(size)) / 2
            shifts = (middle + along * (slack * step / 6) for step in range(-6, 7))
            for at in sorted(shifts, key=middle.move_towards(toward, 70).distance_to):
                yield BubblePosition(
                    around((round(at.x), round(at.y)), *size), (round(root.x), round(root.y)), side
                )


@per_size(4)
def _tail(side: tuple[int, int], scale: float) -> pygame.Surface:
    """Centered on its root. It laps over the body, to open the edge there."""
    times = 4 * scale
    size, half, tip = round(2 * _TAIL_LENGTH * scale), _TAIL_WIDTH / 2, _TAIL_LENGTH
    large = pygame.Surface((4 * size, 4 * size), pygame.SRCALPHA)
    large.fill(f"{palette.DARK_BRASS}00")
    outward, along, root = Vector2(side) * times, Vector2(side[::-1]) * times, Vector2(2 * size)
    for color, inset in ((palette.DARK_BRASS, 0), (_PAPER, 1.4)):
        corners = [root + outward * (0.6 + 1.6 * inset) + along * (half + inset / 3) * way for way in (-1, 1)]
        pygame.draw.polygon(large, color, [*corners, root - outward * (tip - 1.3 * inset)])
    return pygame.transform.smoothscale(large, (size, size))


class Bubble:
    def __init__(self, lines: Sequence[str], place: BubblePosition, delay: float) -> None:
        self.lines, self.place = lines, place
        self.age = -delay
        self._length = _IN + _HOLD + _PER_LETTER * len(" ".join(lines)) + _OUT

    @classmethod
    def beside(
        cls, canvas: Canvas, words: str, face: FRect, toward: Point, taken: Sequence[FRect], delay: float = 0
    ) -> Self | None:
        """None if there is no room."""
        lines = lines_of(canvas, words)
        width = min(WIDEST, max(canvas.measure(line, _FONT) for line in lines) + 2 * _PADDING[0])
        size = 2 * round(width / 2), _LINE * len(lines) + 2 * _PADDING[1]
        others = [area for area in taken if not area.collidepoint(face.center)]
        for place in _places(face, size, toward):
            if (
                place.is_clear_of(taken)
                and _SCREEN.contains(place.body)
                and place.tail.collidelist(others) < 0
            ):
                return cls(lines, place, delay)
        return None

    @property
    def over(self) -> bool:
        return self.age >= self._length

    def end(self) -> None:
        self._length = min(self._length, self.age + _OUT) if self.age > 0 else self.age

    def advance(self, seconds: float) -> bool:
        before = self._opacity
        self.age += seconds
        return self._opacity != before

    def draw(self, canvas: Canvas) -> None:
        if not (opacity := self._opacity):
            return
        body, root, side = self.place
        # One smaller size, because each is a new box and new letters.
        zoom = 0.9 if self.age < _IN / 3 and not canvas.settings.reduced_motion else 1
        x, y = Vector2(root).lerp(body.center, zoom)
        canvas.box(around((x, y), body.w * zoom, body.h * zoom), _BODY, opacity)
        canvas.stamp(_tail(side, canvas.scale), root, opacity)
        room = (body.w - 2 * _PADDING[0]) * zoom
        font = canvas.one_size(_FONT._replace(size=_FONT.size * zoom), dict.fromkeys(self.lines, room + 4))
        for row, line in enumerate(self.lines):
            at = x - room / 2, y + _LINE * zoom * (row - (len(self.lines) - 1) / 2)
            canvas.text(line, at, font, palette.ON_BRASS, fit=room + 4, opacity=opacity)

    @property
    def _opacity(self) -> float:
        return out_quad(max(0, min(1, self.age / _IN, (self._length - self.age) / _OUT)))
