"""Smooth rounded boxes, pills and circles, with gradients, edges, shadows and glows."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from scenes.stage import palette
from scenes.stage.cache import per_size
from scenes.stage.deadline import can_wait
from scenes.stage.palette import faded

Floats = NDArray[np.float32]
PILL = 999.0
_LARGE, _BAND, _STRIP = 40_000, 12_000, 6_000  # pixels
_NARROWEST_STRIP = 32


class Box(NamedTuple):
    """How a rounded box looks. Lengths are in design units."""

    fill: str | None = None
    fill_to: str | None = None  # the color at the bottom
    radius: float = PILL
    edge: str | None = None
    edge_width: float = 1.0
    halo: str | None = None  # a shadow if dark, a glow if bright
    blur: float = 0
    drop: float = 0


PANEL = Box(palette.PANEL_TOP, palette.PANEL_BOTTOM, 14, faded(palette.BRASS, 0.22), 1, "#00000073", 10, 6)
WELL = Box(palette.WELL, radius=11, edge="#FFFFFF1A")
STRIPE = Box("#FFFFFF0A", radius=9)
BRASS_TILE = Box("#F1D083", "#D3A246", 12, palette.MONEY, 1, faded(palette.BRASS, 0.3), 10)
DARK_TILE = Box("#302B27", "#221F1D", 12, faded(palette.BRASS, 0.22))
FELT = Box("#1B6B4A", "#135238", 12, faded(palette.BRASS, 0.5))


def ring(color: str, radius: float, width: float = 3, glow: float = 0.55) -> Box:
    return Box(None, None, radius, color, width, faded(color, glow), 7)


def depth_inside(xs: Floats, ys: Floats, width: float, height: float, radius: float) -> Floats:
    """How far each point of a grid lies inside a rounded box centered on zero. Negative is outside."""
    past_x = (np.abs(xs) - np.float32(width / 2 - radius))[None, :]
    past_y = (np.abs(ys) - np.float32(height / 2 - radius))[:, None]
    outside = np.sqrt(np.maximum(past_x, 0) ** 2 + np.maximum(past_y, 0) ** 2)
    depth: Floats = np.float32(radius) - outside - np.minimum(np.maximum(past_x, past_y), 0)
    return depth


def surface_of(pixels: NDArray[np.uint8]) -> pygame.Surface:
    """A surface from rows of RGBA pixels."""
    height, width = pixels.shape[:2]
    return pygame.image.frombuffer(np.ascontiguousarray(pixels).data, (width, height), "RGBA").convert_alpha()


@lru_cache(256)
def _premultiplied(color: str | None) -> Floats:
    rgba = np.array(pygame.Color(color or "#00000000"), np.float32) / np.float32(255)
    rgba[:3] *= rgba[3]
    return rgba


class Slices(NamedTuple):
    """Images that lie side by side, each with its distance from the left."""

    width: int
    height: int
    pieces: tuple[tuple[pygame.Surface, int], ...]


@per_size(224)
@can_wait
def box_slices(box: Box, width: int, height: int, scale: float) -> Slices:
    """A large box repeats one strip between its ends, because whole panels would fill the memory."""
    ends = 2 * (math.ceil(min(box.radius * scale, height / 2) + box.edge_width * scale) + _margin(box, scale))
    step = max(_NARROWEST_STRIP, _STRIP // height)
    repeats = max(0, (width - ends) // step - 1) if width * height > _LARGE else 0
    image = box_surface(box, width - repeats * step, height, scale)
    if not repeats:
        return Slices(*image.size, ((image, 0),))
    cut, tall = image.width // 2 - step // 2, image.height
    strip = image.subsurface(cut, 0, step, tall)
    pieces = (
        (image.subsurface(0, 0, cut, tall), 0),
        *((strip, cut + index * step) for index in range(repeats)),
        (image.subsurface(cut, 0, image.width - cut, tall), cut + repeats * step),
    )
    return Slices(image.width + repeats * step, tall, pieces)


def _radius(box: Box, width: int, height: int, scale: float) -> float:
    return min(box.radius * scale, width / 2, height / 2)


def _margin(box: Box, scale: float) -> int:
    return math.ceil((2 * box.blur + box.drop) * scale) + 1


def box_surface(box: Box, width: int, height: int, scale: float) -> pygame.Surface:
    """The box, centered in a surface with room for its halo."""
    margin, radius = _margin(box, scale), _radius(box, width, height, scale)
    curved = math.ceil(max(radius + box.edge_width * scale, box.drop * scale)) + 1
    end = _left_end(box, min(width, 2 * curved + 2), height, scale)
    # Its last column is repeated to the center, and the rest is a mirror.
    from_left = np.arange(width + 2 * margin)
    return surface_of(end.take(np.minimum(from_left, from_left[::-1]), axis=1, mode="clip").view(np.uint8))


@per_size(64)
def _left_end(box: Box, width: int, height: int, scale: float) -> NDArray[np.uint32]:
    """Labels of one kind share it, whatever their length."""
    margin = _margin(box, scale)
    xs = np.arange((width + 1) // 2 + margin, dtype=np.float32) - np.float32(width / 2 + margin - 0.5)
    ys = np.arange(height + 2 * margin, dtype=np.float32) - np.float32(margin + height / 2 - 0.5)
    # In bands, because memory for large working arrays takes longer to get than to fill.
    rows = max(1, _BAND // len(xs))
    bands = (_colors(box, xs, ys[top : top + rows], width, height, scale) for top in range(0, len(ys), rows))
    return np.concatenate(list(bands)).view(np.uint32)


def _colors(box: Box, xs: Floats, ys: Floats, width: int, height: int, scale: float) -> NDArray[np.uint8]:
    """RGBA at each point of a grid. Each is a mix of three paints: the fill, the edge and the halo."""
    radius = _radius(box, width, height, scale)
    depth = depth_inside(xs, ys, width, height, radius)
    inside = np.clip(depth + 0.5, 0, 1)
    paints, shares = np.empty((len(ys), 3, 4), np.float32), np.zeros((*depth.shape, 3), np.float32)
    top, bottom = _premultiplied(box.fill), _premultiplied(box.fill and (box.fill_to or box.fill))
    paints[:, 0] = top + (bottom - top) * np.clip(ys / height + 0.5, 0, 1)[:, None]
    paints[:, 1:] = _premultiplied(box.edge), _premultiplied(box.halo)
    if box.edge:
        shares[..., 1] = inside * np.clip(max(1, box.edge_width * scale) + 0.5 - depth, 0, 1)
    shares[..., 0] = inside - shares[..., 1] * paints[0, 1, 3]
    if box.halo:
        cast = depth_inside(xs, ys - np.float32(box.drop * scale), width, height, radius)
        fall = np.clip(cast / (4 * box.blur * scale) + 0.5, 0, 1)
        shares[..., 2] = fall * fall * (3 - 2 * fall) * (1 - inside)
    color = shares @ paints
    alpha = np.maximum(color[..., 3], 1e-4)
    for channel in range(3):
        color[..., channel] /= alpha
    color *= 255
    color += 0.5
    colors: NDArray[np.uint8] = color.astype(np.uint8)
    return colors
