"""The artwork, drawn crisp at any size."""

import io
from typing import NamedTuple

import pygame

from assets import FOLDER
from scenes.stage.cache import per_size
from scenes.stage.deadline import can_wait

_SMOOTH_ENOUGH = 200  # pixels wide; smaller pictures are drawn at twice their size and reduced


class Picture(NamedTuple):
    name: str
    width: int
    height: int


@can_wait
def render(name: str, width: int, height: int, tint: str | None = None) -> pygame.Surface:
    """`art/<name>.svg` at this size in pixels, all in the color `tint` if one is given."""
    times = 1 if width > _SMOOTH_ENOUGH else 2
    size = (width * times, height * times)
    # The loader can come back a pixel over, and scaling that away would blur: the blit crops it.
    source = io.BytesIO((FOLDER / "art" / f"{name}.svg").read_bytes())
    surface = pygame.Surface(size, pygame.SRCALPHA).convert_alpha()
    surface.blit(pygame.image.load_sized_svg(source, size).convert_alpha())
    if times > 1:
        surface = pygame.transform.smoothscale(surface.premul_alpha(), (width, height))
        _unmultiply(surface)
    if tint:
        surface.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


picture = per_size(512)(render)


def _unmultiply(surface: pygame.Surface) -> None:
    """Undo `premul_alpha`, which kept the clear black around a picture from darkening its edge."""
    alpha = pygame.surfarray.pixels_alpha(surface)
    colors = pygame.surfarray.pixels3d(surface)
    edge = (alpha > 0) & (alpha < 255)
    colors[edge] = (colors[edge] * (255 / alpha[edge])[:, None]).clip(0, 255)
