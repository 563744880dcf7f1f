"""Every wait is for something that can be seen, so a slow machine only takes longer."""

import time
from collections.abc import Callable
from typing import TypeVar

Found = TypeVar("Found")

PATIENCE = 600  # seconds; only a hang should ever reach it


class CheckError(Exception):
    """The build did not do what a player would expect."""


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise CheckError(otherwise)


def wait_for(what: str, look: Callable[[], Found | None], pause: float = 0.05) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        expect(time.monotonic() < deadline, f"Waited {PATIENCE} s for {what}.")
        time.sleep(pause)
    return found
