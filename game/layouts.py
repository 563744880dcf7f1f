"""A layout is data: where the board's cards lie, and which of them make a line."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from game.cross import PLACES, Line, Place
from game.errors import RulesError

MAX_SIDE = 5
MIN_PLACES, MAX_PLACES = 3, 10
MAX_LINES = 12
MIN_LINE, MAX_LINE = 3, 5
MAX_PLACE_NAME = 20

MIDDLE = Place.MIDDLE
GAP = "."

Places = tuple[str, ...]

_PLACE_NAME = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_RESERVED = ("deal", "and")  # these mean something else in a list of rounds
_MEMBERS: dict[str, str] = {place: place for place in PLACES}


class Layout(Struct, frozen=True):
    name: str | None  # None for one that a player drew
    places: Places  # in the order written and dealt
    cells: tuple[tuple[int, int], ...]  # the column and row of each place
    lines: tuple[Places, ...]
    line_names: tuple[str, ...]

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows."""
        columns, rows = zip(*self.cells, strict=True)
        return max(columns) + 1, max(rows) + 1

    @property
    def rows(self) -> tuple[str, ...]:
        """As a file draws them, such as `. top .`."""
        at, (columns, rows) = dict(zip(self.cells, self.places, strict=True)), self.size
        return tuple(" ".join(at.get((column, row), GAP) for column in range(columns)) for row in range(rows))

    @property
    def has_middle(self) -> bool:
        return MIDDLE in self.places

    @property
    def named_lines(self) -> dict[str, Places]:
        return dict(zip(self.line_names, self.lines, strict=True))

    @property
    def line_indexes(self) -> tuple[tuple[int, ...], ...]:
        """Each line as positions in `places`."""
        return tuple(tuple(map(self.places.index, line)) for line in self.lines)

    @property
    def one_by_one(self) -> tuple[Places, ...]:
        """Rounds that turn the cards singly, as written, with the middle last."""
        return tuple((place,) for place in sorted(self.places, key=lambda place: place == MIDDLE))

    def cell(self, place: str) -> tuple[int, int]:
        return self.cells[self.places.index(place)]

    def line(self, name: str) -> Places:
        return self.lines[self.line_names.index(name)]


def places_named(names: Sequence[str]) -> Places:
    """The same names, with those of the cross as members of `Place`."""
    return tuple(_MEMBERS.get(name, name) for name in names)


def place_title(place: str) -> str:
    return place.replace("-", " ").capitalize()


def line_title(name: str) -> str:
    """`Top floor`; or for a line that is called by its places, `Top, middle, far right`."""
    words = name.split()
    return place_title((", " if len(words) >= MIN_LINE else " ").join(words))


def places_of(layout: str | tuple[str, ...]) -> Places:
    """The places of a layout whose lines are not yet known."""
    return layout_of(layout).places if isinstance(layout, str) else tuple(_drawn(layout))


@lru_cache(256)
def layout_of(layout: str | tuple[str, ...], lines: tuple[Places, ...] = ()) -> Layout:
    """A layout by its name or its rows. `lines` replace a named layout's own."""
    if isinstance(layout, str):
        if layout not in LAYOUTS:
            raise RulesError(f"{layout[:20]!r} is not one of: {', '.join(LAYOUTS)}.", "layout")
        named = LAYOUTS[layout]
        name, places, cells = named.name, named.places, named.cells
        names = {frozenset(line): line_name for line_name, line in named.named_lines.items()}
        lines = lines or named.lines
    else:
        drawn = _drawn(layout)
        name, places, cells, names = None, tuple(drawn), tuple(drawn.values()), {}
    _check_lines(lines, places)
    line_names = tuple(names.get(frozenset(line), " ".join(line)) for line in lines)
    return Layout(name, places, cells, tuple(map(places_named, lines)), line_names)


def _drawn(rows: Sequence[str]) -> dict[str, tuple[int, int]]:
    """Each place's cell, in reading order."""
    if len(rows) > MAX_SIDE:
        raise RulesError(f"A layout has at most {MAX_SIDE} rows, not {len(rows)}.", "layout")
    grid = [places_named(row.split()) for row in rows]
    cells: dict[str, tuple[int, int]] = {}
    for row, names in enumerate(grid):
        if len(names) > MAX_SIDE:
            raise RulesError(f"Row {row + 1} is {len(names)} wide, and the most is {MAX_SIDE}.", "layout")
        if len(names) != len(grid[0]):
            uneven = f"Row {row + 1} is {len(names)} wide, but row 1 is {len(grid[0])}."
            raise RulesError(f'{uneven} Write "{GAP}" for each gap.', "layout")
        for column, name in enumerate(names):
            if name in cells:
                raise RulesError(f"Two places are called {name}.", "layout", (name,))
            if name != GAP:
                _check_place_name(name)
                cells[name] = column, row
    if not MIN_PLACES <= len(cells) <= MAX_PLACES:
        raise RulesError(f"A layout has {MIN_PLACES} to {MAX_PLACES} places, not {len(cells)}.", "layout")
    left, top = map(min, zip(*cells.values(), strict=True))
    return {place: (column - left, row - top) for place, (column, row) in cells.items()}


def _check_place_name(name: str) -> None:
    if name in _RESERVED:
        raise RulesError(
            f"A place cannot be called {name!r}, which has a meaning in rounds.", "layout", (name,)
        )
    if len(name) > MAX_PLACE_NAME or not _PLACE_NAME.fullmatch(name):
        raise RulesError(
            f"{name[:30]!r} cannot name a place. Use up to {MAX_PLACE_NAME} letters, digits and dashes, "
            f'or "{GAP}" for a gap.',
            "layout",
            (name,),
        )


def _check_lines(lines: Sequence[Places], places: Places) -> None:
    if not lines:
        raise RulesError("A drawn layout needs at least one line.", "lines")
    if len(lines) > MAX_LINES:
        raise RulesError(f"A layout has at most {MAX_LINES} lines, not {len(lines)}.", "lines")
    numbers: dict[frozenset[str], int] = {}
    for number, line in enumerate(lines, 1):
        for place in line:
            if place not in places:
                raise RulesError(f"Line {number} has {place}, which is not in the layout.", "lines")
            if line.count(place) > 1:
                raise RulesError(f"Line {number} has {place} twice.", "lines", (place,))
        if not MIN_LINE <= len(line) <= MAX_LINE:
            cause = f"A line has {MIN_LINE} to {MAX_LINE} places, and line {number} has {len(line)}."
            raise RulesError(cause, "lines", line)
        if (first := numbers.setdefault(frozenset(line), number)) != number:
            raise RulesError(f"Lines {first} and {number} have the same places.", "lines", line)
    if unused := tuple(place for place in places if not any(place in line for line in lines)):
        raise RulesError(f"Every place must be on a line. On none: {', '.join(unused)}.", "lines", unused)


def _named(name: str, rows: Sequence[str], lines: Mapping[str, str], order: Places = ()) -> Layout:
    cells = _drawn(rows)
    places = order or tuple(cells)
    on_lines = tuple(places_named(line.split()) for line in lines.values())
    return Layout(name, places, tuple(cells[place] for place in places), on_lines, tuple(lines))


CROSS = _named(
    "cross",
    [". top .", "left middle right", ". bottom ."],
    {line: " ".join(line.places) for line in Line},
    order=PLACES,
)
_OTHERS = (
    _named(
        "southern-cross",
        [
            ". . far-top . .",
            ". . top . .",
            "far-left left middle right far-right",
            ". . bottom . .",
            ". . far-bottom . .",
        ],
        {"across": "far-left left middle right far-right", "down": "far-top top middle bottom far-bottom"},
    ),
    _named(
        "elevator",
        ["top-left . top-right", "left middle right", "bottom-left . bottom-right"],
        {
            "top floor": "top-left middle top-right",
            "middle floor": "left middle right",
            "bottom floor": "bottom-left middle bottom-right",
        },
    ),
    _named(
        "tic-tac-toe",
        ["top-left top top-right", "left middle right", "bottom-left bottom bottom-right"],
        {
            "top row": "top-left top top-right",
            "middle row": "left middle right",
            "bottom row": "bottom-left bottom bottom-right",
            "left column": "top-left left bottom-left",
            "middle column": "top middle bottom",
            "right column": "top-right right bottom-right",
            "falling diagonal": "top-left middle bottom-right",
            "rising diagonal": "bottom-left middle top-right",
        },
    ),
    _named("row", ["first second third fourth fifth"], {"row": "first second third fourth fifth"}),
)
LAYOUTS = {str(layout.name): layout for layout in (CROSS, *_OTHERS)}
