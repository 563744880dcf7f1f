"""The lobby's table, with a large face for each seat."""

import io
import math
from typing import NamedTuple

import pygame
from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.cache import per_size
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.plate import PLATE, draw_avatar
from scenes.stage.room import Light, TableShape
from scenes.stage.shapes import Box, ring

CENTER = 1070, 410
_FELT = ("#1D704E", *palette.GREEN_FELT[1:])  # darker in the middle, where there are words
TABLE = TableShape(CENTER, 850, 460, Light(CENTER, (470, 270), _FELT), betting_line=False)
SPOTS = (1070, 610), (846, 594), (680, 402), (846, 212), (1070, 200), (1294, 212), (1460, 402), (1294, 594)
_FACE, _DASH = 114, 6


class LobbySeat(NamedTuple):
    name: str
    face: int
    status: str
    color: str = palette.SECONDARY
    has_phone: bool = False
    is_waiting: bool = False


def reach(spot: Point) -> FRect:
    return FRect(spot[0] - 92, spot[1] - _FACE / 2, 184, _FACE + 61)


def draw_seat(canvas: Canvas, seat: LobbySeat, spot: Point) -> None:
    plate = around((spot[0], spot[1] + 80), 184, 76)
    draw_avatar(canvas, seat.face, spot, _FACE, 0.55 * seat.is_waiting)
    stands_out = seat.color != palette.SECONDARY and not seat.is_waiting
    if seat.is_waiting:
        _draw_dashes(canvas, around(spot, _FACE + 12, _FACE + 12), seat.color, _FACE, 3)
    elif stands_out:
        canvas.box(around(spot, _FACE, _FACE), ring(seat.color, _FACE / 2, 3, 0.4))
    canvas.box(plate, PLATE._replace(radius=16))
    if seat.is_waiting:
        _draw_dashes(canvas, plate, seat.color, 16, 2)
    elif stands_out:
        canvas.box(plate, Box(radius=16, edge=seat.color, edge_width=2))
    canvas.label(seat.name, (plate.centerx, plate.top + 25), fonts.semibold(27), align="center", fit=168)
    at = plate.centerx + 11 * seat.has_phone, plate.top + 57
    status = canvas.text(seat.status, at, fonts.semibold(20), seat.color, "center", fit=146)
    if seat.has_phone:
        canvas.icon("phone", (status.left - 14, at[1]), 21, seat.color)


def draw_open_seat(canvas: Canvas, spot: Point, *, can_fill: bool) -> None:
    canvas.box(around(spot, 96, 96), Box("#171514E0"))
    _draw_dashes(canvas, around(spot, 96, 96), palette.FOLDED, 48, 2)
    if can_fill:
        canvas.icon("plus", spot, 30, palette.SECONDARY)
    box = Box("#171514", edge="#FFFFFF22")
    canvas.pill("Open seat", (spot[0], spot[1] + 60), box, palette.SECONDARY, fonts.semibold(21))


def _draw_dashes(canvas: Canvas, area: FRect, color: str, radius: float, thickness: float) -> None:
    pixels = canvas.pixels(area.w), canvas.pixels(area.h)
    canvas.stamp(_dashed_edge(area.size, pixels, color, radius, thickness), area.center)


@per_size(4)
def _dashed_edge(
    size: Point, pixels: tuple[int, int], color: str, radius: float, thickness: float
) -> pygame.Surface:
    width, height = size[0] - thickness, size[1] - thickness
    radius = min(radius, height / 2)
    length = 2 * (width + height) - (8 - math.tau) * radius
    dash = length / round(length / _DASH / 2) / 2  # so that the last gap meets the first dash
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<rect x="{thickness / 2}" y="{thickness / 2}" width="{width}" height="{height}" rx="{radius}" '
        f'fill="none" stroke="{color}" stroke-width="{thickness}" stroke-dasharray="{dash} {dash}"/></svg>'
    )
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), pixels)
