"""A patch of felt that shows what the settings do."""

from pygame import FRect

from game.cards import Card, parse_cards
from game.events import HoleCardsDealt, Step
from scenes.stage.canvas import Canvas
from scenes.stage.cards import DEAL_GAP, DEAL_SECONDS, CardSprite
from scenes.stage.shapes import FELT
from scenes.stage.tweens import Timeline
from scenes.widgets.layout import Part, Placed

Cards = tuple[Card, ...]
_CARDS = parse_cards("As Kh Qd Jc")
SAMPLE_DEAL = (Step(HoleCardsDealt(), _CARDS),)
_WIDTH, _APART = 94, 106


class Sample(Part):
    """A stage on which one card of each suit is dealt."""

    def __init__(self) -> None:
        self._area = FRect()
        self.cards = [CardSprite((0, 0), _WIDTH) for _ in _CARDS]

    def place(self, canvas: Canvas, area: FRect) -> Placed:
        self._area = area
        return super().place(canvas, area)

    def settle(self, view: Cards) -> None:
        for index, (sprite, card) in enumerate(zip(self.cards, view, strict=True)):
            sprite.rest((self._area.centerx + _APART * (index - 1.5), self._area.centery), _WIDTH)
            sprite.show(card)

    def animate(self, step: Step[Cards], timeline: Timeline) -> None:
        self.settle(step.after)
        for index, (sprite, card) in enumerate(zip(self.cards, step.after, strict=True)):
            sprite.deal(timeline, (self._area.right - 30, self._area.top + 40), 2 * index * DEAL_GAP)
            sprite.turn_over(timeline, card, delay=DEAL_SECONDS + (6 + 2 * index) * DEAL_GAP)

    def advance(self, seconds: float) -> bool:
        return False

    def paint(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, FELT)
        for sprite in self.cards:
            sprite.draw(canvas)
