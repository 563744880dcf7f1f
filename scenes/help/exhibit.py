"""An example hand on its own patch of felt, with a caption and a few words."""

import random
from typing import NamedTuple

from game.cards import DECK, parse_cards
from game.home import Rules
from game.layouts import MIDDLE
from game.ranking import RankedHand
from scenes.stage import fonts, palette
from scenes.stage.shapes import FELT, Box
from scenes.tables.home.example import Example
from scenes.widgets.layout import Boxed, Column, Part, Row
from scenes.widgets.parts import Name, Paragraph, badge

WELL_ON_FELT = Box("#06120FB8", radius=9)
_CARD = 66
_SHUFFLED = random.Random(1).sample(DECK, len(DECK))


def in_play_box(felt: Box, in_play: bool) -> Box:
    return felt._replace(edge=palette.MONEY, edge_width=2) if in_play else felt


def this_game() -> Part:
    return badge("THIS GAME", palette.MONEY, palette.ON_BRASS, fonts.BADGE)


class Exhibit(NamedTuple):
    caption: str
    example: Example
    words: str
    in_play: bool = False  # whether it shows the rule of the table in play
    of_low: bool = False

    @property
    def hand(self) -> RankedHand:
        return (self.example.low if self.of_low else None) or self.example.high

    def part(self, felt: Box = FELT) -> Part:
        hand, example = self.hand, self.example
        color = palette.LOW if self.of_low else palette.of_line(str(hand.line))
        caption = Name(self.caption, fonts.HAND_NAME, align="left" if self.in_play else "center").share()
        words = Column(
            Name(hand.name, fonts.HEADING, palette.MONEY, "center"),
            Paragraph(self.words, align="center"),
            gap=6,
        )
        return Boxed(
            Column(
                Boxed(Row(caption, self.in_play and this_game()), padding=(0, 6)),
                example.board_part([(hand, color)], _CARD),
                example.hole_part(hand, _CARD),
                Boxed(words, WELL_ON_FELT, (10, 14, 6, 14)).tall(128),
                gap=10,
            ),
            in_play_box(felt, self.in_play),
            12,
        )


def staged(rules: Rules, hole: str, shared: str) -> Example:
    """An example on any layout. `shared` are five cards, of which a line takes the first three or more.

    The first is the middle, if there is one. The other places are filled with cards that play no part.
    """
    held, cards = parse_cards(hole), parse_cards(shared)
    name, line = max(rules.board.named_lines.items(), key=lambda named: MIDDLE in named[1])
    board = dict(zip(sorted(line, key=lambda place: place != MIDDLE), cards, strict=False))
    ranks = {card.rank for card in (*held[:2], cards[0])} | {*rules.wild_ranks}
    spare = (card for card in _SHUFFLED if card not in (*held, *cards) and card.rank not in ranks)
    return Example(
        rules,
        held[: rules.hole_cards],
        {place: board.get(place) or next(spare) for place in rules.places},
        name,
    )
