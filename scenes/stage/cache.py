"""Surfaces are made once for a window size, and dropped when it changes."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from threading import Lock
from typing import Any, TypeVar, cast

Maker = TypeVar("Maker", bound=Callable[..., Any])
_clears: list[Callable[[], None]] = []


def per_size(most: int, *, large: bool = False) -> Callable[[Maker], Maker]:
    def cached(make: Maker) -> Maker:
        remembering = _LargeCache(make, most) if large else lru_cache(most)(make)
        _clears.append(remembering.cache_clear)
        return cast(Maker, remembering)

    return cached


def forget_sizes() -> None:
    for clear in _clears:
        clear()


class _LargeCache:
    """Unlike `lru_cache`, it makes room first, and a thread waits for what another is already making."""

    def __init__(self, make: Callable[..., Any], most: int) -> None:
        self._make, self.most = make, most
        self._kept: dict[Hashable, Any] = {}  # the latest used comes last
        self._making, self._changing = Lock(), Lock()

    def __call__(self, *key: Hashable) -> Any:
        if (made := self._find(key)) is None:
            with self._making:
                if (made := self._find(key)) is None:
                    with self._changing:
                        if len(kept := self._kept) >= self.most:
                            del kept[next(iter(kept))]
                    made = self._make(*key)
                    with self._changing:
                        kept[key] = made  # lost, as it should be, if the cache was cleared meanwhile
        return made

    def cache_clear(self) -> None:
        with self._changing:
            self._kept = {}

    def _find(self, key: Hashable) -> Any:
        with self._changing:
            if key in self._kept:
                self._kept[key] = self._kept.pop(key)
            return self._kept.get(key)
