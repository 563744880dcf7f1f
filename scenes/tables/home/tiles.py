"""The tiles by which the rules are chosen."""

from collections.abc import Callable

from pygame import FRect

from game.home import PRESETS, Rules, wording
from game.ranking import Wild
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.shapes import BRASS_TILE, DARK_TILE, Box
from scenes.widgets.buttons import Button, Command
from scenes.widgets.controls import Controls

_PRESET_NOTES = {
    "iron-cross-wild": "The Middle card is wild",
    "iron-cross-four-round": "Arms turn two at a time",
    "criss-cross": "4 cards, use any of them",
    "criss-cross-wild": "5 cards, Middle rank is wild",
}


def note_on(rules: Rules) -> str:
    """What sets these rules apart, in a few words."""
    notes = (note for key, note in _PRESET_NOTES.items() if PRESETS[key].name == rules.name)
    return next(notes, wording.summary(rules))


class Tile(Button):
    """`mark` is the rules whose hole cards it pictures, or the name of a picture."""

    def __init__(
        self,
        ui: Controls,
        area: FRect,
        mark: Rules | str,
        label: str,
        note: str,
        command: Command,
        is_on: Callable[[], bool],
    ) -> None:
        super().__init__(ui, area, label, command)
        self.mark, self.note, self.is_on = mark, note, is_on

    def paint(self, canvas: Canvas) -> None:
        chosen = self.is_on()
        area = self.paint_face(canvas, self.area, BRASS_TILE if chosen else DARK_TILE)
        ink, soft, accent = (
            (palette.ON_BRASS,) * 3 if chosen else (palette.TEXT, palette.SECONDARY, "#B89448")
        )
        left, y = area.left + 16, area.centery
        if isinstance(self.mark, str):
            canvas.picture(
                self.mark, around((left + 11, y - 27), 23, 23), accent if "/" in self.mark else None
            )
        else:
            for index in range(self.mark.hole_cards):
                canvas.box(FRect(left + 15 * index, y - 35, 12, 17), Box(accent, radius=2.5))
            if self.mark.wild is not Wild.NONE:
                at = area.right - (46 if chosen else 14), y - 26
                canvas.pill("WILD", at, Box(palette.WILD), palette.WHITE, fonts.bold(14), "right")
        if chosen:
            canvas.box(around((area.right - 26, y - 25), 26, 26), Box(palette.ON_BRASS))
            canvas.icon("check", (area.right - 26, y - 25), 19, palette.MONEY)
        canvas.text(self.label, (left, y + 1), fonts.HAND_NAME, ink, fit=area.w - 28)
        canvas.text(self.note, (left, y + 28), fonts.NOTE, soft, fit=area.w - 26)
