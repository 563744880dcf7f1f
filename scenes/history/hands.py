"""The list of hands, latest first, each with its buttons."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.records.history import HandRow, History, Only
from game.records.marks import Mark, Marking, costliest
from scenes.history.rows import hand_row
from scenes.stage.canvas import Canvas
from scenes.widgets.buttons import ENTER, TextButton
from scenes.widgets.controls import Controls
from scenes.widgets.form import Form, Held
from scenes.widgets.layout import Boxed, Column, Kept, Over, Part, Row, Space
from scenes.widgets.presses import is_click
from scenes.widgets.row_list import RowList

_SHOWING = 6
_REPLAY_WIDTH, _RETRY_WIDTH, _GAP = 120, 84, 8


class HandList(RowList):
    """Only the hands in sight are read. Enter replays the chosen one."""

    keeps_bar_room = True

    def __init__(
        self,
        ui: Controls,
        history: History,
        replay: Callable[[int], object],
        retry: Callable[[HandRow, Mark], object],
    ) -> None:
        super().__init__(ui, FRect(0, 0, 100, 100), "Hands", _SHOWING, self._paint_hand, replay)
        self._retry = retry
        self._history, self._only = history, Only.ALL
        self._page: dict[int, tuple[HandRow, Marking]] = {}
        self._rows: dict[int, Part] = {}
        self._buttons: list[TextButton] = []

    def part(self, form: Form) -> Part:
        """The list, with each row's buttons over it."""
        if list(self._page) != list(self.in_sight):
            self._read_page()
        self._buttons, rows = [], list[Part]()
        for row in self._page:
            retry = partial(self._press, self._retry_row, row)
            buttons = [form.button("Retry", retry).wide(_RETRY_WIDTH)] if self._to_retry(row) else []
            replay = partial(self._press, self.open_row, row)
            buttons.append(form.button("Replay", replay, "play").wide(_REPLAY_WIDTH))
            self._buttons += [button.control for button in buttons]
            rows.append(Row(Space(), *(button.tall(40) for button in buttons), gap=_GAP).share())
        rows += [Space() for _ in range(_SHOWING - len(rows))]
        return Over(Held(self), Boxed(Column(*rows, gap=0), padding=(0, self.bar_room + _GAP, 0, 0)))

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
        if is_click(event) and any(button.area.collidepoint(event.pos) for button in self._buttons):
            return False
        return super().process_event(event)

    def _read_page(self) -> None:
        rows = self._history.page(self.first_row, _SHOWING, self._only)
        self._page = {at: (row, self._history.marking(row)) for at, row in enumerate(rows, self.first_row)}
        self._rows = {row: Kept(f"hand {row - self.first_row}", self._row(row)) for row in self._page}

    def _choose_one_in_sight(self) -> None:
        if self.rows and self.chosen not in self.in_sight:
            self.choose(self.first_row)

    def _retry_row(self, row: int) -> None:
        if mistake := self._to_retry(row):
            self._retry(self._page[row][0], mistake)

    def _to_retry(self, row: int) -> Mark | None:
        return costliest(self._page[row][1].marks) if row in self._page else None

    def _press(self, command: Callable[[int], object], row: int) -> None:
        self.chosen = row
        command(row)

    def _row(self, row: int) -> Part:
        buttons = _REPLAY_WIDTH + (_RETRY_WIDTH + _GAP if self._to_retry(row) else 0)
        return Boxed(hand_row(*self._page[row], self._history.unit), padding=(0, buttons, 0, 0))

    def _paint_hand(self, canvas: Canvas, row: int, area: FRect) -> None:
        if row in self._rows:
            self._rows[row].paint(canvas, area)
