"""The ladder of poker hands."""

from functools import partial

from game.cards import parse_cards
from game.ranking import Category
from scenes.help.page import Page, card_row
from scenes.stage import fonts, palette
from scenes.stage.shapes import STRIPE
from scenes.widgets.layout import Column, Part
from scenes.widgets.parts import Heading, Table, Text

_LADDER = Table(Heading("", 240), Heading("", 222), Heading(""))
WILD_CARD = parse_cards("7d")[0]
RANKINGS = {
    Category.FIVE_OF_A_KIND: ("As Ah Ad Ac 7d", "Five of one rank, which takes a wild card."),
    Category.ROYAL_FLUSH: ("Ah Kh Qh Jh Th", "Ace down to ten, all of one suit."),
    Category.STRAIGHT_FLUSH: ("8s 7s 6s 5s 4s", "Five in a row, all of one suit."),
    Category.FOUR_OF_A_KIND: ("9s 9h 9d 9c Kh", "All four of one rank."),
    Category.FULL_HOUSE: ("Qs Qh Qc 5d 5s", "Three of one rank and two of another. The three count first."),
    Category.FLUSH: ("Kc Tc 8c 6c 3c", "Five of one suit. The highest card counts first, then the next."),
    Category.STRAIGHT: (
        "9d 8c 7h 6s 5d",
        "Five in a row. An ace is high, or low in A-2-3-4-5, but never both.",
    ),
    Category.THREE_OF_A_KIND: ("6s 6h 6d Ac Td", "Three of one rank."),
    Category.TWO_PAIR: (
        "Ks Kd 8h 8c 3d",
        "The higher pair counts first, then the lower, then the fifth card.",
    ),
    Category.PAIR: ("Ts Th Ad 7c 4h", "Two of one rank. The other three break a tie."),
    Category.HIGH_CARD: ("Ac Qd 9s 5h 2c", "None of the above."),
}


def rankings_page(*, wilds: bool) -> Page:
    shown = [category for category in RANKINGS if wilds or category is not Category.FIVE_OF_A_KIND]
    lead = "Best first. Only five cards count, and suits never break a tie."
    return Page("Hand rankings", lead, partial(_rankings, shown))


def _rankings(shown: list[Category]) -> Part:
    def rung(category: Category) -> Part:
        cards, words = RANKINGS[category]
        name = Text(category.label.capitalize(), fonts.HAND_NAME)
        cells = card_row(cards, 37, [WILD_CARD]), name, Text(words, fonts.regular(20), palette.SECONDARY)
        return _LADDER.row(cells, STRIPE).share()

    return Column(*map(rung, shown), gap=3)
