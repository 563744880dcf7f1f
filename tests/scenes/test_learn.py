import pytest

from game.casino import Bet
from game.coach.casino.advice import advise
from game.cross import Line
from game.play.coaching import advise_after
from game.records.results import Game
from scenes.casino.table import CasinoScene
from scenes.help.scene import HelpScene
from scenes.home.table import HomeScene
from scenes.learn.scene import LearnScene
from scenes.stage.chrome import LEFT_BAND
from scenes.stage.preferences import Speed


def begin(game, kind):
    game.app.stack.push(LearnScene(game.app, kind))
    return game.scene.lesson


def follow(game, lesson):
    """Press the key of the one open button at each stop, and give the view there."""
    for count, (_, stop) in enumerate(lesson.stops, 1):
        game.until(lambda: game.offers("Next", "Fold", "Check", "Call", "Bet", "Raise", "1×", "3×", "Done"))
        assert {stop.title, f"{count} of {len(lesson.stops)}"} <= set(game.texts(LEFT_BAND))
        yield stop, lesson.stage.view
        if count < len(lesson.stops):
            [button] = [each for each in game.scene.ui.members if each.usable and hasattr(each, "offer")]
            game.press(game.cap(button).lower())


def test_the_home_guide_describes_the_hand_that_is_played_in_under_a_minute(game):
    views = [view for _, view in follow(game, begin(game, Game.HOME))]
    assert views[4].to_call == 10_00
    assert advise_after((), views[4]).pick == "fold"
    assert views[5].result(views[5].seat) == -50
    assert views[6].starting_stacks == (194_50, 206_00, 199_50)
    assert [view.best_hand(view.seat).name for view in views[6:11]] == [
        *["Pair of Nines"] * 2,
        *["Queens and Nines"] * 2,
        "Flush, Ace high",
    ]
    walter = views[-1].best_hand(0)
    assert (walter.name, walter.line) == ("Straight, King high", Line.DOWN)
    assert views[-1].result(views[-1].seat) == 26_00
    assert game.elapsed < 60


def test_the_home_guide_asks_for_no_move_that_the_coach_would_frown_on(game):
    seen = follow(game, begin(game, Game.HOME))
    moves = [(stop.move, advise_after((), view)) for stop, view in seen if stop.move]
    assert {move for move, _ in moves} == {"fold", "check", "call", "bet", "raise"}
    for move, advice in moves:
        assert move not in advice.mistakes
        assert advice.values[move] > max(advice.values.values()) - 50


def test_the_casino_guide_teaches_only_perfect_play(game):
    seen = list(follow(game, begin(game, Game.CASINO)))
    assert [advise(view).best for stop, view in seen if stop.move] == [stop.move for stop, _ in seen[3:6]]
    assert seen[-1][1].net == 40_00
    assert seen[-1][1].bets[Bet.BONUS] == 5_00


@pytest.mark.parametrize(("kind", "table"), [(Game.HOME, HomeScene), (Game.CASINO, CasinoScene)])
def test_a_lesson_stops_even_at_instant_speed_saves_nothing_and_leads_to_its_table(game, kind, table):
    game.app.change_settings(speed=Speed.INSTANT)
    lesson = begin(game, kind)
    seen = list(follow(game, lesson))
    assert all(stop.move in view.legal for stop, view in seen if stop.move)
    assert seen[-1][1].over
    assert game.club.open_tables() == []
    game.press("space")
    assert isinstance(game.scene, table)


@pytest.mark.parametrize("kind", Game)
def test_a_key_skips_no_further_than_the_next_stop_and_esc_leaves(game, kind):
    menu, lesson = game.scene, begin(game, kind)
    game.press("x", "x", "x")
    assert lesson.director.played == lesson.stops[0][0]
    game.press("f1")
    assert isinstance(game.scene, HelpScene)
    game.press("esc", "esc")
    assert game.scene is menu


def test_enter_goes_on_where_there_is_no_move_to_make(game):
    lesson = begin(game, Game.HOME)
    game.until(lambda: game.offers("Next"))
    game.press("enter")
    game.until(lambda: f"2 of {len(lesson.stops)}" in game.texts(LEFT_BAND), limit=20)
