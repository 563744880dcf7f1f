"""The round tracker as buttons, each of which jumps to its round."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import chain, repeat

from pygame import FRect

from scenes.stage import fonts
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import TRACKER, columns, round_look
from scenes.widgets.buttons import Button, Command
from scenes.widgets.controls import Controls
from scenes.widgets.diamond import draw_diamond

_ROOM_IN_LETTERS = 64  # with any more, the rounds are numbered


class RoundButton(Button):
    radius = 9

    def __init__(self, ui: Controls, area: FRect, title: str, jump: Command, key: str, erred: bool) -> None:
        super().__init__(ui, area, title, jump, (key,) if key else ())
        self.look, self._erred = round_look(0, current=-1), erred  # as one still to come

    def paint(self, canvas: Canvas) -> None:
        area, (color, bar) = self.paint_face(canvas, self.area, None), self.look
        canvas.box(FRect(area.left + 3, area.bottom - 10, area.w - 6, 5), bar)
        at = area.centerx, area.top + 14
        canvas.text(self.label, at, fonts.semibold(17), color, "center", fit=area.w - 4)
        if self._erred:
            draw_diamond(canvas, (area.centerx, area.bottom - 6))


class RoundButtons:
    def __init__(
        self,
        ui: Controls,
        rounds: Sequence[tuple[str, int]],
        mistakes: Collection[int],
        jump_past: Callable[[int], object],
    ) -> None:
        """`rounds` and `mistakes` are placed by the index of their first step."""
        self._starts = [start for _, start in rounds]
        erred = {self._round_at(step + 1) for step in mistakes}
        titles = [title for title, _ in rounds]
        if sum(len(title) + 2 for title in titles) > _ROOM_IN_LETTERS:
            titles = [str(number) for number in range(1, len(titles))] + titles[-1:]
        cells = columns(TRACKER.inflate(-20, -8), *(len(title) + 3 for title in titles), gap=0)
        keys = chain("1234567890", repeat(""))
        self._buttons = [
            RoundButton(ui, cell, title, partial(jump_past, start), next(keys), index in erred)
            for index, (cell, title, start) in enumerate(zip(cells, titles, self._starts, strict=True))
        ]

    def follow(self, position: int) -> None:
        current = self._round_at(position)
        for index, button in enumerate(self._buttons):
            button.look = round_look(index, current)

    def _round_at(self, position: int) -> int:
        return sum(start < position for start in self._starts) - 1
