"""A home table's options, at set-up or in the middle of a game night."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import FRect

from game.play.plan import Options
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage import palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.chrome import draw_panel
from scenes.widgets.action_bar import ActionButton, Offer
from scenes.widgets.toggle import CheckBox

_WORDS = {
    "dealer_calls_wild": (
        "The dealer may call the middle wild",
        "Before the deal, at a plain Iron Cross table",
    ),
    "curtain": ("Pass the screen behind a curtain", "Each person in turn sees their cards at full size"),
    "peek_toggles": ("Peek without holding", "One press or click shows the cards, and another hides them"),
    "coach": ("Allow the coach at game night", "It speaks only while the person to act has their cards up"),
}
_ROW_HEIGHT = 70


class TableOptions(Scene):
    overlay = True

    def __init__(self, app: App, current: Callable[[], Options], change: Callable[[Options], object]) -> None:
        super().__init__(app)
        self._current, self._change = current, change
        self._area = area = around((800, 440), 620, 186 + _ROW_HEIGHT * len(_WORDS))
        for index, name in enumerate(_WORDS):
            self._add_box(index, name)
        done = Offer("Done", "Enter", palette.RAISE, self.back)
        ActionButton(self.ui, FRect(area.left + 24, area.bottom - 104, area.w - 48, 78), done)

    def draw(self, canvas: Canvas) -> None:
        draw_panel(canvas, self._area, "Table options")

    def _add_box(self, index: int, name: str) -> None:
        label, note = _WORDS[name]
        CheckBox(
            self.ui,
            FRect(self._area.left + 16, self._area.top + 66 + _ROW_HEIGHT * index, self._area.w - 32, 62),
            label,
            lambda: bool(getattr(self._current(), name)),
            lambda on: self._change(replace(self._current(), **{name: on})),
            note,
        )
