"""The pages on lows, the qualifier and the declare."""

from collections.abc import Sequence
from functools import partial

from game.cards import parse_cards
from game.home import GAMES, Rules, wording
from game.home.rules import Split
from game.home.showdown import verdicts
from game.home.sides import Reason, Side
from game.layouts import CROSS, line_title
from scenes.help.exhibit import Exhibit
from scenes.help.page import Page, card_row, heading, notes, thirds
from scenes.stage import fonts, palette
from scenes.stage.shapes import STRIPE
from scenes.stage.tokens import draw_declare_token
from scenes.tables.home.example import Example, telling_example
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row, Space, rule
from scenes.widgets.parts import Heading, Paragraph, Table, Text, label, note

QUALIFYING_LOWS = {"5h 4c 3d 2s Ah": "The best", "7s 6d 5c 4h 3s": "Seven low", "8d 4s 3h 2c Ad": "Eight low"}
OTHER_LOWS = {"9c 4d 3c 2h As": "Nine low", "Ac Ah 4h 3d 2d": "Any pair is worse"}

_DECLARE = GAMES["declare"]
_CROSS = dict(zip(CROSS.places, parse_cards("Kh 7d 9h 4c 2h"), strict=True))
_HOLES = {"North": "Ah 6h Js Td", "East": "3d 5s Qc Jd", "West": "Ks Kd Qs Tc"}
DECLARES = tuple(
    tuple(map(Side, sides.split()))
    for sides in ("high low high", "both low high", "both high high", "high high high")
)
_REASONS = {
    Reason.BEST: "The best of those who went each way.",
    Reason.ONE_SIDE: "Only one way has players left, so it takes all.",
    Reason.BOTH_WAYS: "Best both ways among those who compete.",
    Reason.CARDS_SPEAK: "All went both ways and failed, so cards speak.",
}
_DECLARE_NOTES = (
    ("Declare", "After the last bets, each player picks a token in secret. All are turned together."),
    ("Going both ways", "You must be alone best for high and for low. Otherwise you get nothing."),
)
_TABLE = Table(*(Heading(name, 200, "center") for name in _HOLES), Heading("The shared cards"))


def low_pages(rules: Rules, form: Form) -> list[Page]:
    lows = (
        wording.split_sentence(rules.changed(declare=False))
        if rules.plays_low
        else f"{rules.title} has no low. This is how a high-low game plays."
    )
    declare = "These three hands show how one is settled."
    if rules.declare:
        declare = (
            "This game ends with a declare"
            + ", and then one more round of betting" * rules.bet_after_declare
            + f". {declare}"
        )
    else:
        declare = f"{rules.title} has no declare. {declare}"
    return [Page("High and low", lows, partial(_lows, rules, form)), Page("The declare", declare, _declare)]


def low_exhibits(rules: Rules) -> list[Exhibit]:
    example = telling_example(rules.changed(split=Split.HIGH_LOW, qualifier=True, declare=False))
    lines = [line_title(str(hand.line)) for hand in (example.high, example.low) if hand]
    high = f"{lines[0]}. " + (
        "It takes half of the pot." if rules.plays_high else "It counts for nothing in this game."
    )
    low = f"{lines[-1]}. The same deal, but the line and cards are chosen afresh."
    return [
        Exhibit("High", example, high, rules.plays_both),
        Exhibit("Low", example, low, rules.plays_low, True),
    ]


def _lows(rules: Rules, form: Form) -> Part:
    def rungs(lows: dict[str, str]) -> list[Part]:
        return [
            Boxed(Row(card_row(cards, 36), note(words, palette.TEXT)), STRIPE, 4)
            for cards, words in lows.items()
        ]

    order = "Aces are low, and straights and flushes do not count. Compare from the highest card down."
    cut = "The qualifier stops here" if rules.qualifier else "A qualifier would stop here"
    ladder = Column(
        heading("Low"),
        Paragraph(order, fonts.regular(19), palette.SECONDARY),
        *rungs(QUALIFYING_LOWS),
        Row(form.term(label(cut, palette.LOW), "qualifier"), rule(palette.LOW, 0.6), gap=8).tall(30),
        *rungs(OTHER_LOWS),
        Space(4),
        heading("Scoop"),
        Paragraph(
            "Win both halves, and the whole pot is yours. An odd chip goes to high.",
            fonts.regular(19),
            palette.SECONDARY,
        ),
        gap=6,
    )
    return thirds(*(each.part() for each in low_exhibits(rules)), Boxed(ladder, padding=(0, 0, 0, 12)))


def outcome(sides: Sequence[Side]) -> tuple[str, str]:
    """Who wins the example after these declares, and why."""
    names, holes = list(_HOLES), dict(enumerate(map(parse_cards, _HOLES.values())))
    found = verdicts(_DECLARE, holes, _CROSS, dict(enumerate(sides)))
    shares = [f"{names[each.winners[0]]} takes {each.side if found[1:] else 'it all'}" for each in found]
    failed = "".join(f"{names[seat]} is not best both ways, and is out. " for seat in found[0].failed)
    return ", and ".join(shares), failed or _REASONS[found[0].reason]


def _declare() -> Part:
    def hands(hole: str) -> Part:
        example = Example(_DECLARE, parse_cards(hole), _CROSS)
        names = (example.high.name, palette.HIGH), (example.low.name if example.low else "", palette.LOW)
        cards = Row(Space(), card_row(hole, 38), Space(), gap=0)
        return Column(
            cards, *(Text(name, fonts.semibold(18), color, "center") for name, color in names), gap=3
        )

    def token(side: Side) -> Part:
        return Drawn(lambda canvas, area: draw_declare_token(canvas, side, area.center))

    def row(sides: Sequence[Side]) -> Part:
        who, why = outcome(sides)
        words = Column(Text(who, fonts.serif(23)), Text(why, fonts.regular(19), palette.SECONDARY), gap=2)
        return _TABLE.row((*map(token, sides), words), STRIPE).share()

    lines = Column(
        *(
            Row(label(line).wide(76), card_row([_CROSS[place] for place in places], 34))
            for line, places in CROSS.named_lines.items()
        ),
        gap=6,
    )
    return Column(
        Row(*(notes([each]) for each in _DECLARE_NOTES)).tall(100),
        _TABLE.head(),
        _TABLE.row((*map(hands, _HOLES.values()), lines)),
        *map(row, DECLARES),
        gap=6,
    )
