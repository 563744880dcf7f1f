from tests.game.play.playing import quick_bots
from tests.scenes.history.played import review_on_request

__all__ = ["quick_bots", "review_on_request"]
