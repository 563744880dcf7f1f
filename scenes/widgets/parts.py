"""The words and panels that rows and columns place."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from game.cards import Card
from scenes.stage import fonts, palette
from scenes.stage.canvas import Align, Canvas
from scenes.stage.cards import draw_card
from scenes.stage.fonts import Font
from scenes.stage.plate import draw_avatar
from scenes.stage.shapes import FELT, PANEL, Box
from scenes.widgets.layout import Boxed, Column, Drawn, Maybe, Padding, Part, Row, Space

PLAIN_TILE = Box("#2A2623", radius=12, edge="#FFFFFF12")
CHECKED_TILE = FELT._replace(fill="#1C6647", fill_to="#134B34", edge="#62D39A40")
_BADGE = fonts.bold(14)
_ROUNDING = 2  # text is fitted in whole pixels, and must not shrink for want of a fraction of one


def _anchor(area: FRect, align: Align) -> float:
    return {"left": area.left, "center": area.centerx, "right": area.right}[align]


class Text(Part):
    """One line, which shrinks if it must."""

    narrows = True

    def __init__(
        self,
        text: str,
        font: Font = fonts.BODY,
        color: str = palette.TEXT,
        align: Align = "left",
        opacity: float = 1,
    ) -> None:
        self.text, self.font, self.color, self.align, self.opacity = text, font, color, align, opacity

    def own_width(self, canvas: Canvas) -> float | None:
        return canvas.measure(self.text, self.font) + _ROUNDING

    def own_height(self, canvas: Canvas, width: float) -> float | None:
        return canvas.line_height(self.font)

    def paint(self, canvas: Canvas, area: FRect) -> None:
        at = _anchor(area, self.align), area.centery
        canvas.text(self.text, at, self.font, self.color, self.align, fit=area.w, opacity=self.opacity)


class Name(Text):
    """Words that hold a player's name: two small lines rather than one cut short."""

    def paint(self, canvas: Canvas, area: FRect) -> None:
        at = _anchor(area, self.align), area.centery
        canvas.label(self.text, at, self.font, self.color, self.align, fit=area.w)


class Paragraph(Text):
    """Wrapped text, which is set smaller if it must be."""

    narrows, shortens = False, True

    def own_width(self, canvas: Canvas) -> float | None:
        return None

    def own_height(self, canvas: Canvas, width: float) -> float | None:
        return canvas.paragraph_height(self.text, width, self.font)

    def paint(self, canvas: Canvas, area: FRect) -> None:
        at = _anchor(area, self.align), area.top + canvas.line_height(self.font) / 2
        canvas.paragraph(self.text, at, area.w, self.font, self.color, self.align, height=area.h + 1)


def label(text: str, color: str = palette.SECONDARY, align: Align = "left") -> Text:
    return Text(text.upper(), fonts.LABEL, color, align)


def note(text: str, color: str = palette.SECONDARY, align: Align = "left") -> Text:
    return Text(text, fonts.NOTE, color, align)


def badge(text: str, fill: str, color: str = palette.WHITE, font: Font = _BADGE) -> Part:
    pill = Boxed(Text(text, font, color, "center"), Box(fill), (0, 0.7 * font.size))
    pill.narrows = False
    return pill.tall(1.6 * font.size)


def numeral(number: int, size: float, font_size: float) -> Part:
    """On a brass disk, for a step in a list."""
    digit = Text(str(number), fonts.bold(font_size), palette.ON_BRASS, "center")
    return Boxed(digit, Box(palette.BRASS)).wide(size).tall(size)


def meter(share: float, color: str, track: str, opacity: float = 1) -> Part:
    """A bar that is filled to this share."""

    def paint(canvas: Canvas, area: FRect) -> None:
        canvas.box(area, Box(track))
        if share > 0:
            filled = FRect(area.topleft, (max(area.h, min(1, share) * area.w), area.h))
            canvas.box(filled, Box(color), opacity)

    return Drawn(paint)


def card_part(card: Card | None, width: float, *, wild: bool = False) -> Part:
    drawn = Drawn(lambda canvas, area: draw_card(canvas, card, area.center, width, wild=wild))
    return drawn.wide(width).tall(1.4 * width)


def portrait(avatar: int, size: float, dim: float = 0) -> Part:
    drawn = Drawn(lambda canvas, area: draw_avatar(canvas, avatar, area.center, size, dim))
    return drawn.wide(size).tall(size)


def labeled(title: str | Part, *parts: Maybe, gap: float = 6) -> Column:
    """A control under its small label, and perhaps over a note."""
    return Column(label(title) if isinstance(title, str) else title, *parts, gap=gap)


def panel(title: str, *parts: Maybe, aside: str | Part = "", gap: float = 14, padding: Padding = 0) -> Boxed:
    """`aside` stands at the right of the title. With no title it is a plain panel."""
    beside = note(aside, align="right") if isinstance(aside, str) else aside
    heading = title and Row(Text(title, fonts.HEADING), Space(), beside, gap=7)
    return Boxed(Column(heading, *parts, gap=gap), PANEL, padding or (13 if title else 20, 20, 20, 20))


class Heading(NamedTuple):
    """One column of a table. Without a width it takes a share of what is left."""

    title: str
    width: float | None = None
    align: Align = "left"
    share: float = 1
    color: str = palette.SECONDARY


class Table:
    """Rows whose cells line up under headings."""

    def __init__(
        self, *headings: Heading, font: Font = fonts.BODY, gap: float = 14, inset: float = 12
    ) -> None:
        self._headings, self._font, self._gap, self._inset = headings, font, gap, inset

    def head(self, font: Font | None = None) -> Part:
        """Small capitals, unless a font is given."""
        return self.row(
            Text(each.title, font, each.color) if font else label(each.title, each.color)
            for each in self._headings
        )

    def row(self, cells: Iterable[str | Part], box: Box | None = None) -> Part:
        parts = []
        for heading, cell in zip(self._headings, cells, strict=True):
            part = Text(cell, self._font) if isinstance(cell, str) else cell
            if isinstance(part, Text):
                part.align = heading.align
            parts.append(part.share(heading.share) if heading.width is None else part.wide(heading.width))
        return Boxed(Row(*parts, gap=self._gap), box, (0, self._inset))
