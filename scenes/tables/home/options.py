"""A home table's options, at set-up or in play."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.play.plan import Options
from scenes.shell.app import App
from scenes.shell.form_scene import FormScene
from scenes.stage import palette
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Centered, Part
from scenes.widgets.parts import panel

_ANY_TABLE = {
    "dealer_calls_wild": (
        "The dealer may call the middle wild",
        "Before the deal, at a plain Iron Cross table",
    ),
    "see_rest": ("See what would have come", "After an uncontested pot, anyone may turn the rest up"),
    "muck": ("Muck losing hands", "A hand that wins no share is never shown"),
}
_SHARED_SCREEN = {
    "curtain": ("Pass the screen behind a curtain", "Each person in turn sees their cards at full size"),
    "peek_toggles": ("Peek without holding", "One press or click shows the cards, and another hides them"),
    "coach": ("Allow the coach at game night", "It speaks only while the person to act has their cards up"),
}


class TableOptions(FormScene):
    overlay = True

    def __init__(
        self,
        app: App,
        current: Callable[[], Options],
        change: Callable[[Options], object],
        shared: bool = True,
    ) -> None:
        super().__init__(app)
        self._current, self._change = current, change
        self._words = _ANY_TABLE | _SHARED_SCREEN if shared else _ANY_TABLE

    def content(self) -> Part:
        switches = (
            self.form.switch(label, getattr(self._current(), name), partial(self._set, name), note)
            for name, (label, note) in self._words.items()
        )
        done = self.form.actions(Offer("Done", "Enter", palette.RAISE, self.back))
        return Centered(panel("Table options", *switches, done, gap=10).wide(620))

    def _set(self, name: str, on: bool) -> None:
        self._change(replace(self._current(), **{name: on}))
