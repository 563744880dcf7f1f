"""The eight rooms in a row, under the line that joins them."""

from pygame import FRect

from game.play.circuit import wording
from game.play.circuit.goals import Goal
from game.play.circuit.progress import Progress
from game.play.circuit.rooms import ROOMS, Room
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.plate import draw_avatar
from scenes.stage.prizes import draw_room_picture, draw_star
from scenes.stage.shapes import PANEL, Box, ring

ROUTE = FRect(24, 94, 1552, 234)
_LINE_Y, _APART = 120, 192


def stop_area(room: Room) -> FRect:
    """Its picture."""
    return around((128 + _APART * ROOMS.index(room), 199), 176, 110)


def draw_route(canvas: Canvas, progress: Progress, chosen: Room, avatar: int) -> None:
    canvas.box(ROUTE, PANEL)
    for room in ROOMS[1:]:
        x = stop_area(room).centerx
        if progress.is_open(room):
            canvas.bar(FRect(x - _APART + 18, _LINE_Y - 2, _APART - 36, 4), palette.BRASS)
        else:
            for dot in range(24, _APART - 20, 12):
                canvas.box(around((x - dot, _LINE_Y), 4, 4), Box("#8A8173"))
    for room in ROOMS:
        _draw_marker(canvas, progress, room, avatar)
        _draw_stop(canvas, progress, room, room is chosen)


def _draw_marker(canvas: Canvas, progress: Progress, room: Room, avatar: int) -> None:
    x, y = at = stop_area(room).centerx, _LINE_Y
    if room is progress.next_room and (progress.open_visit or not progress.is_finished):
        canvas.box(around(at, 142, 32), Box(palette.MONEY))
        draw_avatar(canvas, avatar, (x - 55, y), 28)
        canvas.text("You are here", (x + 14, y), fonts.bold(17), palette.ON_BRASS, "center", fit=100)
    elif progress.has_passed(room):
        canvas.box(around(at, 28, 28), Box(palette.BRASS))
        canvas.icon("check", at, 20, palette.ON_BRASS)
    else:
        canvas.box(around(at, 28, 28), Box(palette.PANEL_BOTTOM, edge="#8A8173"))
        canvas.text(str(ROOMS.index(room) + 1), at, fonts.bold(16), palette.SECONDARY, "center")


def _draw_stop(canvas: Canvas, progress: Progress, room: Room, chosen: bool) -> None:
    area, is_open = stop_area(room), progress.is_open(room)
    x, y = area.midbottom
    draw_room_picture(canvas, room.key, area, 10, locked=not is_open)
    if chosen:
        canvas.box(area.inflate(6, 6), ring(palette.MONEY, 13))
    if not is_open:
        canvas.box(around((x, area.centery - 6), 42, 42), Box("#100F0ED0"))
        canvas.icon("lock", (x, area.centery - 6), 26)
    edge = palette.MONEY if chosen else palette.faded(palette.BRASS, 0.25)
    canvas.box(around((x, y), 92, 28), Box(palette.WELL, edge=edge))
    for index in range(len(Goal)):
        draw_star(canvas, (x + 23 * (index - 1), y), 20, index < progress.stars(room))
    color = palette.MONEY if chosen else palette.TEXT if is_open else palette.SECONDARY
    canvas.text(room.name, (x, y + 32), fonts.serif(21), color, "center", fit=184)
    game = wording.game_and_limit(room)
    canvas.text(game, (x, y + 56), fonts.regular(16), palette.SECONDARY, "center", fit=184)
