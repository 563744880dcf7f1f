"""What the coaches of both games share: their modes, the hint key, the warning, and waiting for answers."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Generic, Literal, ParamSpec, TypeVar

from pygame import FRect

from scenes.dialog import Dialog, dismiss
from scenes.preferences import CoachMode
from scenes.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.palette import faded
from scenes.stage.shapes import Box
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command
from scenes.widgets.keyed_button import KeyedButton

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

MODE_NAMES = {
    CoachMode.OFF: "Off",
    CoachMode.HINT: "Hint",
    CoachMode.WARN: "Warn",
    CoachMode.ALWAYS: "Always",
}


class Pending(Generic[Answer]):
    """The answer to the latest question put to the worker. The old one stays until it is replaced."""

    def __init__(self, executor: Executor) -> None:
        self.answer: Answer | None = None
        self._executor = executor
        self._running: Future[Answer] | None = None
        self._next: Callable[[], Future[Answer]] | None = None

    @property
    def waiting(self) -> bool:
        return bool(self._running or self._next)

    def ask(
        self, work: Callable[Arguments, Answer], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        """Questions asked while the worker is busy replace one another, so typing builds no backlog."""
        self._next = lambda: self._executor.submit(work, *args, **kwargs)

    def forget(self) -> None:
        self.answer = self._running = self._next = None

    def arrived(self) -> bool:
        """Call at every step. True once for each new answer."""
        if self._next and (self._running is None or self._running.done()):
            self._running, self._next = self._next(), None
        if self._next or self._running is None or not self._running.done():
            return False
        self.answer, self._running = self._running.result(), None
        return True


class Coaching:
    """When one table's coach speaks. What it says is up to that table."""

    def __init__(self, scene: Scene, setting: Literal["home_coach", "casino_coach"], hint: FRect) -> None:
        self._app, self._setting = scene.app, setting
        self._decision: object = None
        self._asked = self._warned = False
        self.button = KeyedButton(scene.ui, hint, "Hint", "H", self._ask)
        self.follow(None)

    @property
    def mode(self) -> CoachMode:
        mode: CoachMode = getattr(self._app.settings, self._setting)
        return mode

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
        self.button.show_if(offered)

    def warn(self, title: str, body: str, anyway: str, go_ahead: Command) -> None:
        """Offer a chance to rethink, once for a decision. The advice then shows."""
        self._asked = self._warned = True
        offers = [Offer(anyway, "Y", palette.PLAIN, go_ahead), dismiss("Rethink", "Enter", palette.RAISE)]
        self._app.stack.push(Dialog(self._app, title, body, offers))

    def _ask(self) -> None:
        self._asked = True
        self.follow(self._decision)


def draw_callout(canvas: Canvas, area: FRect, caption: str, words: str, color: str = palette.GOOD) -> None:
    """The tinted box that holds a suggestion or a verdict. It suits a height of 64 to 80."""
    canvas.box(area, Box(faded(color, 0.11), None, 10, faded(color, 0.55)))
    left, room = area.left + 16, area.w - 32
    canvas.text(caption.upper(), (left, area.top + 0.28 * area.h), fonts.LABEL, color, fit=room)
    canvas.text(words, (left, area.top + 0.66 * area.h), fonts.bold(round(0.38 * area.h)), fit=room)
