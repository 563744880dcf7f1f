"""A plot of how a bankroll is likely to fare."""

from functools import partial

from game.casino import Stakes
from game.chances import roughly
from game.coach.casino.prospects import FEWEST_HANDS, MOST_HANDS, Outlook, outlook
from game.coach.casino.trip import check_budget
from game.errors import InputError
from game.money import parse_amount, short_dollars
from scenes.practice.figures import Figure, figure_row, in_the_middle
from scenes.practice.tab import Tab
from scenes.stage import palette
from scenes.widgets.chart import Series, draw_chart
from scenes.widgets.form import Entry
from scenes.widgets.layout import Column, Drawn, Part, Row
from scenes.widgets.parts import label, labeled

_LINES = {
    95: ("Best 5%", palette.GOOD),
    75: ("Best 25%", "#A9D6B4"),
    50: ("Typical", palette.MONEY),
    25: ("Worst 25%", "#E8B5A8"),
    5: ("Worst 5%", palette.BAD),
}
_FIRST_HANDS = 200


class Prospects:
    def __init__(self, tab: Tab, bankroll: int) -> None:
        self._form, self._practice, self._hands = tab.form, tab.practice, _FIRST_HANDS
        self._outlook = tab.pending(Outlook)
        self._bankroll = Entry("Bankroll", short_dollars(bankroll), parse_amount)
        self._ante = Entry("Each ante", short_dollars(tab.practice.ante), parse_amount)

    def ask(self) -> None:
        paytable = self._practice.paytable
        self._outlook.ask(outlook, paytable, self._ante.value, self._bankroll.value, self._hands)

    def part(self) -> Part:
        form, span = self._form, range(FEWEST_HANDS, MOST_HANDS + 1, FEWEST_HANDS)
        slider = form.slider("Hands", span, self._hands, self._set_hands)
        inputs = Row(
            labeled(label("Bankroll", palette.BRASS), form.entry(self._bankroll, self.ask)).share(),
            labeled(label("Each ante", palette.BRASS), form.entry(self._ante, self.ask)).share(0.8),
            labeled(label(f"{self._hands:,} hands", palette.BRASS), slider).share(3.2),
            gap=20,
            top=True,
        )
        if fault := self._fault():
            return Column(inputs, in_the_middle(fault, palette.BAD))
        if (seen := self._outlook.answer) is None:
            return Column(inputs, in_the_middle())
        series = [
            Series(list(zip(seen.hands, seen.bands[share], strict=True)), color, name, dashed=share != 50)
            for share, (name, color) in sorted(_LINES.items())
        ]
        low, typical, high = (short_dollars(seen.bands[share][-1]) for share in (5, 50, 95))
        figures = (
            Figure("Chance of going broke", roughly(seen.chance_broke), f"within {seen.hands[-1]:,} hands"),
            Figure("Chance of being ahead", roughly(seen.chance_ahead), "at the end"),
            Figure("Typical ending", typical, "perfect play, no bonus"),
            Figure("Nine times in ten", f"{low} to {high}", "from simulated visits"),
        )
        plot = Drawn(partial(draw_chart, series=series, y_label=short_dollars, x_unit="hands"))
        return Column(inputs, plot, figure_row(figures, stale=self._outlook.waiting), gap=18)

    def _fault(self) -> str:
        """What is wrong with either amount, or with the two together."""
        if fault := self._bankroll.fault or self._ante.fault:
            return fault
        try:
            check_budget(Stakes(self._ante.value), self._bankroll.value)
        except InputError as error:
            return str(error)
        return ""

    def _set_hands(self, hands: int) -> None:
        self._hands = hands
        self.ask()
