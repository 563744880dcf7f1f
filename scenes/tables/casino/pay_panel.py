"""The pay table, with the rows that the player's hands stand on lit."""

from collections.abc import Collection

from pygame import FRect

from game.casino import PayTable, Row
from game.casino.paytable import ANTE_PAYS, LOSE, PUSH
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_panel
from scenes.stage.shapes import BRASS_TILE, STRIPE, Box
from scenes.tables.casino.amounts import is_standard
from scenes.widgets.controls import Controls
from scenes.widgets.term import Term

AREA = FRect(24, 92, 372, 530)
ROW_TITLES = {row: row.label.capitalize() for row in Row} | {
    Row.HIGH_PAIR: "Pair, Jacks to Aces",
    Row.LOW_PAIR: "Pair, 6s to 10s",
    Row.NOTHING: "Anything less",
}
_FROM_THE_TOP = list(reversed(Row))
_COLUMNS = (244, 308, 376)  # right edges
_BONUS_LEFT = 322
_IVORY = Box("#FFFDF4", "#E6DCC3", 8, halo="#FFFFFF55", blur=6)
_BRASS = BRASS_TILE._replace(radius=8)


def pay_text(pay: int) -> str:
    return {LOSE: "Lose", PUSH: "Push"}.get(pay, f"{pay:,}")


def explain_pay_table(ui: Controls) -> None:
    ante, _, bonus = _COLUMNS
    for term, right, y in (
        ("ante", ante, 159),
        ("bonus", bonus, 159),
        ("push", ante, _band(Row.LOW_PAIR).centery),
    ):
        Term(ui, FRect(right - 52, y - 13, 56, 26), term)


def _band(row: Row) -> FRect:
    return FRect(34, 177 + 35 * _FROM_THE_TOP.index(row), 352, 34)


def draw_pay_table(
    canvas: Canvas, paytable: PayTable, lit: Collection[Row], bonus_lit: Row | None, note: str
) -> None:
    draw_panel(canvas, AREA, "Pay table", "won for each $1 bet" if is_standard(paytable) else paytable.name)
    headings = ("Ante", palette.BRASS), ("Bets", palette.BRASS), ("Bonus", palette.BONUS)
    for (heading, color), right in zip(headings, _COLUMNS, strict=True):
        canvas.text(heading, (right, 159), fonts.bold(16), color, "right")
    for index, row in enumerate(_FROM_THE_TOP):
        band = _band(row)
        if index % 2 == 0:
            canvas.box(band, STRIPE)
        pays = ANTE_PAYS[row], paytable.pays[row], paytable.bonus[row]
        if row in lit:
            canvas.box(FRect(band.topleft, (_BONUS_LEFT - 38, band.h)), _BRASS if pays[0] > PUSH else _IVORY)
        if row is bonus_lit:
            cell = FRect(_BONUS_LEFT, band.top, band.right - _BONUS_LEFT, band.h)
            canvas.box(cell, _BRASS if pays[2] > PUSH else _IVORY)
        font, ink = (fonts.bold(19), palette.ON_BRASS) if row in lit else (fonts.regular(19), palette.TEXT)
        canvas.text(ROW_TITLES[row], (44, band.centery), font, ink, fit=156)
        for column, (pay, right) in enumerate(zip(pays, _COLUMNS, strict=True)):
            color = palette.SECONDARY if pay <= PUSH else palette.MONEY if column == 1 else palette.TEXT
            if row is bonus_lit if column == 2 else row in lit:
                color = palette.ON_BRASS
            canvas.text(pay_text(pay), (right, band.centery), fonts.semibold(19), color, "right", fit=56)
    for index, line in enumerate(filter(None, (note, "Bets are Across, Down and Middle."))):
        canvas.text(line, (44, 581 + 21 * index), fonts.regular(16), palette.SECONDARY, fit=AREA.w - 36)
