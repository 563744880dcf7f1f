"""A row of choices of which one is on."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import columns
from scenes.stage.shapes import BRASS_TILE, WELL, Box
from scenes.widgets.buttons import Button, Command
from scenes.widgets.controls import Controls

Value = TypeVar("Value")
_QUIET = Box("#463C2B", radius=8, edge=palette.DARK_BRASS)
_LOUD = BRASS_TILE._replace(radius=8, halo=None, blur=0)


class Segment(Button):
    radius = 8

    def __init__(
        self, ui: Controls, area: FRect, label: str, command: Command, is_on: Callable[[], bool], loud: bool
    ) -> None:
        super().__init__(ui, area, label, command)
        self.is_on, self._loud = is_on, loud
        self.well: FRect | None = None  # the first segment paints what the row lies in

    def paint(self, canvas: Canvas) -> None:
        self.keep(canvas, (self.is_on(), self._loud, self.well), self._paint)

    def _paint(self, canvas: Canvas) -> None:
        if self.well:
            canvas.box(self.well, WELL)
        box, color = (_LOUD, palette.ON_BRASS) if self._loud else (_QUIET, palette.MONEY)
        area = self.paint_face(canvas, self.area, box if self.is_on() else None)
        font = (fonts.bold if self.is_on() else fonts.semibold)(20 if self._loud else 17)
        color = color if self.is_on() else palette.SECONDARY
        opacity = 1 if self.is_enabled else 0.4
        canvas.text(self.label, area.center, font, color, "center", fit=area.w - 8, opacity=opacity)


class Segments(Generic[Value]):
    """`current` is asked at every frame, so the row always shows the truth."""

    def __init__(
        self,
        ui: Controls,
        area: FRect,
        options: Mapping[Value, str],
        current: Callable[[], object],
        choose: Callable[[Value], object],
        *,
        loud: bool = False,
    ) -> None:
        def is_on(value: Value) -> bool:
            return current() == value

        cells = columns(area.inflate(-6, -6), *(len(label) + 5 for label in options.values()), gap=0)
        self.buttons = [
            Segment(ui, cell, label, partial(choose, value), partial(is_on, value), loud)
            for cell, (value, label) in zip(cells, options.items(), strict=True)
        ]
        self.buttons[0].well = area

    def set_state(self, *, shown: bool = True, enabled: bool = True) -> None:
        for button in self.buttons:
            button.set_state(shown=shown, enabled=enabled)
