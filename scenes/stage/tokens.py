"""The marks of high and low: an arrow beside words, and the token that a player declares with."""

import pygame

from scenes.stage import art, fonts, palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.sound import Sound
from scenes.stage.tweens import Timeline, in_out_sine, out_cubic

TOKEN_SIZE = 78
_WORD_DROP = {"high": 9, "low": -12, "both": -2}


def draw_arrow(canvas: Canvas, side: str, center: Point, color: str, size: float = 14) -> None:
    """Up for `high` and down for `low`."""
    canvas.icon(side, center, size, color)


def _face(canvas: Canvas, side: str | None, size: float) -> Picture:
    return Picture(f"tokens/{side or 'back'}", canvas.pixels(size), canvas.pixels(size))


def token_pictures(canvas: Canvas) -> list[Picture]:
    return [_face(canvas, side, TOKEN_SIZE) for side in (None, *_WORD_DROP)]


def draw_declare_token(
    canvas: Canvas, side: str | None, center: Point, size: float = TOKEN_SIZE, opacity: float = 1
) -> None:
    """Without a side it lies face down."""
    canvas.picture(_face(canvas, side, size).name, around(center, size, size), opacity=opacity)
    if side:
        zoom = size / TOKEN_SIZE
        at, font = (center[0], center[1] + _WORD_DROP[side] * zoom), fonts.bold(18 * zoom)
        canvas.text(side.upper(), at, font, palette.ON_BRASS, "center", fit=48 * zoom, opacity=opacity)


class TokenSprite:
    def __init__(self, at: Point) -> None:
        self._rests_at = at
        self.settle(None, placed=False)

    def settle(self, side: str | None, *, placed: bool) -> None:
        self.x, self.y = self._rests_at
        self.side, self.opacity, self.flip = side, float(placed), 0.0

    def place(self, timeline: Timeline, delay: float) -> None:
        """Every token comes down alike: face down, and in the same time."""
        self.y -= 22
        timeline.move(self, 0.22, out_cubic, delay, y=self._rests_at[1], opacity=1)
        timeline.sound(Sound.CHECK, delay + 0.1)

    def turn_over(self, timeline: Timeline, side: str, delay: float) -> None:
        timeline.move(self, 0.44, in_out_sine, delay, flip=1)
        timeline.sound(Sound.FLIP, delay + 0.22)
        timeline.cue(delay + 0.22, lambda: setattr(self, "side", side))

    def draw(self, canvas: Canvas) -> None:
        if self.opacity <= 0:
            return
        if 0 < self.flip < 1 and not canvas.settings.reduced_motion:
            face = art.picture(*_face(canvas, self.side, TOKEN_SIZE))
            canvas.stamp(pygame.transform.smoothscale_by(face, (abs(1 - 2 * self.flip), 1)), (self.x, self.y))
        else:
            draw_declare_token(canvas, self.side, (self.x, self.y), opacity=self.opacity)
