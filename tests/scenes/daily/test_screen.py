from datetime import timedelta

import pygame
import pytest

from game.coach.home.mistakes import Judgement
from game.play.attempts import Judged
from game.play.daily.diary import Diary
from game.records.tables import TableKind
from scenes.daily.scene import DailyScene
from scenes.home.table import HomeScene
from scenes.menu.scene import MenuScene
from scenes.shell import destinations as to
from scenes.stage.preferences import CoachMode, Speed
from tests.game.play.dailies import DAY, Calls, fold_through, quick_par
from tests.scenes.tables import CROSS, HOLES, next_turn, play_hand, rigged_table


@pytest.fixture
def game(game, monkeypatch):
    monkeypatch.setattr("game.play.daily.par.play_for_par", quick_par)
    monkeypatch.setattr("game.play.opponents.table_bot", lambda *_: Calls())
    game.app.change_settings(speed=Speed.INSTANT)
    return game


def test_enter_starts_the_deal_as_space_does(game):
    game.app.open(to.Daily())
    game.wait(0.5)
    game.press("enter")
    assert isinstance(game.scene, HomeScene)


@pytest.mark.slow
def test_todays_deal_from_its_invitation_to_the_line_that_is_copied(game, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    game.app.open(to.Daily())
    assert "Can you beat par?" in game.texts()
    game.press("space")
    play_hand(game)
    assert {"Hand 1", "Level with par", "$0.00"} <= {*game.texts()}
    game.press("e")
    assert any(text.startswith("Expert’s way with hand 1 ") for text in game.texts())
    game.press("esc")
    fold_through(game.scene.table, 9)
    game.click("See how it went")
    game.wait(1.5)
    assert isinstance(game.scene, DailyScene)
    assert {"Short of par", "COSTLIEST DECISION", "1 day played"} <= {*game.texts()}
    game.press("c")
    assert copied[0].startswith("Iron Cross daily, Dec 27 =")
    game.press("y", "n")
    assert any(text.startswith("Your way with hand 2 ") for text in game.texts())
    game.press("esc", "a")
    assert game.scene.table.plan.challenge.key == "2026-12-27 practice"


def test_an_unfinished_day_comes_first_and_is_not_given_up_unasked(game):
    fold_through(Diary(game.club).start(DAY), 2)
    game.club.today = lambda: DAY + timedelta(1)
    game.app.open(to.Daily())
    assert {"After 2 of 10", "Up next"} <= {*game.texts()}
    game.click("Monday, December 28")
    game.click("Play today’s deal")
    game.click("Finish it")
    assert isinstance(game.scene, HomeScene)
    assert game.scene.table.hand_number == 2


def test_a_hinted_hand_still_counts_against_par_and_is_not_said_to_earn_nothing(game, monkeypatch):
    monkeypatch.setattr("game.play.review.judgements", lambda *_: (Judgement(0, "bet", "bet", 0, 0, 0),))
    monkeypatch.setattr("game.play.attempts.Judged", lambda hand, made, _: Judged(hand, made, True))
    game.app.open(to.Home(Diary(game.club).start(DAY)))
    play_hand(game)
    game.until(lambda: any(text.startswith("Hinted") for text in game.texts()), limit=3)
    assert "Hinted, so not counted as sound" in game.texts()


def test_the_calendar_goes_back_for_practice_but_never_ahead(game):
    game.app.open(to.Daily())
    assert not game.offers("Monday, December 28", "Later month")
    game.click("Earlier month")
    assert "November" in game.texts()
    assert game.offers("Play for practice")


@pytest.mark.parametrize(
    ("mode", "keys", "hinted"),
    [
        (CoachMode.HINT, "", False),
        (CoachMode.HINT, "h", True),
        (CoachMode.ALWAYS, "", True),
        (CoachMode.WARN, "", True),
    ],
)
def test_help_from_the_coach_is_noted_at_any_solo_table(game, mode, keys, hinted):
    game.app.change_settings(home_coach=mode)
    table = rigged_table(game, HOLES[:2], CROSS)
    next_turn(game)
    game.press(*keys, "r")
    game.wait(0.3)
    game.club.close_table(table.plan.kind)
    while game.club.reviews.poll() or game.club.reviews.busy:
        pass
    assert table.saved.judged_hands()[0].judgements[0].hinted is hinted


def test_the_menu_leads_on_from_a_finished_day_and_back_to_the_next_one(game):
    game.click("Daily deal")
    fold_through(Diary(game.club).start(DAY), 1)
    game.club.close_table(TableKind.DAILY)
    game.press("esc")
    assert game.scene.ui.focused.label == "The Circuit"
    game.club.today = lambda: DAY + timedelta(1)
    assert MenuScene(game.app).ui.focused.label == "Daily deal"
