"""The felt on which a layout is drawn: a grid of cells, as one control."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.layouts import MAX_SIDE
from scenes.setup.design import CELLS, Cell
from scenes.stage import palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.shapes import FELT, Box, ring
from scenes.tables.home.diagram import draw_numbered_card
from scenes.widgets.buttons import Button
from scenes.widgets.controls import ARROWS, Controls
from scenes.widgets.presses import is_click

_EMPTY = Box("#00000024", radius=6, edge="#FFFFFF2E")
_DOTS_APART = 7


class DrawingBoard(Button):
    """A click presses a cell. So does Space or Enter, on the one that the arrow keys have reached."""

    def __init__(self, ui: Controls) -> None:
        super().__init__(ui, FRect(), "Board", lambda: self.press(self.cursor))
        self.cursor: Cell = MAX_SIDE // 2, MAX_SIDE // 2
        self.press: Callable[[Cell], object] = bool
        self.names: Mapping[Cell, str] = {}
        self.marks: Mapping[Cell, str] = {}  # what is written large on a card
        self.chosen: Sequence[Cell] = ()
        self.at_fault: Collection[str] = ()
        self.adds_cards = self.joins_chosen = False

    def cell(self, cell: Cell) -> FRect:
        inside = self.area.inflate(-16, -16)
        width, height = inside.w / MAX_SIDE, inside.h / MAX_SIDE
        return FRect(inside.left + cell[0] * width, inside.top + cell[1] * height, width, height)

    def process_event(self, event: pygame.Event) -> bool:
        cell = self._cell_at(event.pos) if is_click(event) and self.usable else None
        if cell and not event.repeat:
            self.cursor = cell
            self.press(cell)
        return cell is not None

    def take_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_SPACE:
            self.ui.focus_shows = True
            self.take_hotkey(event)
            return True
        if event.key not in ARROWS:
            return super().take_key(event)
        across, down = ARROWS[event.key]
        if inside := (reached := (self.cursor[0] + across, self.cursor[1] + down)) in CELLS:
            self.cursor, self.ui.focus_shows = reached, True
        # Past an edge a fresh press moves the focus on, and a held key does not.
        return inside or event.repeat

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.area, FELT)
        pointed_at = self._cell_at(self.ui.mouse_position)
        for one, other in pairwise(self.chosen) if self.joins_chosen else ():
            start, end = Vector2(self.cell(one).center), Vector2(self.cell(other).center)
            dots = round(start.distance_to(end) / _DOTS_APART)
            for dot in range(dots):
                x, y = start.lerp(end, dot / dots)
                canvas.box(around((x, y), 5, 5), Box(palette.ACROSS))
        for cell in CELLS:
            card, name = self.cell(cell).inflate(-16, -14), self.names.get(cell)
            if name:
                draw_numbered_card(canvas, card, self.marks.get(cell, ""), name)
            elif self.adds_cards:
                canvas.box(card, _EMPTY)
                canvas.icon("plus", card.center, 22, palette.ON_FELT, 0.9 if cell == pointed_at else 0.3)
            if cell in self.chosen or name in self.at_fault:
                canvas.box(
                    card.inflate(6, 6), ring(palette.ACROSS if cell in self.chosen else palette.BAD, 9, 3.5)
                )
            if cell == pointed_at and (name or self.adds_cards):
                canvas.box(card, Box("#E3B95F33", radius=6))
        if self.ui.focused is self and self.ui.focus_shows:
            canvas.box(self.cell(self.cursor).inflate(-2, 0), ring(palette.WHITE, 11, 2.5, 0.3))

    def _cell_at(self, point: tuple[float, float]) -> Cell | None:
        return next((cell for cell in CELLS if self.cell(cell).collidepoint(point)), None)
