"""The chips in front of a seat and their amount, which keep inside an area however large they grow."""

from pygame import FRect

from game.money import short_dollars
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.chips import Pile
from scenes.stage.shapes import Box
from scenes.tables.home import layout

_LABEL, _FONT = Box("#06180FB8"), fonts.bold(21)
_SHORT_LABEL = 5  # characters; a longer amount, like a pile of several stacks, has its label underneath


class Wager:
    def __init__(self, label_side: int) -> None:
        self.pile = Pile(0, 0, chip_width=layout.WAGER_CHIP, most_stacks=3, tallest=4)
        self.area, self._side = FRect(), label_side

    def move_to(self, area: FRect) -> None:
        self.area = area
        self.pile.chip_width = layout.WAGER_CHIP if self._is_wide else layout.NARROW_WAGER_CHIP

    def place_for(self, amount: int) -> Point:
        """Where a pile of this amount lies."""
        area = self.area
        if self._is_beside(amount):
            return area.centerx - self._side * (area.w / 2 - 24), area.centery + 8
        return area.centerx, area.bottom - 39

    def draw(self, canvas: Canvas) -> None:
        pile, area = self.pile, self.area
        if pile.amount:
            canvas.keep(("wager", *area), pile.amount, lambda: self._paint(canvas), moves=True)

    @property
    def _is_wide(self) -> bool:
        return self.area.w > 100

    def _is_beside(self, amount: int) -> bool:
        return self._is_wide and len(short_dollars(amount)) <= _SHORT_LABEL and Pile(0, 0, amount).stacks == 1

    def _paint(self, canvas: Canvas) -> None:
        pile, area, amount = self.pile, self.area, short_dollars(self.pile.amount)
        pile.x, pile.y = self.place_for(pile.amount)
        if self._is_beside(pile.amount):
            width = canvas.measure(amount, _FONT) + 44
            label = FRect(pile.x - width * (self._side < 0), pile.y - 17, width, 30)
            canvas.box(label, _LABEL)
            canvas.text(
                amount, (label.centerx + 8 * self._side, label.centery), _FONT, palette.WHITE, "center"
            )
            pile.draw(canvas)
            return
        pile.draw(canvas)
        font = fonts.bold(20)
        label = around(
            (area.centerx, area.bottom - 10), min(area.w + 8, canvas.measure(amount, font) + 22), 25
        )
        canvas.box(label, _LABEL._replace(fill="#06180FE6"))
        canvas.text(amount, label.center, font, palette.WHITE, "center", fit=label.w - 6)
