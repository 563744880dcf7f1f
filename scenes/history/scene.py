"""The History screen."""

from functools import partial

import pygame
from pygame import FRect

from game.errors import InputError
from game.play.club import Period
from game.play.replay import replay_of
from game.records import load_hand
from game.records.history import GAME_TITLES, HandRow, History, Only
from game.records.marks import Mark
from game.records.profiles import Profile
from game.records.results import Game
from game.records.tables import TableKind
from scenes.history import graph
from scenes.history.figures import Figures
from scenes.history.hands import HandList
from scenes.history.people import PeopleList
from scenes.history.rows import draw_headings
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.dialog import tell
from scenes.shell.files import ask_to_open, ask_to_save
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header
from scenes.stage.room import draw_room
from scenes.stage.shapes import PANEL
from scenes.tables.retrying import retry_spot
from scenes.widgets.buttons import TextButton
from scenes.widgets.presses import is_click, is_fresh_press
from scenes.widgets.segments import Segments

_LIST = FRect(24, 458, 1552, 422)
_PERIODS = {Period.SITTING: "Session", Period.THIRTY_DAYS: "30 days", Period.ALL_TIME: "All time"}
_FILTERS = {only: only.title() for only in Only}
_SECONDS_BETWEEN_LOOKS = 1.0


class HistoryScene(Scene):
    def __init__(self, app: App, game: Game | None = None) -> None:
        """By default it opens on the game of the latest table."""
        super().__init__(app)
        if game is None:
            latest = [table.kind for table in app.club.open_tables()[:1]]
            game = Game.CASINO if latest == [TableKind.CASINO] else Game.HOME
        self.game, self.period, self.only, self.person = game, Period.ALL_TIME, Only.ALL, app.club.profile
        self._since_look = 0.0
        self._read()
        ui = self.ui
        if len(app.club.profiles) > 1:
            TextButton(
                ui, FRect(396, 23, 180, 42), "Other people", self._ask_who, "chevron-down", (pygame.K_p,)
            )
        Segments(ui, FRect(590, 19, 420, 52), GAME_TITLES, lambda: self.game, self._set_game, loud=True)
        TextButton(ui, FRect(1112, 23, 160, 42), "Open a hand", self._open_file, None, (pygame.K_o,))
        self._csv = TextButton(ui, FRect(1282, 23, 146, 42), "Export CSV", self._export, None, (pygame.K_e,))
        periods = FRect(graph.AREA.right - 350, graph.AREA.top + 13, 332, 40)
        Segments(ui, periods, _PERIODS, lambda: self.period, self._set_period)
        Segments(
            ui, FRect(_LIST.right - 498, _LIST.top + 11, 480, 40), _FILTERS, lambda: self.only, self._filter
        )
        self.hands = HandList(ui, self.history, self._replay, self._retry)
        corner_buttons(self, "close", "Close")
        self._filter(Only.ALL)

    def react(self, event: pygame.Event) -> None:
        if is_click(event) and (place := self._graph.place_at(event.pos)):
            if self.history.count(self.only):
                self.hands.choose(self.history.row_near(place, self.only))
                self.ui.focus(self.hands)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_r and is_fresh_press(event):
            self.hands.retry_chosen()

    def advance(self, seconds: float) -> bool:
        """Take in the hands that the coach has reviewed since."""
        self._since_look += seconds
        if not self._backlog or self._since_look < _SECONDS_BETWEEN_LOOKS:
            return False
        self._since_look = 0
        if self.history.backlog() == self._backlog:
            return False
        self._read()
        self.hands.list_hands(self.history, self.only)
        return True

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        draw_header(canvas, "History", self.person.name)
        chosen = (
            None if self.hands.chosen is None else int(self.history.places(self.only)[-1 - self.hands.chosen])
        )
        self._graph.draw(canvas, self.ui.mouse_position, chosen)
        self._figures.draw(canvas)
        canvas.box(_LIST, PANEL)
        draw_headings(canvas, _LIST.top + 33, self.game)
        if not self.hands.rows:
            canvas.text(
                self._why_empty(), _LIST.move(0, 20).center, fonts.serif(24), palette.SECONDARY, "center"
            )

    def _why_empty(self) -> str:
        if self.history.count():
            return f"No hands under {_FILTERS[self.only]}."
        if self.period is Period.ALL_TIME:
            return f"No {GAME_TITLES[self.game]} hands yet. Every hand you finish is kept here."
        return "No hands in this period. Earlier ones are under All time."

    def _read(self) -> None:
        self.history: History = self.app.club.history(self.game, self.period, self.person.id)
        self._backlog: int = self.history.backlog()
        self._graph, self._figures = graph.Graph(self.history), Figures(self.history)

    def _set_game(self, game: Game) -> None:
        self.game = game
        self._start_over()

    def _set_period(self, period: Period) -> None:
        self.period = period
        self._start_over()

    def _ask_who(self) -> None:
        self.app.stack.push(PeopleList(self.app, self.person, self._set_person))

    def _set_person(self, person: Profile) -> None:
        self.person = person
        self._start_over()

    def _start_over(self) -> None:
        self._read()
        self._filter(self.only)

    def _filter(self, only: Only) -> None:
        self.only = only
        self.hands.start_over(0)
        self.hands.list_hands(self.history, only)
        self._csv.set_state(enabled=self.history.count() > 0)
        if not self.ui.focus_shows:  # after a click on a tab or a filter, the keys still work the list
            self.ui.focus(self.hands)

    def _replay(self, offset: int) -> None:
        self.hands.choose(offset)
        (row,) = self.history.page(offset, 1, self.only)
        sides = offset + 1, offset - 1
        earlier, later = (partial(self._replay, at) if 0 <= at < self.hands.rows else None for at in sides)
        try:
            self.app.open(to.Replay(self.app.club.replay(row.id, self.person.id), earlier, later))
        except InputError as error:
            tell(self.app, f"Hand {row.number:,} cannot be replayed", str(error))

    def _retry(self, row: HandRow, mistake: Mark) -> None:
        retry_spot(self.app, row.id, mistake.decision)

    def _open_file(self) -> None:
        ask_to_open(
            self.app, "Open a hand", lambda path: self.app.open(to.Replay(replay_of(load_hand(path))))
        )

    def _export(self) -> None:
        name = f"{GAME_TITLES[self.game]} history, {self.person.name}.csv"
        ask_to_save(self.app, "Export history", name, partial(self.app.club.exporting_csv, self.history))
