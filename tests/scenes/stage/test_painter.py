import random
from functools import partial

import pygame
import pytest

from scenes.stage.canvas import Canvas
from scenes.stage.painter import Painter

SIZE = (200, 120)


def tile(size, color):
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(color)
    return image


def stroke(image, x, y, alpha, clip):
    return image, (x, y, *image.size), alpha, clip


def paint(painter, strokes):
    painter.show([stroke(*each) for each in strokes])


def test_any_run_of_frames_looks_as_if_each_were_painted_afresh():
    rng = random.Random(1)
    images = [tile((rng.randint(1, 30), rng.randint(1, 30)), rng.choices(range(256), k=4)) for _ in range(9)]
    backdrop = (tile(SIZE, "darkgreen"), 0, 0, 255, None)

    def any_stroke():
        clip = rng.choice([None, None, (40, 20, 90, 60)])
        return rng.choice(images), rng.randint(-20, 210), rng.randint(-20, 130), rng.choice([90, 255]), clip

    window, strokes = pygame.Surface(SIZE), [any_stroke() for _ in range(40)]
    painter = Painter(window)
    for _ in range(400):
        for _ in range(rng.choice([0, 1, 1, 3, 30])):
            # Something new, a repeat of something, or a change of order.
            gone = strokes.pop(rng.randrange(40))
            strokes.insert(rng.randrange(40), rng.choice([*[any_stroke()] * 20, rng.choice(strokes), gone]))
        if rng.random() < 0.05:
            painter.paint_over([stroke(*any_stroke())])
        paint(painter, [backdrop, *strokes])
        afresh = pygame.Surface(SIZE)
        paint(Painter(afresh), [backdrop, *strokes])
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(afresh, "RGB")


def test_a_change_of_order_repaints_only_what_moved_in_it():
    window = pygame.Surface(SIZE)
    painter, backdrop = Painter(window), (tile(SIZE, "blue"), 0, 0, 255, None)
    red, green = ((tile((9, 9), color), 0, 0, 255, None) for color in ("red", "green"))
    paint(painter, [backdrop, red, green])
    window.set_at((100, 100), "white")
    paint(painter, [backdrop, green, red])
    assert [window.get_at((0, 0)), window.get_at((100, 100))] == [pygame.Color("red"), pygame.Color("white")]


def test_only_what_changed_is_painted():
    window = pygame.Surface(SIZE)
    painter, backdrop, chip = Painter(window), (tile(SIZE, "blue"), 0, 0, 255, None), tile((9, 9), "red")
    paint(painter, [backdrop, (chip, 0, 0, 255, None)])
    window.set_at((100, 100), "white")
    paint(painter, [backdrop, (chip, 20, 0, 255, None)])
    seen = [window.get_at(point) for point in ((0, 0), (20, 0), (100, 100))]
    assert seen == [pygame.Color(name) for name in ("blue", "red", "white")]


def test_many_scattered_changes_leave_what_lies_between_them_alone():
    window = pygame.Surface((1600, 900))
    painter, spark = Painter(window), tile((9, 9), "red")
    backdrop = (tile(window.size, "blue"), 0, 0, 255, None)
    paint(painter, [backdrop])
    window.set_at((850, 450), "white")
    sparks = [(spark, x, y, 255, None) for x in range(0, 1600, 200) for y in range(0, 900, 200)]
    paint(painter, [backdrop, *sparks])
    assert [window.get_at((800, 400)), window.get_at((850, 450))] == [*map(pygame.Color, ("red", "white"))]


def test_a_frame_that_fails_paints_nothing():
    canvas = Canvas(pygame.Surface(SIZE))
    with pytest.raises(ZeroDivisionError), canvas.frame():
        [canvas.stamp(tile(SIZE, "red"), (0 // divisor, 0)) for divisor in (1, 0)]
    assert canvas.surface.get_at((0, 0)) == pygame.Color("black")


def test_parts_kept_for_screens_that_have_closed_do_not_pile_up():
    canvas, drawn = Canvas(pygame.Surface(SIZE)), []
    for slots in ((0,), (0,), range(1, 1000), (0,)):
        with canvas.frame():
            for slot in slots:
                canvas.keep(slot, "the same", partial(drawn.append, slot))
    assert drawn.count(0) == 2


def test_many_small_changes_repaint_no_more_than_the_space_that_they_span():
    painter, backdrop = Painter(pygame.Surface(SIZE)), (tile(SIZE, "blue"), 0, 0, 255, None)
    dot = tile((4, 4), "red")
    paint(painter, [backdrop])
    paint(painter, [backdrop, *((dot, x, y, 255, None) for x in (10, 30, 50) for y in (20, 40))])
    assert painter.changed == [pygame.Rect(10, 20, 44, 24)]
