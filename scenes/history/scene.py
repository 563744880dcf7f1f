"""The History screen."""

from functools import partial

import pygame

from game.coach.home.rating import Rating
from game.play.club import Period
from game.play.replay import replay_of
from game.plurals import counted
from game.records import load_hand
from game.records.history import GAME_TITLES, HandRow, History, Only
from game.records.marks import Mark
from game.records.misdeals import VoidedHand
from game.records.profiles import Profile
from game.records.results import Game
from game.records.splits import Selection
from game.records.tables import TableKind
from scenes.history.figures import figures
from scenes.history.graph import Graph
from scenes.history.hands import HandList
from scenes.history.misdeals import MisdealList
from scenes.history.people import PeopleList
from scenes.history.rows import headings
from scenes.history.selecting import Selecting, describe
from scenes.history.skill import rating_figures, trend
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.dialog import telling_refusal
from scenes.shell.files import ask_to_open, ask_to_save
from scenes.shell.form_scene import PageScene
from scenes.stage import fonts, palette
from scenes.stage.shapes import DARK_TILE
from scenes.stage.shortcuts import Shortcut
from scenes.tables.retrying import retry_spot
from scenes.widgets.layout import Column, Kept, Over, Part, Row, Space
from scenes.widgets.parts import Text, panel
from scenes.widgets.presses import is_click, pressed

_PERIODS = {Period.SITTING: "Session", Period.THIRTY_DAYS: "30 days", Period.ALL_TIME: "All time"}
_FILTERS = {only: only.title() for only in Only}
_GRAPHS = {False: "Winnings", True: "Rating"}
_SECONDS_BETWEEN_LOOKS = 1.0
_FILTERED = DARK_TILE._replace(edge=palette.BRASS)


class HistoryScene(PageScene):
    def __init__(self, app: App, game: Game | None = None) -> None:
        """By default it opens on the game of the latest table."""
        super().__init__(app)
        if game is None:
            latest = [table.kind for table in app.club.open_tables()[:1]]
            game = Game.CASINO if latest == [TableKind.CASINO] else Game.HOME
        self.game, self.period, self.only, self.person = game, Period.ALL_TIME, Only.ALL, app.club.profile
        self.selection, self._since_look = Selection(), 0.0
        self._has_company = len(app.club.profiles) > 1
        self._rating: Rating | None = None  # while it takes the place of the winnings
        self._read()
        self.hands = HandList(self.ui, self.history, self._replay, self._retry)
        self._filter(Only.ALL)

    def react(self, event: pygame.Event) -> None:
        if is_click(event) and not self._rating and (place := self._graph.place_at(event.pos)):
            if self.history.count(self.only):
                self.hands.choose(self.history.row_near(place, self.only))
                self.ui.focus(self.hands)
        elif pressed(event, Shortcut.RETRY) and not event.repeat:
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

    def titles(self) -> tuple[str, str]:
        return "History", self.person.name

    def header_content(self) -> Part:
        form, any_hands = self.header, self.history.count() > 0
        people = self._has_company and form.button(
            "Other people", self._ask_who, "chevron-down", (Shortcut.PEOPLE,)
        )
        return Row(
            Row(people, Space(), gap=0).wide(184),
            form.choice(GAME_TITLES, self.game, self._set_game, loud=True).wide(420).tall(52),
            Space(),
            self.game is Game.HOME
            and form.button("Leaks", self._open_reads, None, (Shortcut.LEAKS,)).wide(84),
            form.button("Open a hand", self._open_file, None, (Shortcut.OPEN_HAND,)).wide(146),
            form.button("Export CSV", self._export, None, (Shortcut.EXPORT,), enabled=any_hands).wide(136),
            gap=10,
        )

    def content(self) -> Part:
        if rating := self._rating:
            heading = Row(self._graph_title(), Space())
            graph: Part = panel("", heading, trend(rating).share(), gap=11, padding=(12, 18, 14, 20))
            beside = rating_figures(rating)
        else:
            graph, beside = self._winnings(), self._figures
        return Column(Row(graph.share(), beside.wide(408)).tall(352), self._list().share())

    def _graph_title(self) -> Part:
        if self.game is Game.CASINO:
            return Text("Winnings", fonts.HEADING)
        return self.form.choice(_GRAPHS, bool(self._rating), self._show_rating).wide(196).tall(40)

    def _show_rating(self, shown: bool) -> None:
        self._rating = self.app.club.rating(self.person.id) if shown else None

    def _winnings(self) -> Part:
        form, row = self.form, self.hands.chosen
        chosen = None if row is None else int(self.history.places(self.only)[-1 - row])
        words = " · ".join(describe(self.game, self.selection))
        box, usable = _FILTERED if words else DARK_TILE, bool(words or self.history.splits)
        selecting = form.button(
            "Filter", self._ask_which, "chevron-down", (Shortcut.FILTER,), enabled=usable, box=box
        )
        called_off = self._misdeals if self.game is Game.HOME else []
        misdeals = called_off and form.button(counted(len(called_off), "misdeal"), self._list_misdeals)
        heading = Row(
            self._graph_title(),
            Space(4),
            self._graph.legend(),
            Space(),
            misdeals.tall(40) if misdeals else None,
            selecting.tall(40),
            form.choice(_PERIODS, self.period, self._set_period).wide(290).tall(40),
        )
        chart = self._graph.chart(self.ui.mouse_position, chosen)
        filtered = words and Text(f"Only: {words}", fonts.semibold(17), palette.MONEY)
        return panel("", heading, filtered, chart.share(), gap=4 if words else 11, padding=(12, 18, 14, 20))

    def _list(self) -> Part:
        filters = self.form.choice(_FILTERS, self.only, self._filter).wide(440).tall(40)
        rows = self.hands.part(self.form)
        if not self.hands.rows:
            rows = Over(rows, Text(self._why_empty(), fonts.serif(24), palette.SECONDARY, "center"))
        heading = Row(headings(self.game).share(), filters, Space(14), gap=0)
        return panel("", heading, rows.share(), gap=7, padding=(11, 4, 10, 10))

    def _why_empty(self) -> str:
        if self.history.count():
            return f"No hands under {_FILTERS[self.only]}."
        if self.history.splits and not describe(self.game, self.selection):
            return "Hands under your own pays are kept apart. Choose them under Filter."
        if self.history.splits:
            return "No hands in this period pass the filter."
        if self.period is Period.ALL_TIME:
            return f"No {GAME_TITLES[self.game]} hands yet. Every hand you finish is kept here."
        return "No hands in this period. Earlier ones are under All time."

    def _read(self) -> None:
        self.history: History = self.app.club.history(self.game, self.period, self.person.id, self.selection)
        self._misdeals: list[VoidedHand] = self.app.club.misdeals(
            self.person.player, self.period, self.selection
        )
        self._backlog: int = self.history.backlog()
        self._graph: Graph = Graph(self.history)
        self._figures: Part = Kept("figures", figures(self.history))
        self._show_rating(bool(self._rating) and self.game is Game.HOME)

    def _set_game(self, game: Game) -> None:
        self.game, self.selection = game, Selection(in_bets=self.selection.in_bets)
        self._start_over()

    def _set_period(self, period: Period) -> None:
        self.period = period
        self._start_over()

    def _ask_which(self) -> None:
        self.app.stack.push(Selecting(self.app, self.game, self.history.splits, self.selection, self._select))

    def _select(self, selection: Selection) -> None:
        if selection != self.selection:
            self.selection = selection
            self._start_over()

    def _list_misdeals(self) -> None:
        self.app.stack.push(MisdealList(self.app, self._misdeals))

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
        if not self.ui.focus_shows:  # after a click on a tab or a filter, the keys still work the list
            self.ui.focus(self.hands)

    def _replay(self, offset: int) -> None:
        self.hands.choose(offset)
        (row,) = self.history.page(offset, 1, self.only)
        sides = offset + 1, offset - 1
        earlier, later = (partial(self._replay, at) if 0 <= at < self.hands.rows else None for at in sides)
        with telling_refusal(self.app, f"Hand {row.number:,} cannot be replayed"):
            self.app.open(to.Replay(self.app.club.replay(row.id, self.person.id), earlier, later))

    def _retry(self, row: HandRow, mistake: Mark) -> None:
        retry_spot(self.app, row.id, mistake.decision)

    def _open_reads(self) -> None:
        self.app.open(to.Reads(self.app.club.reviews.seen_of(self.person.id), self.person))

    def _open_file(self) -> None:
        ask_to_open(
            self.app, "Open a hand", lambda path: self.app.open(to.Replay(replay_of(load_hand(path))))
        )

    def _export(self) -> None:
        name = f"{GAME_TITLES[self.game]} history, {self.person.name}.csv"
        ask_to_save(self.app, "Export history", name, partial(self.app.club.exporting_csv, self.history))
