"""What a page of help is, and the pieces of prose that pages share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.chrome import columns
from scenes.stage.shapes import PANEL, Box

SHEET = FRect(314, 92, 1262, 784)
BODY = FRect(SHEET.left + 28, SHEET.top + 116, SHEET.w - 56, SHEET.h - 140)
THIRDS = columns(BODY, 1, 1, 1, gap=18)
_PROSE = fonts.regular(21)

Note = tuple[str, str]  # a heading and its words


class Page(NamedTuple):
    title: str
    lead: str
    draw_body: Callable[[Canvas], None]

    def draw(self, canvas: Canvas) -> None:
        canvas.box(SHEET, PANEL)
        canvas.text(self.title, (BODY.left, SHEET.top + 42), fonts.serif(34))
        canvas.text(self.lead, (BODY.left, SHEET.top + 84), fonts.regular(21), palette.MONEY, fit=BODY.w)
        self.draw_body(canvas)


def draw_notes(canvas: Canvas, area: FRect, notes: Sequence[Note], *, numbered: bool = False) -> None:
    """Headed paragraphs, with whatever room is left shared out between them."""
    left = area.left + (58 if numbered else 12)
    width = area.right - left
    heights = [32 + canvas.paragraph_height(words, width, _PROSE) for _, words in notes]
    y, gap = area.top + 16, min(52, (area.h - sum(heights)) / len(notes))
    for number, ((heading, words), height) in enumerate(zip(notes, heights, strict=True), 1):
        if numbered:
            canvas.box(around((left - 30, y), 32, 32), Box(palette.BRASS))
            canvas.text(str(number), (left - 30, y), fonts.bold(19), palette.ON_BRASS, "center")
        canvas.text(heading, (left, y), fonts.serif(23), fit=width)
        canvas.paragraph(words, (left, y + 32), width, _PROSE, palette.SECONDARY)
        y += height + gap
