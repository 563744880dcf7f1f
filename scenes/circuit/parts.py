"""What the Circuit's screens share."""

from functools import partial

from pygame import FRect

from game.play.circuit import wording
from game.play.circuit.goals import Goal, GoalStanding
from game.play.circuit.rooms import Room
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas
from scenes.stage.prizes import draw_back, draw_room_picture, draw_star
from scenes.stage.shapes import Box
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row
from scenes.widgets.parts import Text, label

_EARNED = Box("#3D3322", radius=10, edge=palette.faded(palette.BRASS, 0.5))
_UNEARNED = Box("#FFFFFF0A", radius=10)


def star(size: float, earned: bool) -> Part:
    return Drawn(lambda canvas, area: draw_star(canvas, area.center, size, earned)).wide(size).tall(size)


def picture(room: Room, width: float, *, locked: bool = False) -> Part:
    drawn = Drawn(lambda canvas, area: draw_room_picture(canvas, room.key, area, 14, locked=locked))
    return drawn.wide(width).tall(width * 5 / 8)


def card_back(key: str, width: float, opacity: float = 1) -> Part:
    return Drawn(lambda canvas, area: draw_back(canvas, key, area, opacity)).wide(width).tall(1.4 * width)


def goal_row(room: Room, mark: GoalStanding) -> Part:
    title = wording.goal_title(room, mark.goal)
    words = Column(
        label(title, palette.BRASS if mark.starred else palette.SECONDARY),
        Text(wording.goal_sentence(room, mark.goal), fonts.semibold(19)),
        gap=0,
    )
    is_counted = mark.goal is Goal.FEAT and mark.reached is not None and not mark.is_met
    figure = f"{wording.figure(mark)} {wording.target(mark)}" if is_counted else wording.figure(mark)
    standing = Column(
        Text(figure, fonts.bold(20), palette.GOOD if mark.is_met else palette.TEXT, "right"),
        Drawn(partial(_draw_bar, mark=mark)).tall(6),
        gap=3,
    )
    row = Row(star(34, mark.starred), words.share(), standing.wide(110), gap=13)
    return Boxed(row, _EARNED if mark.starred else _UNEARNED, (0, 14, 0, 11)).tall(56)


def _draw_bar(canvas: Canvas, area: FRect, mark: GoalStanding) -> None:
    canvas.box(area, Box("#FFFFFF24"))
    if (share := min(1, (mark.reached or 0) / mark.needed)) > 0:
        filled = FRect(area.topleft, (max(area.h, share * area.w), area.h))
        canvas.box(filled, Box(palette.GOOD if mark.is_met else palette.BRASS))
