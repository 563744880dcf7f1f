"""The ladder of poker hands."""

from functools import partial

from pygame import FRect

from game.cards import parse_cards
from game.ranking import Category
from scenes.help.page import BODY, Page
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_card
from scenes.stage.shapes import STRIPE

WILD_CARD = parse_cards("7d")[0]
RANKINGS = {
    Category.FIVE_OF_A_KIND: ("As Ah Ad Ac 7d", "Five of one rank, which takes a wild card."),
    Category.ROYAL_FLUSH: ("Ah Kh Qh Jh Th", "Ace down to ten, all in one suit."),
    Category.STRAIGHT_FLUSH: ("8s 7s 6s 5s 4s", "Five in a row, all in one suit."),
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
    return Page("Hand rankings", lead, partial(_draw_rankings, shown))


def ladder(count: int, below: float = 0) -> list[FRect]:
    height = (BODY.h - below) / count
    return [FRect(BODY.left, BODY.top + below + height * index, BODY.w, height - 3) for index in range(count)]


def draw_rung(canvas: Canvas, area: FRect, cards: str, title: str) -> None:
    canvas.box(area, STRIPE)
    width = round((area.h - 4) / 1.4)
    for index, card in enumerate(parse_cards(cards)):
        center = area.left + 32 + (width + 4) * index, area.centery
        draw_card(canvas, card, center, width, wild=card == WILD_CARD)
    canvas.text(title, (area.left + 264, area.centery), fonts.HAND_NAME)


def _draw_rankings(shown: list[Category], canvas: Canvas) -> None:
    for category, area in zip(shown, ladder(len(shown)), strict=True):
        cards, words = RANKINGS[category]
        draw_rung(canvas, area, cards, category.label.capitalize())
        canvas.text(words, (area.left + 500, area.centery), fonts.regular(20), palette.SECONDARY, fit=690)
