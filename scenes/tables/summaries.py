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
_MOST_CARDS, _JOINT = 10, 26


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
    """A seat's own cards and the board's lines as they then lay, within `width`. Of many, only its best."""
    lines = view.rules.board.lines
    if len(view.hole) + sum(map(len, lines)) > _MOST_CARDS and view.seat is not None:
        lines = (view.best_hand(view.seat).places,)
    groups = [view.hole, *([view.cross.get(place) for place in line] for line in lines)]
    each = min(widest, (width - _JOINT * len(lines)) // sum(map(len, groups)) - _GAP)
    parts: list[Part] = []
    for index, cards in enumerate(groups):
        if index:
            parts.append(note("or" if index > 1 else "+", align="center").wide(_JOINT))
        parts.append(cards_in_a_row(cards, (*view.hole, *view.cross.values()), view.wilds, each))
    return Row(*parts, Space(), gap=0).wide(width)


def ending(summary: HandSummary) -> Part:
    if summary.ending is not Ending.SHOWN:
        return Text(outcome(summary, brief=True), color=palette.SECONDARY)
    if summary.high is None or summary.low is None:
        return Text(outcome(summary), fonts.serif(21), palette.TEXT if summary.low is None else palette.LOW)
    low = Text(short_low_name(summary.low), fonts.semibold(17), palette.LOW)
    return Row(Text(hand_name(summary.high), fonts.serif(21)), low, Space(), gap=8)
