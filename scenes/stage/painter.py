"""Repaints only the parts of the window that differ from the frame before."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from difflib import SequenceMatcher
from itertools import chain

import pygame
from pygame import Rect

Clip = tuple[int, int, int, int]
Stroke = tuple[pygame.Surface, int, int, int, Clip | None]  # an image, its corner, its alpha and a clip
_MOST_PATCHES = 24


class Painter:
    """A frame is a list of strokes. Images are told apart by identity, so one must never change once used."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface
        self._shown: list[Stroke] = []
        self._gathering: list[Stroke] | None = None

    def add(self, *strokes: Stroke) -> None:
        """Outside a frame they are painted at once."""
        if self._gathering is None:
            self._shown = []
            self._paint(strokes, self._surface.get_rect())
        else:
            self._gathering += strokes

    def noting(self, draw: Callable[[], object]) -> list[Stroke] | None:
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
        areas = [(x, y, *image.size) for image, x, y, _, _ in strokes]
        for patch in self._damage(strokes):
            self._paint([strokes[index] for index in patch.collidelistall(areas)], patch)
        self._shown = strokes

    def _damage(self, strokes: Sequence[Stroke]) -> list[Rect]:
        if not self._shown:
            return [self._surface.get_rect()]
        changed = set(strokes).symmetric_difference(self._shown)
        kept, kept_before = (
            [each for each in frame if each not in changed] for frame in (strokes, self._shown)
        )
        if kept != kept_before:  # some moved up or down in the order, as chips do when they take off
            matcher = SequenceMatcher(None, kept, kept_before, autojunk=False)
            for kind, start, end, old_start, old_end in matcher.get_opcodes():
                if kind != "equal":
                    changed.update(kept[start:end], kept_before[old_start:old_end])
        patches: list[Rect] = []
        for stroke in chain(self._shown, strokes):
            if stroke in changed:
                patch = _area(stroke)
                while (index := patch.collidelist(patches)) >= 0:
                    patch.union_ip(patches.pop(index))
                patches.append(patch)
        return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]

    def _paint(self, strokes: Sequence[Stroke], patch: Rect) -> None:
        surface = self._surface
        for image, x, y, alpha, clip in strokes:
            surface.set_clip(patch.clip(clip) if clip else patch)
            if alpha < 255:
                image.set_alpha(alpha)
                surface.blit(image, (x, y))
                image.set_alpha(255)
            else:
                surface.blit(image, (x, y))
        surface.set_clip(None)


def _area(stroke: Stroke) -> Rect:
    image, x, y, _, clip = stroke
    area = Rect((x, y), image.size)
    return area.clip(clip) if clip else area
