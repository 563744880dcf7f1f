"""Repaints only the parts of the window that differ from the frame before."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq

import pygame
from pygame import Rect

Clip = tuple[int, int, int, int]
Stroke = tuple[pygame.Surface, int, int, int, Clip | None]  # an image, its corner, its alpha and a clip
_PATCH_COST = 10_000  # pixels that could be painted in the time that one more patch takes


class Painter:
    """A frame is a list of strokes. Images are told apart by identity, so one must never change once used."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = self._target = surface  # in a fade, the target is a surface out of sight
        self._fade_left = 1.0  # the share of the window that the next blend finds to be old
        self._shown: list[Stroke] = []
        self._gathering: list[Stroke] | None = None

    def add(self, *strokes: Stroke) -> None:
        """Outside a frame they are painted at once."""
        if self._gathering is None:
            self._shown, self._target = [], self._surface
            self._paint(strokes, self._surface.get_rect())
        else:
            self._gathering += strokes

    def record(self, draw: Callable[[], object]) -> list[Stroke] | None:
        """The strokes that `draw` adds to this frame, or None outside a frame."""
        before = len(self._gathering or ())
        draw()
        return None if self._gathering is None else self._gathering[before:]

    @contextmanager
    def frame(self, fade_left: float = 0) -> Iterator[None]:
        """The strokes of a frame must cover the surface, as a backdrop does.

        In a fade, `fade_left` falls from 1 to 0: it is the share that is left of the picture before.
        """
        self._gathering = strokes = list[Stroke]()
        try:
            yield
        finally:
            self._gathering = None
        if fade_left and self._shown and self._target is self._surface:
            self._target, self._shown = pygame.Surface(self._surface.size, 0, self._surface), []
        if patches := self._damage(strokes):
            areas = [(x, y, *image.size) for image, x, y, _, _ in strokes]
            for patch in patches:
                self._paint([strokes[index] for index in patch.collidelistall(areas)], patch)
        self._shown = strokes
        if self._target is not self._surface:
            self._blend(fade_left)

    def _blend(self, fade_left: float) -> None:
        """Mix the frame into what the window shows, which is half the work of mixing two pictures."""
        began_again = fade_left > self._fade_left
        share = 1 - fade_left / (1 if began_again else self._fade_left)
        self._target.set_alpha(min(254, round(255 * share)) if fade_left else None)  # 255 takes a slow path
        self._surface.blit(self._target)
        self._fade_left = fade_left or 1
        if not fade_left:
            self._target = self._surface

    def _damage(self, strokes: Sequence[Stroke]) -> list[Rect]:
        if not self._shown:
            return [self._surface.get_rect()]
        now, before = _between_alike_ends(strokes, self._shown)
        changed = set(now).symmetric_difference(before)
        kept, kept_before = ([each for each in frame if each not in changed] for frame in (now, before))
        if kept != kept_before:  # some moved up or down in the order, as chips do when they take off
            matcher = SequenceMatcher(None, kept, kept_before, autojunk=False)
            for kind, start, end, old_start, old_end in matcher.get_opcodes():
                if kind != "equal":
                    changed.update(kept[start:end], kept_before[old_start:old_end])
        window = self._surface.get_rect()
        areas = {tuple(_area(stroke).clip(window)) for stroke in changed}
        patches = _merged([Rect(area) for area in sorted(areas, key=lambda area: -area[2] * area[3])])
        return patches if sum(map(_cost, patches)) < _cost(window) else [window]

    def _paint(self, strokes: Sequence[Stroke], patch: Rect) -> None:
        surface = self._target
        for image, x, y, alpha, clip in strokes:
            surface.set_clip(patch.clip(clip) if clip else patch)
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
