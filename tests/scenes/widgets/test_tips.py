import pygame
import pytest

from game.ranking import Category
from game.records.results import Game
from scenes.learn.scene import LearnScene
from scenes.stage.chrome import LEFT_BAND
from scenes.stage.preferences import Speed
from scenes.widgets.glossary import GLOSSARY
from scenes.widgets.tips import mentions, terms_in
from tests.scenes.tables import CROSS, HOLES, next_turn, rigged_table


def explained(game):
    on_screen = " ".join(game.texts())
    return [term for term, meaning in GLOSSARY.items() if meaning in on_screen]


def point_at(game, place):
    game.step(game.pointer(pygame.MOUSEMOTION, place))


def at_a_table(game):
    game.app.change_settings(speed=Speed.INSTANT)
    rigged_table(game, HOLES[:2], CROSS)
    next_turn(game)


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Walter bets $5. Priya raised, and you are All in.", ["bet", "raise", "all in"]),
        ("POT ODDS, a side pot, and the pot", ["pot odds", "side pot", "pot"]),
        ("Straight flush, Ace high", ["straight flush"]),
        ("High cards beat low cards, and a high card is no low", ["high card", "low"]),
        ("An ace is high, or low. A semi-bluff is not for value", ["semi-bluff", "for value"]),
        ("Raising with unsuited face cards", ["raise", "offsuit", "face card"]),
        ("Betting on one hole card in High-low", ["bet", "hole cards", "high-low"]),
        ("Priya called Declare, better than a spot of potluck", ["declare"]),
    ],
)
def test_terms_are_found_in_any_form_and_only_as_whole_words(text, terms):
    assert [term for term, _, _ in terms_in(text)] == terms


def test_every_action_and_hand_is_a_term():
    assert {"call", "check", "raise", "fold", "pot", *(each.label for each in Category)} <= GLOSSARY.keys()


def test_any_term_explains_itself_once_the_pointer_rests_on_it_but_not_on_a_button_with_a_key(game):
    at_a_table(game)
    found = {each.term: each.area for each in mentions(game.look(), pygame.FRect(0, 0, 1600, 900))}
    point_at(game, found["ante"].center)
    assert explained(game) == []
    game.wait(0.6)
    assert explained(game) == ["ante"]
    point_at(game, found["fold"].center)
    game.wait(0.6)
    assert explained(game) == []


def test_a_click_opens_no_tip_and_the_coach_s_tips_keep_off_the_players(game):
    at_a_table(game)
    game.click("Hint")
    game.until(lambda: game.offers("Pot odds"))
    game.wait(1)
    assert explained(game) == []
    word = game.control("Pot odds").area
    game.click_at(word.center)
    game.wait(1)
    assert explained(game) == []
    point_at(game, word.move(20, 0).center)
    assert explained(game) == ["pot odds"]
    assert min(where.top for text, where in game.look().written if text == "Pot odds") > LEFT_BAND.top


def test_the_keyboard_steps_through_a_lesson_s_terms(game):
    game.app.change_settings(speed=Speed.INSTANT)
    game.app.stack.push(LearnScene(game.app, Game.HOME))
    game.until(lambda: game.offers("Next"))
    game.look()
    game.press("tab", "tab")
    assert explained(game) == ["ante"]
    game.press("right")
    assert explained(game) == ["pot"]
