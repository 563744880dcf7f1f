"""Choosing whose history to look at, without changing who is playing."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.records.profiles import Profile
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage import fonts
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_panel
from scenes.stage.plate import draw_avatar
from scenes.widgets.buttons import IconButton
from scenes.widgets.presses import is_click
from scenes.widgets.row_list import RowList

_ROW_HEIGHT, _MOST_SHOWING = 64, 9


class PeopleList(Scene):
    overlay = True

    def __init__(self, app: App, current: Profile, choose: Callable[[Profile], object]) -> None:
        super().__init__(app)
        self._people, self._choose = app.club.profiles, choose
        showing = min(_MOST_SHOWING, len(self._people))
        self._area = FRect(240, 80, 400, 74 + showing * _ROW_HEIGHT)
        rows = FRect(self._area.left + 16, self._area.top + 60, self._area.w - 20, showing * _ROW_HEIGHT)
        self._list = RowList(self.ui, rows, "People", showing, self._paint_person, self._take)
        self._list.set_rows(len(self._people))
        self._list.choose(self._people.index(current))
        self.ui.focus(self._list)
        IconButton(
            self.ui, (self._area.right - 30, self._area.top + 30), "close", "Close", self.back, bare=True
        )

    def handle(self, event: pygame.Event) -> None:
        """One click takes a person, or outside the panel closes it."""
        if not is_click(event):
            super().handle(event)
        elif event.repeat:
            return
        elif rows := [row for row in self._list.in_sight if self._list.row_area(row).collidepoint(event.pos)]:
            self._take(rows[0])
        elif self._area.collidepoint(event.pos):
            super().handle(event)
        else:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, self._area, "Whose history?")

    def _take(self, row: int) -> None:
        self.close_then(partial(self._choose, self._people[row]))

    def _paint_person(self, canvas: Canvas, row: int, area: FRect) -> None:
        person = self._people[row]
        draw_avatar(canvas, person.avatar, (area.left + 34, area.centery), 48)
        canvas.text(person.name, (area.left + 72, area.centery), fonts.semibold(21), fit=area.w - 84)
