"""Finds room on a table: each thing goes to the free spot nearest to where it would like to be."""

from collections.abc import Iterable

import numpy as np
from pygame import FRect

from scenes.stage.canvas import HEIGHT, WIDTH
from scenes.stage.room import Table
from scenes.stage.shapes import Floats, depth_inside

_CLEARANCE = 4
_STEP = 10  # of the spots that are tried besides those that touch something
_RAIL = 38  # a corner may lie this far inside the table's edge, which is just on the wood


class Floor:
    def __init__(self, table: Table, taken: Iterable[FRect]) -> None:
        self._table, self.taken = table, list(taken)

    def find(self, wanted: FRect, within: float = WIDTH, *, on_felt: bool = True) -> FRect | None:
        """The nearest free area of this size, if there is one `within` that distance."""
        taken = np.array([tuple(area) for area in self.taken], np.float32)
        xs, across = _tries(wanted.x, wanted.w, taken[:, 0], taken[:, 2], WIDTH, within)
        ys, down = _tries(wanted.y, wanted.h, taken[:, 1], taken[:, 3], HEIGHT, within)
        distance = np.hypot(xs[None, :] - wanted.x, ys[:, None] - wanted.y)
        free = (down @ across.T == 0) & (distance <= within)
        if on_felt:
            table = self._table
            far_x = np.abs(xs + (wanted.w / 2 - table.center[0])) + wanted.w / 2
            far_y = np.abs(ys + (wanted.h / 2 - table.center[1])) + wanted.h / 2
            free &= depth_inside(far_x, far_y, table.width, table.height, table.height / 2) >= _RAIL
        if not free.any():
            return None
        row, column = divmod(int(np.where(free, distance, np.inf).argmin()), len(xs))
        return FRect(float(xs[column]), float(ys[row]), wanted.w, wanted.h)

    def take(self, wanted: FRect, within: float = WIDTH, *, on_felt: bool = True) -> FRect | None:
        if found := self.find(wanted, within, on_felt=on_felt):
            self.taken.append(found)
        return found


def _tries(
    wanted: float, length: float, starts: Floats, lengths: Floats, end: float, within: float
) -> tuple[Floats, Floats]:
    """Along one axis: where to try starting, and for each, 1 for every taken area that it would overlap."""
    before, after = starts - length - _CLEARANCE, starts + lengths + _CLEARANCE
    steps = np.arange(wanted % _STEP, end, _STEP, dtype=np.float32)
    tries = np.concatenate([steps, before, after])
    tries = tries[(np.abs(tries - wanted) <= within) & (tries >= _CLEARANCE) & (tries + length <= end)]
    return tries, ((tries[:, None] > before) & (tries[:, None] < after)).astype(np.float32)
