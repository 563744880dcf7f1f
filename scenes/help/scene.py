"""The help screen."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.home import PRESETS, Rules
from game.home.rules import DEFAULT_PRESET
from scenes.home.setup.diagram import draw_diagram
from scenes.scene import Scene, Topic
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header
from scenes.stage.room import draw_room
from scenes.widgets.buttons import corner_button

if TYPE_CHECKING:
    from scenes.app import App


class HelpScene(Scene):
    def __init__(self, app: "App", topic: Topic = None) -> None:
        super().__init__(app)
        self.rules = topic if isinstance(topic, Rules) else PRESETS[DEFAULT_PRESET]
        corner_button(self.ui, 0, "close", "Close", self.back)

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        draw_header(canvas, "How to play", self.rules.name)
        draw_diagram(canvas, FRect(649, 200, 302, 486), self.rules)
