"""The way from a marked decision to another go at it."""

from game.errors import InputError
from game.play.retry import up_to
from scenes.shell import destinations as to
from scenes.shell.app import App
from scenes.shell.dialog import tell


def retry_spot(app: App, hand_id: int, decision: int) -> None:
    """`decision` is an index into the stored hand's decisions."""
    try:
        app.open(to.Retry(up_to(app.club.replay(hand_id), decision), app.club.reviews.seen_before(hand_id)))
    except InputError as error:
        tell(app, "That spot cannot be retried", str(error))
