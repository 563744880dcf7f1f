"""An avatar that can show a mood for a while."""

import math
from collections.abc import Iterable

import pygame
from pygame import FRect

from game.talk.moods import Mood
from scenes.stage import art, palette
from scenes.stage.art import Picture
from scenes.stage.cache import per_size
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.shapes import Box
from scenes.stage.tweens import Glide, out_quad

SIZE, GROWN, RIM = 74, 88, 5
BRASS_RIM, SHADE = Box(palette.MONEY, palette.DARK_BRASS), Box("#171514")
_ARRIVE, _HOLD, _SETTLE = 0.14, 3.0, 0.24
_GONE = _ARRIVE + _HOLD + _SETTLE
_STEPS = 7  # of growing, two units each


def _name(avatar: int, mood: Mood | None) -> str:
    return f"faces/{avatar:02}-{mood}" if mood else f"avatars/{avatar:02}"


def face_pictures(canvas: Canvas, avatars: Iterable[int]) -> list[Picture]:
    side = canvas.pixels(GROWN - RIM)
    return [Picture(_name(avatar, mood), side, side) for avatar in avatars for mood in (None, *Mood)]


@per_size(16)
def _reduced(name: str, grown: int, side: int) -> pygame.Surface:
    """Rendering each size of a growing face afresh would cost frames."""
    return pygame.transform.smoothscale(art.picture(name, grown, grown), (side, side))


class Face:
    def __init__(self) -> None:
        self.mood: Mood | None = None
        self.awake = Glide(_SETTLE)  # at 1, it is bright although its plate is dim
        self._age = math.inf
        self.look: tuple[Mood | None, float, float] = None, 0, 0  # with its strength, and how awake it is

    def show(self, mood: Mood, delay: float = 0) -> None:
        """A face that has already grown changes at once."""
        showing = self._strength > 0
        self.mood, self._age = mood, _ARRIVE if showing else -delay

    def relax(self) -> None:
        self._age = max(self._age, _ARRIVE + _HOLD) if self._strength else math.inf

    def advance(self, seconds: float) -> bool:
        if self._age > _GONE and not (self.awake.moving or self.look[0]):
            return False
        self._age += seconds
        self.awake.advance(seconds)
        before, strength = self.look, self._strength
        self.look = self.mood if strength else None, strength, round(self.awake.value, 1)
        return self.look != before

    def area(self, center: Point, *, still: bool = False) -> FRect:
        """It grows leftward, away from the name."""
        growth = 0 if still else (GROWN - SIZE) * self._strength
        return around((center[0] - growth / 2, center[1]), SIZE + growth, SIZE + growth)

    def draw(self, canvas: Canvas, avatar: int, center: Point, dim: float) -> None:
        mood, strength, awake = self.look
        area = self.area(center, still=canvas.settings.reduced_motion)
        canvas.box(area, BRASS_RIM)
        if mood:
            sides = canvas.pixels(GROWN - RIM), canvas.pixels(area.w - RIM)
            canvas.stamp(_reduced(_name(avatar, None), *sides), area.center, strength < 1)
            canvas.stamp(_reduced(_name(avatar, mood), *sides), area.center, strength)
        else:
            canvas.picture(_name(avatar, None), area.inflate(-RIM, -RIM))
        canvas.box(area.inflate(1, 1), SHADE, dim * (1 - max(strength, awake)))

    @property
    def _strength(self) -> float:
        if self._age > _GONE:
            return 0
        share = min(self._age / _ARRIVE, (_GONE - self._age) / _SETTLE)
        return round(out_quad(min(1, max(0, share))) * _STEPS) / _STEPS
