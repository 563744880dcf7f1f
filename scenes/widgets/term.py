"""Terms that are marked as explaining themselves, and that Tab reaches. Any other waits to be pointed at."""

from functools import partial

import pygame
from pygame import FRect

from scenes.stage.canvas import Canvas
from scenes.widgets.buttons import Button
from scenes.widgets.controls import Controls
from scenes.widgets.glossary import GLOSSARY
from scenes.widgets.tips import Mention, draw_tip, mentions, part_of

__all__ = ["GLOSSARY", "MarkedTerms", "Term"]

_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class _Overlaid(Button):
    """It lies over words that the scene draws. Clicks and keys pass through to the scene."""

    radius = 6.0

    def can_hover(self) -> bool:
        return False  # or a button underneath would not feel the pointer

    def process_event(self, event: pygame.Event) -> bool:
        return False

    def take_key(self, event: pygame.Event) -> bool:
        return False

    def _explain(self, term: str, area: FRect, *, pointed_at: bool, beside: bool = False) -> None:
        """The keyboard's choice comes before the pointer's."""
        ui, tip = self.ui, partial(draw_tip, term=term, word=area, beside=beside)
        if self.usable and ui.focus_shows and ui.focused is self and area == self.area:
            ui.on_top = tip
        elif self.usable and pointed_at:
            ui.on_top = ui.on_top or tip


class Term(_Overlaid):
    """Explains `term`, a key of `GLOSSARY` in any case, on hover or focus. It is underlined if written."""

    def __init__(self, ui: Controls, area: FRect, term: str, *, beside: bool = False) -> None:
        self._term, self._beside = term.lower(), beside
        self.meaning = GLOSSARY[self._term]
        super().__init__(ui, area, term[0].upper() + term[1:], lambda: None)

    def paint(self, canvas: Canvas) -> None:
        term, pointer = self._term, self.ui.pointing.at
        for written in canvas.written:
            if (
                self.area.collidepoint(written.area.center)
                and (start := written.text.lower().find(term)) >= 0
            ):
                Mention(term, part_of(canvas, written, start, start + len(term))).underline(canvas)
        pointed_at = bool(pointer and self.area.collidepoint(pointer))
        self._explain(term, self.area, pointed_at=pointed_at, beside=self._beside)


class MarkedTerms(_Overlaid):
    """Underlines each term where it first comes `within` an area. Left and Right step through them."""

    def __init__(self, ui: Controls, within: FRect) -> None:
        self.within = within
        self._found: list[Mention] = []
        self._chosen = 0
        super().__init__(ui, FRect(), "Underlined words", lambda: None)
        self.set_state(enabled=False)

    def take_key(self, event: pygame.Event) -> bool:
        chosen = self._chosen + _STEPS.get(event.key, 0)
        moved = self.ui.focus_shows and chosen != self._chosen and 0 <= chosen < len(self._found)
        self._chosen = chosen if moved else self._chosen
        return moved

    def paint(self, canvas: Canvas) -> None:
        firsts: dict[str, Mention] = {}
        for mention in mentions(canvas, self.within):
            firsts.setdefault(mention.term, mention)
        if (found := list(firsts.values())) != self._found:
            self._found, self._chosen = found, 0
            self.enable() if found else self.disable()
        pointer = self.ui.pointing.at
        for index, mention in enumerate(found):
            mention.underline(canvas)
            area = mention.area.inflate(2, 12)
            if index == self._chosen:
                self.area = area
            self._explain(mention.term, area, pointed_at=bool(pointer and mention.is_under(pointer)))
