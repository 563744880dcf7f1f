"""The pages on the casino game, written for the pay table in play."""

from functools import partial

from game.casino import PayTable, Row
from game.casino.paytable import ANTE_PAYS, row_of
from game.cross import Line
from game.home import Rules
from scenes.help.example import Example
from scenes.help.page import BODY, THIRDS, Page, draw_notes
from scenes.help.rankings import draw_rung, ladder
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import FELT
from scenes.tables.casino.pay_panel import ROW_TITLES, pay_text

_BLUE_FELT = FELT._replace(fill="#1F567F", fill_to="#153C60")
_STEPS = (
    ("Two antes", "One on Across, one on Down. You get two cards."),
    ("Across bet", "Fold, or bet 1 to 3 antes. Left and Right turn."),
    ("Down bet", "The same choice. Top and Bottom turn."),
    ("Middle bet", "Once more, and the Middle turns. It pays on your better hand."),
    ("Folding", "It loses all you have bet, but a 5 Card Bonus stays live."),
)
ROW_EXAMPLES = {
    Row.ROYAL_FLUSH: "As Ks Qs Js Ts",
    Row.STRAIGHT_FLUSH: "9h 8h 7h 6h 5h",
    Row.FOUR_OF_A_KIND: "Qs Qh Qd Qc 4s",
    Row.FULL_HOUSE: "Ks Kh Kd 7c 7h",
    Row.FLUSH: "Ad Jd 8d 6d 2d",
    Row.STRAIGHT: "Tc 9d 8s 7h 6c",
    Row.THREE_OF_A_KIND: "8s 8h 8c Kd 3s",
    Row.TWO_PAIR: "Jh Jc 4d 4s Ac",
    Row.HIGH_PAIR: "Js Jd 9c 5h 2s",
    Row.LOW_PAIR: "6s 6d Kc 9h 3c",
    Row.NOTHING: "5s 5d Ah Tc 8h",
}
_COLUMNS = {"Each ante": 760, "Across, Down, Middle": 990, "5 Card Bonus": 1180}  # right edges


def casino_pages(paytable: PayTable) -> list[Page]:
    return [
        Page(
            "A casino hand",
            "There is no dealer to beat. Your two cards make a hand with each line, for the pay table.",
            partial(_draw_hand, paytable),
        ),
        Page(
            "The pay table",
            f"{paytable.name}. Wins are paid “to 1”, and a push gives your bet back. "
            "The bonus is on the five cards of the cross alone.",
            partial(_draw_pay_table, paytable),
        ),
    ]


def _draw_hand(paytable: PayTable, canvas: Canvas) -> None:
    for line, area in zip(Line, THIRDS, strict=False):
        example = Example(f"{line.title()} hand", "Qs 8h", "Qd 8c 4s Qh 2d", Rules(), "", line)
        pay = paytable.pays[row_of(example.hand.cards)]
        fate = f"pays {pay:,} to 1" if pay > 0 else "pushes" if pay == 0 else "loses"
        note = f"Ante {line.title()} pays 1 to 1, and the {line.title()} bet {fate}."
        example._replace(note=note).draw(canvas, area, _BLUE_FELT)
    draw_notes(canvas, THIRDS[-1], _STEPS, numbered=True)


def _draw_pay_table(paytable: PayTable, canvas: Canvas) -> None:
    for heading, right in _COLUMNS.items():
        canvas.text(heading, (BODY.left + right, BODY.top + 6), fonts.bold(17), palette.BRASS, "right")
    for (row, cards), area in zip(ROW_EXAMPLES.items(), ladder(len(ROW_EXAMPLES), 24), strict=True):
        draw_rung(canvas, area, cards, ROW_TITLES[row])
        pays = ANTE_PAYS[row], paytable.pays[row], paytable.bonus[row]
        for pay, right in zip(pays, _COLUMNS.values(), strict=True):
            color = palette.MONEY if pay > 0 else palette.SECONDARY
            canvas.text(pay_text(pay), (BODY.left + right, area.centery), fonts.semibold(22), color, "right")
