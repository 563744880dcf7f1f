"""Long work that is done a step to each frame, and can be cancelled."""

from collections.abc import Callable, Generator

from pygame import FRect

from game.errors import InputError
from scenes.shell.app import App
from scenes.shell.form_scene import FormScene
from scenes.stage import palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import WELL
from scenes.widgets.action_bar import Offer
from scenes.widgets.layout import Centered, Drawn, Part
from scenes.widgets.parts import panel

Steps = Generator[float, None, None]  # each gives the share that is done, and closing it undoes the work


class ProgressOverlay(FormScene):
    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        steps: Steps,
        done: Callable[[], object],
        failed: Callable[[InputError], object],
    ) -> None:
        super().__init__(app)
        self._title, self._steps, self._done, self._failed = title, steps, done, failed
        self._share = 0.0

    def advance(self, seconds: float) -> bool:
        try:
            self._share = next(self._steps)
        except StopIteration:
            self.close_then(self._done)
        except InputError as error:
            self.app.stack.pop()
            self._failed(error)
        return True

    def back(self) -> None:
        self._steps.close()
        super().back()

    def content(self) -> Part:
        cancel = self.form.action(Offer("Cancel", "Esc", palette.PLAIN, self.back))
        bar = Drawn(self._paint_bar).tall(16)
        return Centered(panel(self._title, bar, cancel, aside=f"{int(100 * self._share)}%", gap=22).wide(620))

    def _paint_bar(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, WELL._replace(radius=5))
        inside = area.inflate(-6, -6)
        canvas.bar(FRect(inside.topleft, (max(2, inside.w * self._share), inside.h)), palette.BRASS)
