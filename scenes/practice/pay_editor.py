"""The fields in which a pay table is typed."""

from collections.abc import Callable

from game.casino import STANDARD, PayTable, Row
from game.names import parse_name
from game.records.paytable_file import parse_pay
from scenes.stage import fonts, palette
from scenes.tables.casino.pay_panel import ROW_TITLES
from scenes.widgets.form import Entry, Form
from scenes.widgets.layout import Column, Part, Space
from scenes.widgets.parts import Heading, Paragraph, Table

_TITLES = {row: ROW_TITLES[row] for row in reversed(Row) if row > Row.HIGH_PAIR} | {Row.HIGH_PAIR: "Pair"}
_PAIRS = "A pair wins the bets from jacks up, and the bonus from sixes up. A pay of 0 is a push."
_UNNAMED = "Custom"
_TABLE = Table(
    Heading(""),
    Heading("   Bets", 112, color=palette.BRASS),
    Heading("   Bonus", 112, color=palette.BONUS),
    font=fonts.regular(19),
    gap=10,
    inset=0,
)
_NAME = Table(Heading("", 60), Heading(""), font=fonts.regular(19), gap=10, inset=0)


class PayEditor:
    def __init__(self, paytable: PayTable, on_change: Callable[[], object]) -> None:
        self._on_change = on_change
        self._name = Entry("Name", paytable.name, parse_name)
        self._pays = {row: Entry(f"{title} pays", "0", parse_pay) for row, title in _TITLES.items()}
        self._bonus = {row: Entry(f"{title} bonus", "0", parse_pay) for row, title in _TITLES.items()}
        self.put(paytable)

    @property
    def paytable(self) -> PayTable:
        """As last typed without a fault."""
        bonuses = self._bonus | {Row.LOW_PAIR: self._bonus[Row.HIGH_PAIR]}
        return PayTable(
            self._name.value,
            tuple(self._pays[row].value if row in self._pays else STANDARD.pays[row] for row in Row),
            tuple(bonuses[row].value if row in bonuses else STANDARD.bonus[row] for row in Row),
        )

    @property
    def fault(self) -> str:
        entries = *self._pays.values(), *self._bonus.values()
        return self._name.fault or next((entry.fault for entry in entries if entry.fault), "")

    def put(self, paytable: PayTable) -> None:
        self._name.put(paytable.name)
        for row in _TITLES:
            self._pays[row].put(f"{paytable.pays[row]:,}")
            self._bonus[row].put(f"{paytable.bonus[row]:,}")

    def part(self, form: Form) -> Part:
        def pays(row: Row) -> list[Part]:
            return [form.entry(column[row], self._pay_typed).tall(41) for column in (self._pays, self._bonus)]

        return Column(
            _NAME.row(("Name", form.entry(self._name, self._on_change).tall(42))),
            Space(1),
            _TABLE.head(fonts.TAG),
            *(_TABLE.row((title, *pays(row))) for row, title in _TITLES.items()),
            Space(1),
            Paragraph(self.fault or _PAIRS, fonts.NOTE, palette.BAD if self.fault else palette.SECONDARY),
            gap=6,
        )

    def _pay_typed(self) -> None:
        """Other pays do not go under the standard table's name."""
        typed = self.paytable
        if typed.name in (STANDARD.name, _UNNAMED) and not self._name.fault:
            standard = (typed.pays, typed.bonus) == (STANDARD.pays, STANDARD.bonus)
            self._name.put(STANDARD.name if standard else _UNNAMED)
        self._on_change()
