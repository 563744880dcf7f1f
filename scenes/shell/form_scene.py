"""Screens and overlays that only say what their form holds."""

from collections.abc import Callable

from pygame import FRect

from game.errors import InputError
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.scene import Scene
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header
from scenes.stage.room import draw_room
from scenes.widgets.form import BODY, HEADER, Form
from scenes.widgets.layout import Part


class FormScene(Scene):
    area: FRect = BODY

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.form = Form(self.ui, self.content, self.area)

    def content(self) -> Part:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        self.form.draw(canvas)


class FormDialog(FormScene):
    """An overlay that closes once its answer is accepted."""

    overlay = True
    problem = ""  # why the last answer was refused

    def attempt(self, answer: Callable[[], object]) -> None:
        try:
            answer()
        except InputError as error:
            self.problem = str(error)
        else:
            self.app.stack.pop()


class PageScene(FormScene):
    """A whole screen of panels, under a title, a row for controls and the corner buttons."""

    header_area: FRect = HEADER

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.header = Form(self.ui, self.header_content, self.header_area)
        *_, self.close_button = corner_buttons(self, "close", "Close")

    def titles(self) -> tuple[str, str]:
        """The title, and the line under it."""
        raise NotImplementedError

    def header_content(self) -> Part:
        return Part()

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        draw_header(canvas, *self.titles())
        self.header.draw(canvas)
        super().draw(canvas)
