"""Shares out the felt at a showdown: generously among a few hands, and tightly among many."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from scenes.stage.canvas import Point, around
from scenes.stage.cards import ASPECT
from scenes.stage.floor import Floor, mirror
from scenes.tables.home import layout
from scenes.tables.home.arrangement import FeltArrangement, bare_floor, take_pill
from scenes.tables.home.layout import SPOTS

_CARD_GAP, _PANEL_GAP = 3, 4
_BESIDE_THE_TOP = {3: (600, 204), 5: (1000, 204)}  # where those positions' hands go if panels crowd them
_NARROW_HAND = 156
_CHOOSING_ORDER = (0, 4, 1, 7, 3, 5, 2, 6)  # of positions: those with the least room first
_POT_CHIPS = around((582, 378), 104, 90)


class _Scale(NamedTuple):
    card: float
    label: float  # the least width of a shown hand's label
    row: float  # the height of each of its rows
    panel: float
    one_pot: float  # the height of a panel
    many_pots: float  # the greatest height of a column of them
    on_felt: bool = True


_FOR_HALVES = (_Scale(56, 290, 28, 318, 148, 236), _Scale(52, 272, 26, 280, 146, 236))
_SCALES = (
    _Scale(52, 272, 28, 268, 112, 236),
    _Scale(52, 272, 26, 268, 112, 116),
    _Scale(44, 236, 24, 250, 112, 176),
    _Scale(40, 212, 24, 250, 112, 116),
    _Scale(40, 190, 24, 216, 112, 116),
    _Scale(40, 190, 24, 216, 112, 116, on_felt=False),
)
SHOWN_WIDTHS = tuple(dict.fromkeys(scale.card for scale in (_SCALES[0], *_FOR_HALVES, *_SCALES)))


class ShownSpot(NamedTuple):
    """A hand's cards, over a label with a row for each side that it plays."""

    area: FRect
    card_width: float

    def card(self, index: int, count: int) -> Point:
        apart = min(self.card_width + _CARD_GAP, (self.area.w - self.card_width) / (count - 1))
        x = self.area.centerx + apart * (index - (count - 1) / 2)
        return x, self.area.top + self.card_width * ASPECT / 2

    @property
    def label(self) -> FRect:
        top = self.area.top + self.card_width * ASPECT + 4
        return FRect(self.area.left, top, self.area.w, self.area.bottom - top)


@dataclass(frozen=True, eq=False)
class ShowdownArrangement:
    shown: Mapping[int, ShownSpot]  # by position
    panels: tuple[FRect, ...]  # by pot, or two for each pot: its high half and its low half
    pot_chips: Point | None
    use_pill: FRect | None
    wild_pill: FRect | None
    print: FRect | None


@lru_cache(16)
def arrange_showdown(
    table: FeltArrangement, hands: tuple[tuple[int, int], ...], pots: int, *, halves: bool
) -> ShowdownArrangement:
    """`hands` has the position of each that lies on the felt, and the number of rows in its label."""
    scales = (*_FOR_HALVES, *_SCALES) if halves else _SCALES
    tries = (
        _try(table, dict(hands), pots, scale, halves=halves, panels_first=panels_first)
        for scale in scales
        for panels_first in (True, False)
    )
    return next(filter(None, tries))


def _try(
    table: FeltArrangement,
    hands: Mapping[int, int],
    pots: int,
    scale: _Scale,
    *,
    halves: bool,
    panels_first: bool,
) -> ShowdownArrangement | None:
    contents = table.contents
    floor = bare_floor(contents, table.board, contents.positions - hands.keys(), tokens=contents.declare)
    if layout.BOTTOM not in hands:
        floor.taken.append(layout.own_cards_area(contents.hole_cards))
    if not hands:
        floor.taken.append(table.pot)
    beside = scale is _FOR_HALVES[0] and not hands.keys() & {2, 6}
    shown, panels = {}, None
    for position in sorted(hands, key=_CHOOSING_ORDER.index):
        if panels_first and not (panels or position in (layout.BOTTOM, layout.TOP)):
            panels = _take_panels(floor, pots, halves, beside, scale)
        if not (spot := _take_hand(floor, position, hands[position], contents.hole_cards, scale)):
            return None
        shown[position] = spot
    if not (panels := panels or _take_panels(floor, pots, halves, beside, scale)):
        return None
    pile = floor.take(_POT_CHIPS, 330) if hands else None
    chips = (pile.centerx, pile.top + 62) if pile else None if hands else table.pot_chips
    wild_pill = table.wild_pill and (floor.take(table.wild_pill, 0) or take_pill(floor))
    use_pill = table.use_pill and floor.take(table.use_pill, 0 if hands else 300)
    printed = table.print and not hands and floor.take(table.print, 0)
    return ShowdownArrangement(shown, panels, chips, use_pill, wild_pill, printed or None)


def _take_hand(floor: Floor, position: int, rows: int, cards: int, scale: _Scale) -> ShownSpot | None:
    spot, height = SPOTS[position], scale.card * ASPECT + 8 + rows * scale.row
    wanted = around(spot.shown, max(scale.label, cards * (scale.card + _CARD_GAP) - _CARD_GAP), height)
    if position == layout.BOTTOM:
        area = floor.take(wanted, on_felt=False)
    elif position == layout.TOP:
        # Any further off, and it would be taken for the next seat's.
        area = floor.take(wanted, 40)
        if not area and scale.card < 50:
            area = floor.take(around(spot.shown, _NARROW_HAND, height), 110, on_felt=False)
    else:
        area = floor.take(wanted, 90)
        if not area and position in _BESIDE_THE_TOP:
            for width in (wanted.w, max(236, cards * (scale.card + _CARD_GAP) - _CARD_GAP)):
                area = area or floor.take(around(_BESIDE_THE_TOP[position], width, height), 50)
    if not (area or scale.on_felt):
        area = floor.take(around(spot.plate, *wanted.size), on_felt=False)
    return ShownSpot(area, scale.card) if area else None


def _take_panels(
    floor: Floor, pots: int, halves: bool, beside: bool, scale: _Scale
) -> tuple[FRect, ...] | None:
    """Two columns, left and right of the board: for the high and low halves, or sharing the pots."""
    rows = pots if halves else -(-pots // 2)
    most = scale.one_pot if rows == 1 else min(112, (scale.many_pots + _PANEL_GAP) / rows - _PANEL_GAP)
    height = max(25, most)
    size = scale.panel, rows * (height + _PANEL_GAP) - _PANEL_GAP
    wanted = around((455, 366), *size) if beside else FRect(725 - size[0], 574 - size[1], *size)
    if not (
        found := _take_columns(floor, wanted, 2 if halves or pots > 1 else 1, anywhere=not scale.on_felt)
    ):
        return None if scale.on_felt else _scatter_panels(floor, pots * (1 + halves), scale.panel, height)
    if halves:
        cells = [(column, row) for row in range(rows) for column in found]
    else:
        cells = [(column, row) for column in found for row in range(rows)][:pots]
    return tuple(
        FRect(column.left, column.top + row * (height + _PANEL_GAP), column.w, height)
        for column, row in cells
    )


def _take_columns(floor: Floor, wanted: FRect, count: int, *, anywhere: bool) -> list[FRect]:
    """Two are level with each other."""
    left = (floor.mirrored() if count == 2 else floor).find(wanted, 600 if anywhere else 200)
    columns = [left, mirror(left)][:count] if left else []
    if columns[1:] and columns[0].colliderect(columns[1]):
        return []
    floor.taken += columns
    return columns


def _scatter_panels(floor: Floor, count: int, width: float, height: float) -> tuple[FRect, ...]:
    """Where no column fits, each finds a place of its own: to the left and to the right in turn."""
    wanted = [around((650 + 300 * (index % 2), 240), width, height) for index in range(count)]
    return tuple(floor.take(area) or floor.take(area, on_felt=False) or area for area in wanted)
