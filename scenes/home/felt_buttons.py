"""What can be clicked on the felt: a card for the dealer to turn, and a pot to see who won it."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from game.cross import OUTER_PLACES, Place
from scenes.stage import palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import ring
from scenes.tables.home import layout
from scenes.tables.home.stage import HomeStage
from scenes.widgets.buttons import Button
from scenes.widgets.controls import Controls
from scenes.widgets.term import Term


class FeltButtons:
    def __init__(self, ui: Controls, stage: HomeStage, pick: Callable[[Place], object]) -> None:
        self._ui, self._stage = ui, stage
        self._picks = {
            place: Button(ui, stage.cross.shape.area(place), f"Turn {place}", partial(pick, place))
            for place in OUTER_PLACES
        }
        self._pots: list[Button] = []

    def follow(self, picks: Collection[str], ignore_for: float) -> None:
        """Call whenever the screen has moved on, with the cards that a person may now turn."""
        for place, button in self._picks.items():
            button.set_state(shown=place in picks)
            button.ignore_presses(ignore_for)
        view = self._stage.view
        self._ui.remove(*self._pots)
        panels = layout.pot_panels(len(view.pots)) if view.over and view.pots[1:] else ()
        self._pots = [
            Button(self._ui, area, f"Show pot {index + 1}", partial(self._stage.light_pot, index))
            for index, area in enumerate(panels)
        ]
        if panels and panels[1].h >= layout.TITLED_PANEL:
            title = FRect(panels[1].left + 10, panels[1].top + 4, 110, min(36, panels[1].h / 2))
            self._pots.append(Term(self._ui, title, "side pot"))

    def draw(self, canvas: Canvas) -> None:
        for button in self._picks.values():
            canvas.box(button.area.inflate(4, 4), ring(palette.MONEY, 8), button.usable)
