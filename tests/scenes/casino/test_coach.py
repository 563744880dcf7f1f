import pytest

from game.casino import Bet, Choice
from game.records.results import Game
from scenes.shell.dialog import Dialog
from scenes.stage.preferences import CoachMode
from scenes.tables.casino import bets_panel
from tests.scenes.casino.playing import NOTHING, play, screen, sit_down

# The Down decision of NOTHING, at $5 antes.
VALUES = {"−$15.00", "−$8.22", "−$10.04"}


@pytest.fixture
def table(game, decks):
    decks(NOTHING)
    return sit_down(game)


def ringed(game):
    return [button.label for button in game.scene.bar.buttons if button.usable and button.offer.ringed]


def test_a_hint_shows_each_value_for_one_decision(game, table):
    play(game, "space 1")
    assert "Coach" not in game.texts(bets_panel.AREA)
    game.press("h")
    assert VALUES | {"Bet 1× ($5)"} <= set(game.texts(bets_panel.AREA))
    assert table.advice.reason in screen(game, bets_panel.AREA)
    assert ringed(game) == ["1×  $5"]
    play(game, "1")
    assert "Coach" not in game.texts(bets_panel.AREA)
    assert ringed(game) == []


def test_always_needs_no_asking_and_gives_way_to_the_result(game, table):
    game.click("Always")
    assert game.app.settings.casino_coach is CoachMode.ALWAYS
    play(game, "space 1")
    assert set(game.texts(bets_panel.AREA)) >= VALUES
    play(game, "1 f")
    assert "Net result" in game.texts(bets_panel.AREA)


def test_off_says_nothing_but_still_grades(game, table):
    game.click("Off")
    play(game, "space 1 h")
    assert not VALUES & set(game.texts())
    play(game, "f")
    assert "Mistake" not in screen(game)
    down = game.club.history(Game.CASINO).accuracy()[Bet.DOWN]
    assert (down.decisions, down.correct, down.cost) == (1, 0, 678)
    # The hand lost $15. Perfect play loses 43 cents, and the fold gave up $6.78 more.
    assert game.club.history(Game.CASINO).coaching().luck == -1500 + 43 + 678


def test_a_warning_gives_the_cost_and_a_chance_to_rethink(game, table):
    game.click("Warn")
    play(game, "space 1 f")
    assert "Folding costs $6.78 on average" in game.texts()
    game.press("enter")
    assert table.steps[-1].after.choices == (Choice.ONE,)
    assert set(game.texts(bets_panel.AREA)) >= VALUES
    play(game, "1 3")
    assert isinstance(game.scene, Dialog)
    game.press("y")
    assert table.steps[-1].after.choices == (Choice.ONE, Choice.ONE, Choice.THREE)


def test_the_end_of_a_hand_names_its_costliest_decision(game, table):
    play(game, "space 1 f")
    assert "Down fold: Mistake, costs $6.78 · Best: Bet 1×" in game.texts()


def test_the_coach_says_when_the_bankroll_rules_out_the_best_bet(game, table, decks):
    decks("Ah Ad 7c 4d 2s Kc 3d")
    game.press("delete")
    game.click("$100 chip")
    play(game, "a a space h")
    assert "The best bet is 3×, but your bankroll does not cover it." in screen(game, bets_panel.AREA)
    assert game.texts(bets_panel.AREA).count("NO CHIPS") == 2
    assert ringed(game) == ["Bet 1×"]
