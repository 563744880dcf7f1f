"""The charts: the 169 starting hands, and the Middle bet."""

from functools import partial

from game.casino import Bet, Choice, PayTable
from game.casino.solver import STARTING_HANDS, Analysis, analyze
from game.chances import percent
from game.coach.casino.middle import MiddleChart, middle_chart
from game.coach.casino.questions import Focus
from game.coach.casino.starts import Chart, ChartEntry, chart
from game.coach.casino.words import choice_name
from scenes.practice.drill import DrillTab
from scenes.practice.figures import Figure, figure_row, figures_of, in_the_middle, pays_note
from scenes.practice.grid import COLORS, HandGrid, choice_key
from scenes.practice.middle_chart import middle_grid, middle_guide
from scenes.practice.tab import CasinoTab, TabHolder
from scenes.stage import fonts, palette
from scenes.stage.shapes import Box
from scenes.tables.casino.choices import BEST, choice_in_full, draw_values
from scenes.tables.coaching import draw_callout
from scenes.widgets.form import Held
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space, rule
from scenes.widgets.parts import Paragraph, Text, card_part, label, note, panel

_LINES_SHOWING, _ADVICE_WIDTH = 4, 440
_PAGES = {Bet.ACROSS: "Across", Bet.MIDDLE: "Middle"}
_DEALS = sum(hand.ways for hand in STARTING_HANDS)


class ChartTab(CasinoTab):
    title = "Chart"

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice)
        self._chart, self._middle = self.pending(Chart), self.pending(MiddleChart)
        self._analysis = self.pending(Analysis, self._take_figures)
        self._figures: list[Figure] = []
        self._bet, self._raised = Bet.ACROSS, False
        self.grid = HandGrid(self.ui, lambda: self._chart.answer)

    def take_up(self, paytable: PayTable) -> None:
        self._chart.forget()
        self._chart.ask(chart, paytable, self.practice.ante)
        self._analysis.ask(analyze, paytable)
        self._figures = []
        self._middle.forget()
        self._turn_to(self._bet)

    def content(self) -> Part:
        pages = self.form.choice(_PAGES, self._bet, self._turn_to).tall(36)
        return self._middle_page(pages) if self._bet is Bet.MIDDLE else self._across_page(pages)

    def _middle_page(self, pages: Part) -> Part:
        found = self._middle.answer
        cells = middle_grid(found, self._raised) if found else in_the_middle()
        aside = Row(note(pays_note(self.practice.paytable)), pages)
        drill = partial(self._drill, Focus(Bet.MIDDLE))
        guide = middle_guide(self.form, self._raised, partial(setattr, self, "_raised"), drill)
        return Row(panel("Your last decision: the Middle bet", cells, aside=aside).share(), guide.wide(498))

    def _across_page(self, pages: Part) -> Part:
        solved, key = self._chart.answer, "s = suited    o = offsuit    T = ten"
        hands = panel(
            "Your first decision: the Across bet",
            Boxed(Held(self.grid), padding=(24, -2, 0, 32)),
            Boxed(_legend(solved) if solved else Space(), padding=(0, 0, -7, 34)).tall(21),
            aside=Row(note(f"{pays_note(self.practice.paytable)}    {key}"), pages),
            gap=13,
        )
        drill = self.form.button(
            "Drill this hand", lambda: self._drill(Focus(hand=STARTING_HANDS[self.grid.chosen])), "practice"
        )
        about = self._hand(solved.entries[self.grid.chosen]) if solved else in_the_middle()
        chosen = panel("", about, drill, gap=8, padding=(18, 20, 14, 20))
        shares = _shares(solved) if solved else None
        overall = panel("", figure_row(self._figures[:2], self.form), shares, padding=(11, 20))
        return Row(hands.share(), Column(chosen.share(), overall.tall(154)).wide(498))

    def _hand(self, entry: ChartEntry) -> Part:
        hand, ante = entry.hand, self.practice.ante
        lines = self.app.canvas.wrap(_down_advice(entry), fonts.NOTE, _ADVICE_WIDTH)
        name = Column(
            Text(hand.name, fonts.HEADING).tall(26),
            note(f"{hand.ways} of {_DEALS:,} starting hands").tall(28),
            Space(5),
            Drawn(partial(draw_callout, caption="Best play", words=choice_in_full(entry.best, ante))),
            gap=0,
        )
        return Column(
            Row(*(card_part(card, 94) for card in hand.cards), Space(2), name, gap=8),
            Space(0),
            Drawn(partial(draw_values, values=entry.values, ante=ante, tags={entry.best: BEST})).tall(206),
            Paragraph(entry.remark, fonts.NOTE).tall(44),
            rule(),
            label("Then the Down bet", palette.BRASS),
            self.form.scrolling(
                "Down exceptions",
                len(lines),
                _LINES_SHOWING,
                lambda row: Text(lines[row], fonts.NOTE),
                0,
                hand,
            ),
            gap=7,
        )

    def _take_figures(self, analysis: Analysis) -> None:
        self._figures = figures_of(analysis)

    def _turn_to(self, bet: Bet) -> None:
        self._bet = bet
        self.grid.set_state(shown=bet is Bet.ACROSS)
        if bet is Bet.MIDDLE:
            self._middle.ask(middle_chart, self.practice.paytable)

    def _drill(self, focus: Focus) -> None:
        self.practice.show(DrillTab).keep_to(focus)


def _down_advice(entry: ChartEntry) -> str:
    if entry.best is Choice.FOLD:
        return "There is none: the hand is folded."
    again = f"{choice_name(entry.best)} again"
    if not entry.exceptions:
        return f"{again}, whatever left and right are."
    return "\n".join([f"{again}, with these exceptions:", *entry.exceptions])


def _legend(solved: Chart) -> Part:
    keys = (Row(choice_key(choice), Text(words), gap=10) for choice, words in solved.legend.items())
    return Row(*keys, gap=64)


def _shares(solved: Chart) -> Part:
    shares = dict(reversed(list(solved.shares.items())))
    bars = (Boxed(Space(), Box(COLORS[choice], radius=4)).share(share) for choice, share in shares.items())
    words = "  ·  ".join(
        f"{choice_name(choice)}: {percent(share, 1, certain=True)}" for choice, share in shares.items()
    )
    return Column(Row(*bars, gap=2).tall(12), note(f"{words} of deals", palette.TEXT, "center"), gap=7)
