"""Repaints only the parts of a picture that differ from the frame before."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from operator import eq

import pygame
from pygame import Rect

Clip = tuple[int, int, int, int]
Stroke = tuple[pygame.Surface, int, int, int, Clip | None]  # an image, its corner, its alpha and a clip
_PATCH_COST = 10_000  # pixels that could be painted in the time that one more patch takes


def opaque_surface(size: tuple[int, int]) -> pygame.Surface:
    """With no alpha, whatever the window has. Translucent images are blended wrongly onto some windows."""
    return pygame.Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


class Painter:
    """A frame is a list of strokes. Images are told apart by identity, so one must never change once used."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface
        self.changed: list[Rect] = []  # the patches that the last frame painted
        self._shown: list[Stroke] = []
        self._gathering: list[Stroke] | None = None

    def add(self, *strokes: Stroke) -> None:
        """Outside a frame they are painted at once."""
        if self._gathering is None:
            self._shown, self.changed = [], [self._surface.get_rect()]
            self._paint(strokes, self._surface.get_rect())
        else:
            self._gathering += strokes

    def record(self, draw: Callable[[], object]) -> list[Stroke] | None:
        """The strokes that `draw` adds to this frame, or None outside a frame."""
        before = len(self._gathering or ())
        draw()
        return None if self._gathering is None else self._gathering[before:]

    @contextmanager
    def frame(self) -> Iterator[None]:
        """The strokes of a frame must cover the surface, as a backdrop does."""
        self._gathering = strokes = list[Stroke]()
        try:
            yield
        finally:
            self._gathering = None
        self.changed = self._damage(strokes)
        if self.changed:
            areas = [(x, y, *image.size) for image, x, y, _, _ in strokes]
            for patch in self.changed:
                self._paint([strokes[index] for index in patch.collidelistall(areas)], patch)
        self._shown = strokes

    def _damage(self, strokes: Sequence[Stroke]) -> list[Rect]:
        if not self._shown:
            return [self._surface.get_rect()]
        now, before = _between_alike_ends(strokes, self._shown)
        changed = set(now).symmetric_difference(before)
        kept, kept_before = ([each for each in frame if each not in changed] for frame in (now, before))
        if kept != kept_before:  # some moved up or down in the order, as chips do when they take off
            changed.update(_out_of_order(kept, kept_before))
        window = self._surface.get_rect()
        areas = {tuple(_area(stroke).clip(window)) for stroke in changed}
        patches = _merged([Rect(area) for area in sorted(areas, key=lambda area: -area[2] * area[3])])
        return patches if sum(map(_cost, patches)) < _cost(window) else [window]

    def _paint(self, strokes: Sequence[Stroke], patch: Rect) -> None:
        surface, clipped_by = self._surface, None
        surface.set_clip(patch)
        for image, x, y, alpha, clip in strokes:
            if clip != clipped_by:
                surface.set_clip(patch.clip(clip) if clip else patch)
                clipped_by = clip
            if alpha < 255:
                image.set_alpha(alpha)
                surface.blit(image, (x, y))
                image.set_alpha(255)
            else:
                surface.blit(image, (x, y))
        surface.set_clip(None)


def _between_alike_ends(*frames: Sequence[Stroke]) -> list[Sequence[Stroke]]:
    """Each of two frames, without the strokes that both begin and end with."""
    start = sum(takewhile(bool, map(eq, *frames)))
    end = sum(takewhile(bool, map(eq, *(frame[start:][::-1] for frame in frames))))
    return [frame[start : len(frame) - end] for frame in frames]


def _out_of_order(one: Sequence[Stroke], other: Sequence[Stroke]) -> Iterator[Stroke]:
    """Strokes without which two frames are alike. Of two that differ, the one that went further has moved."""
    while True:
        one, other = _between_alike_ends(one, other)
        if not (one and other):
            break
        if _depth(one[0], other) < _depth(other[0], one):
            one, other = other, one
        yield one[0]
        one = one[1:]
    yield from (*one, *other)


def _depth(stroke: Stroke, frame: Sequence[Stroke]) -> float:
    return frame.index(stroke) if stroke in frame else math.inf


def _merged(areas: Sequence[Rect]) -> list[Rect]:
    """Two that overlap become one only where that is less work. A patch painted twice looks the same."""
    patches: list[Rect] = []
    for area in filter(None, areas):
        for index in reversed(area.collidelistall(patches)):
            both = area.union(patches[index])
            if _cost(both) <= _cost(area) + _cost(patches[index]):
                area = both
                del patches[index]
        patches.append(area)
    return patches


def _cost(patch: Rect) -> int:
    return patch.w * patch.h + _PATCH_COST


def _area(stroke: Stroke) -> Rect:
    image, x, y, _, clip = stroke
    area = Rect((x, y), image.size)
    return area.clip(clip) if clip else area
