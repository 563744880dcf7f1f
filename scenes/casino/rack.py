"""The chip rack, and the circles into which its chips go before the deal."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.casino import Bet, Stakes
from game.money import short_dollars
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.chips import draw_chip
from scenes.stage.chrome import LEFT_BAND
from scenes.stage.palette import faded
from scenes.stage.shapes import PANEL, PILL, Box, ring
from scenes.tables.casino import circles
from scenes.widgets.buttons import Button
from scenes.widgets.controls import Controls

_CHIPS = (50, 1_00, 5_00, 25_00, 100_00, 500_00)
_TRAY = FRect(LEFT_BAND.left + 12, LEFT_BAND.top + 40, LEFT_BAND.w - 24, 90)


class _ChipButton(Button):
    radius = PILL

    def __init__(self, ui: Controls, index: int, rack: "Rack") -> None:
        self._chip, self._rack = _CHIPS[index], rack
        area = around((_TRAY.left + 46 + 74 * index, _TRAY.centery), 66, 66)
        super().__init__(ui, area, f"{short_dollars(self._chip)} chip", partial(rack.pick, self._chip))

    def paint(self, canvas: Canvas) -> None:
        draw_chip(canvas, self._chip, self.area.center, self.area.w, 1 if self.is_enabled else 0.35)
        self.paint_face(canvas, self.area, None)
        canvas.box(
            self.area.inflate(10, 10),
            ring(palette.MONEY, PILL, 2),
            self.usable and self._chip == self._rack.chip,
        )


class _CircleButton(Button):
    """A click adds a chip, and a right click takes one back."""

    radius = PILL

    def __init__(self, ui: Controls, bet: Bet, add: Callable[[Bet, int], None]) -> None:
        area = around(circles.CENTERS[bet], circles.DIAMETER, circles.DIAMETER)
        super().__init__(ui, area, circles.TITLES[bet], partial(add, bet, 1))
        self._take_back = partial(add, bet, -1)

    def process_event(self, event: pygame.Event) -> bool:
        right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        if right_click and self.usable and self.area.collidepoint(event.pos):
            if not event.repeat:
                self._take_back()
            return True
        return super().process_event(event)


class Rack:
    def __init__(self, ui: Controls, picked: Callable[[], None], add: Callable[[Bet, int], None]) -> None:
        """`add` puts a number of the chosen chip, 1 or -1, on a bet."""
        self.chip = 5_00
        self._picked = picked
        self._chips = [_ChipButton(ui, index, self) for index in range(len(_CHIPS))]
        self._circles = [_CircleButton(ui, bet, add) for bet in (Bet.BONUS, Bet.ANTE_ACROSS, Bet.ANTE_DOWN)]

    def pick(self, chip: int) -> None:
        self.chip = chip
        self._picked()

    def open_for(self, bankroll: int | None) -> None:
        """Offer the chips that this bankroll holds; None shuts the rack during a hand."""
        if bankroll is not None:
            # The chip in hand must do for an ante, or the first thing that a player tries is refused.
            antes = (chip for chip in _CHIPS if Stakes(chip).bankroll_needed <= bankroll)
            self.chip = min(self.chip, max(antes, default=_CHIPS[0]))
        for button, chip in zip(self._chips, _CHIPS, strict=True):
            button.set_state(enabled=bankroll is not None and chip <= bankroll)
        for circle in self._circles:
            circle.set_state(shown=bankroll is not None)

    def draw(self, canvas: Canvas, note: str, color: str) -> None:
        canvas.box(LEFT_BAND, PANEL)
        canvas.text("CHIPS", (LEFT_BAND.left + 18, LEFT_BAND.top + 22), fonts.LABEL, palette.BRASS)
        canvas.text(
            note, (LEFT_BAND.right - 18, LEFT_BAND.top + 22), fonts.semibold(18), color, "right", fit=390
        )
        canvas.box(_TRAY, Box("#0B0A09", edge=faded(palette.BRASS, 0.3)))
