"""The title menu."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from game.money import dollars, short_dollars
from game.records.profiles import AVATARS
from game.records.results import Game
from game.records.tables import TableKind, TableSummary
from scenes.menu.title_art import draw_title_art
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns, draw_key_cap
from scenes.stage.plate import avatar_pictures
from scenes.stage.room import Table
from scenes.tables.casino.stage import TABLE as CASINO_TABLE
from scenes.tables.home.layout import TABLE as HOME_TABLE
from scenes.widgets.buttons import Command
from scenes.widgets.menu_row import MenuRow

_COLUMN = FRect(96, 256, 470, 552)
_GAP, _SMALL_HEIGHT = 11, 56
_PROFILE, _LEARNING = FRect(1146, 24, 430, _SMALL_HEIGHT), FRect(806, 826, 770, _SMALL_HEIGHT)


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()

    def uncovered(self) -> None:
        app, ui = self.app, self.ui
        left_by = ui.focused
        ui.remove(*ui.members)
        rows: list[tuple[str, str, str, Command]] = [
            (
                "home-game",
                "Iron Cross",
                "The home game, against up to seven rivals",
                self._opener(to.Setup()),
            ),
            ("casino", "Criss Cross Casino", "Two hands against the pay table", self._opener(to.Casino())),
            (
                "pass-and-play",
                "Game Night",
                "Friends take turns at one screen",
                self._opener(to.Setup(TableKind.GAME_NIGHT)),
            ),
            ("practice", "Practice", "Learn the cross with the coach", self._opener(to.Practice())),
        ]
        self._tables = {"Criss Cross Casino": CASINO_TABLE}  # by the row that leads straight to it
        if tables := app.club.open_tables():
            self._tables["Continue"] = CASINO_TABLE if tables[0].kind is TableKind.CASINO else HOME_TABLE
            rows.insert(
                0, ("play", "Continue", _describe(tables[0]), partial(self._continue, tables[0].kind))
            )
        height, top = min(96, (_COLUMN.h - _SMALL_HEIGHT) / len(rows) - _GAP), _COLUMN.top
        for row in rows:
            MenuRow(ui, FRect(_COLUMN.left, top, _COLUMN.w, height), *row)
            top += height + _GAP
        self._add_small_rows(
            FRect(_COLUMN.left, top, _COLUMN.w, _SMALL_HEIGHT),
            ("history", "History", self._opener(to.History())),
            ("settings", "Settings", self._opener(to.Settings())),
            ("close", "Quit", app.quit),
        )
        self._add_small_rows(
            _LEARNING,
            ("home-game", "Learn Iron Cross", self._opener(to.Learn(Game.HOME))),
            ("casino", "Learn the casino", self._opener(to.Learn(Game.CASINO))),
            ("help", "How to play", self._opener(to.Help())),
        )
        ui.members[-1].hotkeys = (pygame.K_F1,)
        self._add_small_rows(
            _PROFILE,
            ("chart", "Ledger", self._opener(to.Ledger())),
            ("pass-and-play", f"Profile: {app.club.profile.name}", self._opener(to.Profiles())),
        )
        # After a table the focus starts over, on Continue. After anything else it stays where it was.
        for member in ui.members[len(rows) :]:
            if left_by and member.area.topleft == left_by.area.topleft:
                ui.focus(member)

    def back(self) -> None:
        """There is nowhere to go back to, and a stray Esc should not close the game."""

    @property
    def next_backdrops(self) -> tuple[Table | None, ...]:
        row = self.ui.focused
        return (self._tables.get(row.label),) if isinstance(row, MenuRow) else ()

    def pictures(self, canvas: Canvas) -> Iterable[Picture]:
        return avatar_pictures(canvas, AVATARS)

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
            self.app.open(to.Casino())
        elif table := self.app.club.resume_home(kind):
            self.app.open(to.Home(table))
        else:
            self.uncovered()

    def _add_small_rows(self, area: FRect, *entries: tuple[str, str, Command]) -> None:
        cells = columns(area, *(len(label) + 6 for _, label, _ in entries), gap=_GAP)
        for cell, (icon, label, command) in zip(cells, entries, strict=True):
            MenuRow(self.ui, cell, icon, label, "", command)

    def _opener(self, destination: to.Destination) -> Command:
        return partial(self.app.open, destination)


def _describe(table: TableSummary) -> str:
    if table.kind is TableKind.CASINO:
        return f"Casino · Hand {table.hand} · Bankroll {dollars(table.stack)}"
    if table.kind is TableKind.GAME_NIGHT:
        return f"Game night · {table.title} · Hand {table.hand}"
    return f"{table.title} · {short_dollars(table.stake)} limit · Hand {table.hand} · {dollars(table.stack)}"
