"""Lets a frame that is running late leave new letters, boxes and pictures to the next one."""

import math
from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from time import perf_counter
from typing import Any, TypeVar, cast

Maker = TypeVar("Maker", bound=Callable[..., Any])
NEVER = math.inf
_deadline = ContextVar("deadline", default=NEVER)  # each thread has its own


class OutOfTimeError(Exception):
    """What was made before this stays in its cache, so the next try gets further."""


def can_wait(make: Maker) -> Maker:
    """For slow work behind a cache."""

    @wraps(make)
    def make_in_time(*arguments: object, **named: object) -> object:
        if perf_counter() > _deadline.get():
            raise OutOfTimeError
        return make(*arguments, **named)

    return cast(Maker, make_in_time)


def finishes_by(deadline: float, work: Callable[[], object]) -> bool:
    """Do the work, unless it comes to something that `can_wait` after this `perf_counter` time."""
    before = _deadline.set(deadline)
    try:
        work()
    except OutOfTimeError:
        return False
    finally:
        _deadline.reset(before)
    return True
