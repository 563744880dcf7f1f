"""One page of the Practice screen."""

from typing import TYPE_CHECKING

from pygame import FRect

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
