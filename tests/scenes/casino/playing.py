"""Helpers for playing the casino game through the real app."""

from concurrent.futures import Executor, Future

from game.cards import parse_cards
from scenes.casino.hands import HandsScene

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


class _Impatient(Future):
    def result(self, timeout=None):
        assert self.done(), "The window waited for the worker."
        return super().result()


class SlowWorker(Executor):
    """Answers nothing until told to."""

    def __init__(self):
        self.waiting = []

    def submit(self, fn, /, *args, **kwargs):
        self.waiting.append((future := _Impatient(), lambda: fn(*args, **kwargs)))
        return future

    def catch_up(self):
        while self.waiting:
            future, work = self.waiting.pop(0)
            future.set_result(work())
