"""Backdrops: the lamplit room, and a table of felt, walnut and leather in it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.play.decor import Decor
from scenes.stage import art, palette
from scenes.stage.cache import LargeCache
from scenes.stage.canvas import Canvas, Point
from scenes.stage.painter import opaque_surface
from scenes.stage.shapes import Floats, depth_inside, surface_of

# The rail in cross-section: depth from its outer edge, and the color there.
_RAIL = (
    (-44, "#00000000"),
    (-16, "#00000038"),
    (-0.6, "#000000A0"),
    (0.6, "#1A100D"),
    (4, "#2A1A15"),
    (11, "#5B3D30"),
    (14, "#624334"),
    (21, "#3A251D"),
    (29, "#22140F"),
    (31, "#120A07"),
    (32.5, "#5B2F18"),
    (39, "#96582B"),
    (44.5, "#6B381B"),
    (45.5, "#E3B95F"),
    (47.3, "#D2A650"),
    (48.3, "#00000090"),
    (58, "#00000040"),
    (84, "#00000000"),
    (110, "#F6DC9A00"),
    (111, "#F6DC9A2A"),
    (112, "#F6DC9A2A"),
    (113, "#F6DC9A00"),
)
_FELT_DEPTH, _STITCH_DEPTH, _STITCH_LENGTH = 40, 22, 12
_SAMPLES_PER_UNIT = 8
_SCENERY_ALPHA = 46
_BAND = 32  # rows

Pixels = NDArray[np.uint8]


class Light(NamedTuple):
    center: Point
    reach: Point
    colors: tuple[str, str, str]


class TableShape(NamedTuple):
    """A table with round ends, measured to the outside of its rail."""

    center: Point
    width: float
    height: float
    felt: Light
    betting_line: bool = True
    room: str = ""  # of the Circuit, dimly seen behind it

    def dressed(self, decor: Decor) -> "TableShape":
        return _dressed(self, decor.felt, decor.room)


@lru_cache(16)
def _dressed(table: TableShape, felt: str, room: str) -> TableShape:
    colors = palette.FELTS.get(felt, table.felt.colors)
    return table._replace(felt=table.felt._replace(colors=colors), room=room)


_LAMP = Light((800, 340), (1050, 720), palette.ROOM)


def draw_room(canvas: Canvas, table: TableShape | None = None) -> None:
    canvas.cover(backdrop(canvas.surface.size, table and table.dressed(canvas.decor)))


def drop_spare_backdrop() -> None:
    """At a table, whose cards need the memory. Under any other screen, the table waits to come back."""
    if any(isinstance(each, TableShape) for each in backdrop.latest):
        backdrop.keep_latest(1)


def _backdrop(size: tuple[int, int], table: TableShape | None) -> pygame.Surface:
    """Made in bands, so that nothing else of the window's size is needed."""
    canvas = Canvas(surface := opaque_surface(size))
    xs = (np.arange(size[0], dtype=np.float32) + np.float32(0.5 - canvas.left)) / np.float32(canvas.scale)
    ys = (np.arange(size[1], dtype=np.float32) + np.float32(0.5 - canvas.top)) / np.float32(canvas.scale)
    lamp = _lit(_LAMP, xs, ys)
    for top in range(0, len(ys), _BAND):
        surface.blit(_band_of(lamp, top, len(xs)), (0, top))
    if table and table.room:
        _draw_scenery(surface, table.room)
    if table:
        _draw_table(surface, table, xs, ys)
    _add_grain(surface)
    return surface


backdrop = LargeCache(_backdrop, 2)


def _lit(light: Light, xs: Floats, ys: Floats) -> pygame.Surface:
    """A pool of light, with every row but few columns. It is smooth, so it is computed coarsely."""
    across = (np.linspace(xs[0], xs[-1], 160) - light.center[0]) / light.reach[0]
    down = (np.linspace(ys[0], ys[-1], 90) - light.center[1]) / light.reach[1]
    coarse = _blend(np.hypot(across[None, :], down[:, None]), (0, 0.55, 1), light.colors)
    return pygame.transform.smoothscale(surface_of(coarse), (len(across), len(ys)))


def _band_of(light: pygame.Surface, top: int, width: int) -> pygame.Surface:
    rows = light.subsurface(0, top, light.width, min(_BAND, light.height - top))
    return pygame.transform.smoothscale(rows, (width, rows.height))


def _draw_scenery(surface: pygame.Surface, room: str) -> None:
    blurred = pygame.transform.gaussian_blur(art.picture(f"rooms/{room}", 320, 200), 1)
    rows = pygame.transform.smoothscale(blurred, (blurred.width, surface.height))
    for top in range(0, surface.height, _BAND):
        band = _band_of(rows, top, surface.width)
        band.set_alpha(_SCENERY_ALPHA)
        surface.blit(band, (0, top))


def _blend(values: Floats, stops: tuple[float, ...], colors: tuple[str, ...]) -> Pixels:
    channels = np.array([tuple(pygame.Color(color)) for color in colors]).T
    return np.stack([np.interp(values, stops, channel) for channel in channels], -1).round().astype(np.uint8)


def _draw_table(surface: pygame.Surface, table: TableShape, xs: Floats, ys: Floats) -> None:
    stops, colors = zip(*(_RAIL if table.betting_line else _RAIL[:-4]), strict=True)
    depths = np.arange(stops[0], stops[-1] + 1, 1 / _SAMPLES_PER_UNIT, dtype=np.float32)
    section, felt = _blend(depths, stops, colors), _lit(table.felt, xs, ys)
    xs, ys = xs - np.float32(table.center[0]), ys - np.float32(table.center[1])
    for top in range(0, len(ys), _BAND):
        band = ys[top : top + _BAND]
        if np.abs(band).min() > table.height / 2 - stops[0]:
            continue
        depth = depth_inside(xs, band, table.width, table.height, table.height / 2)
        cloth = _band_of(felt, top, len(xs))
        pygame.surfarray.pixels_alpha(cloth)[...] = (depth > _FELT_DEPTH).T * np.uint8(255)
        surface.blit(cloth, (0, top))
        surface.blit(_rail(table, section, depth, xs, band), (0, top))


def _rail(table: TableShape, section: Pixels, depth: Floats, xs: Floats, ys: Floats) -> pygame.Surface:
    samples = ((depth - _RAIL[0][0]) * _SAMPLES_PER_UNIT).astype(np.int32)
    rail = section.view(np.uint32).ravel().take(samples, mode="clip").view(np.uint8).reshape(*depth.shape, 4)

    radius = table.height / 2
    rows, columns = np.divmod(np.flatnonzero(np.abs(depth - _STITCH_DEPTH) < 1.2), len(xs))
    straight = np.minimum(np.abs(xs[columns]), table.width / 2 - radius)
    along = straight + radius * np.arctan2(np.abs(xs[columns]) - straight, np.abs(ys[rows]))
    thread = (along % _STITCH_LENGTH < 7) * (1.2 - np.abs(depth[rows, columns] - _STITCH_DEPTH))
    rail[rows, columns, :3] += (thread[:, None] * (52, 44, 36)).astype(np.uint8)
    return surface_of(rail)


def _add_grain(surface: pygame.Surface) -> None:
    """A little noise reads as cloth, and hides the bands in dark gradients."""
    side = 256
    noise = np.random.default_rng(0).integers(0, 4, (side, side, 1), np.uint8)
    pygame.surfarray.blit_array(tile := opaque_surface((side, side)), noise.repeat(3, axis=2))
    for x in range(0, surface.width, side):
        for y in range(0, surface.height, side):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)
