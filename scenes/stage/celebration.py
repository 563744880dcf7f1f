"""Brass sparks and a banner, in proportion to a win."""

import math
import random
from typing import NamedTuple

import numpy as np
import pygame

from game.money import signed_dollars
from game.ranking import Category, RankedHand
from scenes.stage import fonts, palette
from scenes.stage.cache import per_size
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.palette import faded
from scenes.stage.shapes import Box, surface_of
from scenes.stage.sound import Sound
from scenes.stage.tweens import FADE_SECONDS, Timeline, out_cubic

_BIG = 0.5
_HAND_SIZES = {
    Category.FLUSH: 0.08,
    Category.FULL_HOUSE: 0.18,
    Category.FOUR_OF_A_KIND: 0.55,
    Category.STRAIGHT_FLUSH: 0.8,
    Category.ROYAL_FLUSH: 1.0,
    Category.FIVE_OF_A_KIND: 1.0,
}
_ORDINARY_RETURN, _LIFETIME_RETURN = 2, 100  # times what was staked
_ARRIVE, _LEAVE = 0.24, 0.35
_GRAVITY = 70  # units a second, each second
_COLORS = ("#FFF3C9", palette.MONEY, palette.BRASS)
_BANNER = Box("#2B2216F7", "#15100AF7", 16, palette.BRASS, 2, faded(palette.BRASS, 0.5), 12)


def size_of_win(net: int, staked: int, hand: RankedHand | None = None) -> float:
    """From 0, an everyday win, to 1: by the rarity of the hand or by the payout, whichever says more."""
    # Each wild card makes a big hand far more common.
    rarity = _HAND_SIZES.get(hand.category, 0) * 0.6 ** len(hand.wilds) if hand else 0
    times = max(net / max(1, staked), _ORDINARY_RETURN)
    return min(1, max(rarity, math.log(times / _ORDINARY_RETURN, _LIFETIME_RETURN / _ORDINARY_RETURN)))


class _Spark(NamedTuple):
    start: Point  # from the center
    travel: Point
    delay: float
    life: float
    width: int
    color: str


@per_size(32)
def _glint(width: int, color: str) -> pygame.Surface:
    """A four-pointed star."""
    steps = np.abs(np.linspace(-1, 1, width | 1))
    x, y = steps[None, :], steps[:, None]
    rays = np.clip((1 - x**0.6 - y**0.6) * 5, 0, 1)
    glow = 0.5 * np.clip(1 - np.hypot(x, y), 0, 1) ** 2
    pixels = np.full((*rays.shape, 4), tuple(pygame.Color(color)), np.uint8)
    pixels[..., 3] = 255 * np.maximum(rays, glow)
    return surface_of(pixels)


class Celebration:
    """It runs on its own clock and never holds up the play. Skipping ahead ends it; so does `clear`."""

    def __init__(self) -> None:
        self.title = ""
        self._center: Point = (0, 0)
        self._size = self._age = self._length = 0.0
        self._sparks: list[_Spark] = []

    @property
    def showing(self) -> bool:
        return self._age < self._length

    def win(
        self, timeline: Timeline, center: Point, net: int, staked: int, hand: RankedHand | None = None
    ) -> None:
        """Mark a hand's whole result. Getting back part of what was staked is a loss, and gets nothing."""
        if net <= 0:
            return
        if size := size_of_win(net, staked, hand):
            words = [hand.short_name] if hand and hand.category in _HAND_SIZES else []
            title = " · ".join([*words, signed_dollars(net)]) if size >= _BIG else ""
            self.start(timeline, center, size, title)
        else:
            timeline.sound(Sound.WIN)

    def start(self, timeline: Timeline, center: Point, size: float, title: str, delay: float = 0) -> None:
        """`size` runs from 0, a few glints, to 1, the win of a lifetime. An empty title has no banner."""
        size = min(1, max(0, size))
        timeline.sound(Sound.BIG_WIN if size >= _BIG else Sound.WIN, delay)
        timeline.cue(delay, lambda: self._begin(center, size, title))

    def clear(self) -> None:
        self._age = self._length

    def advance(self, seconds: float) -> bool:
        moving = self.showing
        self._age += seconds
        return moving

    def draw(self, canvas: Canvas) -> None:
        if not self.showing:
            return
        left = self._length - self._age
        if canvas.settings.reduced_motion:
            self._draw_banner(canvas, min(1, min(self._age, left) / FADE_SECONDS), 0)
            return
        for spark in self._sparks:
            self._draw_spark(canvas, spark)
        arrived = out_cubic(min(1, self._age / _ARRIVE))
        self._draw_banner(canvas, min(arrived, left / _LEAVE), 14 * (1 - arrived))

    def _begin(self, center: Point, size: float, title: str) -> None:
        self._center, self._size, self.title = center, size, title
        self._age, self._length = 0, 1.3 + 1.7 * size
        scatter = random.Random(0)  # the same every time, so that a frame depends on the hand alone
        self._sparks = [self._spark(scatter) for _ in range(round(14 + 110 * size**1.5))]

    def _spark(self, scatter: random.Random) -> _Spark:
        heading = pygame.Vector2(1, 0).rotate(scatter.uniform(0, 360))
        reach, life = scatter.uniform(0.3, 1) * (110 + 330 * self._size), scatter.uniform(0.8, 1.3)
        return _Spark(
            (heading.x * 70, heading.y * 20),
            (heading.x * reach * 1.2, heading.y * reach * 0.75 - 20),
            (self._length - life) * scatter.random() ** 2,
            life,
            scatter.choice((16, 22, 30, 40 if self._size >= _BIG else 22)),
            scatter.choice(_COLORS),
        )

    def _draw_spark(self, canvas: Canvas, spark: _Spark) -> None:
        age = self._age - spark.delay
        if 0 < age < spark.life:
            gone = out_cubic(age / spark.life)
            x, y = pygame.Vector2(self._center) + spark.start + gone * pygame.Vector2(spark.travel)
            opacity = math.sin(math.pi * age / spark.life) ** 0.6
            image = _glint(canvas.pixels(spark.width), spark.color)
            canvas.stamp(image, (x, y + _GRAVITY * age**2 / 2), opacity)

    def _draw_banner(self, canvas: Canvas, opacity: float, sunk: float) -> None:
        if self.title:
            state = self.title, self._size, self._center, opacity, sunk
            canvas.keep("banner", state, lambda: self._paint_banner(canvas, opacity, sunk), moves=True)

    def _paint_banner(self, canvas: Canvas, opacity: float, sunk: float) -> None:
        font, center = fonts.serif(round(26 + 22 * self._size)), (self._center[0], self._center[1] + sunk)
        area = around(center, min(760, canvas.measure(self.title, font) + font.size * 2), font.size * 1.9)
        canvas.box(area, _BANNER, opacity)
        canvas.text(self.title, center, font, palette.MONEY, "center", fit=area.w - 30, opacity=opacity)
