"""The lobby's table, with a large face for each seat."""

from typing import NamedTuple

from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.plate import PLATE, draw_avatar
from scenes.stage.room import Light, Table
from scenes.stage.shapes import Box, ring

CENTER = 1070, 410
_FELT = ("#1D704E", *palette.GREEN_FELT[1:])  # darker in the middle, where there are words
TABLE = Table(CENTER, 850, 460, Light(CENTER, (470, 270), _FELT), betting_line=False)
SPOTS = (1070, 610), (846, 594), (680, 402), (846, 212), (1070, 200), (1294, 212), (1460, 402), (1294, 594)
_FACE = 114


class Seat(NamedTuple):
    name: str
    face: int
    status: str
    color: str = palette.SECONDARY
    has_phone: bool = False
    is_waiting: bool = False


def reach(spot: Point) -> FRect:
    return FRect(spot[0] - 92, spot[1] - _FACE / 2, 184, _FACE + 54)


def draw_seat(canvas: Canvas, seat: Seat, spot: Point) -> None:
    plate = around((spot[0], spot[1] + 76), 184, 68)
    draw_avatar(canvas, seat.face, spot, _FACE, 0.55 * seat.is_waiting)
    stands_out = seat.color != palette.SECONDARY
    if stands_out:
        canvas.box(around(spot, _FACE, _FACE), ring(seat.color, _FACE / 2, 3, 0.4))
    canvas.box(plate, PLATE._replace(radius=16))
    if stands_out:
        canvas.box(plate, Box(radius=16, edge=seat.color, edge_width=2))
    canvas.label(seat.name, (plate.centerx, plate.top + 21), fonts.semibold(27), align="center", fit=168)
    at = plate.centerx + 11 * seat.has_phone, plate.top + 49
    status = canvas.text(seat.status, at, fonts.semibold(20), seat.color, "center", fit=146)
    if seat.has_phone:
        canvas.icon("phone", (status.left - 14, at[1]), 21, seat.color)


def draw_open_seat(canvas: Canvas, spot: Point, *, can_fill: bool) -> None:
    canvas.box(around(spot, 96, 96), Box("#171514E0", edge="#FFFFFF40", edge_width=2))
    if can_fill:
        canvas.icon("plus", spot, 30, palette.SECONDARY)
    box = Box("#171514", edge="#FFFFFF22")
    canvas.pill("Open seat", (spot[0], spot[1] + 60), box, palette.SECONDARY, fonts.semibold(21))
