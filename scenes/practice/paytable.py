"""Editing a pay table, and seeing what it does to the game."""

from enum import StrEnum
from functools import partial
from pathlib import Path

from game.casino import STANDARD, PayTable
from game.casino.solver import Analysis, analyze
from game.money import MAX_AMOUNT
from game.play.casino import FRESH_BANKROLL
from game.records import load_paytable, save_file
from scenes.practice.figures import WORKING, Figure, dimmed, figure_row, figures_of, in_the_middle
from scenes.practice.outcomes import Outcomes
from scenes.practice.pay_editor import PayEditor
from scenes.practice.prospects import Prospects
from scenes.practice.tab import CasinoTab, TabHolder
from scenes.shell import destinations as to
from scenes.shell.dialog import tell
from scenes.shell.files import ask_to_open, ask_to_save
from scenes.stage import palette
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Column, Part, Row, Space
from scenes.widgets.parts import note, panel

_DRAFT = "pay-table-draft"  # the setting that keeps what was last typed


class _Page(StrEnum):
    SUMS = "How hands end"
    CELLS = "Every outcome"
    PROSPECTS = "Your bankroll"


class PayTableTab(CasinoTab):
    title = "Pay table"

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice)
        table = self.app.club.casino()
        self._editor = PayEditor(practice.paytable, self._typed)
        self._draft = self.app.club.setting(_DRAFT, STANDARD)
        self._page = _Page.SUMS
        self._analysis = self.pending(Analysis, self._take_analysis)
        self._figures: list[Figure] = []
        self._outcomes: Outcomes | None = None
        bankroll = FRESH_BANKROLL if table.broke else min(table.bankroll, MAX_AMOUNT)
        self._prospects = Prospects(self, bankroll)

    def put(self, paytable: PayTable) -> None:
        self._editor.put(paytable)
        self.practice.paytable = self._editor.paytable

    def take_up(self, paytable: PayTable) -> None:
        self._analysis.ask(analyze, paytable)
        self._turn_to(self._page)

    def content(self) -> Part:
        form, sound = self.form, not self._editor.fault
        has_draft = self._draft not in (STANDARD, self.practice.paytable)
        files = Row(
            form.button("Standard", partial(self.put, STANDARD)).share(1.2),
            form.button("Last edit", partial(self.put, self._draft), enabled=has_draft).share(1.2),
            form.button("Open…", partial(ask_to_open, self.app, "Open a pay table", self._open)).share(),
            form.button("Save…", self._ask_where, enabled=sound).share(),
            gap=8,
        )
        play = form.action(Offer("Play this pay table", "", palette.RAISE, self._play if sound else None))
        editor = panel(
            "Pay table",
            self._editor.part(form).share(),
            files,
            play.tall(57),
            aside="won for each $1 bet",
            gap=12,
        )
        stale = self._analysis.waiting or not sound
        summary = panel("", figure_row(self._figures, form, stale), padding=(19, 24))
        pages = form.choice({page: page.value for page in _Page}, self._page, self._turn_to)
        status = note(WORKING if self.expecting else "With perfect play", align="right")
        heading = Row(pages.wide(560).tall(44), Space(), status)
        if self._page is _Page.PROSPECTS:
            page = self._prospects.part()
        else:
            page = self._outcomes.part(form, self._page is _Page.SUMS) if self._outcomes else in_the_middle()
        if stale:
            page = dimmed(page)
        return Row(editor.wide(460), Column(summary, panel("", heading, page, gap=18, padding=(18, 20))))

    def _take_analysis(self, analysis: Analysis) -> None:
        self._figures, self._outcomes = figures_of(analysis), Outcomes(analysis)

    def _turn_to(self, page: _Page) -> None:
        self._page = page
        if page is _Page.PROSPECTS:
            self._prospects.ask()

    def _typed(self) -> None:
        if not self._editor.fault and self._editor.paytable not in (self._draft, STANDARD):
            self._draft = self._editor.paytable
            self.app.club.set_setting(_DRAFT, self._draft)
        self.practice.paytable = self._editor.paytable

    def _open(self, path: Path) -> None:
        self.put(load_paytable(path))

    def _ask_where(self) -> None:
        paytable = self.practice.paytable
        write = partial(save_file, contents=paytable)
        ask_to_save(self.app, "Save the pay table", f"{paytable.name}.toml", write)

    def _play(self) -> None:
        app, paytable = self.app, self.practice.paytable
        table = app.club.casino()
        table.change_paytable(paytable)
        app.stack.pop_to_first()
        app.open(to.Casino())
        if not table.between_hands and table.steps[-1].after.paytable != paytable:
            tell(app, "From the next hand", "The hand on the table keeps the pays that it was dealt under.")
