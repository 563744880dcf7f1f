import pytest

from game.coach.home.mistakes import Judgement, moves
from game.home import Rules
from game.play.circuit.rooms import ROOMS
from game.play.decor import Decor
from game.play.plan import Plan
from game.records.tables import TableKind
from scenes.circuit.ending import EndingScene
from scenes.circuit.lesson import RoomLesson
from scenes.home.table import HomeScene
from scenes.shell import destinations as to
from scenes.stage.preferences import CoachMode, Speed
from scenes.tables.home.game_choice import GamePicker
from scenes.tables.home.stakes_form import lively_ante
from tests.game.play import visits

KEYS = {"Next hand": "space", "High": "h", "Bet": "r", "Call": "c"}


@pytest.fixture(autouse=True)
def quick(game, monkeypatch):
    visits.rig(monkeypatch)
    game.app.change_settings(speed=Speed.INSTANT)


def sit_down(game):
    game.press("enter")
    while isinstance(game.scene, RoomLesson):
        game.press("enter")
    game.until(lambda: isinstance(game.scene, GamePicker) or game.offers("Fold"))


def play_it_out(game):
    while not game.offers("See how it went"):
        game.until(lambda: isinstance(game.scene, GamePicker) or game.offers("See how it went", *KEYS))
        game.wait(0.3)
        if isinstance(game.scene, GamePicker):
            game.press("enter")
        elif label := next((label for label in KEYS if game.offers(label)), None):
            game.click("Check" if label == "Bet" and game.scene.table.hand_number > 1 else label)
    game.press("space")


@pytest.mark.slow
def test_a_new_profile_plays_the_circuit_to_its_ending(game):
    game.click("The Circuit")
    for room in ROOMS:
        assert game.scene.room is room
        sit_down(game)
        assert game.app.decor.felt == room.key
        play_it_out(game)
        game.until(lambda: not game.scene.expecting)
        assert "This room’s felt and card back are yours, for any table." in game.texts()
        game.press("enter")
    assert isinstance(game.scene, EndingScene)
    assert "Champion of the Circuit" in game.texts()
    game.press("enter", "esc")
    assert any(text.startswith("Champion · ") for text in game.texts())


def test_a_locked_room_teaches_but_seats_nobody(game):
    game.click("The Circuit")
    game.press("right", "enter", "h", "enter", "enter", "enter")
    assert game.scene.room is ROOMS[1]
    assert not game.club.open_tables()


def test_a_visit_is_left_and_resumed_and_the_coach_waits_to_be_asked(game):
    game.app.change_settings(home_coach=CoachMode.ALWAYS)
    game.click("The Circuit")
    sit_down(game)
    hole = game.scene.stage.view.hole
    assert not game.scene.coach.showing
    game.press("h", "esc")
    game.click("Main menu")
    assert "Kitchen table · Hand 1" in game.texts()
    game.press("enter")
    assert (game.scene.stage.view.hole, len(game.scene.table.evening.hinted)) == (hole, 1)


def test_another_room_asks_before_it_takes_the_place_of_an_open_visit(game):
    visits.visit(game.club, ROOMS[0])
    game.club.start_home(ROOMS[1].plan(game.club.profile.player))
    game.click("The Circuit")
    game.press("left", "enter", "esc")
    assert game.club.resume_home(TableKind.CIRCUIT).plan.title == "Church hall"
    game.press("enter", "y")
    assert game.scene.table.plan.title == "Kitchen table"


def test_the_review_retries_the_costliest_decision(game):
    visits.visit(game.club, ROOMS[0], visits.passive)
    game.app.open(to.Visited())
    assert "Bet was better, by about $1" in game.texts()
    game.click("Retry")
    game.until(lambda: game.offers("Check"))


def test_the_review_leaves_out_a_hand_that_cannot_be_read(game):
    visits.visit(game.club, ROOMS[0], visits.passive)
    game.app.open(to.Visited())
    listed = [text for text in game.texts() if text.startswith("HAND ")]
    number = int(listed[-1].removeprefix("HAND "))
    damaged = game.club.attempts(TableKind.CIRCUIT)[-1].hands[number - 1]
    game.club._store.execute("UPDATE hands SET record = '{' WHERE id = ?", damaged.hand_id)
    game.app.switch_to(to.Visited())
    assert "This visit" in game.texts()
    assert [text for text in game.texts() if text.startswith("HAND ")] == listed[:-1]


@pytest.mark.parametrize(("choose", "is_praised"), [(visits.passive, False), (visits.soundly, True)])
def test_the_review_does_not_praise_a_mere_check(game, monkeypatch, choose, is_praised):
    def all_sound(steps, seat, reads):
        own = (move for move in moves(steps) if move.view.seat == seat)
        return tuple(Judgement(move.index, move.choice, move.choice, 0, 100, 100) for move in own)

    monkeypatch.setattr("game.play.review.judgements", all_sound)
    visits.visit(game.club, ROOMS[0], choose)
    game.app.open(to.Visited())
    assert ("No decision stood out this time." not in game.texts()) is is_praised


def test_a_felt_and_back_that_are_won_dress_any_table(game):
    def colors():
        game.look()
        canvas = game.app.canvas
        return [canvas.surface.get_at(canvas.to_pixels(at)) for at in ((1100, 250), (800, 366))]

    for room in ROOMS[:2]:
        visits.visit(game.club, room)
    game.click("The Circuit")
    game.press("f")
    assert not game.offers("Firehouse felt")
    game.click("Church hall felt")
    game.click("Church hall back")
    game.press("esc", "esc")
    game.click("Iron Cross")
    game.press("enter")
    game.until(lambda: game.offers("Fold"))
    assert isinstance(game.scene, HomeScene)
    felt, back = colors()
    assert felt.b > felt.r > felt.g
    game.club.set_decor(Decor())
    house_felt, house_back = colors()
    assert house_felt.g > house_felt.b
    assert house_back != back


def test_the_menu_leads_a_newcomer_to_lessons_and_then_to_the_next_room(game):
    assert "New here? Start with a guided hand." in game.texts()
    assert game.scene.ui.focused.label == "Iron Cross"
    visits.visit(game.club, ROOMS[0])
    game.scene.uncovered()
    assert "New here? Start with a guided hand." not in game.texts()
    game.press("enter")
    assert game.scene.room is ROOMS[1]


def test_set_up_suggests_a_livelier_ante_only_for_strong_bots(game):
    game.click("Iron Cross")
    assert not game.offers("Ante $")
    game.press("esc")
    plan = ROOMS[-1].plan(game.club.profile.player)
    game.club.set_setting("plan.solo", Plan(Rules(), plan.players, 200_00))
    game.click("Iron Cross")
    game.click("Ante $")
    assert not game.offers("Ante $")
    game.press("enter")
    assert game.scene.table.plan.rules.ante == lively_ante(5_00) > Rules().ante
