"""A plot of how a bankroll is likely to fare."""

from collections.abc import Callable
from concurrent.futures import Executor

from pygame import FRect

from game.casino import PayTable
from game.coach.casino import FEWEST_HANDS, MOST_HANDS, Outlook, outlook
from game.coach.casino.words import rough_chance
from game.money import parse_amount, short_dollars
from scenes.practice.entries import ParsedField, budget_fault
from scenes.practice.figures import Figure, draw_figure, draw_working
from scenes.shell.pending import Pending
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns
from scenes.widgets.chart import Series, draw_chart
from scenes.widgets.controls import Controls
from scenes.widgets.sliders import Slider

_LINES = {
    95: ("Best 5%", palette.GOOD),
    75: ("Best 25%", "#A9D6B4"),
    50: ("Typical", palette.MONEY),
    25: ("Worst 25%", "#E8B5A8"),
    5: ("Worst 5%", palette.BAD),
}
_FIRST_HANDS = 200


class Prospects:
    def __init__(
        self,
        ui: Controls,
        area: FRect,
        executor: Executor,
        paytable: Callable[[], PayTable],
        ante: int,
        bankroll: int,
    ) -> None:
        self._area, self._paytable, self._hands = area, paytable, _FIRST_HANDS
        self.outlook = Pending[Outlook](executor)
        money, stake, slider = columns(FRect(area.left, area.top + 24, area.w, 42), 1, 0.8, 3.2, gap=20)
        self._bankroll = ParsedField(ui, money, "Bankroll", short_dollars(bankroll), parse_amount, self.ask)
        self._ante = ParsedField(ui, stake, "Each ante", short_dollars(ante), parse_amount, self.ask)
        span = range(FEWEST_HANDS, MOST_HANDS + 1, FEWEST_HANDS)
        self._slider = Slider(ui, slider, "Hands", span, self._hands, self._set_hands)

    def set_shown(self, shown: bool) -> None:
        for control in (self._bankroll.field, self._ante.field, self._slider):
            control.show() if shown else control.hide()  # type: ignore[no-untyped-call]

    def ask(self) -> None:
        self.outlook.ask(outlook, self._paytable(), self._ante.value, self._bankroll.value, self._hands)

    def draw(self, canvas: Canvas) -> None:
        area, seen = self._area, self.outlook.answer
        cells = self._bankroll.field.area, self._ante.field.area, self._slider.area
        for cell, label in zip(cells, ("BANKROLL", "EACH ANTE", f"{self._hands:,} HANDS"), strict=True):
            canvas.text(label, (cell.left + 4, area.top + 8), fonts.LABEL, palette.BRASS)
        plot = FRect(area.left, area.top + 86, area.w, area.h - 186)
        if fault := budget_fault(self._bankroll, self._ante):
            canvas.paragraph(fault, plot.center, plot.w, fonts.regular(20), palette.BAD, "center")
            return
        if seen is None:
            draw_working(canvas, plot)
            return
        series = [
            Series(list(zip(seen.hands, seen.bands[share], strict=True)), color, name, dashed=share != 50)
            for share, (name, color) in sorted(_LINES.items())
        ]
        draw_chart(canvas, plot, series, short_dollars, "hands")
        low, typical, high = (short_dollars(seen.bands[share][-1]) for share in (5, 50, 95))
        figures = (
            Figure(
                "Chance of going broke", rough_chance(seen.chance_broke), f"within {seen.hands[-1]:,} hands"
            ),
            Figure("Chance of being ahead", rough_chance(seen.chance_ahead), "at the end"),
            Figure("Typical ending", typical, "perfect play, no bonus"),
            Figure("Nine times in ten", f"{low} to {high}", "from simulated visits"),
        )
        row = FRect(area.left, area.bottom - 78, area.w, 76)
        for figure, cell in zip(figures, columns(row, 1, 1, 1, 1.3), strict=True):
            draw_figure(canvas, cell, figure, self.outlook.waiting)

    def _set_hands(self, hands: int) -> None:
        self._hands = hands
        self.ask()
