"""One page of the Practice screen."""

from typing import Protocol, TypeVar

from game.casino import PayTable
from scenes.shell.app import App
from scenes.shell.scene import Scene
from scenes.stage.canvas import Canvas
from scenes.widgets.form import Form
from scenes.widgets.layout import Part

Kind = TypeVar("Kind", bound="Tab")


class TabHolder(Protocol):
    """What the tabs share, through the screen that holds them."""

    app: App
    paytable: PayTable
    ante: int

    def show(self, kind: type[Kind]) -> Kind: ...


class Tab(Scene):
    """Fills the screen under the tabs, with controls of its own. It is built when first shown, and then kept.

    `uncovered` is called whenever it comes back into sight.
    """

    title: str  # on its button
    game = "Criss Cross Casino"  # under the screen's title; the tabs of one game stand together

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice.app)
        self.practice = practice


class CasinoTab(Tab):
    """Follows the pay table that Practice is set to."""

    def __init__(self, practice: TabHolder) -> None:
        super().__init__(practice)
        self.form = Form(self.ui, self.content)
        self._taken_up: PayTable | None = None

    def content(self) -> Part:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        self.form.draw(canvas)

    def advance(self, seconds: float) -> bool:
        changed = self._taken_up != self.practice.paytable
        if changed:
            self._taken_up = self.help_topic = self.practice.paytable
            self.take_up(self.practice.paytable)
        return self.update(seconds) or changed

    def take_up(self, paytable: PayTable) -> None:
        """Ask the worker for whatever depends on the pay table."""

    def update(self, seconds: float) -> bool:
        """Collect the worker's answers, and say whether the picture changed."""
        return False
