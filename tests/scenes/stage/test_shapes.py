import pygame
import pytest
from pygame import FRect

from game.layouts import CROSS
from scenes.stage.board import BoardShape
from scenes.stage.canvas import Canvas
from scenes.stage.shapes import PANEL, Box, box_slices, box_surface, ring


def blank(size):
    canvas = Canvas(pygame.Surface(size))
    canvas.surface.fill("white")
    return canvas


@pytest.mark.usefixtures("game")
@pytest.mark.parametrize("box", [PANEL, ring("#F5C04E", 20), Box("#33445580")])
@pytest.mark.parametrize("width", [700, 1023, 1024])
def test_a_large_box_in_slices_looks_like_the_whole_box(box, width):
    area, sliced, whole = FRect(30, 40, width, 300), blank((1600, 900)), blank((1600, 900))
    assert len(box_slices(box, width, 300, 1).pieces) > 2
    sliced.box(area, box, 0.8)
    whole.stamp(box_surface(box, width, 300, 1), area.center, 0.8)
    assert pygame.image.tobytes(sliced.surface, "RGB") == pygame.image.tobytes(whole.surface, "RGB")


@pytest.mark.usefixtures("game")
@pytest.mark.parametrize("size", [(1024, 576), (1920, 1200), (3840, 2160)])
def test_the_arms_of_the_cross_meet_without_a_seam(size):
    canvas = blank(size)
    BoardShape(CROSS, (800, 366)).draw_lines(canvas)
    points = [(800 + step / 4, 366) for step in range(-400, 400)]
    points += [(800, 366 + step / 4) for step in range(-400, 400)]
    assert len({tuple(canvas.surface.get_at(canvas.to_pixels(point))) for point in points}) == 1
