"""The cards that are clicked to set up the odds: places to fill, and the deck to fill them from."""

from collections.abc import Callable

from pygame import FRect

from game.cards import Card
from game.coach.home.layout import Layout, Slot
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.cards import CORNER, draw_card, draw_lighting
from scenes.stage.shapes import Box
from scenes.widgets.buttons import Button, Command
from scenes.widgets.controls import Controls


class SlotButton(Button):
    radius = 5

    def __init__(
        self, ui: Controls, area: FRect, slot: Slot, command: Command, layout: Callable[[], Layout]
    ) -> None:
        super().__init__(ui, area, slot.name, command)
        self.slot, self._layout = slot, layout

    def paint(self, canvas: Canvas) -> None:
        layout, area = self._layout(), self.area
        card, corner = layout.cards.get(self.slot), area.w * CORNER
        if card:
            draw_card(canvas, card, area.center, area.w, wild=layout.is_wild(self.slot))
        else:
            canvas.box(area, Box("#00000047", radius=corner, edge="#FFFFFF4D"))
            canvas.text("?", area.center, fonts.bold(round(area.w / 2.4)), palette.SECONDARY, "center")
        if layout.cursor == self.slot:
            canvas.box(area.inflate(7, 7), Box(radius=corner + 3, edge="#F5C04E", edge_width=3.5))
        self.paint_face(canvas, area, None)


class DeckButton(Button):
    radius = 5

    def __init__(
        self, ui: Controls, area: FRect, card: Card, command: Command, layout: Callable[[], Layout]
    ) -> None:
        super().__init__(ui, area, str(card), command)
        self._card, self._layout = card, layout

    def paint(self, canvas: Canvas) -> None:
        draw_card(canvas, self._card, self.area.center, self.area.w)
        in_play = self._card in self._layout().cards.values()
        draw_lighting(
            canvas, self.area.center, self.area.w, 0, 0.72 if in_play else 0.12 * self.highlight.value
        )
