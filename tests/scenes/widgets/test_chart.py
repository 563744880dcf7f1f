import pygame
import pytest
from pygame import FRect

from scenes.stage.canvas import around
from scenes.widgets import chart
from scenes.widgets.chart import Series, draw_chart, round_step

AREA = FRect(100, 100, 1000, 300)
RED = "#FF0000"


@pytest.fixture
def canvas(game):
    canvas = game.look()
    canvas.surface.fill("black")
    canvas.written.clear()
    return canvas


@pytest.mark.parametrize(("span", "step"), [(0, 1), (5, 1), (6, 2), (11, 5), (26, 10), (100_000, 20_000)])
def test_steps_are_round(span, step):
    assert round_step(span, 5) == step


def test_a_line_passes_through_its_points_between_round_ticks(canvas):
    plot = draw_chart(canvas, AREA, [Series([(0, 0), (3, -130), (6, 240)], RED, "end")], str, "hands")
    assert [text for text, _ in canvas.written] == ["-100", "0", "100", "200", *"0123456", "hands", "end"]
    on_the_line, beside_it = (canvas.surface.get_at(canvas.to_pixels(plot.at(x, 55))) for x in (4.5, 1))
    assert on_the_line.r > 150
    assert beside_it == pygame.Color("black")


@pytest.mark.parametrize("points", [[(0, 0)], [(0, 0), (1, 0)], [(1, 5), (100_000, -(10**8))]])
def test_labels_stay_inside_and_apart(canvas, points):
    series = [Series(points, RED, "one", filled=True), Series(points, RED, "other", dashed=True)]
    draw_chart(canvas, AREA, series, str, "hands")
    areas = [area for _, area in canvas.written]
    assert all(AREA.inflate(4, 40).contains(area) for area in areas)
    assert all(len(area.collidelistall(areas)) == 1 for area in areas)


def test_a_mark_stays_clear_of_a_line_that_ends_at_the_bottom(canvas, monkeypatch):
    marks = []
    monkeypatch.setattr(chart, "draw_diamond", lambda _, center: marks.append(around(center, 15, 15)))
    plot = draw_chart(canvas, AREA, [Series([(0, 0), (1, -94)], RED, "end")], str, "hands", marks=[1])
    assert "hand" in [text for text, _ in canvas.written]
    assert marks[0].top >= plot.at(1, -94)[1] + 10
    assert marks[0].collidelist([area.inflate(0, -6) for _, area in canvas.written]) == -1
