"""The felts and card backs that have been won, to put on any table."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.play.circuit.progress import Progress
from game.play.circuit.rooms import ROOMS
from scenes.circuit import parts
from scenes.shell.app import App
from scenes.shell.form_scene import FormScene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.prizes import felt_swatch
from scenes.stage.shapes import Box
from scenes.widgets.action_bar import Offer
from scenes.widgets.form import SCREEN
from scenes.widgets.layout import Boxed, Centered, Column, Drawn, Over, Part, Row, Space, grid
from scenes.widgets.parts import PLAIN_TILE, Text, labeled, panel

_NAMES = {"": "House"} | {room.key: room.name for room in ROOMS}
_CHOSEN = PLAIN_TILE._replace(edge=palette.MONEY, edge_width=3)


class Wardrobe(FormScene):
    overlay, area = True, SCREEN

    def __init__(self, app: App, progress: Progress) -> None:
        super().__init__(app)
        self._won = {"", *(room.key for room in ROOMS if progress.has_passed(room))}

    def content(self) -> Part:
        felts = (self._tile("felt", key, Boxed(Space(), felt_swatch(key)).tall(76)) for key in _NAMES)
        backs = (self._tile("back", key, Centered(parts.card_back(key, 96)).tall(136)) for key in _NAMES)
        return Centered(
            panel(
                "Felts and card backs",
                labeled("Felt", grid(felts, len(_NAMES), 10)),
                labeled("Card back", grid(backs, len(_NAMES), 10)),
                Row(Space(), self.form.action(Offer("Done", "Esc", palette.RAISE, self.back)).wide(260)),
                aside="For every table outside the Circuit",
                gap=20,
            ).wide(1380)
        )

    def _tile(self, field: str, key: str, sample: Part) -> Part:
        club = self.app.club
        box = _CHOSEN if getattr(club.decor, field) == key else PLAIN_TILE
        name = Text(_NAMES[key], fonts.semibold(17), align="center")
        if key not in self._won:
            return Boxed(Column(Over(sample, Drawn(_draw_lock)), name, gap=6), box, 10)
        choose = partial(club.set_decor, replace(club.decor, **{field: key}))
        return self.form.pressable(
            Boxed(Column(sample, name, gap=6), box, 10), f"{_NAMES[key]} {field}", choose
        )


def _draw_lock(canvas: Canvas, area: FRect) -> None:
    canvas.box(area.inflate(4, 4), Box(PLAIN_TILE.fill, radius=8), 0.72)
    canvas.icon("lock", area.center, 30)
