"""The fields in which a pay table is typed."""

from collections.abc import Callable

from pygame import FRect

from game.casino import STANDARD, PayTable, Row
from game.names import parse_name
from game.records.paytable_file import parse_pay
from scenes.practice.entries import ParsedField
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.tables.casino.pay_panel import ROW_TITLES
from scenes.widgets.controls import Controls

_TITLES = {row: ROW_TITLES[row] for row in reversed(Row) if row > Row.HIGH_PAIR} | {Row.HIGH_PAIR: "Pair"}
_PAIRS = "A pair wins the bets from jacks up, and the bonus from sixes up. A pay of 0 is a push."
_UNNAMED = "Custom"
_FIELD_WIDTH, _PITCH = 112, 47


class PayEditor:
    def __init__(
        self, ui: Controls, area: FRect, paytable: PayTable, on_change: Callable[[], object]
    ) -> None:
        self._area, self._on_change = area, on_change
        name = FRect(area.left + 70, area.top, area.w - 70, 42)
        self._name = ParsedField(ui, name, "Name", paytable.name, parse_name, on_change)
        self._pays: dict[Row, ParsedField[int]] = {}
        self._bonus: dict[Row, ParsedField[int]] = {}
        for index, (row, title) in enumerate(_TITLES.items()):
            bonus = FRect(area.right - _FIELD_WIDTH, area.top + 82 + _PITCH * index, _FIELD_WIDTH, 41)
            pays = bonus.move(-_FIELD_WIDTH - 10, 0)
            self._pays[row] = ParsedField(ui, pays, f"{title} pays", "0", parse_pay, self._pay_typed)
            self._bonus[row] = ParsedField(ui, bonus, f"{title} bonus", "0", parse_pay, self._pay_typed)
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

    def draw(self, canvas: Canvas) -> None:
        area = self._area
        canvas.text("Name", (area.left, self._name.field.area.centery), fonts.regular(19))
        for column, heading, color in (
            (self._pays, "Bets", palette.BRASS),
            (self._bonus, "Bonus", palette.BONUS),
        ):
            canvas.text(heading, (column[Row.FLUSH].field.area.left + 12, area.top + 66), fonts.TAG, color)
        for row, title in _TITLES.items():
            canvas.text(title, (area.left, self._pays[row].field.area.centery), fonts.regular(19), fit=170)
        at = area.left, self._pays[Row.HIGH_PAIR].field.area.bottom + 24
        color = palette.BAD if self.fault else palette.SECONDARY
        canvas.paragraph(self.fault or _PAIRS, at, area.w, fonts.NOTE, color, height=area.bottom - at[1])

    def _pay_typed(self) -> None:
        """Other pays do not go under the standard table's name."""
        typed = self.paytable
        if typed.name in (STANDARD.name, _UNNAMED) and not self._name.fault:
            standard = (typed.pays, typed.bonus) == (STANDARD.pays, STANDARD.bonus)
            self._name.put(STANDARD.name if standard else _UNNAMED)
        self._on_change()
