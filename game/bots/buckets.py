"""A hand's *bucket* is the band of percentiles in which it lies, among all hands on the same cards."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]

# Finer at the top, where the big pots are decided.
PERCENTILES = np.array([0, 10, 20, 30, 40, 50, 59, 67, 74, 80, 85, 89, 92.5, 95.5, 97.5, 99, 100])
BUCKETS = len(PERCENTILES) - 1

_STEPS = 200
_BY_STEP = PERCENTILES[1:-1].searchsorted(np.arange(_STEPS + 1) * 100 / _STEPS, "right").astype(np.int16)


def buckets_of(shares_beaten: Floats) -> Ints:
    return _BY_STEP.take((shares_beaten * _STEPS).astype(np.intp), mode="clip")
