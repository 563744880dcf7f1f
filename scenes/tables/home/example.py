"""A pictured hand in any game. The game's own ranking names it and picks the cards that play."""

import random
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect

from game.cards import DECK, Card
from game.home import Rules
from game.home.showdown import best_high, best_low, wilds_of
from game.ranking import Category, RankedHand
from game.ranking.values import WORST_QUALIFYING_LOW
from scenes.stage.board import BoardShape
from scenes.stage.canvas import Canvas
from scenes.stage.cards import ASPECT, draw_card, draw_lighting
from scenes.widgets.layout import Drawn, Part

_MOST_TRIES = 24
_DIM, _RISE = 0.45, 8


class Example(NamedTuple):
    rules: Rules
    hole: tuple[Card, ...]
    board: Mapping[str, Card]
    line: str | None = None  # the best one, unless given

    @property
    def high(self) -> RankedHand:
        return best_high(self.rules, self.hole, self.board, self.line)

    @property
    def low(self) -> RankedHand | None:
        return best_low(self.rules, self.hole, self.board, self.line)

    @property
    def wilds(self) -> frozenset[Card]:
        return wilds_of(self.rules, self.hole, self.board)

    def board_part(
        self, hands: Sequence[tuple[RankedHand, str]], widest: float, *, ringed: bool = True
    ) -> Part:
        """The line of each hand is marked in its color, and the cards that play in none are dimmed."""
        return Drawn(partial(self._draw_board, hands=hands, widest=widest, ringed=ringed))

    def hole_part(self, hand: RankedHand, width: float) -> Part:
        def draw(canvas: Canvas, area: FRect) -> None:
            for index, card in enumerate(self.hole):
                plays = card in hand.cards
                x = area.centerx + (width + 7) * (index - (len(self.hole) - 1) / 2)
                center = x, area.centery + _RISE * (0.5 - plays)
                draw_card(canvas, card, center, width, wild=card in self.wilds)
                draw_lighting(canvas, center, width, plays, _DIM * (not plays))

        return Drawn(draw).tall(width * ASPECT + _RISE)

    def _draw_board(
        self,
        canvas: Canvas,
        area: FRect,
        hands: Sequence[tuple[RankedHand, str]],
        widest: float,
        ringed: bool,
    ) -> None:
        shape, wilds = BoardShape.fitted(self.rules.board, area.inflate(-16, -16), widest), self.wilds
        shape.draw_lines(canvas)
        for order, (hand, color) in enumerate(hands):
            shape.draw_line(canvas, str(hand.line), color, 3 * order)
        for place, card in self.board.items():
            center, plays = shape.area(place).center, any(card in hand.cards for hand, _ in hands)
            draw_card(canvas, card, center, shape.width, wild=card in wilds)
            draw_lighting(canvas, center, shape.width, plays and ringed, _DIM * (not plays))


@lru_cache(16)
def telling_example(rules: Rules, number: int = 0) -> Example:
    """Of a few deals, the one that shows most of what these rules can do."""
    rng, best, most = random.Random(number), None, -1
    for _ in range(_MOST_TRIES):
        cards = rng.sample(DECK, len(DECK))
        example = Example(
            rules, tuple(cards[-rules.hole_cards :]), dict(zip(rules.places, cards, strict=False))
        )
        high, low = example.high, example.low
        shows = (
            not rules.plays_low or (low is not None and low.value >= WORST_QUALIFYING_LOW),
            not rules.plays_high or high.category >= Category.TWO_PAIR,
            not rules.wild_ranks or any(card.rank in rules.wild_ranks for card in high.wilds),
            len(rules.lines) == 1 or low is None or low.line != high.line,
        )
        if (score := sum(shows) + len(shows) * shows[0]) > most:
            best, most = example, score
        if all(shows):
            break
    assert best
    return best
