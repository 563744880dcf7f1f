"""The row of large buttons whose meaning changes as a hand goes on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import BUTTON_ROW, columns, draw_key_cap
from scenes.stage.palette import mixed
from scenes.stage.shapes import Box, ring
from scenes.stage.shortcuts import Key
from scenes.widgets.buttons import Button, Command
from scenes.widgets.controls import Controls

# Nobody reacts this fast, so an earlier press was aimed at what the button said before.
REACTION_SECONDS = 0.25

_PADDING = 18
_LIGHT_TONES = (palette.RAISE, palette.HIGH, palette.LOW, palette.BOTH)


@dataclass(frozen=True)
class Offer:
    label: str
    key: Key
    tone: str
    command: Command | None = field(compare=False)  # None grays the button out
    share: float = 1  # of the row's width
    ringed: bool = field(default=False, compare=False)
    # For a label that follows an amount as it is sized, which is no change of meaning and costs no press.
    relabel: Callable[[], str] | None = field(default=None, compare=False)


class ActionButton(Button):
    def __init__(self, ui: Controls, area: FRect, offer: Offer) -> None:
        super().__init__(ui, area, offer.label, lambda: None)
        self.row = [self]  # the buttons whose labels are all of one size
        self.take(offer)

    def take(self, offer: Offer) -> None:
        self.offer, self.label, self.hotkeys = offer, offer.label, (offer.key,) if offer.key else ()
        self.command = offer.command or (lambda: None)
        self.set_state(enabled=offer.command is not None)
        self._relabel()

    def update(self, time_delta: float) -> None:
        super().update(time_delta)
        self._relabel()

    def _relabel(self) -> None:
        if self.offer.relabel and self.usable and (label := self.offer.relabel()) != self.label:
            self.label, self.ui.changed = label, True

    def paint(self, canvas: Canvas) -> None:
        widths = {each.label: each.area.w - _PADDING for each in self.row if each.visible}
        self.keep(canvas, (self.offer, self.offer.ringed, widths), partial(self._paint, widths))

    def _paint(self, widths: dict[str, float], canvas: Canvas) -> None:
        tone = self.offer.tone if self.is_enabled else mixed(self.offer.tone, "#1E1A17", 0.8)
        ink = (
            palette.ON_BRASS if tone in _LIGHT_TONES else palette.WHITE if self.is_enabled else palette.FOLDED
        )
        if self.offer.ringed and self.is_enabled:
            canvas.box(self.area.inflate(10, 12).move(0, 1), ring(palette.MONEY, 17, 2.5))
        lip = Box(mixed(tone, palette.BLACK, 0.45), radius=12, halo="#00000073", blur=6, drop=4)
        canvas.box(self.area.move(0, 3), lip)
        face = Box(mixed(tone, palette.WHITE, 0.08), mixed(tone, palette.BLACK, 0.2), 12, "#FFFFFF26")
        area = self.paint_face(canvas, self.area, face)
        y = area.centery - (14 if self.offer.key else 0)
        font = canvas.one_size(fonts.bold(26), widths)
        canvas.label(self.label, (area.centerx, y), font, ink, "center", fit=area.w - _PADDING)
        if self.offer.key:
            draw_key_cap(canvas, self.offer.key, (area.centerx, area.centery + 18), ink)


class ActionBar:
    def __init__(self, ui: Controls, area: FRect = BUTTON_ROW, most: int = 4) -> None:
        self._area = area
        self._meaning: object = None
        self.buttons = [ActionButton(ui, area, Offer("", "", palette.PLAIN, None)) for _ in range(most)]
        for button in self.buttons:
            button.row = self.buttons
        self.offer(())

    def offer(
        self, offers: Sequence[Offer], moment: object = None, ignore_for: float = REACTION_SECONDS
    ) -> bool:
        """Show these, and say whether that is a change. A new `moment` is one, even with the same labels."""
        meaning = moment, [(offer, offer.command is None) for offer in offers]
        if meaning == self._meaning:
            # Advice arrives late, and its ring must not cost a press.
            for button, offer in zip(self.buttons, offers, strict=False):
                button.ui.changed |= button.offer.ringed != offer.ringed
                button.offer = offer
            return False
        self._meaning = meaning
        areas = columns(self._area, *(offer.share for offer in offers)) if offers else []
        for button, offer, area in zip(self.buttons, offers, areas, strict=False):
            button.move_to(area)
            button.take(offer)
            button.ignore_presses(ignore_for)
        for button in self.buttons[len(offers) :]:
            button.set_state(shown=False)
        return True
