"""One page of the Practice screen."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.casino import PayTable
from scenes.scene import Scene

if TYPE_CHECKING:
    from scenes.practice.scene import PracticeScene

BODY = FRect(24, 92, 1552, 788)


class Tab(Scene):
    """Fills `BODY`, with controls of its own. It is built when first shown, and then kept.

    `uncovered` is called whenever it comes back into sight.
    """

    title: str  # on its button
    game = "Criss Cross Casino"  # under the screen's title; the tabs of one game stand together

    def __init__(self, practice: "PracticeScene") -> None:
        super().__init__(practice.app)
        self.practice = practice


class CasinoTab(Tab):
    """Follows the pay table that Practice is set to."""

    _taken_up: PayTable | None = None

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
