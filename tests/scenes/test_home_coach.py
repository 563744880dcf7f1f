"""The home coach and the retry of a spot, through the real app."""

import pytest
from msgspec.structs import replace

from game.coach.home.advice import weigh
from game.coach.home.tendencies import Tendency, Trait
from game.home import GAMES
from game.records.results import Game
from game.records.wording import price
from scenes.replay.scene import ReplayScene
from scenes.shell import destinations as to
from scenes.shell.dialog import Dialog
from scenes.stage.chrome import LEFT_BAND, TRACKER
from scenes.stage.preferences import CoachMode, Speed
from scenes.tables.home.coach_panel import draw_advice
from scenes.tables.retrying import retry_spot
from tests.game.home.playing import Table
from tests.game.play import playing
from tests.game.play.slow_worker import SlowWorker
from tests.scenes.tables import next_turn, rigged_table

HOLES = ["Ah Kc Qh 9s", "7c 7d 2d 4s"]
HOPELESS = ["2c 3d 5s 6c", "Ah Qh 8c 8d", "Ac Qd 8h 8s"]
CROSS = "Kh 9d 7h Js 4h"


def seated(game, mode, holes=HOLES, **options):
    game.app.change_settings(home_coach=mode, speed=Speed.INSTANT)
    table = rigged_table(game, holes, CROSS, **options)
    next_turn(game)
    return table


def act(game, keys):
    for key in keys:
        game.tap(key)
        next_turn(game)


def made(table):
    view = table.steps[-1].after
    return [action for actions in view.history for seat, action in actions if seat == view.seat]


def ringed(game):
    return [button.label for button in game.scene.bar.buttons if button.usable and button.offer.ringed]


def test_always_shows_the_chance_the_price_the_outs_and_the_pick(game):
    seated(game, CoachMode.ALWAYS)
    act(game, "cc")
    panel = game.texts(LEFT_BAND)
    assert {"Estimates, with no reads yet", "Free", "Fold", "Check", "Bet $5"} <= set(panel)
    gains = {label: panel[panel.index(label) + 1] for label in ("Check", "Bet $5")}
    assert ringed(game) == [max(gains, key=lambda label: float(gains[label].replace("$", "")))]
    assert 9 <= int(panel[panel.index("Outs") + 1]) < 22


def test_a_hint_is_for_one_decision(game):
    seated(game, CoachMode.HINT)
    assert "HAND LOG" in game.texts(LEFT_BAND)
    assert not ringed(game)
    game.tap("h")
    assert "COACH" in game.texts(LEFT_BAND)
    assert "HAND LOG" not in game.texts(LEFT_BAND)
    act(game, "c")
    assert "COACH" not in game.texts()


def test_off_says_nothing_and_does_no_work(game):
    game.app.executor = SlowWorker()
    table = seated(game, CoachMode.OFF, HOPELESS)
    act(game, "hr")
    assert (made(table), game.app.executor.jobs) == (["bet"], [])
    assert not {"COACH", "Hint"} & set(game.texts())


@pytest.mark.parametrize(
    ("keys", "action"), [(["y"], "bet"), (["enter", "c"], "check"), (["esc", "r"], "bet")]
)
def test_warn_stops_a_clear_mistake_once(game, keys, action):
    table = seated(game, CoachMode.WARN, HOPELESS)
    game.tap("r")
    assert game.scene.title.startswith("That bet costs about $")
    assert "The coach’s choice is Check" in game.scene.body
    assert made(table) == []
    assert not {"Hint", "Hide"} & {each.label for each in game.app.stack.scenes[-2].ui.members if each.usable}
    game.press(*keys)
    assert made(table) == [action]


def test_a_choice_waits_for_a_slow_coach_while_frames_go_on(game):
    game.app.executor = worker = SlowWorker()
    table = seated(game, CoachMode.WARN, HOPELESS)
    game.press("h", "c")
    assert "Thinking…" in game.texts()
    assert (made(table), len(worker.jobs), game.scene.expecting) == ([], 1, True)
    worker.finish()
    game.step()
    assert made(table) == ["check"]


def test_a_marked_spot_can_be_retried_and_played_out_for_nothing(game):
    table = seated(game, CoachMode.OFF, HOPELESS)
    act(game, "r")
    game.press("f", "f")
    game.until(lambda: table.between_hands and not game.club.reviews.busy)
    scene, stacks = game.scene, table.seating.chairs
    first = game.club.replay(table.last_hand_id).marks[0]
    assert (first.choice, first.best) == ("bet", "check")

    game.app.change_settings(home_coach=CoachMode.ALWAYS)
    retry_spot(game.app, table.last_hand_id, first.decision)
    game.step()
    assert "COACH" not in game.texts()
    game.press("r")
    verdict = game.texts(TRACKER)
    assert "A mistake. It costs about" in verdict
    assert price(first.game, first.cost).split()[-1] in verdict
    game.press("a", "c")
    assert "The coach agrees" in game.texts(TRACKER)
    game.press("space")
    while not game.offers("Done"):
        game.press("c")
    assert "Your result" in game.texts(TRACKER)
    game.press("space")
    assert game.scene is scene
    assert (table.seating.chairs, game.club.history(Game.HOME).count()) == (stacks, 1)


def test_a_spot_that_is_gone_says_so(game):
    retry_spot(game.app, 99, 0)
    assert isinstance(game.scene, Dialog)
    assert game.scene.title == "That spot cannot be retried"


def test_a_wild_amount_and_a_wrong_declare_are_warned_of_marked_and_retried(game):
    holes, rules = ["2c 3d 5s 6c", "Ah Qh 8c 8d"], GAMES["declare"].changed(limit="none")
    table = seated(game, CoachMode.WARN, holes, preset=rules)
    game.scene.coach.vet(("bet", 199_50), pytest.fail)
    game.step()
    assert game.scene.title.startswith("That bet costs about $")
    game.press("enter")
    game.app.change_settings(home_coach=CoachMode.OFF)
    while not game.offers("High"):
        game.wait(0.3)
        act(game, "c")
    game.app.change_settings(home_coach=CoachMode.WARN)
    game.press("u")
    assert game.scene.title.startswith("That declare costs")
    game.press("y")
    game.until(lambda: table.between_hands and not game.club.reviews.busy)
    mark = game.club.replay(table.last_hand_id).marks[-1]
    assert (mark.choice, mark.best) == ("high", "low")
    retry_spot(game.app, table.last_hand_id, mark.decision)
    game.press("d")
    assert "The coach agrees" in game.texts(TRACKER)
    game.press("space")
    game.until(lambda: game.offers("Done"))


def test_a_leak_leads_to_its_hands_and_to_a_drill(game):
    table = playing.sit_down(game.club, seats=2)
    while table.hand_number < 12 or not table.between_hands:
        person = playing.decider(table)
        if person:
            legal = table.snapshot(person.id).view.legal
            playing.decide(table, next(each for each in ("bet", "call", "check") if each in legal))
        else:
            playing.move(table, None)
    game.club.reviews.poll = bool
    game.app.open(to.History())
    game.click("Leaks")
    game.step()
    assert {"What Expert has learned about you", "Bets often"} <= set(game.texts())
    game.click("See the hands")
    assert isinstance(game.scene, ReplayScene)
    game.press("esc")
    game.app.executor = SlowWorker()
    game.click("Drill it")
    assert "YOUR SCORE: BETTING" in game.texts()


def test_a_read_names_the_player_who_bet(game):
    view = Table([100_00] * 3).play("0 check, 1 bet, 2 call").view
    advice = replace(weigh(view), read=Tendency(Trait.BETTING, times=36, chances=77, usual=15))
    canvas = game.look()
    draw_advice(canvas, LEFT_BAND, view, advice, ["Ada", "Ben", "Cleo"])
    assert "Ben bets often: 36 times in 77" in [text for text, _ in canvas.written]
