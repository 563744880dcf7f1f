"""The way from a marked decision to another go at it."""

from game.play.replay import CasinoReplay, Replay
from game.play.retry import up_to
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.dialog import telling_refusal

_REFUSAL = "That spot cannot be retried"


def retry_spot(app: App, hand_id: int, decision: int) -> None:
    """`decision` is an index into the stored hand's decisions."""
    with telling_refusal(app, _REFUSAL):
        retry_in(app, app.club.replay(hand_id), decision)


def retry_in(app: App, replay: Replay, decision: int) -> None:
    if isinstance(replay, CasinoReplay):
        app.open(to.CasinoRetry(replay.before(decision)))
        return
    with telling_refusal(app, _REFUSAL):
        app.open(to.Retry(up_to(replay, decision), app.club.reviews.seen_before(replay.hand_id or 0)))
