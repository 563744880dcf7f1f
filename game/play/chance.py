"""Where a table's randomness comes from."""

import random


def source(seed: int | None, *purpose: object) -> random.Random:
    """The operating system's randomness, or with a seed a repeatable stream for this one purpose."""
    return random.SystemRandom() if seed is None else random.Random(repr((seed, *purpose)))
