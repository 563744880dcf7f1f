"""What a page of help is, and the pieces that pages share."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from game.cards import Card, parse_cards
from scenes.stage import fonts, palette
from scenes.widgets.layout import Boxed, Column, Part, Row, Space, grid
from scenes.widgets.parts import Paragraph, Text, card_part, numeral, panel

Note = tuple[str, str]  # a heading and its words


class Page(NamedTuple):
    title: str
    lead: str
    body: Callable[[], Part]

    def part(self) -> Part:
        lead = Paragraph(self.lead, fonts.regular(21), palette.MONEY)
        heading = Column(Text(self.title, fonts.serif(34)), lead, gap=5)
        return panel("", heading, self.body().share(), gap=18, padding=(20, 28, 24, 28))


def thirds(*parts: Part) -> Part:
    return grid(parts, 3, gap=18, down=1)


def heading(words: str) -> Part:
    return Text(words, fonts.serif(23))


def notes(headed: Sequence[Note], *, numbered: bool = False) -> Part:
    """Headed paragraphs, with whatever room is left shared out between them."""
    parts = []
    for number, (title, words) in enumerate(headed, 1):
        note = Column(heading(title), Paragraph(words, fonts.regular(21), palette.SECONDARY), gap=3)
        parts += [Row(numbered and numeral(number, 32, 19), note, top=True), Space()]
    return Boxed(Column(*parts, gap=4), padding=(0, 0, 0, 12))


def card_row(cards: str | Sequence[Card], width: float, wilds: Collection[Card] = ()) -> Part:
    cards = parse_cards(cards) if isinstance(cards, str) else cards
    return Row(*(card_part(card, width, wild=card in wilds) for card in cards), gap=4)
