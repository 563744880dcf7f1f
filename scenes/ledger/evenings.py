"""One evening at a time: its players, its tables and its payments."""

from collections.abc import Sequence
from functools import partial

from game.home import wording
from game.home.rules import title_of
from game.home.story import does
from game.money import dollars, signed_dollars
from game.play.ledger import LedgerEvening, Payment
from game.play.ledger_words import day, evening_text
from game.plurals import counted
from game.records.payments import Status
from scenes.shell.app import App
from scenes.shell.dialog import telling_refusal
from scenes.stage import fonts, palette
from scenes.stage.shapes import STRIPE
from scenes.tables.results import LIST_PADDING, net, place_and_name, progress, settling_panel
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Column, Part, Row, Space
from scenes.widgets.parts import Heading, Table, Text, note, panel

_MOST_TABLES_SHOWING, _TABLE_HEIGHT = 3, 60
_FIGURES = [
    Heading("Bought in", 106, "right"),
    Heading("Cashed out", 122, "right"),
    Heading("Net", 106, "right"),
]


class EveningsPage:
    def __init__(self, app: App, form: Form) -> None:
        self._app, self._form, self._ledger = app, form, app.club.ledger
        self.all, self._chosen = self._ledger.evenings(), 0  # counted from the latest

    @property
    def evening(self) -> LedgerEvening:
        return self.all[-1 - self._chosen]

    @property
    def shown(self) -> list[LedgerEvening]:
        return [self.evening]

    @property
    def title(self) -> str:
        return f"Game night, {day(self.evening.began)}"

    def text(self) -> str:
        return evening_text(self.evening)

    def content(self) -> Part:
        form, evening = self._form, self.evening
        evenings = form.row_list(
            "List of evenings", len(self.all), 10, self._entry, self._chosen, self._choose
        )
        showing = min(_MOST_TABLES_SHOWING, len(evening.tables))
        tables = form.scrolling("Tables", len(evening.tables), showing, self._table, subject=self._chosen)
        return Row(
            panel("Evenings", evenings, gap=10, padding=(13, 16, 16, 16)).wide(330),
            Column(
                self._players(11 - showing).share(),
                panel("", tables.tall(showing * _TABLE_HEIGHT), padding=14),
            ).share(),
            settling_panel(form, evening, self._mark, 8, self._for_all_payments()).wide(400),
        )

    def _entry(self, at: int) -> Part:
        evening = self.all[-1 - at]
        first, second, *_ = evening.results
        winner = "First place shared" if second.place == 1 else does(first.player.name, "win")
        color = palette.MONEY if evening.with_status(Status.OPEN) else palette.FOLDED
        words = Column(
            Text(day(evening.began), fonts.semibold(20)),
            Row(note(winner).share(), note(progress(evening), color, "right")),
            gap=1,
        )
        return Boxed(Row(words.share()), padding=(0, 12))

    def _players(self, showing: int) -> Part:
        evening = self.evening
        settles = [Heading("Settles", 98, "right")] if evening.from_bots else []
        table = Table(Heading(""), *_FIGURES, *settles, gap=8)

        def row(at: int) -> Part:
            each = evening.results[at]
            share = evening.shares.get(each.player.id)
            due = Text("—" if share is None else signed_dollars(share), fonts.bold(19), palette.MONEY)
            paid_in = Text(dollars(each.paid_in), color=palette.SECONDARY)
            who = place_and_name(each, 44, fonts.serif(22))
            return table.row(
                [who, paid_in, dollars(each.paid_out), net(each.net, 19), *[due][: len(settles)]], STRIPE
            )

        rows = self._form.scrolling("Players", len(evening.results), showing, row, subject=self._chosen)
        hands = counted(evening.hands, "hand")
        return panel(day(evening.began), table.head(), rows, aside=hands, gap=8, padding=LIST_PADDING)

    def _table(self, at: int) -> Part:
        table, form = self.evening.tables[at], self._form
        played = table.evening
        terms = "Freeze-out" if played.is_freeze_out else wording.stakes(played.plan.rules)
        misdeals = f" · {counted(len(played.misdeals), 'misdeal')}" * bool(played.misdeals)
        games = ", ".join(map(title_of, table.games)) if len(table.games) < 4 else f"{len(table.games)} games"
        hands, time = counted(played.hands_played, "hand"), f"{table.began:%H:%M}" if table.began else ""
        words = Column(Text(games, fonts.semibold(19)), note(f"{terms} · {hands}{misdeals}"), gap=0)
        row = Row(
            Text(time, fonts.semibold(19), palette.SECONDARY).wide(56),
            words.share(),
            at > 0 and form.button("Split off from here", partial(self._split, at)),
            at == 0 and table.follows_on and form.button("Join the evening before", self._rejoin),
        )
        return Boxed(row, STRIPE, (0, 6, 0, 14))

    def _for_all_payments(self) -> Part:
        form, unpaid = self._form, self.evening.with_status(Status.OPEN)
        paid, carried = (partial(self._mark, unpaid, status) for status in (Status.PAID, Status.CARRIED))
        buttons = Row(
            form.button("All paid", paid, "check", enabled=bool(unpaid)).share(),
            form.button("Carry forward", carried, enabled=bool(unpaid)).share(),
            gap=10,
        )
        return Column(Space(2), buttons, gap=0)

    def _choose(self, at: int) -> None:
        self._chosen = at

    def _mark(self, payments: Sequence[Payment], status: Status) -> None:
        self._ledger.mark(self.evening, payments, status)
        self.all = self._ledger.evenings()

    def _split(self, at: int) -> None:
        with telling_refusal(self._app, "The evening was not split"):
            self._ledger.split(self.evening, at)
        self.all = self._ledger.evenings()

    def _rejoin(self) -> None:
        self._ledger.rejoin(self.evening)
        self.all = self._ledger.evenings()
