"""The way from a marked decision to another go at it."""

from game.errors import InputError
from game.play.casino_retry import before
from game.play.replay import CasinoReplay, Replay
from game.play.retry import up_to
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.dialog import tell

_REFUSAL = "That spot cannot be retried"


def retry_spot(app: App, hand_id: int, decision: int) -> None:
    """`decision` is an index into the stored hand's decisions."""
    try:
        retry_in(app, app.club.replay(hand_id), decision)
    except InputError as error:
        tell(app, _REFUSAL, str(error))


def retry_in(app: App, replay: Replay, decision: int) -> None:
    if isinstance(replay, CasinoReplay):
        app.open(to.CasinoRetry(before(replay, decision)))
        return
    try:
        app.open(to.Retry(up_to(replay, decision), app.club.reviews.seen_before(replay.hand_id or 0)))
    except InputError as error:
        tell(app, _REFUSAL, str(error))
