"""The title menu."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.money import dollars, short_dollars
from game.records.tables import TableKind, TableSummary
from scenes.casino.table import CasinoScene
from scenes.home.setup.scene import Setup
from scenes.home.table import HomeScene
from scenes.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns, draw_key_cap
from scenes.title_art import draw_title_art
from scenes.widgets.buttons import Command
from scenes.widgets.menu_row import MenuRow

if TYPE_CHECKING:
    from scenes.app import App

_COLUMN = FRect(96, 250, 470, 560)
_GAP = 11


class Menu(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.uncovered()

    def uncovered(self) -> None:
        self.ui.remove(*self.ui.members)
        rows: list[tuple[str, str, str, Command]] = [
            ("home-game", "Iron Cross", "The home game, against up to seven rivals", self._set_up),
            ("casino", "Criss Cross Casino", "Two hands against the pay table", self._open_casino),
        ]
        if tables := self.app.club.open_tables():
            rows.insert(0, ("play", "Continue", _describe(tables[0]), lambda: self._continue(tables[0].kind)))
        small_rows: list[list[tuple[str, str, Command]]] = [[("close", "Quit", self.app.quit)]]
        small_height = 56
        room = _COLUMN.h - len(small_rows) * (small_height + _GAP)
        height, top = min(84, (room + _GAP) / len(rows) - _GAP), _COLUMN.top
        for row in rows:
            MenuRow(self.ui, FRect(_COLUMN.left, top, _COLUMN.w, height), *row)
            top += height + _GAP
        for entries in small_rows:
            cells = columns(FRect(_COLUMN.left, top, _COLUMN.w, small_height), *[1] * len(entries), gap=_GAP)
            for cell, (icon, label, command) in zip(cells, entries, strict=True):
                MenuRow(self.ui, cell, icon, label, "", command)
            top += small_height + _GAP

    def back(self) -> None:
        """There is nowhere to go back to, and a stray Esc should not close the game."""

    def draw(self, canvas: Canvas) -> None:
        draw_title_art(canvas)
        y = 846
        for x, arrow in ((108, "↑"), (138, "↓")):
            draw_key_cap(canvas, arrow, (x, y), palette.SECONDARY)
        draw_key_cap(canvas, "Enter", (258, y), palette.SECONDARY)
        canvas.text("Choose", (158, y), fonts.NOTE, palette.SECONDARY)
        canvas.text("Open", (292, y), fonts.NOTE, palette.SECONDARY)
        canvas.text("Play money only", (_COLUMN.right, y), fonts.NOTE, palette.SECONDARY, "right")

    def _continue(self, kind: TableKind) -> None:
        if kind is TableKind.CASINO:
            self._open_casino()
        elif table := self.app.club.resume_home():
            self.app.stack.push(HomeScene(self.app, table))
        else:
            self.uncovered()

    def _set_up(self) -> None:
        self.app.stack.push(Setup(self.app))

    def _open_casino(self) -> None:
        self.app.stack.push(CasinoScene(self.app, self.app.club.casino()))


def _describe(table: TableSummary) -> str:
    if table.kind is TableKind.CASINO:
        return f"Casino · Hand {table.hand} · Bankroll {dollars(table.stack)}"
    return f"{table.title} · {short_dollars(table.stake)} limit · Hand {table.hand} · {dollars(table.stack)}"
