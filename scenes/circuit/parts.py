"""What the Circuit's screens share."""

from game.play.circuit import wording
from game.play.circuit.goals import Goal, GoalStanding
from game.play.circuit.rooms import Room
from scenes.stage import fonts, palette
from scenes.stage.prizes import draw_back, draw_room_picture, draw_star
from scenes.stage.shapes import Box
from scenes.widgets.layout import Boxed, Column, Drawn, Part, Row
from scenes.widgets.parts import Text, label, meter

_EARNED = Box("#3D3322", radius=10, edge=palette.faded(palette.BRASS, 0.5))
_UNEARNED = Box("#FFFFFF0A", radius=10)


def star(size: float, earned: bool) -> Part:
    return Drawn(lambda canvas, area: draw_star(canvas, area.center, size, earned)).wide(size).tall(size)


def picture(room: Room, width: float, *, locked: bool = False) -> Part:
    drawn = Drawn(lambda canvas, area: draw_room_picture(canvas, room.key, area, 14, locked=locked))
    return drawn.wide(width).tall(width * 5 / 8)


def card_back(key: str, width: float) -> Part:
    return Drawn(lambda canvas, area: draw_back(canvas, key, area)).wide(width).tall(1.4 * width)


def goal_row(room: Room, standing: GoalStanding) -> Part:
    title = wording.goal_title(room, standing.goal)
    words = Column(
        label(title, palette.BRASS if standing.starred else palette.SECONDARY),
        Text(wording.goal_sentence(room, standing.goal), fonts.semibold(19)),
        gap=0,
    )
    figure = wording.figure(standing)
    if standing.goal is Goal.FEAT and standing.reached is not None and not standing.is_met:
        figure += f" {wording.target(standing)}"
    share = (standing.reached or 0) / standing.needed
    progress = Column(
        Text(figure, fonts.bold(20), palette.GOOD if standing.is_met else palette.TEXT, "right"),
        meter(share, palette.GOOD if standing.is_met else palette.BRASS, "#FFFFFF24").tall(6),
        gap=3,
    )
    row = Row(star(34, standing.starred), words.share(), progress.wide(110), gap=13)
    return Boxed(row, _EARNED if standing.starred else _UNEARNED, (0, 14, 0, 11)).tall(56)
