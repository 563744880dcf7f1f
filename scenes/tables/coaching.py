"""What the coaches of both games share: their modes, the hint key and the warning."""

from typing import Literal

from pygame import FRect

from scenes.shell.dialog import ask, dismiss
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.palette import faded
from scenes.stage.preferences import CoachMode
from scenes.stage.shapes import Box
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command
from scenes.widgets.keyed_button import KeyedButton

MODE_NAMES = {
    CoachMode.OFF: "Off",
    CoachMode.HINT: "Hint",
    CoachMode.WARN: "Warn",
    CoachMode.ALWAYS: "Always",
}


class Coaching:
    """When one table's coach speaks. What it says is up to that table."""

    def __init__(
        self,
        scene: Scene,
        setting: Literal["home_coach", "casino_coach"],
        hint: FRect,
        on_hint: Command | None = None,
    ) -> None:
        """With `on_hint`, hints are counted, so the coach says nothing unasked."""
        self._app, self._setting, self._on_hint = scene.app, setting, on_hint
        self._decision: object = None
        self._asked = self._warned = False
        self.button = KeyedButton(scene.ui, hint, "Hint", Shortcut.HINT, self._ask)
        self.follow(None)

    @property
    def mode(self) -> CoachMode:
        mode: CoachMode = getattr(self._app.settings, self._setting)
        return CoachMode.HINT if self._on_hint and mode is not CoachMode.OFF else mode

    @property
    def speaking(self) -> bool:
        """Whether advice on the open decision belongs on screen."""
        wanted = self.mode is CoachMode.ALWAYS or (self._asked and self.mode is not CoachMode.OFF)
        return self._decision is not None and wanted

    @property
    def watching(self) -> bool:
        """Whether a choice must wait for the advice, in case it calls for a warning."""
        return self.mode is CoachMode.WARN and not self._warned

    def set_mode(self, mode: CoachMode) -> None:
        self._app.change_settings(**{self._setting: mode})

    def follow(self, decision: object) -> None:
        """Call at every step with anything that tells the open decision from others, or None."""
        if decision != self._decision:
            self._decision, self._asked, self._warned = decision, False, False
        offered = decision is not None and self.mode is not CoachMode.OFF and not self.speaking
        self.button.set_state(shown=offered)

    def warn(self, title: str, body: str, anyway: str, go_ahead: Command) -> None:
        """Offer a chance to rethink, once for a decision. The advice then shows."""
        self._asked = self._warned = True
        offers = [
            Offer(anyway, Shortcut.CONFIRM, palette.PLAIN, go_ahead),
            dismiss("Rethink", "Enter", palette.RAISE),
        ]
        ask(self._app, title, body, offers)

    def _ask(self) -> None:
        if self._on_hint:
            self._on_hint()
        self._asked = True
        self.follow(self._decision)


def draw_callout(canvas: Canvas, area: FRect, caption: str, words: str, color: str = palette.GOOD) -> None:
    """The tinted box that holds a suggestion or a verdict. It suits a height of 64 to 80."""
    canvas.box(area, Box(faded(color, 0.11), None, 10, faded(color, 0.55)))
    left, room = area.left + 16, area.w - 32
    canvas.text(caption.upper(), (left, area.top + 0.28 * area.h), fonts.LABEL, color, fit=room)
    canvas.text(words, (left, area.top + 0.66 * area.h), fonts.bold(round(0.38 * area.h)), fit=room)
