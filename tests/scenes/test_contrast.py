"""Text on the real screens meets WCAG's 4.5:1."""

import pytest
from pygame import FRect

from game.records.results import Game
from scenes.learn.scene import LearnScene
from scenes.stage import fonts, palette
from scenes.stage.preferences import Speed
from tests.scenes.contrast import contrast, faint_texts


@pytest.fixture
def game(new_game):
    game = new_game(size=(1024, 576))
    game.app.change_settings(speed=Speed.INSTANT)
    return game


def test_the_measure_agrees_with_wcag_and_finds_faint_text(game):
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)

    def draw(canvas):
        canvas.bar(FRect(0, 0, 1600, 900), palette.WHITE)
        canvas.text("passes", (700, 40), fonts.BODY, "#767676")
        canvas.text("fails", (700, 80), fonts.BODY, "#777777")

    game.scene.draw = draw
    assert faint_texts(game) == {"fails": 4.48}


def test_every_page_of_help(game):
    game.click("How to play")
    faint = {}
    for label in game.labels()[:-1]:
        if label == "Showdown":  # a term on the first page, and no page itself
            continue
        game.click(label)
        faint |= faint_texts(game)
    assert faint == {}


@pytest.mark.parametrize("kind", Game)
def test_both_stages_from_deal_to_payout(game, kind):
    game.app.stack.push(LearnScene(game.app, kind))
    faint = faint_texts(game)
    while not game.offers("Done"):
        game.click(game.labels()[0])
        faint |= faint_texts(game)
    assert faint == {}
