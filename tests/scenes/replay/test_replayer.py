from pathlib import Path

import pygame
import pytest

from game.home import PRESETS
from game.money import signed_dollars
from game.records.results import Game
from scenes.replay import scene
from scenes.shell import destinations as to
from scenes.stage.preferences import Speed
from tests.game.play.playing import play, sit_down
from tests.scenes.history.played import mark_a_mistake, open_history

HAND = (
    'stacks = [9, 9]\nholes = ["Ah Kc Qh 9s", "7c 7d 2d 4s"]\ncross = "Kh 9d 7h 2c 3h"\nactions = ["p1 fold"]'
)


def watch(game, table):
    game.app.open(to.Replay(game.club.replay(table.last_hand_id)))
    game.wait(0.3)
    return game.scene


def played_to_the_end(game, kind, preset="iron-cross"):
    """A table whose last hand turned the whole cross, and that hand's steps."""
    table = sit_down(game.club, preset) if kind is Game.HOME else game.club.casino()
    while len((steps := play(table, 1, table.hand_number)[0])[-1].after.cross) < 5:
        pass
    return table, steps


def faces_up(stage):
    return {sprite.card for seat in stage.seats.values() for sprite in seat.cards if sprite.card}


@pytest.mark.parametrize("speed", [Speed.FAST, Speed.INSTANT])
@pytest.mark.parametrize("kind", Game)
def test_it_plays_by_itself_to_the_result_and_can_be_paused(game, kind, speed):
    game.app.change_settings(speed=speed)
    table, steps = played_to_the_end(game, kind)
    replayer = watch(game, table)
    game.press("space")
    game.wait(4)
    paused_at = replayer.playback.position
    game.wait(3)
    assert replayer.playback.position == paused_at < len(steps)
    game.click("Play")
    game.until(lambda: game.offers("Watch again"))
    assert replayer.table.stage.view == steps[-1].after
    (row,) = game.club.history(kind).page(0, 1)
    assert f"Replay of hand {row.number} · Result {signed_dollars(row.net)}" in game.texts()
    game.press("space")
    assert replayer.playback.position < len(steps) / 2


@pytest.mark.parametrize("preset", PRESETS)
def test_stepping_back_retraces_the_steps_forward(game, preset):
    game.app.change_settings(speed=Speed.INSTANT)
    table, steps = played_to_the_end(game, Game.HOME, preset)
    stage = watch(game, table).table.stage
    game.tap("home")
    views = [stage.view]
    while game.offers("Step"):
        game.tap("right")
        views.append(stage.view)
    assert views[-1] == steps[-1].after
    assert len(views) > 5
    for view in reversed(views[:-1]):
        game.tap("left")
        assert stage.view == view
    assert not game.offers("Back")


def test_a_round_button_jumps_to_its_cards(game):
    stage = watch(game, played_to_the_end(game, Game.HOME)[0]).table.stage
    for title, turned in (("Left", 4), ("Top", 1), ("Middle", 5)):
        game.click(title)
        assert len(stage.view.cross) == turned
    game.press("2")
    assert len(stage.view.cross) == 2


def test_the_switch_turns_the_bots_cards_up_and_down(game):
    table, steps = played_to_the_end(game, Game.HOME)
    stage = watch(game, table).table.stage
    game.press("home")
    assert faces_up(stage) == set(steps[-1].after.hole)
    game.click("Bots’ cards")
    assert len(faces_up(stage)) == 12
    game.press("c")
    assert faces_up(stage) == set(steps[-1].after.hole)


def test_a_mistake_is_told_once_it_is_made_and_can_be_retried(game, monkeypatch):
    retried = []
    monkeypatch.setattr(scene, "retry_in", lambda app, replay, at: retried.append((replay.hand_id, at)))
    table, _ = played_to_the_end(game, Game.HOME)
    decision = mark_a_mistake(game.club, table.last_hand_id)
    watch(game, table)
    game.press("home", "r")
    assert "MISTAKE" not in game.texts()
    game.press("end")
    assert {"cost about $3.80", "Loose call after Top. Better: fold"} <= set(game.texts())
    game.click("Retry")
    assert retried == [(table.last_hand_id, decision)]


def test_a_dropped_file_replays_and_each_side_pot_shows_its_winner(game):
    case = Path(__file__).parents[2] / "cases" / "short-of-the-ante.toml"
    game.step(pygame.Event(pygame.DROPFILE, file=str(case)))
    assert not game.offers("Show main pot")
    game.press("end")
    stage, winners = game.scene.table.stage, []
    for pot in ("main", "side"):
        game.click(f"Show {pot} pot")
        game.wait(0.4)
        winners += [seat for seat in range(3) if any(card.ring.value for card in stage.seat(seat).cards)]
    assert (winners, stage.view.stacks) == ([0, 1], (1_50, 25_00, 14_00))


def test_a_file_without_a_viewer_shows_every_card(game, tmp_path):
    (tmp_path / "hand.toml").write_text(HAND)
    game.step(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "hand.toml")))
    game.press("home")
    assert len(faces_up(game.scene.table.stage)) == 8
    assert not game.offers("Export")


@pytest.mark.parametrize(
    "text", [None, "", "stacks = [", HAND.replace("7c", "Ah"), HAND.replace("fold", "call")]
)
def test_a_bad_file_is_refused_with_a_message(game, tmp_path, text):
    if text is not None:
        (tmp_path / "hand.toml").write_text(text)
    game.step(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "hand.toml")))
    assert "That file cannot be opened" in game.texts()


def test_the_bots_cards_stay_up_from_hand_to_hand(game):
    play(sit_down(game.club), 2)
    open_history(game, Game.HOME)
    game.press("enter", "c", "p", "home")
    assert (game.scene.replay.number, len(faces_up(game.scene.table.stage))) == (1, 12)
