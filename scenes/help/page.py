"""What a page of help is, and the pieces that pages share."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from game.cards import Card, parse_cards
from scenes.stage import fonts, palette
from scenes.stage.shapes import Box
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Column, Part, Row, Space, grid
from scenes.widgets.parts import Paragraph, Text, card_part, panel

Note = tuple[str, str]  # a heading and its words


class Page(NamedTuple):
    title: str
    lead: str
    body: Callable[[Form], Part]

    def part(self, form: Form) -> Part:
        lead = Paragraph(self.lead, fonts.regular(21), palette.MONEY)
        heading = Column(Text(self.title, fonts.serif(34)), lead, gap=5)
        return panel("", heading, self.body(form).share(), gap=18, padding=(20, 28, 24, 28))


def thirds(*parts: Part) -> Part:
    return grid(parts, 3, gap=18, down=1)


def heading(words: str) -> Part:
    return Text(words, fonts.serif(23))


def notes(headed: Sequence[Note], *, numbered: bool = False) -> Part:
    """Headed paragraphs, with whatever room is left shared out between them."""
    parts = []
    for number, (title, words) in enumerate(headed, 1):
        digit = Text(str(number), fonts.bold(19), palette.ON_BRASS, "center")
        note = Column(heading(title), Paragraph(words, fonts.regular(21), palette.SECONDARY), gap=3)
        parts += [
            Row(numbered and Boxed(digit, Box(palette.BRASS)).wide(32).tall(32), note, top=True),
            Space(),
        ]
    return Boxed(Column(*parts, gap=4), padding=(0, 0, 0, 12))


def card_row(cards: str | Sequence[Card], width: float, wilds: Collection[Card] = ()) -> Part:
    cards = parse_cards(cards) if isinstance(cards, str) else cards
    return Row(*(card_part(card, width, wild=card in wilds) for card in cards), gap=4)
