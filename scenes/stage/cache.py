"""Surfaces are made once for a window size, and dropped when it changes."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Maker = TypeVar("Maker", bound=Callable[..., Any])
_clears: list[Callable[[], None]] = []


def per_size(most: int) -> Callable[[Maker], Maker]:
    def cached(make: Maker) -> Maker:
        remembering = lru_cache(most)(make)
        _clears.append(remembering.cache_clear)
        return cast(Maker, remembering)

    return cached


def forget_sizes() -> None:
    for clear in _clears:
        clear()
