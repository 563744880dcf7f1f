"""The cards that are clicked to set up the odds: places to fill, and the deck to fill them from."""

from collections.abc import Callable

from pygame import FRect

from game.cards import Card
from game.coach.home.arrangement import Arrangement, Slot
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import CORNER, draw_card, draw_lighting
from scenes.stage.shapes import Box
from scenes.widgets.buttons import Button, Command
from scenes.widgets.controls import Controls


class SlotButton(Button):
    radius = 5

    def __init__(
        self, ui: Controls, area: FRect, slot: Slot, command: Command, arrangement: Callable[[], Arrangement]
    ) -> None:
        super().__init__(ui, area, arrangement().name_of(slot), command)
        self.slot, self._arrangement = slot, arrangement

    def paint(self, canvas: Canvas) -> None:
        arrangement, area = self._arrangement(), self.area
        card, corner = arrangement.cards.get(self.slot), area.w * CORNER
        if card:
            draw_card(canvas, card, area.center, area.w, wild=arrangement.is_wild(self.slot))
        else:
            canvas.box(area, Box("#00000047", radius=corner, edge="#FFFFFF4D"))
            canvas.text("?", area.center, fonts.bold(round(area.w / 2.4)), palette.SECONDARY, "center")
        if arrangement.cursor == self.slot:
            canvas.box(area.inflate(7, 7), Box(radius=corner + 3, edge="#F5C04E", edge_width=3.5))
        self.paint_face(canvas, area, None)


class DeckButton(Button):
    radius = 5

    def __init__(
        self, ui: Controls, area: FRect, card: Card, command: Command, arrangement: Callable[[], Arrangement]
    ) -> None:
        super().__init__(ui, area, str(card), command)
        self._card, self._arrangement = card, arrangement

    def paint(self, canvas: Canvas) -> None:
        draw_card(canvas, self._card, self.area.center, self.area.w)
        in_play = self._card in self._arrangement().cards.values()
        draw_lighting(
            canvas, self.area.center, self.area.w, 0, 0.72 if in_play else 0.12 * self.highlight.value
        )
