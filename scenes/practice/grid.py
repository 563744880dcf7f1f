"""The 13 x 13 grid of starting hands, as one control."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.cards import RANKS
from game.casino import Choice
from game.casino.solver import STARTING_HANDS
from game.coach.casino.starts import Chart
from game.coach.casino.words import times
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.palette import mixed
from scenes.stage.shapes import STRIPE, Box, ring
from scenes.widgets.buttons import Button
from scenes.widgets.controls import ARROWS, Controls
from scenes.widgets.layout import Boxed, Part
from scenes.widgets.parts import Text
from scenes.widgets.presses import is_click

COLORS = {Choice.FOLD: palette.FOLD, Choice.ONE: "#1C6A4A", Choice.THREE: palette.RAISE}
_OFFSUIT_ONE = "#164F39"
_SIDE = len(RANKS)


def short_name(choice: Choice) -> str:
    return times(choice) if choice.antes else "Fold"


def tile(color: str) -> Box:
    return Box(mixed(color, palette.WHITE, 0.04), mixed(color, palette.BLACK, 0.06), 6)


def ink_on(choice: Choice) -> str:
    return palette.ON_BRASS if choice is Choice.THREE else palette.WHITE


def choice_key(choice: Choice, zoom: float = 1) -> Part:
    name = Text(short_name(choice), fonts.bold(17.5 * zoom), ink_on(choice), "center")
    return Boxed(name, tile(COLORS[choice])).wide(53 * zoom).tall(28 * zoom)


class HandGrid(Button):
    """A click or the arrow keys choose a hand. `chosen` is its place in `STARTING_HANDS`."""

    radius = 6

    def __init__(self, ui: Controls, chart: Callable[[], Chart | None]) -> None:
        super().__init__(ui, FRect(), "Starting hands", lambda: None)
        self.chosen, self._chart = 0, chart

    def cell(self, index: int) -> FRect:
        (row, column), width, height = divmod(index, _SIDE), self.area.w / _SIDE, self.area.h / _SIDE
        return FRect(self.area.left + column * width, self.area.top + row * height, width, height)

    def process_event(self, event: pygame.Event) -> bool:
        index = self._index_at(event.pos) if is_click(event) else None
        if index is not None:
            self.chosen = index
        return index is not None

    def take_key(self, event: pygame.Event) -> bool:
        if event.key not in ARROWS:
            return False
        (row, column), (across, down) = divmod(self.chosen, _SIDE), ARROWS[event.key]
        inside = 0 <= row + down < _SIDE and 0 <= column + across < _SIDE
        if inside:
            self.chosen += down * _SIDE + across
        # Past an edge a fresh press moves the focus on, and a held key does not.
        return inside or event.repeat

    def paint(self, canvas: Canvas) -> None:
        chart = self._chart()
        canvas.keep(
            "starting hands", (chart, self.chosen, *self.area), lambda: self._paint_cells(canvas, chart)
        )
        if (pointed_at := self._index_at(self.ui.mouse_position)) is not None:
            canvas.box(self.cell(pointed_at).inflate(-3, -3), Box("#FFFFFF1F", radius=6))
        canvas.box(self.cell(self.chosen), Box(radius=8, edge=palette.INK, edge_width=3))
        canvas.box(self.cell(self.chosen).inflate(4, 4), ring(palette.WHITE, 10, 2.5, 0.3))

    def _paint_cells(self, canvas: Canvas, chart: Chart | None) -> None:
        for place, rank in enumerate(reversed(RANKS)):
            row, column = divmod(self.chosen, _SIDE)
            above = self.cell(place).centerx, self.area.top - 16
            beside = self.area.left - 19, self.cell(place * _SIDE).centery
            for at, lit in ((above, place == column), (beside, place == row)):
                canvas.text(rank, at, fonts.bold(18), palette.MONEY if lit else palette.SECONDARY, "center")
        for index, hand in enumerate(STARTING_HANDS):
            cell = self.cell(index).inflate(-3, -3)
            if chart is None:
                canvas.box(cell, STRIPE._replace(radius=6))
                canvas.text(hand.label, cell.center, fonts.bold(17), palette.SECONDARY, "center")
                continue
            best = chart.entries[index].best
            plain = best is Choice.ONE and not hand.suited
            canvas.box(cell, tile(_OFFSUIT_ONE if plain else COLORS[best]))
            canvas.text(hand.label, (cell.centerx, cell.top + 14), fonts.bold(17), ink_on(best), "center")
            font, ink = (fonts.semibold(16), "#BFE6D2") if best is Choice.ONE else (fonts.TAG, ink_on(best))
            canvas.text(short_name(best), (cell.centerx, cell.top + 34), font, ink, "center")

    def _index_at(self, point: tuple[float, float]) -> int | None:
        return next((index for index in range(_SIDE**2) if self.cell(index).collidepoint(point)), None)
