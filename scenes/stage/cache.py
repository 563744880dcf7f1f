"""Surfaces are made once for a window size, and dropped when it changes."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from math import prod
from threading import Lock
from typing import Any, Generic, TypeVar, cast
from weakref import WeakValueDictionary

from pygame import Surface

Maker = TypeVar("Maker", bound=Callable[..., Any])
Made = TypeVar("Made")
_clears: list[Callable[[], None]] = []


def per_size(most: int) -> Callable[[Maker], Maker]:
    def cached(make: Maker) -> Maker:
        remembering = lru_cache(most)(make)
        _clears.append(remembering.cache_clear)
        return cast(Maker, remembering)

    return cached


def while_in_use(pixels: int) -> Callable[[Maker], Maker]:
    """An image that is still on screen is never made again, nor are the latest, up to this many pixels."""

    def cached(make: Maker) -> Maker:
        alive: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        latest = _Latest(pixels)

        @wraps(make)
        def find_or_make(*key: Hashable) -> Surface:
            if (image := alive.get(key)) is None:
                image = alive[key] = make(*key)
                latest.add(image)
            return image

        _clears.extend((alive.clear, latest.clear))
        return cast(Maker, find_or_make)

    return cached


class _Latest:
    def __init__(self, pixels: int) -> None:
        self._most, self._pixels, self._images = pixels, 0, deque[Surface]()

    def add(self, image: Surface) -> None:
        self._images.append(image)
        self._pixels += prod(image.size)
        while self._pixels > self._most:
            self._pixels -= prod(self._images.popleft().size)

    def clear(self) -> None:
        self._images.clear()
        self._pixels = 0


def forget(*makers: Any) -> None:
    for maker in makers:
        maker.cache_clear()


def forget_sizes() -> None:
    for clear in _clears:
        clear()


class LargeCache(Generic[Made]):
    """Unlike `lru_cache`, it makes room first, and a thread waits for what another is already making."""

    def __init__(self, make: Callable[..., Made], most: int) -> None:
        self._make, self.most = make, most
        self._kept: dict[tuple[Hashable, ...], Made] = {}  # the latest used comes last
        self._making, self._changing = Lock(), Lock()
        _clears.append(self.clear)

    def __call__(self, *key: Hashable) -> Made:
        if (made := self._find(key)) is None:
            with self._making:
                if (made := self._find(key)) is None:
                    kept = self.keep_latest(self.most - 1)
                    made = self._make(*key)
                    with self._changing:
                        kept[key] = made  # lost, as it should be, if the cache was cleared meanwhile
        return made

    @property
    def latest(self) -> tuple[Hashable, ...]:
        with self._changing:
            return next(reversed(self._kept), ())

    def keep_latest(self, count: int) -> dict[tuple[Hashable, ...], Made]:
        with self._changing:
            while len(self._kept) > count:
                del self._kept[next(iter(self._kept))]
            return self._kept

    def clear(self) -> None:
        with self._changing:
            self._kept = {}

    def _find(self, key: tuple[Hashable, ...]) -> Made | None:
        with self._changing:
            if key in self._kept:
                self._kept[key] = self._kept.pop(key)
            return self._kept.get(key)
