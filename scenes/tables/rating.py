"""The skill rating on its scale, as the Circuit, the Daily deal and History all show it."""

from pygame import FRect

from game.coach.home.rating import FLAWLESS, LEAST_HANDS, MARKS, SETTLED_HANDS, Rating
from game.plurals import counted
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.shapes import PANEL, Box

_SCALE = MARKS["novice"] - 200, FLAWLESS
_FIGURE_ROOM, _STACKED = 172, 104
_TRACK, _FILL = Box("#45403B"), Box(palette.BRASS, palette.DARK_BRASS)
_THUMB = Box("#FFF1C8", palette.BRASS, edge=palette.ON_BRASS, edge_width=1.5)


def rating_note(rating: Rating) -> str:
    """What the figure rests on."""
    if rating.value is None:
        return f"Too little seen: it takes {LEAST_HANDS} hands without hints"
    if not rating.is_settled:
        return f"An early figure, from {rating.hands} of {SETTLED_HANDS} hands"
    return f"From your decisions in the last {rating.hands} hands"


def draw_rating(canvas: Canvas, area: FRect, rating: Rating, box: Box | None = PANEL) -> None:
    """It suits 560 x 68. In a taller area the scale goes under the figure."""
    if box:
        canvas.box(area, box)
        area = area.inflate(-40, 0)
    is_stacked = area.h >= _STACKED
    left, y = area.left, area.top + 24 if is_stacked else area.centery
    is_early = rating.value is not None and not rating.is_settled
    title = "EARLY RATING" if is_early else "SKILL RATING"
    canvas.text(title, (left, y - 15), fonts.LABEL, palette.SECONDARY, fit=_FIGURE_ROOM - 20)
    if rating.value is None:
        words = f"{counted(LEAST_HANDS - rating.hands, 'hand')} to go"
        canvas.text(words, (left, y + 12), fonts.semibold(20), fit=_FIGURE_ROOM - 24)
    else:
        right = canvas.text(f"{rating.value:,}", (left, y + 12), fonts.bold(28), palette.MONEY).right
        if change := rating.change:
            color = palette.of_result(change)
            canvas.icon("high" if change > 0 else "low", (right + 16, y + 12), 13, color)
            canvas.text(f"{abs(change)}", (right + 26, y + 12), fonts.bold(18), color)
    inset, top = (0, area.bottom - 36) if is_stacked else (_FIGURE_ROOM - 22, y - 14)
    _draw_scale(canvas, FRect(left + inset, top, area.w - inset, 8), rating)


def _draw_scale(canvas: Canvas, track: FRect, rating: Rating) -> None:
    def at(value: int) -> float:
        return track.left + track.w * min(1, max(0, (value - _SCALE[0]) / (_SCALE[1] - _SCALE[0])))

    canvas.box(track, _TRACK)
    if rating.value is not None:
        canvas.box(FRect(track.topleft, (max(track.h, at(rating.value) - track.left), track.h)), _FILL)
    for level, mark in MARKS.items():
        canvas.bar(around((at(mark), track.centery + 1), 2, 14), palette.TEXT, 0.6)
        is_nearest = level == rating.level
        font, color = (fonts.bold(16), palette.TEXT) if is_nearest else (fonts.regular(16), palette.SECONDARY)
        canvas.text(level.title(), (at(mark), track.bottom + 19), font, color, "center")
    if rating.value is not None:
        canvas.box(around((at(rating.value), track.centery), 20, 20), _THUMB)
