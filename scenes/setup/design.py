"""A board as it is being drawn. It may be unplayable for a while; `Rules` says why."""

import math
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from game.home import Rules
from game.layouts import GAP, LAYOUTS, MAX_LINE, MAX_LINES, MAX_SIDE, MIDDLE, MIN_LINE

Cell = tuple[int, int]  # a column and a row
CELLS = [(column, row) for row in range(MAX_SIDE) for column in range(MAX_SIDE)]
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
_USUAL_NAMES = {
    (column + (MAX_SIDE - layout.size[0]) // 2, row + (MAX_SIDE - layout.size[1]) // 2): place
    for layout in (LAYOUTS["tic-tac-toe"], LAYOUTS["southern-cross"])
    for place, (column, row) in zip(layout.places, layout.cells, strict=True)
}


class Design:
    """Lines and rounds hold cells, so that a place can change its name."""

    def __init__(self, rules: Rules) -> None:
        board = rules.board
        left, top = ((MAX_SIDE - side) // 2 for side in board.size)
        cells = {
            place: (column + left, row + top)
            for place, (column, row) in zip(board.places, board.cells, strict=True)
        }
        self.names = {cell: place for place, cell in cells.items()}
        self.lines = [[cells[place] for place in line] for line in rules.lines]
        self.turns = [[cells[place] for place in places] for places in rules.rounds if places]
        self.bets_on_the_deal = not rules.rounds[0]
        self._as_written = {board.rows: rules.layout}

    @property
    def fields(self) -> dict[str, Any]:
        """Of `Rules`. A line or a round that is still empty is left out."""
        lines, turns = (
            tuple(tuple(self.names[cell] for cell in group) for group in groups if group)
            for groups in (self.lines, self.turns)
        )
        rows = self._rows()
        layout = self._as_written.get(rows, rows)
        # Given no lines, a named layout would bring its own.
        return {
            "layout": layout if lines else rows,
            "lines": lines,
            "rounds": ((),) * self.bets_on_the_deal + turns,
        }

    @property
    def middle(self) -> Cell | None:
        return next((cell for cell, name in self.names.items() if name == MIDDLE), None)

    def add_or_remove(self, cell: Cell) -> None:
        if cell in self.names:
            del self.names[cell]
            self.lines, self.turns = _without(self.lines, cell), _without(self.turns, cell)
        else:
            self.names[cell] = name = self._free_name(cell)
            self.turns.insert(len(self.turns) if name == MIDDLE else self._end_of_the_outer_turns, [cell])

    def set_middle(self, cell: Cell) -> None:
        """Or, if it is the middle already, leave the board without one."""
        if cell not in self.names:
            return
        if was := self.middle:
            self.names[was] = self._free_name(was)
        if cell != was:
            self.names[cell] = MIDDLE
            self.turns = [*_without(self.turns, cell), [cell]]

    def clear(self) -> None:
        self.names, self.lines, self.turns = {}, [], []

    def mark(self, line: int, cell: Cell) -> None:
        """Put a card at the end of a line, or take it off."""
        if cell in self.lines[line]:
            self.lines[line].remove(cell)
        elif cell in self.names:
            self.lines[line].append(cell)

    def straight_lines(self) -> list[list[Cell]]:
        """Each unbroken row, column and diagonal that is long enough."""
        return [run for step in _DIRECTIONS for run in self._runs(step) if len(run) >= MIN_LINE][:MAX_LINES]

    def add_turn(self) -> int:
        self.turns = [turn for turn in self.turns if turn]
        self.turns.insert(index := self._end_of_the_outer_turns, [])
        return index

    def move_to_turn(self, index: int, cell: Cell) -> int:
        """Returns where that turn now is, since the one that the card leaves may go."""
        target = self.turns[index]
        if cell in self.names and cell not in target:
            for turn in self.turns:
                if cell in turn:
                    turn.remove(cell)
            target.append(cell)
            self.turns = [turn for turn in self.turns if turn]
        return self.turns.index(target)

    def turn_singly(self) -> None:
        """Clockwise from the top, and from the outside in."""
        self._turn([[cell] for cell in self._outer_cells()])

    def turn_in_pairs(self) -> None:
        cells, pairs = self._outer_cells(), []
        while cells:
            one = cells.pop(0)
            other = max(cells, key=lambda cell: math.dist(cell, one), default=None)
            pairs.append([one, cells.pop(cells.index(other))] if other else [one])
        self._turn(pairs)

    def turn_line_by_line(self) -> None:
        cells = dict.fromkeys(cell for group in (*self.lines, self._outer_cells()) for cell in group)
        self._turn([[cell] for cell in cells if cell != self.middle])

    def turn_at_once(self) -> None:
        self._turn([self._outer_cells()])

    def _turn(self, turns: list[list[Cell]]) -> None:
        self.turns = [*turns, [middle]] if (middle := self.middle) else turns

    def _outer_cells(self) -> list[Cell]:
        """Without a middle to go round, in reading order."""
        if not (middle := self.middle):
            return [cell for cell in CELLS if cell in self.names]

        def ring_and_bearing(cell: Cell) -> tuple[int, float]:
            right, up = cell[0] - middle[0], middle[1] - cell[1]
            return -max(abs(right), abs(up)), math.atan2(right, up) % math.tau

        return sorted(self.names.keys() - {middle}, key=ring_and_bearing)

    @property
    def _end_of_the_outer_turns(self) -> int:
        return len(self.turns) - (self.turns[-1:] == [[self.middle]])

    def _runs(self, step: Cell) -> Iterator[list[Cell]]:
        for column, row in CELLS:
            if (column - step[0], row - step[1]) not in self.names:
                onward = ((column + count * step[0], row + count * step[1]) for count in range(MAX_LINE))
                yield list(takewhile(self.names.__contains__, onward))

    def _rows(self) -> tuple[str, ...]:
        if not self.names:
            return ()
        columns, rows = (range(min(side), max(side) + 1) for side in zip(*self.names, strict=True))
        return tuple(" ".join(self.names.get((column, row), GAP) for column in columns) for row in rows)

    def _free_name(self, cell: Cell) -> str:
        square = f"{'abcde'[cell[0]]}{cell[1] + 1}"
        names = (
            _USUAL_NAMES.get(cell, square),
            square,
            *(f"card-{number}" for number in range(len(CELLS) + 1)),
        )
        return next(name for name in names if name not in self.names.values())


def _without(groups: list[list[Cell]], cell: Cell) -> list[list[Cell]]:
    return [rest for group in groups if (rest := [each for each in group if each != cell])]
