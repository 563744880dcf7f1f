"""Repaints only the parts of a picture that differ from the frame before."""

import math
from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import eq, itemgetter

import pygame
from pygame import Rect

Area = tuple[int, int, int, int]
Stroke = tuple[pygame.Surface, Area, int, Area | None]  # an image, where it lies, its alpha and a clip
_AREA, _AREA_AND_CLIP = itemgetter(1), itemgetter(1, 3)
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

    def show(self, strokes: list[Stroke]) -> None:
        """A whole frame, whose strokes must cover the surface, as a backdrop does."""
        self.changed = self._damage(strokes)
        if self.changed:
            areas: list[Area | Rect] = list(map(_AREA, strokes))
            if len(self.changed) > 3:  # rectangles cost more to make than tuples, and far less to search
                areas = list(map(Rect, areas))
            for patch in self.changed:
                self._paint([strokes[index] for index in patch.collidelistall(areas)], patch)
        self._shown = strokes

    def paint_over(self, strokes: Sequence[Stroke]) -> None:
        """Outside any frame."""
        self._shown, self.changed = [], [self._surface.get_rect()]
        self._paint(strokes, self._surface.get_rect())

    def shows(self, strokes: Sequence[Stroke]) -> bool:
        """Whether the last frame had all of these, one after another."""
        if not (strokes and strokes[0] in self._shown):
            return False
        return self._shown[self._shown.index(strokes[0]) :][: len(strokes)] == strokes

    def _damage(self, strokes: Sequence[Stroke]) -> list[Rect]:
        if not self._shown:
            return [self._surface.get_rect()]
        now, before = _between_alike_ends(strokes, self._shown)
        changed = set(now).symmetric_difference(before)
        kept, kept_before = ([each for each in frame if each not in changed] for frame in (now, before))
        if kept != kept_before:  # some moved up or down in the order, as chips do when they take off
            changed.update(_out_of_order(kept, kept_before))
        window = self._surface.get_rect()
        areas = (
            window.clip(area).clip(clip) if clip else window.clip(area)
            for area, clip in set(map(_AREA_AND_CLIP, changed))
        )
        patches = _merged(sorted(areas, key=_cost, reverse=True))
        whole = patches[0].unionall(patches) if patches else window
        return patches if sum(map(_cost, patches)) < _cost(whole) else [whole]

    def _paint(self, strokes: Sequence[Stroke], patch: Rect) -> None:
        surface, clipped_by = self._surface, None
        surface.set_clip(patch)
        for image, area, alpha, clip in strokes:
            if clip != clipped_by:
                surface.set_clip(patch.clip(clip) if clip else patch)
                clipped_by = clip
            if alpha < 255:
                image.set_alpha(alpha)
                surface.blit(image, area)
                image.set_alpha(255)
            else:
                surface.blit(image, area)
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
    """Two that touch become one only where that is less work. A patch painted twice looks the same."""
    patches: list[Rect] = []
    for area in filter(None, areas):
        for index in reversed(area.inflate(2, 2).collidelistall(patches)):
            both = area.union(other := patches[index])
            if both.w * both.h <= area.w * area.h + other.w * other.h + _PATCH_COST:
                area = both
                del patches[index]
        patches.append(area)
    return patches


def _cost(patch: Rect) -> int:
    return patch.w * patch.h + _PATCH_COST
