"""A pictured hand. The game's own ranking names it and picks the cards that play."""

from typing import NamedTuple

from pygame import FRect

from game.cards import Card, parse_cards
from game.cross import PLACES, Line, Place
from game.home import Rules
from game.layouts import CROSS
from game.ranking import RankedHand, best_hand, wild_cards
from scenes.stage import fonts, palette
from scenes.stage.board import BoardShape
from scenes.stage.canvas import Canvas
from scenes.stage.cards import draw_card, draw_lighting
from scenes.stage.shapes import FELT, Box, ring

_CARD, _APART = 66, 73


class Example(NamedTuple):
    caption: str
    hole_text: str  # the rules take as many of these as they deal
    cross_text: str  # top, right, bottom, left, middle
    rules: Rules
    note: str
    line: Line | None = None  # the better one, unless given
    in_play: bool = False  # whether it shows the rule of the table in play

    @property
    def hole(self) -> tuple[Card, ...]:
        return parse_cards(self.hole_text)[: self.rules.hole_cards]

    @property
    def cross(self) -> dict[Place, Card]:
        return dict(zip(PLACES, parse_cards(self.cross_text), strict=True))

    @property
    def hand(self) -> RankedHand:
        return best_hand(self.hole, self.cross, self.rules.use, self.rules.wild, self.line)

    def draw(self, canvas: Canvas, area: FRect, felt: Box = FELT) -> None:
        hand, hole, cross = self.hand, self.hole, self.cross
        canvas.box(area, felt)
        canvas.text(self.caption, (area.centerx, area.top + 28), fonts.HAND_NAME, align="center")
        shape = BoardShape(CROSS, (area.centerx, area.top + 208), _CARD, gap=8)
        shape.draw_lines(canvas)
        if self.in_play:
            canvas.box(area, ring(palette.MONEY, 12, 2, 0.3))
            at = area.left + 14, area.top + 76
            canvas.pill("THIS GAME", at, Box(palette.MONEY), palette.ON_BRASS, fonts.BADGE, "left")

        centers = {card: shape.area(place).center for place, card in cross.items()}
        for index, card in enumerate(hole):
            centers[card] = area.centerx + _APART * (index - (len(hole) - 1) / 2), area.top + 432
        wilds = wild_cards(hole, cross, self.rules.wild)
        for card, (x, y) in centers.items():
            plays = card in hand.cards
            center = x, y - 8 * (plays and card in hole)
            draw_card(canvas, card, center, _CARD, wild=card in wilds)
            draw_lighting(canvas, center, _CARD, plays, 0.45 * (not plays))

        words = FRect(area.left + 12, area.top + 494, area.w - 24, area.h - 506)
        canvas.box(words, Box("#06120FB8", radius=9))
        at, room = (words.centerx, words.top + 28), words.w - 28
        canvas.text(hand.name, at, fonts.HEADING, palette.MONEY, "center", fit=room)
        canvas.paragraph(self.note, (at[0], at[1] + 36), room, align="center", height=words.h - 56)
