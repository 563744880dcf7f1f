"""Shares out the felt while a hand is being bet, for any layout and any seats."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from pygame import FRect

from game.home import Rules
from game.home.wording import wild_label
from game.layouts import Layout
from scenes.stage.board import BoardShape
from scenes.stage.canvas import Point, around
from scenes.stage.floor import Floor, mirror
from scenes.tables.home import layout
from scenes.tables.home.layout import SPOTS

# The header, the corner buttons, the bottom band, and what stands on the band's ends.
_FURNITURE = (
    FRect(0, 0, 530, 76),
    FRect(930, 0, 670, 72),
    FRect(0, 738, 510, 162),
    FRect(0, 690, 510, 48),
    FRect(1086, 682, 514, 218),
)
BANNER_AREA = around(layout.BANNER, 524, 96)
_WAGER, _NARROW_WAGER = (132, 82), (70, 82)
_POT, _POT_ABOVE = FRect(392, 294, 210, 150), FRect(530, 138, 210, 150)
_PRINT = around((1103, 368), 190, 64)
_USE_PILL, _WILD_PILL = FRect(512, 133, 220, 26), FRect(472, 170, 260, 28)


@dataclass(frozen=True)
class FeltContents:
    """All that decides where things lie."""

    board: Layout
    hole_cards: int
    positions: frozenset[int]
    declare: bool
    bet_after_declare: bool
    wilds: bool

    @classmethod
    def of(cls, rules: Rules, positions: Iterable[int]) -> Self:
        declares, wilds = (rules.declare, rules.bet_after_declare), bool(wild_label(rules))
        return cls(rules.board, rules.hole_cards, frozenset(positions), *declares, wilds)


@dataclass(frozen=True, eq=False)
class FeltArrangement:
    """What is None found no room, and is left out."""

    contents: FeltContents
    board: BoardShape
    pot: FRect
    hand_labels: tuple[FRect, FRect]
    lone_hand_label: FRect  # for a layout of one line
    wagers: Mapping[int, FRect]  # by position
    buttons: Mapping[int, Point | None]
    use_pill: FRect | None
    wild_pill: FRect | None
    print: FRect | None

    @property
    def pot_chips(self) -> Point:
        return self.pot.centerx, self.pot.top + 52


@lru_cache(16)
def arrange(contents: FeltContents) -> FeltArrangement:
    tries = (
        _try(contents, fitted_board(contents, widest), crowded=crowded, on_felt=on_felt)
        for widest, on_felt in ((506, True), (350, True), (350, False))
        for crowded in (False, True)
    )
    return next(filter(None, tries))


def _try(
    contents: FeltContents, board: BoardShape, *, crowded: bool, on_felt: bool
) -> FeltArrangement | None:
    """On a crowded table the wagers are narrow and choose first. Otherwise they give way to the middle."""
    floor = bare_floor(contents, board, contents.positions, tokens=contents.bet_after_declare)
    floor.taken += [layout.own_cards_area(contents.hole_cards), BANNER_AREA]
    first = contents.positions if crowded else contents.positions & {layout.BOTTOM}
    tried = {position: _take_wager(floor, position, crowded=crowded) for position in sorted(first)}
    width = 214 if crowded or board.is_plus or board.bounds.w > 400 else 240
    left = floor.take(FRect(725 - width, 468, width, 104), on_felt=on_felt)
    right = left and floor.take(mirror(left), on_felt=on_felt)
    if not (left and right):
        return None
    lone = around((800, left.centery), 240, left.h)
    lone = right if lone.collidelist(floor.taken[:-2]) >= 0 else lone
    floor.taken.append(lone)
    wanted = _POT_ABOVE if board.bounds.w > 480 else _POT.inflate(-36 * crowded, 0)
    pot = floor.take(wanted, on_felt=on_felt)
    for position in sorted(contents.positions - first, key=lambda position: position % 2):
        tried[position] = _take_wager(floor, position, crowded=crowded)
    wagers = {position: area for position, area in tried.items() if area}
    wild_pill = take_pill(floor, _WILD_PILL) if contents.wilds else None
    if not pot or len(wagers) < len(tried) or (contents.wilds and not (wild_pill or crowded)):
        return None
    use_pill = take_pill(floor, _USE_PILL, -34)
    floor.taken += [SPOTS[position].token_area for position in contents.positions if contents.declare]
    buttons = {
        position: (found := floor.find(around(SPOTS[position].button, 40, 40), 70, on_felt=False))
        and found.center
        for position in contents.positions - {layout.BOTTOM}
    }
    buttons[layout.BOTTOM] = SPOTS[layout.BOTTOM].button
    floor.taken += [around(button, 40, 40) for button in buttons.values() if button]
    printed = floor.take(_PRINT, 40)
    return FeltArrangement(
        contents, board, pot, (left, right), lone, wagers, buttons, use_pill, wild_pill, printed
    )


def bare_floor(contents: FeltContents, board: BoardShape, fans: Collection[int], *, tokens: bool) -> Floor:
    """With the board, the plates, and cards tucked behind those at the positions in `fans`."""
    taken = [*_FURNITURE, *board.footprint, *(SPOTS[position].fan_area for position in fans)]
    for position in contents.positions:
        taken += SPOTS[position].plate_areas + [SPOTS[position].token_area] * tokens
    return Floor(layout.TABLE, taken)


def take_pill(floor: Floor, wanted: FRect = _WILD_PILL, drop: float = 0) -> FRect | None:
    """Beside the board's top, or else where the game's name is printed."""
    at = 1103, 304 + drop
    return (
        floor.take(wanted, 30)
        or floor.take(around(at, *wanted.size))
        or floor.take(around(at, 200, wanted.h))
    )


def fitted_board(contents: FeltContents, widest: float = 506) -> BoardShape:
    columns, rows = contents.board.size
    if rows < 4:
        # A wide board keeps low, to leave room beside the top seat for its hand.
        size = min(widest, 506 if rows == 1 else 424), 426 if columns < 4 else 328
        return BoardShape.fitted(contents.board, around(layout.CENTER, *size))
    top = 142 if layout.TOP in contents.positions else 126
    bottom = layout.own_cards_area(contents.hole_cards).top - 10
    room = around((800, (top + bottom) / 2), min(widest, 408), bottom - top)
    return BoardShape.fitted(contents.board, room, 94 if max(columns, rows) < 5 else 63)


def _take_wager(floor: Floor, position: int, *, crowded: bool) -> FRect | None:
    """A narrow area near the seat is better than a wide one that could be taken for a neighbor's."""
    spot = SPOTS[position]
    wide = around((spot.wager[0] + 42 * spot.label_side, spot.wager[1] - 8), *_WAGER)
    narrow = around(spot.wager, *_NARROW_WAGER)
    if crowded:
        return floor.take(narrow.move(40 * spot.label_side * (position % 2), 0))
    tries = (floor.take(wanted, within) for within in (50, 120) for wanted in (wide, narrow))
    return next(filter(None, tries), None)
