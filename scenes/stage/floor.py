"""Finds room on a table: each thing goes to the free spot nearest to where it would like to be."""

from collections.abc import Iterable

import numpy as np
from pygame import FRect

from scenes.stage.canvas import HEIGHT, WIDTH
from scenes.stage.room import TableShape
from scenes.stage.shapes import Floats, depth_inside

_CLEARANCE = 4
_SEARCHES = (130, WIDTH)
_STEP = 16  # of the spots that are tried besides those that touch something
_RAIL = 38  # a corner may lie this far inside the table's edge, which is just on the wood


class Floor:
    def __init__(self, table: TableShape, taken: Iterable[FRect]) -> None:
        self._table, self.taken = table, list(taken)

    def find(self, wanted: FRect, within: float = WIDTH, *, on_felt: bool = True) -> FRect | None:
        """The nearest free area of this size, if there is one `within` that distance."""
        # Most things find room close by, and a wide search takes many times as long.
        for reach in sorted({min(within, each) for each in _SEARCHES}):
            if found := self._search(wanted, reach, on_felt):
                return found
        return None

    def take(self, wanted: FRect, within: float = WIDTH, *, on_felt: bool = True) -> FRect | None:
        if found := self.find(wanted, within, on_felt=on_felt):
            self.taken.append(found)
        return found

    def mirrored(self) -> "Floor":
        """What is free on this floor is free on the other side of the table too."""
        return Floor(self._table, [*self.taken, *map(mirror, self.taken)])

    def _search(self, wanted: FRect, within: float, on_felt: bool) -> FRect | None:
        near = wanted.inflate(2 * (within + _CLEARANCE), 2 * (within + _CLEARANCE)).collideobjectsall(
            self.taken
        )
        taken = np.array([(area.x, area.y, area.w, area.h) for area in near], np.float32).reshape(-1, 4)
        xs, across = _tries(wanted.x, wanted.w, taken[:, 0], taken[:, 2], WIDTH, within)
        ys, down = _tries(wanted.y, wanted.h, taken[:, 1], taken[:, 3], HEIGHT, within)
        distance = np.hypot(xs[None, :] - wanted.x, ys[:, None] - wanted.y)
        free = (down @ across.T == 0) & (distance <= within)
        if on_felt and free.any():
            table = self._table
            far_x = np.abs(xs + (wanted.w / 2 - table.center[0])) + wanted.w / 2
            far_y = np.abs(ys + (wanted.h / 2 - table.center[1])) + wanted.h / 2
            free &= depth_inside(far_x, far_y, table.width, table.height, table.height / 2) >= _RAIL
        if not free.any():
            return None
        row, column = divmod(int(np.where(free, distance, np.inf).argmin()), len(xs))
        return FRect(float(xs[column]), float(ys[row]), wanted.w, wanted.h)


def mirror(area: FRect) -> FRect:
    return FRect(WIDTH - area.right, area.top, area.w, area.h)


def _tries(
    wanted: float, length: float, starts: Floats, lengths: Floats, end: float, within: float
) -> tuple[Floats, Floats]:
    """Along one axis: where to try starting, and for each, 1 for every taken area that it would overlap."""
    before, after = starts - length - _CLEARANCE, starts + lengths + _CLEARANCE
    steps = np.arange(wanted % _STEP, end, _STEP, dtype=np.float32)
    tries = np.sort(np.concatenate([steps, before, after]))
    tries = tries[(np.abs(tries - wanted) <= within) & (tries >= _CLEARANCE) & (tries + length <= end)]
    return tries, ((tries[:, None] > before) & (tries[:, None] < after)).astype(np.float32)
