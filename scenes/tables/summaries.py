"""The cards and the ending of a hand, as a row of a list shows them."""

from collections.abc import Collection, Sequence

from pygame import FRect

from game.cards import Card
from game.home import View
from game.ranking.naming import hand_name, short_low_name
from game.records.results import Ending, HandSummary
from game.records.wording import outcome
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_card, draw_lighting
from scenes.widgets.layout import Drawn, Part, Row, Space
from scenes.widgets.parts import Text, note

CARD_WIDTH, _GAP = 34, 4
_MOST_CARDS, _PLUS = 9, 20  # with more cards, only the best line is shown


def hole_cards(summary: HandSummary) -> Part:
    """Those that did not play are dimmed."""
    kept = () if summary.ending in (Ending.FOLDED, Ending.MUCKED) else summary.played or summary.hole
    return cards_in_a_row(summary.hole, kept, summary.wilds)


def cards_in_a_row(
    cards: Sequence[Card | None], bright: Collection[Card], wilds: Collection[Card], width: float = CARD_WIDTH
) -> Part:
    pitch = width + _GAP

    def paint(canvas: Canvas, area: FRect) -> None:
        for index, card in enumerate(cards):
            center = area.left + width / 2 + index * pitch, area.centery
            draw_card(canvas, card, center, width, wild=card in wilds)
            draw_lighting(canvas, center, width, 0, 0 if card in bright else 0.35)

    return Drawn(paint).wide(len(cards) * pitch - _GAP)


def cards_seen(view: View, width: float, widest: float = CARD_WIDTH) -> Part:
    """A seat's own cards and those that were face up, within `width`."""
    places = view.turned
    if len(view.hole) + len(places) > _MOST_CARDS and view.seat is not None:
        places = tuple(place for place in view.best_hand(view.seat).places if place in places)
    board = [view.cross[place] for place in places]
    each = min(widest, (width - _PLUS) // (len(view.hole) + len(board)) - _GAP)
    hole, turned = (cards_in_a_row(cards, cards, view.wilds, each) for cards in (view.hole, board))
    plus = note("+", align="center").wide(_PLUS)
    return Row(hole, *([plus, turned] if board else []), Space(), gap=0).wide(width)


def ending(summary: HandSummary) -> Part:
    if summary.ending is not Ending.SHOWN:
        return Text(outcome(summary, brief=True), color=palette.SECONDARY)
    if summary.high is None or summary.low is None:
        return Text(outcome(summary), fonts.serif(21), palette.TEXT if summary.low is None else palette.LOW)
    low = Text(short_low_name(summary.low), fonts.semibold(17), palette.LOW)
    return Row(Text(hand_name(summary.high), fonts.serif(21)), low, Space(), gap=8)
