"""The chart of the 169 starting hands."""

from pygame import FRect

from game.casino import Choice, PayTable
from game.casino.solver import STARTING_HANDS, Analysis, analyze
from game.coach.casino import Chart, ChartEntry, chart, choice_name
from scenes.practice.drill import DrillTab
from scenes.practice.figures import Figure, draw_figure, draw_working, explain, figures_of, pays_note, percent
from scenes.practice.grid import COLORS, Grid, ink_on, short_name, tile
from scenes.practice.tab import BODY, CasinoTab, Practice
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_card
from scenes.stage.chrome import columns, draw_panel
from scenes.stage.shapes import PANEL, Box
from scenes.tables.casino.choices import BEST, choice_in_full, draw_values
from scenes.tables.coaching import draw_callout
from scenes.widgets.buttons import TextButton
from scenes.widgets.sliders import ScrollBar

_CHART = FRect(BODY.left, BODY.top, 1040, BODY.h)
_GRID = FRect(76.5, 176, 969, 650)
_HAND = FRect(1078, BODY.top, 498, 620)
_SUMMARY = FRect(1078, 726, 498, 154)
_INSIDE = _HAND.inflate(-40, 0)
_EXCEPTIONS, _LINES_SHOWING = FRect(_INSIDE.left, 557, _INSIDE.w + 14, 88), 4
_FIGURES = columns(FRect(_INSIDE.left, _SUMMARY.top + 14, _INSIDE.w, 76), 1, 1)
_DEALS = sum(hand.ways for hand in STARTING_HANDS)


class ChartTab(CasinoTab):
    title = "Chart"

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice)
        self._chart, self._analysis = Pending[Chart](self.app.executor), Pending[Analysis](self.app.executor)
        self._figures: list[Figure] = []
        self.grid = Grid(self.ui, _GRID, lambda: self._chart.answer, lambda: self._scroll.scroll_to(0))
        self._scroll = ScrollBar(self.ui, _EXCEPTIONS, "Down exceptions", _LINES_SHOWING)
        TextButton(
            self.ui, FRect(_INSIDE.left, 654, _INSIDE.w, 44), "Drill this hand", self._drill, "practice"
        )
        explain(self.ui, _FIGURES[0], "house edge")
        explain(self.ui, _FIGURES[1], "element of risk")

    @property
    def expecting(self) -> bool:
        return self._chart.waiting or self._analysis.waiting

    def take_up(self, paytable: PayTable) -> None:
        self._chart.forget()
        self._chart.ask(chart, paytable, self.practice.ante)
        self._analysis.ask(analyze, paytable)
        self._figures = []

    def update(self, seconds: float) -> bool:
        changed = self._chart.arrived()
        if self._analysis.arrived() and self._analysis.answer:
            self._figures, changed = figures_of(self._analysis.answer), True
        return changed

    def draw(self, canvas: Canvas) -> None:
        note = f"{pays_note(self.practice.paytable)}     s = suited    o = offsuit    T = ten"
        draw_panel(canvas, _CHART, "Your first decision: the Across bet", note)
        canvas.box(_HAND, PANEL)
        canvas.box(_SUMMARY, PANEL)
        for area, figure in zip(_FIGURES, self._figures, strict=False):
            draw_figure(canvas, area, figure)
        if solved := self._chart.answer:
            _draw_legend(canvas, solved)
            _draw_shares(canvas, solved)
            self._draw_hand(canvas, solved.entries[self.grid.chosen])
        else:
            draw_working(canvas, _HAND)

    def _draw_hand(self, canvas: Canvas, entry: ChartEntry) -> None:
        hand, ante, left, width = entry.hand, self.practice.ante, _INSIDE.left, _INSIDE.w
        for index, card in enumerate(hand.cards):
            draw_card(canvas, card, (left + 47 + 102 * index, 176), 94)
        canvas.text(hand.name, (1312, 122), fonts.HEADING, fit=250)
        canvas.text(f"{hand.ways} of {_DEALS:,} starting hands", (1312, 149), fonts.NOTE, palette.SECONDARY)
        draw_callout(canvas, FRect(1312, 169, 244, 73), "Best play", choice_in_full(entry.best, ante))
        draw_values(canvas, FRect(left, 258, width, 206), entry.values, ante, {entry.best: BEST})
        canvas.paragraph(entry.remark, (left, 484), width, fonts.NOTE, height=44)
        canvas.bar(FRect(left, 524, width, 1), "#FFFFFF1F")
        canvas.text("THEN THE DOWN BET", (left, 543), fonts.LABEL, palette.BRASS)
        lines = canvas.wrap(_down_advice(entry), fonts.NOTE, width - 8)
        if self._scroll.rows != len(lines):
            self._scroll.set_rows(len(lines))
        for row, line in enumerate(lines[self._scroll.first_row :][:_LINES_SHOWING]):
            canvas.text(line, (left, _EXCEPTIONS.top + 11 + 22 * row), fonts.NOTE, fit=width)

    def _drill(self) -> None:
        self.practice.show(DrillTab).keep_to(STARTING_HANDS[self.grid.chosen])


def _down_advice(entry: ChartEntry) -> str:
    if entry.best is Choice.FOLD:
        return "There is none: the hand is folded."
    again = f"{choice_name(entry.best)} again"
    if not entry.exceptions:
        return f"{again}, whatever left and right are."
    return "\n".join([f"{again}, with these exceptions:", *entry.exceptions])


def _draw_legend(canvas: Canvas, solved: Chart) -> None:
    shares = [canvas.measure(words, fonts.BODY) + 70 for words in solved.legend.values()]
    areas = columns(FRect(_GRID.left + 1.5, 839, _GRID.w, 28), *shares)
    for (choice, words), area in zip(solved.legend.items(), areas, strict=True):
        key = FRect(area.topleft, (52, area.h))
        canvas.box(key, tile(COLORS[choice]))
        canvas.text(short_name(choice), key.center, fonts.bold(17), ink_on(choice), "center")
        canvas.text(words, (key.right + 10, key.centery), fonts.BODY, fit=area.w - 62)


def _draw_shares(canvas: Canvas, solved: Chart) -> None:
    shares, bar = dict(reversed(list(solved.shares.items()))), FRect(_INSIDE.left, 828, _INSIDE.w, 12)
    for choice, area in zip(shares, columns(bar, *shares.values(), gap=2), strict=True):
        canvas.box(area, Box(COLORS[choice], radius=4))
    words = "  ·  ".join(f"{choice_name(choice)}: {percent(share, 1)}" for choice, share in shares.items())
    canvas.text(f"{words} of deals", (bar.centerx, 859), fonts.NOTE, align="center", fit=bar.w)
