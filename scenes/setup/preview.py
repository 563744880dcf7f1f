"""House rules as they would play: the order of the cards, the rules in words, and a sample hand."""

from collections.abc import Sequence
from typing import Any

from game.cards import Card
from game.home import Rules, wording
from game.ranking import RankedHand
from scenes.stage import fonts, palette
from scenes.stage.shapes import FELT
from scenes.tables.home.diagram import reveal_order
from scenes.tables.home.example import Example, telling_example
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Column, Part, Row, Space
from scenes.widgets.parts import Name, Paragraph, Text, card_part, label, panel

_FELT_WIDTH, _CARD = 300, 40


class Preview:
    def __init__(self) -> None:
        self._deals = 0

    def part(self, form: Form, rules: Rules, *, stale: bool) -> Part:
        example = telling_example(Rules(**_play(rules)), self._deals)
        sentences = (
            wording.use_sentence,
            wording.wild_sentence,
            wording.split_sentence,
            wording.betting_sentence,
        )
        words = Column(
            Paragraph(wording.rounds_sentence(rules), fonts.semibold(18), palette.MONEY),
            Paragraph(" ".join(filter(None, (sentence(rules) for sentence in sentences))), fonts.NOTE),
            gap=6,
        )
        high, low = ("High", example.high, palette.HIGH), ("Low", example.low, palette.LOW)
        sides = [high] * rules.plays_high + [low] * rules.plays_low
        board = example.board_part([(hand, color) for _, hand, color in sides if hand], 54, ringed=False)
        hands = Column(
            label("Your cards"),
            _cards(example, example.hole),
            *(_hand(example, *side) for side in sides),
            gap=5,
        )
        another = form.button("Deal another", self._deal).tall(34)
        return panel(
            "Before that change" if stale else "How it plays",
            Row(reveal_order(rules, 56).wide(_FELT_WIDTH), words, top=True).tall(276),
            Row(Text("A sample hand", fonts.serif(21)), Space(), another),
            Row(Boxed(board, FELT, 6).wide(_FELT_WIDTH), hands.share(), top=True).share(),
            gap=9,
        )

    def _deal(self) -> None:
        self._deals += 1


def _play(rules: Rules) -> dict[str, Any]:
    """So that typing a name or an amount deals no new sample."""
    return {
        key: getattr(rules, key)
        for key in ("hole_cards", "use", "wild", "wild_ranks", "layout", "lines", "split", "qualifier")
    }


def _hand(example: Example, side: str, hand: RankedHand | None, color: str) -> Part:
    return Column(
        Space(4),
        Row(label(side, color), Name(hand.name if hand else "No low", fonts.semibold(18)).share(), gap=8),
        _cards(example, hand.cards if hand else ()),
        gap=4,
    )


def _cards(example: Example, cards: Sequence[Card]) -> Part:
    return Row(*(card_part(card, _CARD, wild=card in example.wilds) for card in cards), gap=5)
