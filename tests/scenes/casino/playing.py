"""Helpers for playing the casino game through the real app."""

from functools import partial

from game.cards import parse_cards
from scenes.tables.casino.hands import HandsScene
from tests.game.play.slow_worker import SlowWorker

# Hole cards, then top, right, bottom, left and middle.
NOTHING = "9h 8h 7c 4d 2s Kc 3d"
ROYAL = "Qs Js 2d As 7c Ks Ts"
ONE_LINE_WINS = "Kh 3c 2d Ks 7c 9d 4s"
WORTHLESS = "5c 2d Kh Ks Kd 9c 9s"


def sit_down(game):
    game.click("Criss Cross Casino")
    return game.scene.table


def play(game, keys):
    """Press each key once the table has stopped moving, and wait for it to stop again."""
    for key in keys.split():
        _rest(game)
        game.press(key)
    _rest(game)


def _rest(game):
    game.until(lambda: not (isinstance(game.scene, HandsScene) and game.scene.director.busy))


def screen(game, area=None):
    return " ".join(game.texts(area))


def stack_decks(monkeypatch, *decks):
    """The last deck is dealt again and again."""
    waiting = [parse_cards(deck) for deck in decks]
    monkeypatch.setattr(
        "game.play.casino.shuffled_deck", lambda rng: waiting.pop(0) if waiting[1:] else waiting[0]
    )


class NeverAwaited(SlowWorker):
    """Waiting for one of its answers raises, where a real window would stall."""

    def submit(self, work, *arguments, **options):
        future = super().submit(work, *arguments, **options)
        future.result = partial(future.result, timeout=0)
        return future

    def catch_up(self):
        while self.jobs:
            self.finish()
