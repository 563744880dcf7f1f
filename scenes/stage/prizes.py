"""The Circuit's artwork: its rooms, its stars and the card backs to be won."""

import pygame
from pygame import FRect

from scenes.stage import art, palette
from scenes.stage.cache import per_size
from scenes.stage.canvas import Canvas, Point, around
from scenes.stage.shapes import Box, box_surface

_LOCKED_SHADE = (143, 143, 143)


@per_size(24)
def _rounded(room: str, width: int, height: int, radius: float, locked: bool) -> pygame.Surface:
    image = art.picture(f"rooms/{room}", width, height).copy()
    if locked:
        gray = pygame.transform.grayscale(image)
        gray.set_alpha(128)
        image.blit(gray)
        image.fill(_LOCKED_SHADE, special_flags=pygame.BLEND_RGB_MULT)
    mask = box_surface(Box(palette.WHITE, radius=radius), width, height, 1)
    image.blit(mask, mask.get_rect(center=image.get_rect().center), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def draw_room_picture(canvas: Canvas, room: str, area: FRect, radius: float, *, locked: bool = False) -> None:
    """`area` is 8 by 5."""
    size = canvas.pixels(area.w), canvas.pixels(area.h)
    canvas.stamp(_rounded(room, *size, radius * canvas.scale, locked), area.center)
    canvas.box(area, Box(radius=radius, edge=palette.faded(palette.BRASS, 0.35)))


def draw_star(canvas: Canvas, center: Point, size: float, earned: bool) -> None:
    canvas.picture("star" if earned else "star-unearned", around(center, size, size))


def draw_back(canvas: Canvas, room: str, area: FRect) -> None:
    """With no room, the house's own."""
    canvas.picture(f"backs/{room}" if room else "back", area)


def felt_swatch(room: str) -> Box:
    light, _, dark = palette.FELTS.get(room, palette.GREEN_FELT)
    return Box(light, palette.mixed(light, dark, 0.7), 14, palette.DARK_BRASS, 2)
