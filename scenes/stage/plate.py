"""A player's plate: avatar, name, money and a tag for what they last did."""

import math
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from pygame import FRect

from game.money import dollars
from scenes.stage import fonts, palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.face import BRASS_RIM, RIM, SHADE, SIZE, Face
from scenes.stage.palette import faded, mixed
from scenes.stage.shapes import Box, ring
from scenes.stage.tweens import Glide, advance_all, out_quad

_GLOW_LOOP, _GLOW_LOOPS = 1.6, 2
_GLOW_STEPS = 12  # to a loop: so faint a pulse looks smooth with few, and each costs a frame
_NAME = fonts.semibold(20)
_look_of = attrgetter(
    "name", "avatar", "money", "instead_of_money", "tag", "dim.value", "_tag_pop.value", "face.look"
)
PLATE = Box("#36312C", "#1C1A18", edge=faded(palette.BRASS, 0.45), halo="#00000080", blur=7, drop=4)


class Tag(NamedTuple):
    text: str
    fill: str
    color: str = palette.WHITE


class _Lettering(NamedTuple):
    inset: float  # from the right, where the plate curves and the peek key sits
    money_drop: float
    money_font: fonts.Font


_ONE_LINE, _TWO_LINES = _Lettering(0, 11, fonts.bold(22)), _Lettering(12, 16, fonts.bold(19))


def draw_avatar(canvas: Canvas, avatar: int, center: Point, size: float, dim: float = 0) -> None:
    area = around(center, size, size)
    canvas.box(area, BRASS_RIM)
    canvas.picture(f"avatars/{avatar:02}", area.inflate(-RIM, -RIM))
    canvas.box(area.inflate(1, 1), SHADE, dim)


def avatar_pictures(canvas: Canvas, avatars: Iterable[int], size: float = SIZE) -> list[Picture]:
    """By default, as plates show them."""
    side = canvas.pixels(size - RIM)
    return [Picture(f"avatars/{avatar:02}", side, side) for avatar in avatars]


class Plate:
    def __init__(self, center: Point, name: str, avatar: int, width: float = 208) -> None:
        self.area = around(center, width, 64)
        self._slot = "plate", center, width
        self.name, self.avatar = name, avatar
        self.face = Face()
        self.money = 0.0  # cents; a float while it counts up
        self.instead_of_money = ""
        self.dim = Glide(0.24)
        self.tag: Tag | None = None
        self._tag_pop = Glide(0.14, 1, out_quad)
        self._glowed_for: float | None = None

    @property
    def avatar_center(self) -> Point:
        return self.area.left + 32, self.area.centery

    def set_tag(self, tag: Tag | None) -> None:
        if tag != self.tag:
            self.tag = tag
            self._tag_pop.jump(0)
            self._tag_pop.toward(1)

    def set_glow(self, glowing: bool) -> None:
        self._glowed_for = (self._glowed_for or 0) if glowing else None

    def advance(self, seconds: float) -> bool:
        moved = (self.dim.moving or self._tag_pop.moving) and advance_all(seconds, self.dim, self._tag_pop)
        if self._glowed_for is None or self._glowed_for >= _GLOW_LOOP * _GLOW_LOOPS:
            return moved
        # The glow comes to rest, so that a waiting table draws nothing.
        step, self._glowed_for = self._glow_step, min(self._glowed_for + seconds, _GLOW_LOOP * _GLOW_LOOPS)
        return moved or step != self._glow_step

    @property
    def _glow_step(self) -> int:
        return round((self._glowed_for or 0) / _GLOW_LOOP * _GLOW_STEPS)

    def draw(self, canvas: Canvas) -> None:
        looks = _look_of(self), None if self._glowed_for is None else self._glow_step
        canvas.keep(self._slot, looks, lambda: self._paint(canvas), moves=True)

    def _paint(self, canvas: Canvas) -> None:
        area, dim = self.area, round(self.dim.value, 1)
        canvas.box(area, PLATE)
        canvas.box(area, Box("#1A1817", edge="#FFFFFF14"), dim)
        if self._glowed_for is not None:
            loops = 0 if canvas.settings.reduced_motion else self._glow_step / _GLOW_STEPS
            pulse = 0.8 + 0.2 * math.cos(math.tau * loops)
            face = self.face.area(self.avatar_center, still=canvas.settings.reduced_motion)
            canvas.box(face, Box(halo=palette.BRASS, blur=9), pulse * 0.75)
            canvas.box(area, ring(palette.MONEY, 32, 2.2, 0.75), pulse)
        self.face.draw(canvas, self.avatar, self.avatar_center, 0.68 * dim)
        left, room = area.left + 80, area.w - 94
        name_color, money_color = (
            mixed(color, palette.FOLDED, dim) for color in (palette.TEXT, palette.MONEY)
        )
        lettering = _ONE_LINE if canvas.fits(self.name, _NAME, room) else _TWO_LINES
        room -= lettering.inset
        canvas.label(self.name, (left, area.centery - 12), _NAME, name_color, fit=room)
        money = self.instead_of_money or dollars(round(self.money))
        canvas.text(
            money,
            (left, area.centery + lettering.money_drop),
            lettering.money_font,
            money_color,
            fit=room + 4,
        )
        if self.tag:
            pop = self._tag_pop.value
            box = Box(self.tag.fill, edge="#FFFFFF2E", halo="#00000066", blur=3, drop=2)
            # Few sizes, because each is a new box and new letters.
            font = fonts.bold(round(16 * (0.9 + 0.1 * self._tag_pop.place(canvas.settings))))
            canvas.pill(self.tag.text, self.tag_center, box, self.tag.color, font, opacity=pop)

    @property
    def tag_center(self) -> Point:
        return self.area.centerx + 24, self.area.centery + 40

    @property
    def reach(self) -> FRect:
        """All that it can cover, tag included."""
        return self.area.inflate(10, 10).union(around(self.tag_center, 140, 26))
