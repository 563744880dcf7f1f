"""Steps through the presets and the saved house rules."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.home import PRESETS, Rules, wording
from scenes.shell.scene import Scene
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import WELL
from scenes.widgets.buttons import IconButton


class RulesPicker:
    def __init__(
        self, scene: Scene, area: FRect, current: Callable[[], Rules], choose: Callable[[Rules], object]
    ) -> None:
        self._club, self._area, self._current, self._choose = scene.app.club, area, current, choose
        for x, icon, label, step in (
            (area.left + 24, "chevron-left", "Previous rules", -1),
            (area.right - 24, "chevron-right", "Next rules", 1),
        ):
            arrow = IconButton(scene.ui, (x, area.centery), icon, label, partial(self._step, step), bare=True)
            arrow.repeats = True

    def draw(self, canvas: Canvas) -> None:
        rules, (x, y), room = self._current(), self._area.center, self._area.w - 88
        canvas.box(self._area, WELL)
        canvas.text(rules.name, (x, y - 11), fonts.serif(22), palette.MONEY, "center", fit=room)
        canvas.text(wording.summary(rules), (x, y + 14), fonts.NOTE, palette.SECONDARY, "center", fit=room)

    def _step(self, step: int) -> None:
        known, current = [*PRESETS.values(), *self._club.house_rules], self._current()
        self._choose(known[(known.index(current) + step) % len(known) if current in known else 0])
