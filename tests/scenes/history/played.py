"""Hands for the History and replayer tests to look at."""

import pytest

from game.home import PRESETS, Action
from game.home.seating import Player
from game.play.plan import Plan
from game.play.review import Reviews
from scenes.history.scene import HistoryScene
from tests.game.play.playing import deal, decide, decider


@pytest.fixture(autouse=True)
def review_on_request(monkeypatch):
    """Reviews cost time, so they wait until a test calls this."""
    poll = Reviews.poll
    monkeypatch.setattr(Reviews, "poll", lambda _: False)
    return lambda: monkeypatch.setattr(Reviews, "poll", poll)


def open_history(game, kind):
    game.app.stack.push(HistoryScene(game.app, kind))
    game.wait(0.3)
    return game.scene


def mark_a_mistake(club, hand_id):
    """Stores what the coach would for the viewer's first decision, and returns its index."""
    replay = club.replay(hand_id)
    decision = next(
        at for at, step in enumerate(replay.decisions) if replay.steps[step].event.seat == replay.viewer
    )
    club._store.execute("DELETE FROM grades WHERE hand_id = ?", hand_id)
    club._store.execute(
        "INSERT INTO grades VALUES (?, ?, 1, 'Top', 'call', 'fold', 382.5, 'mistake')", hand_id, decision
    )
    club._store.execute("UPDATE results SET luck = 0 WHERE hand_id = ?", hand_id)
    return decision


def play_a_game_night(club):
    """One hand, in which Cy folds and Ann and Bo show down. Returns each one's hole cards."""
    people = tuple(Player(name, name, avatar) for avatar, name in enumerate(("Ann", "Bo", "Cy"), 2))
    table = club.start_home(Plan(PRESETS["iron-cross"], people, 100_00))
    deal(table)
    holes = {player.name: table.snapshot(player.id).view.hole for player in table.seating.players}
    while not table.between_hands:
        legal = table.snapshot(decider(table).id).view.legal
        passive = Action.CHECK if Action.CHECK in legal else Action.CALL
        decide(table, Action.FOLD if decider(table).name == "Cy" else passive)
    return holes
