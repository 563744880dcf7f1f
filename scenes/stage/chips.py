"""Chips, stacked by denomination."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame

from game.money import CHIPS, in_chips
from scenes.stage import art
from scenes.stage.art import Picture
from scenes.stage.cache import per_size
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.shapes import Box, box_surface
from scenes.stage.sound import Sound
from scenes.stage.tweens import Easing, Timeline, linear

SLIDE_SECONDS = 0.28
_SIDE_ASPECT, _THICKNESS = 0.74, 0.12


def _side(chip: int, width: int) -> Picture:
    return Picture(f"chips/{chip}-side", width, round(width * _SIDE_ASPECT))


def chip_pictures(canvas: Canvas, *widths: float) -> list[Picture]:
    """All that piles of these chip widths can be drawn from."""
    return [_side(chip, canvas.pixels(width)) for chip in CHIPS for width in widths]


@per_size(8)
def _stack_shadow(width: int) -> pygame.Surface:
    shadow = Box("#00000066", halo="#000000A0", blur=5)
    return box_surface(shadow, round(width * 0.94), width // 2, width / 46)


@per_size(96)
def stack_image(chip: int, count: int, width: int) -> pygame.Surface:
    """A stack seen from the side, over its shadow. The lowest chip is at the center."""
    side = art.picture(*_side(chip, width))
    mirrored = pygame.transform.flip(side, True, False)
    step = width * _THICKNESS
    image = pygame.Surface((round(width * 1.5), round(width * 1.3 + 2 * step * count)), pygame.SRCALPHA)
    middle = image.get_rect().center
    shadow = _stack_shadow(width)
    image.blit(shadow, shadow.get_rect(center=middle).move(0, width * 0.14))
    for level in range(count):
        face = mirrored if (count - level) % 2 == 0 else side
        image.blit(face, face.get_rect(center=middle).move(0, -round(level * step)))
    return image


def draw_stack(canvas: Canvas, chip: int, count: int, base: Point, width: float, opacity: float = 1) -> None:
    canvas.stamp(stack_image(chip, count, canvas.pixels(width)), base, opacity)


def draw_chip(canvas: Canvas, chip: int, center: Point, width: float, opacity: float = 1) -> None:
    """One chip seen from above."""
    area = around(center, width, width)
    canvas.box(area.inflate(-2, -2), Box(halo="#00000080", blur=4, drop=3), opacity)
    canvas.picture(f"chips/{chip}", area, opacity=opacity)


@lru_cache(64)
def _stacks_of(amount: int) -> tuple[tuple[int, int], ...]:
    return tuple(in_chips(amount).items())


@dataclass(eq=False)
class Pile:
    """An amount as stacks of chips, in rows from the back to the front."""

    x: float
    y: float
    amount: int = 0
    chip_width: float = 46
    per_row: int = 2
    most_stacks: int = 4  # the smallest chips are left out; the label beside it tells the exact amount
    tallest: int = 8  # chips in a stack
    opacity: float = 1
    flight: float = 0  # 0 to 1 along an arc

    @property
    def stacks(self) -> int:
        return min(self.most_stacks, 2 * self.per_row, len(_stacks_of(self.amount)))

    def draw(self, canvas: Canvas) -> None:
        stacks = _stacks_of(self.amount)[: min(self.most_stacks, 2 * self.per_row)]
        rows = [stacks[: self.per_row], stacks[self.per_row :]]
        y = self.y - 40 * math.sin(math.pi * self.flight) - (self.chip_width * 0.3 if rows[1] else 0)
        for row in rows:
            for column, (chip, count) in enumerate(row):
                x = self.x + (column - (len(row) - 1) / 2) * (self.chip_width + 2)
                draw_stack(canvas, chip, min(count, self.tallest), (x, y), self.chip_width, self.opacity)
            y += self.chip_width * 0.55


class ChipsInFlight:
    def __init__(self) -> None:
        self.piles: list[Pile] = []

    def send(
        self,
        timeline: Timeline,
        amount: int,
        route: tuple[Point, Point],
        seconds: float,
        easing: Easing,
        delay: float = 0,
        *,
        like: Pile | None = None,
        arc: bool = False,
        vanish: bool = False,
    ) -> None:
        """The chips stay where they land, unless they `vanish`, until the stage settles.

        They are stacked `like` the pile that they leave or join.
        """
        pile = replace(like or Pile(0, 0), x=route[0][0], y=route[0][1], amount=amount, opacity=1)
        timeline.cue(delay, lambda: self.piles.append(pile))
        timeline.move(pile, seconds, easing, delay, x=route[1][0], y=route[1][1], flight=arc)
        timeline.sound(Sound.CHIPS, delay + 0.55 * seconds)
        if vanish:
            timeline.move(pile, 0.12, linear, delay + seconds - 0.06, opacity=0)

    def clear(self) -> None:
        self.piles.clear()

    def draw(self, canvas: Canvas) -> None:
        for pile in self.piles:
            pile.draw(canvas)
