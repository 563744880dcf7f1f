"""The list of hands, latest first, each with its buttons."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.records.history import HandRow, History, Only
from game.records.marks import Mark, Marking, costliest
from game.records.results import Game
from scenes.history.rows import draw_row
from scenes.stage.canvas import Canvas
from scenes.widgets.buttons import ENTER, TextButton
from scenes.widgets.controls import Controls
from scenes.widgets.presses import is_click
from scenes.widgets.row_list import RowList

_ROWS = FRect(34, 516, 1538, 354)
_SHOWING = 6


class HandList(RowList):
    """Only the hands in sight are read. Enter replays the chosen one."""

    def __init__(
        self,
        ui: Controls,
        history: History,
        replay: Callable[[int], object],
        retry: Callable[[HandRow, Mark], object],
    ) -> None:
        super().__init__(ui, _ROWS, "Hands", _SHOWING, self._paint_hand, replay)
        self._retry = retry
        self._history, self._only = history, Only.ALL
        self._page: dict[int, tuple[HandRow, Marking]] = {}
        self._buttons: list[tuple[TextButton, TextButton]] = []
        for slot in range(_SHOWING):
            row = self.row_area(slot)
            area = FRect(row.right - 128, row.centery - 20, 120, 40)
            beside = FRect(area.left - 92, area.top, 84, area.h)
            self._buttons.append(
                (
                    TextButton(ui, beside, "Retry", partial(self._press, self._retry_row, slot)),
                    TextButton(ui, area, "Replay", partial(self._press, replay, slot), "play"),
                )
            )

    def list_hands(self, history: History, only: Only) -> None:
        """The list keeps its place."""
        self._history, self._only, self._page = history, only, {}
        if history.count(only) != self.rows:
            self.chosen = None
        self.set_rows(history.count(only))
        self._read_page()

    def retry_chosen(self) -> None:
        self._choose_one_in_sight()
        if self.chosen is not None:
            self._retry_row(self.chosen)

    def take_key(self, event: pygame.Event) -> bool:
        if event.key in ENTER:
            self._choose_one_in_sight()
        return super().take_key(event)

    def process_event(self, event: pygame.Event) -> bool:
        buttons = (button for pair in self._buttons for button in pair if button.usable)
        if is_click(event) and any(button.area.collidepoint(event.pos) for button in buttons):
            return False
        return super().process_event(event)

    def update(self, time_delta: float) -> None:
        super().update(time_delta)
        if list(self._page) != list(self.in_sight):
            self._read_page()

    def _read_page(self) -> None:
        rows = self._history.page(self.first_row, _SHOWING, self._only)
        self._page = {at: (row, self._history.marking(row)) for at, row in enumerate(rows, self.first_row)}
        for row, (retry, replay) in enumerate(self._buttons, self.first_row):
            retry.set_state(shown=self._to_retry(row) is not None)
            replay.set_state(shown=row in self._page)

    def _choose_one_in_sight(self) -> None:
        if self.rows and self.chosen not in self.in_sight:
            self.choose(self.first_row)

    def _retry_row(self, row: int) -> None:
        if mistake := self._to_retry(row):
            self._retry(self._page[row][0], mistake)

    def _to_retry(self, row: int) -> Mark | None:
        """The casino's mistakes come back in its drill instead."""
        retriable = row in self._page and self._history.game is Game.HOME
        return costliest(self._page[row][1].marks) if retriable else None

    def _press(self, command: Callable[[int], object], slot: int) -> None:
        self.chosen = self.first_row + slot
        command(self.chosen)

    def _paint_hand(self, canvas: Canvas, row: int, area: FRect) -> None:
        if row in self._page:
            retry, replay = self._buttons[row - self.first_row]
            room = (retry if retry.usable else replay).area.left - 10 - area.left
            draw_row(canvas, FRect(area.topleft, (room, area.h)), *self._page[row])
