"""Choosing whose history to look at, without changing who is playing."""

from collections.abc import Callable
from functools import partial

import pygame

from game.records.profiles import Profile
from scenes.shell.app import App
from scenes.shell.form_scene import FormScene
from scenes.stage import fonts
from scenes.widgets.layout import Boxed, Column, Part, Row, Space
from scenes.widgets.parts import Name, panel, portrait
from scenes.widgets.presses import is_click

_ROW_HEIGHT, _MOST_SHOWING = 64, 9
_INDENT = 260  # which puts it under the button that opens it


class PeopleList(FormScene):
    overlay = True

    def __init__(self, app: App, current: Profile, choose: Callable[[Profile], object]) -> None:
        super().__init__(app)
        self._people, self._choose = app.club.profiles, choose
        self._chosen = self._people.index(current)
        self.form.focus("People")
        placed = self.form.arrange(app.canvas)
        self._area = next(area for part, area in placed if part is self._panel)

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

    def content(self) -> Part:
        form, count = self.form, len(self._people)
        showing, choose = min(_MOST_SHOWING, count), partial(setattr, self, "_chosen")
        rows = form.row_list("People", count, showing, self._row, self._chosen, choose, self._take)
        close = form.icon("close", "Close", self.back)
        self._list = rows.control
        self._panel = panel("Whose history?", rows.tall(showing * _ROW_HEIGHT), aside=close, gap=10)
        return Column(Row(Space(_INDENT), self._panel.wide(400)), Space())

    def _take(self, row: int) -> None:
        self.close_then(partial(self._choose, self._people[row]))

    def _row(self, row: int) -> Part:
        person = self._people[row]
        return Boxed(
            Row(portrait(person.avatar, 48), Name(person.name, fonts.semibold(21)).share()), padding=(0, 10)
        )
