"""Rows, grids and forms."""

import pygame
import pytest
from pygame import FRect

from scenes.shell.scene import Scene
from scenes.widgets.action_bar import Offer
from scenes.widgets.form import Form
from scenes.widgets.layout import Boxed, Centered, Column, Drawn, Kept, Part, Row, Space, grid
from scenes.widgets.parts import Paragraph, Text

AREA = FRect(100, 100, 600, 300)


def areas(game, whole, *parts):
    placed = dict(whole.place(game.app.canvas, AREA))
    return [tuple(placed[part]) for part in parts]


def showing(game, content):
    scene = Scene(game.app)
    form = Form(scene.ui, lambda: content(form), AREA)
    scene.draw = form.draw
    game.app.stack.push(scene)
    game.step()
    return form


def test_parts_with_no_size_share_what_the_others_leave(game):
    fixed, one, two = Part().wide(100).tall(50), Part(), Part().share(2)
    row = Row(fixed, None, one, False, Space(20), two, gap=10)
    assert areas(game, row, fixed, one, two) == [
        (100, 225, 100, 50),
        (210, 100, 150, 300),
        (400, 100, 300, 300),
    ]
    inner = Part().wide(100).tall(40)
    assert areas(game, Centered(Boxed(inner, padding=(1, 2, 3, 4))), inner) == [(351, 229, 100, 40)]


def test_a_grids_last_row_keeps_to_the_columns(game):
    cells = [Part() for _ in range(4)]
    assert areas(game, grid(cells, 3, gap=0, down=3), cells[2], cells[3]) == [
        (500, 100, 200, 100),
        (100, 200, 200, 100),
    ]


def test_longer_words_and_larger_text_move_their_neighbors_but_never_push_them_out(game):
    def neighbor(words):
        beside, below = Part().wide(50), Part().tall(50)
        return areas(game, Row(Text(words), beside), beside)[0][0], areas(
            game, Column(Paragraph(words), below), below
        )[0][1]

    short, long = neighbor("Ante"), neighbor("Ante and bet")
    game.app.change_settings(larger_text=True)
    assert short[0] < long[0] < neighbor("Ante and bet")[0]
    assert neighbor("Ante and bet " * 99) == pytest.approx((AREA.right - 50, AREA.bottom - 50))


def test_a_control_that_is_left_out_goes_and_tab_follows_the_layout(game):
    order, pressed = ["One", "Two", "Three"], []
    showing(
        game,
        lambda form: Column(*(form.button(name, lambda name=name: pressed.append(name)) for name in order)),
    )
    top = game.control("One").area.center
    order[:] = "Three", "Two"
    game.look()
    game.press("tab", "enter")
    game.click_at(top)
    assert (game.labels(), pressed) == (order, ["Three", "Three"])


def test_a_field_follows_its_value_both_ways(game):
    value = ["Al"]
    showing(game, lambda form: form.field("Name", value[-1], value.append))
    game.type("Name", "Bea")
    assert value[-1] == "Bea"
    value.append("Cy")
    assert game.texts() == ["Cy"]


def test_a_large_button_that_changes_under_the_hand_ignores_the_press(game):
    name, pressed = ["Next"], []
    showing(game, lambda form: form.actions(Offer(name[0], "Enter", "#112233", lambda: pressed.extend(name))))
    game.tap("enter")
    name[0] = "Start"
    game.step(pygame.Event(pygame.WINDOWEXPOSED))
    game.tap("enter")
    assert pressed == ["Next"]
    game.press("enter")
    assert pressed == ["Next", "Start"]


def test_rows_scroll_and_a_new_subject_starts_at_the_top(game):
    subject = ["a"]
    showing(
        game,
        lambda form: form.scrolling("Rows", 9, 2, lambda row: Text(f"{subject[0]}{row}"), subject=subject[0]),
    )
    game.press("page down")
    assert game.texts() == ["a2", "a3"]
    subject[0] = "b"
    assert game.texts() == ["b0", "b1"]


def test_a_slider_is_dragged_where_the_form_has_put_it(game):
    value = [0]
    showing(game, lambda form: Column(form.slider("Size", range(11), value[-1], value.append)))
    area = game.control("Size").area
    game.step(
        game.pointer(pygame.MOUSEMOTION, area.center), game.pointer(pygame.MOUSEBUTTONDOWN, area.center)
    )
    game.wait(0.1)
    assert value[-1] == 5
    game.step(game.pointer(pygame.MOUSEMOTION, area.midright))
    game.wait(0.1)
    assert value[-1] == 10


def test_a_scroll_bar_is_dragged_where_the_form_has_put_it(game):
    showing(game, lambda form: form.scrolling("Rows", 9, 2, lambda row: Text(str(row))))
    top, bottom = (AREA.right - 8, AREA.top + 10), (AREA.right - 8, AREA.bottom)
    game.step(game.pointer(pygame.MOUSEMOTION, top), game.pointer(pygame.MOUSEBUTTONDOWN, top))
    game.step()
    game.step(game.pointer(pygame.MOUSEMOTION, bottom))
    game.wait(0.1)
    assert game.texts() == ["7", "8"]


def test_a_kept_part_is_painted_again_only_when_it_moves_or_is_replaced(game):
    canvas, painted = game.app.canvas, []
    part = Drawn(lambda canvas, area: painted.append(area))
    first, second, moved = Kept("place", part), Kept("place", part), AREA.move(5, 0)
    for kept, area in ((first, AREA), (first, AREA), (first, moved), (second, moved), (second, moved)):
        with canvas.frame():
            kept.draw(canvas, area)
    assert painted == [AREA, moved, moved]
