"""The skill rating's trend, against the marks of the three levels."""

from functools import partial

from pygame import FRect

from game.coach.home.rating import FLAWLESS, LEAST_HANDS, MARKS, Rating
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.tables.rating import draw_rating, rating_note
from scenes.widgets.chart import Series, draw_chart
from scenes.widgets.layout import Drawn, Part, rule
from scenes.widgets.parts import Paragraph, Text, note, panel

_SPAN = min(MARKS.values()) - 100, FLAWLESS
_EXPLAINED = (
    "It comes from what your decisions gave up, and not from what you won. The marks are where the bots "
    "come out. Game nights are left out, and so are hands in which the coach helped you."
)


def trend(rating: Rating) -> Part:
    if not rating.trend:
        words = f"Your rating starts after {LEAST_HANDS} hands of your own against bots."
        return Text(words, fonts.regular(20), palette.FOLDED, "center")
    return Drawn(partial(_paint, rating))


def rating_figures(rating: Rating) -> Part:
    return panel(
        "",
        Drawn(lambda canvas, area: draw_rating(canvas, area, rating, None)).tall(108),
        note(rating_note(rating), palette.MONEY),
        rule(),
        Paragraph(_EXPLAINED, fonts.NOTE).share(),
    )


def _paint(rating: Rating, canvas: Canvas, area: FRect) -> None:
    line = Series(rating.trend, palette.MONEY, f"{rating.value:,}")
    plot = draw_chart(canvas, area, [line], "{:,}".format, "hands", _SPAN)
    for level, mark in MARKS.items():
        left, y = plot.area.left, plot.at(0, mark)[1]
        canvas.dotted_line((left, y), plot.area.w, palette.DARK_BRASS)
        canvas.text(level.title(), (left + 6, y - 11), fonts.semibold(16), palette.SECONDARY)
