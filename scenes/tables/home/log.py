"""The hand log: the story so far, newest last."""

from collections.abc import Sequence

from pygame import FRect

from game.home.story import Chapter
from scenes.stage import fonts, palette
from scenes.stage.cache import per_size
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import LEFT_BAND
from scenes.stage.preferences import Settings
from scenes.stage.shapes import PANEL
from scenes.stage.shortcuts import Shortcut
from scenes.widgets.buttons import TextButton
from scenes.widgets.controls import Controls
from scenes.widgets.sliders import ScrollBar

_LINES, _LINE_HEIGHT, _TITLE_HEIGHT = 4, 24, 46
_ROWS = FRect(LEFT_BAND.left + 8, LEFT_BAND.top + 38, LEFT_BAND.w - 12, _LINES * _LINE_HEIGHT)
_TITLE_WIDTH = 94
_TEXT_WIDTH = _ROWS.w - _TITLE_WIDTH - 28


class HandLog:
    def __init__(self, ui: Controls) -> None:
        self._chapters: Sequence[Chapter] = ()
        self._open = True
        self._toggle = TextButton(ui, FRect(0, 0, 86, 30), "", self._flip, None, (Shortcut.LOG,), None)
        self._scroll = ScrollBar(ui, _ROWS, "Hand log", _LINES)
        self.set_shown(True)

    def tell(self, chapters: Sequence[Chapter]) -> None:
        self._chapters = [chapter for chapter in chapters if chapter.sentences]

    def set_shown(self, shown: bool) -> None:
        self._shown = shown
        self._toggle.label, self._toggle.icon = (
            ("Hide", "chevron-down") if self._open else ("Show", "chevron-up")
        )
        self._toggle.move_to(FRect(self._area.right - 96, self._area.top + (5 if self._open else 8), 86, 30))
        self._toggle.set_state(shown=shown)
        self._scroll.set_state(shown=shown and self._open)

    def draw(self, canvas: Canvas) -> None:
        if self._shown:
            state = self, self._chapters, self._open, self._scroll.first_row
            canvas.keep("log", state, lambda: self._paint(canvas))

    def _paint(self, canvas: Canvas) -> None:
        area = self._area
        canvas.box(area, PANEL)
        canvas.text("HAND LOG", (area.left + 18, area.top + 22), fonts.LABEL, palette.BRASS)
        if not self._open:
            return
        lines = [
            (chapter, "" if number else chapter.title, text)
            for chapter in self._chapters
            for number, text in enumerate(_pack(canvas, canvas.settings, *chapter.sentences))
        ]
        scroll = self._scroll
        if len(lines) != scroll.rows:
            following = scroll.first_row == scroll.last_first_row or len(lines) < scroll.rows
            scroll.set_rows(len(lines))
            scroll.scroll_to(len(lines) if following else scroll.first_row)
        for row, (chapter, title, text) in enumerate(lines[scroll.first_row :][:_LINES]):
            latest, y = chapter is self._chapters[-1], _ROWS.top + (row + 0.5) * _LINE_HEIGHT
            title = title if row else chapter.title
            heading = palette.MONEY if latest else palette.FOLDED
            canvas.text(title, (area.left + 18, y), fonts.bold(17), heading, fit=_TITLE_WIDTH - 6)
            color = palette.TEXT if latest else palette.SECONDARY
            canvas.text(text, (area.left + 18 + _TITLE_WIDTH, y), fonts.NOTE, color, fit=_TEXT_WIDTH)

    @property
    def _area(self) -> FRect:
        if self._open:
            return LEFT_BAND
        return FRect(LEFT_BAND.left, LEFT_BAND.bottom - _TITLE_HEIGHT, LEFT_BAND.w, _TITLE_HEIGHT)

    def _flip(self) -> None:
        self._open = not self._open
        self.set_shown(True)


@per_size(32)
def _pack(canvas: Canvas, _settings: Settings, *sentences: str) -> list[str]:
    """Fill lines with whole sentences, which read better than ones broken in the middle."""
    lines = [""]
    for sentence in sentences:
        joined = f"{lines[-1]} {sentence}".strip()
        if canvas.measure(joined, fonts.NOTE) <= _TEXT_WIDTH:
            lines[-1] = joined
        else:
            lines = [*filter(None, lines), *canvas.wrap(sentence, fonts.NOTE, _TEXT_WIDTH)]
    return lines
