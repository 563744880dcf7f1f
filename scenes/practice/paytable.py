"""Editing a pay table, and seeing what it does to the game."""

from enum import StrEnum
from functools import partial
from pathlib import Path

from pygame import FRect

from game.casino import STANDARD, PayTable
from game.casino.solver import Analysis, analyze
from game.money import MAX_AMOUNT
from game.play.casino import FRESH_BANKROLL
from game.records import load_paytable, save_file
from scenes.practice.figures import WORKING, Figure, draw_figure, draw_working, explain, figures_of
from scenes.practice.outcomes import OutcomeTable
from scenes.practice.pay_editor import PayEditor
from scenes.practice.prospects import Prospects
from scenes.practice.tab import BODY, CasinoTab, Practice
from scenes.shell import destinations as to
from scenes.shell.dialog import tell
from scenes.shell.files import ask_to_open, ask_to_save
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns, draw_panel
from scenes.stage.shapes import PANEL
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.buttons import TextButton
from scenes.widgets.segments import Segments

_EDITOR = FRect(BODY.left, BODY.top, 460, BODY.h)
_SUMMARY, _DETAIL = FRect(498, BODY.top, 1078, 116), FRect(498, 222, 1078, 658)
_FIGURES = columns(_SUMMARY.inflate(-48, -40), 1, 1, 1, 1)
_CONTENT = FRect(_DETAIL.left + 20, _DETAIL.top + 78, _DETAIL.w - 40, _DETAIL.h - 96)
_DRAFT = "pay-table-draft"  # the setting that keeps what was last typed


class _Page(StrEnum):
    SUMS = "How hands end"
    CELLS = "Every outcome"
    PROSPECTS = "Your bankroll"


class PayTableTab(CasinoTab):
    title = "Pay table"

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice)
        ui, table = self.ui, self.app.club.casino()
        self._editor = PayEditor(ui, FRect(44, 150, 420, 600), practice.paytable, self._typed)
        self._draft = self.app.club.setting(_DRAFT, STANDARD)
        reset, restore, load, save = columns(FRect(44, 744, 420, 44), 1.2, 1.2, 1, 1, gap=8)
        TextButton(ui, reset, "Standard", partial(self.put, STANDARD))
        self._restore = TextButton(ui, restore, "Last edit", lambda: self.put(self._draft))
        TextButton(ui, load, "Open…", partial(ask_to_open, self.app, "Open a pay table", self._open))
        self._save = TextButton(ui, save, "Save…", self._ask_where)
        self._bar = ActionBar(ui, FRect(44, 802, 420, 56), 1)
        for area, term in zip(
            _FIGURES, ("house edge", "element of risk", "standard deviation", "bonus"), strict=True
        ):
            explain(ui, area, term)
        pages = {page: page.value for page in _Page}
        Segments(
            ui, FRect(_CONTENT.left, _DETAIL.top + 18, 560, 44), pages, lambda: self._page, self._turn_to
        )
        self._analysis = Pending[Analysis](self.app.executor)
        self._figures: list[Figure] = []
        self._outcomes = OutcomeTable(ui, _CONTENT)
        bankroll = FRESH_BANKROLL if table.broke else min(table.bankroll, MAX_AMOUNT)
        self._prospects = Prospects(
            ui, _CONTENT, self.app.executor, lambda: practice.paytable, practice.ante, bankroll
        )
        self._turn_to(_Page.SUMS)
        self._edited()

    @property
    def expecting(self) -> bool:
        return self._analysis.waiting or self._prospects.outlook.waiting

    def put(self, paytable: PayTable) -> None:
        self._editor.put(paytable)
        self._edited()

    def take_up(self, paytable: PayTable) -> None:
        self._analysis.ask(analyze, paytable)
        self._turn_to(self._page)

    def update(self, seconds: float) -> bool:
        if (solved := self._analysis.arrived()) and self._analysis.answer:
            self._figures = figures_of(self._analysis.answer)
            self._outcomes.take(self._analysis.answer)
        return self._prospects.outlook.arrived() or solved

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, _EDITOR, "Pay table", "wins paid to 1")
        self._editor.draw(canvas)
        canvas.box(_SUMMARY, PANEL)
        canvas.box(_DETAIL, PANEL)
        for area, figure in zip(_FIGURES, self._figures, strict=False):
            draw_figure(canvas, area, figure, self._analysis.waiting or bool(self._editor.fault))
        note = WORKING if self.expecting else "With perfect play"
        canvas.text(note, (_CONTENT.right, _DETAIL.top + 40), fonts.NOTE, palette.SECONDARY, "right")
        if self._page is _Page.PROSPECTS:
            self._prospects.draw(canvas)
        elif not self._figures:
            draw_working(canvas, _CONTENT)
        elif self._page is _Page.SUMS:
            self._outcomes.draw_sums(canvas)
        else:
            self._outcomes.draw_cells(canvas)

    def _turn_to(self, page: _Page) -> None:
        self._page = page
        self._outcomes.scroll.set_shown(page is _Page.CELLS)
        self._prospects.set_shown(page is _Page.PROSPECTS)
        if page is _Page.PROSPECTS:
            self._prospects.ask()

    def _typed(self) -> None:
        if not self._editor.fault and self._editor.paytable not in (self._draft, STANDARD):
            self._draft = self._editor.paytable
            self.app.club.set_setting(_DRAFT, self._draft)
        self._edited()

    def _edited(self) -> None:
        sound = not self._editor.fault
        self.practice.paytable = self._editor.paytable
        self._save.set_state(enabled=sound)
        self._restore.set_state(enabled=self._draft not in (STANDARD, self.practice.paytable))
        self._bar.offer([Offer("Play this pay table", "", palette.RAISE, self._play if sound else None)])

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
