"""The pages on the casino game, written for the pay table in play."""

from functools import partial
from itertools import starmap

from game.cards import parse_cards
from game.casino import PayTable, Row
from game.casino.paytable import ANTE_PAYS, row_of
from game.home import Rules
from game.layouts import CROSS, line_title
from scenes.help.exhibit import Exhibit
from scenes.help.page import Page, card_row, notes, thirds
from scenes.stage import fonts, palette
from scenes.stage.shapes import FELT, STRIPE
from scenes.tables.casino.pay_panel import ROW_TITLES, pay_text
from scenes.tables.home.example import Example
from scenes.widgets.layout import Column, Part
from scenes.widgets.parts import Heading, Table, Text

_BLUE_FELT = FELT._replace(fill="#1F567F", fill_to="#153C60")
_STEPS = (
    ("Two antes", "One on Across, one on Down. You get two cards."),
    ("Across bet", "Fold, or bet 1 to 3 antes. The side cards are turned up."),
    ("Down bet", "The same choice. The top and bottom cards are turned up."),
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
_PAYS = Table(
    Heading("", 240),
    Heading(""),
    *(
        Heading(title, 200, "right", color=palette.BRASS)
        for title in ("Each ante", "Across, Down, Middle", "5 Card Bonus")
    ),
)


def casino_pages(paytable: PayTable) -> list[Page]:
    return [
        Page(
            "A casino hand",
            "There is no dealer to beat. Your two cards make a hand with each line, for the pay table.",
            partial(_hand, paytable),
        ),
        Page(
            "The pay table",
            f"{paytable.name}. Each figure is what $1 wins, and you keep the $1. A push gives your bet back. "
            "The bonus is on the cross alone.",
            partial(_pay_table, paytable),
        ),
    ]


def _hand(paytable: PayTable) -> Part:
    cross, shown = dict(zip(CROSS.places, parse_cards("Qd 8c 4s Qh 2d"), strict=True)), []
    for line in CROSS.line_names:
        example, name = Example(Rules(hole_cards=2), parse_cards("Qs 8h"), cross, line), line_title(line)
        pay = paytable.pays[row_of(example.high.cards)]
        fate = f"pays {pay:,} to 1" if pay > 0 else "pushes" if pay == 0 else "loses"
        words = f"Ante {name} pays 1 to 1, and the {name} bet {fate}."
        shown.append(Exhibit(f"{name} hand", example, words).part(_BLUE_FELT))
    return thirds(*shown, notes(_STEPS, numbered=True))


def _pay_table(paytable: PayTable) -> Part:
    def rung(row: Row, cards: str) -> Part:
        pays = (
            Text(pay_text(pay), fonts.semibold(22), palette.MONEY if pay > 0 else palette.SECONDARY)
            for pay in (ANTE_PAYS[row], paytable.pays[row], paytable.bonus[row])
        )
        return _PAYS.row((card_row(cards, 36), Text(ROW_TITLES[row], fonts.HAND_NAME), *pays), STRIPE).share()

    return Column(_PAYS.head(fonts.bold(17)), *starmap(rung, ROW_EXAMPLES.items()), gap=3)
