"""Makes the README's pictures by playing the real game, without a window and from a fixed seed.

Run `python -m docs.pictures.make` from the top of the checkout.
"""

import os
import random
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
from PIL import Image

from game.bots import appraise
from game.home import Action, View
from scenes.stage.preferences import Speed
from tests.scenes.casino.playing import play
from tests.scenes.driver import Driver
from tests.scenes.tables import is_over, next_turn

FOLDER = Path(__file__).parent
SEED = 7
HANDS = 60  # enough for History to have a graph
FILM_SIZE, FRAMES_A_SECOND = (1024, 576), 20
KEYS = {Action.FOLD: "f", Action.CHECK: "c", Action.CALL: "c", Action.BET: "r", Action.RAISE: "r"}


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with at_the_home_table() as game:
        best_hand = play_an_evening(game)
        photograph_the_other_screens(game)
    with at_the_home_table() as game:
        for number in range(1, best_hand):
            for _ in turns(game):
                decide(game)
            if number < best_hand - 1:
                game.press("space")
        film_the_next_hand(game)


@contextmanager
def at_the_home_table() -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder), SEED)) as game:
        game.app.change_settings(speed=Speed.INSTANT)
        game.press("enter", "enter")
        yield game


def play_an_evening(game: Driver) -> int:
    """Returns the number of the hand most worth filming: the shortest one won at a showdown."""
    lengths, photographed = {}, False
    for number in range(1, HANDS + 1):
        for view in turns(game):
            if not photographed and len(view.cross) >= 3 and len(view.live) >= 3 and view.to_call:
                game.press("h")
                photograph(game, "table")
                photographed = True
            decide(game)
        view = game.scene.stage.view
        if view.shown and view.result(view.seat) > 0 and number > 1:
            lengths[number] = sum(map(len, view.history))
        game.press("space")
    assert photographed, "No hand made a good picture of the table. Try another seed."
    return min(lengths, key=lengths.__getitem__)


def turns(game: Driver) -> Iterator[View]:
    """What the player sees at each decision of this hand."""
    next_turn(game)
    while not is_over(game):
        yield game.scene.stage.view
        next_turn(game)


def decide(game: Driver) -> None:
    game.tap(KEYS[appraise(game.scene.stage.view, random.Random(SEED)).choice])


def photograph_the_other_screens(game: Driver) -> None:
    open_from_menu(game, "History")
    game.click("Showdowns")
    photograph(game, "history")
    open_from_menu(game, "Practice")
    photograph(game, "practice")
    open_from_menu(game, "Criss Cross Casino")
    play(game, "space 1 3 h")
    photograph(game, "casino")


def open_from_menu(game: Driver, label: str) -> None:
    game.app.stack.pop_to_first()
    game.click(label)


def photograph(game: Driver, name: str) -> None:
    game.step(game.pointer(pygame.MOUSEMOTION, (0, 0)))
    game.wait(2)
    frame(game).save(FOLDER / f"{name}.webp", quality=85, method=6)


def film_the_next_hand(game: Driver) -> None:
    frames = []

    def roll(seconds: float) -> None:
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            game.step(seconds=1 / FRAMES_A_SECOND)
            frames.append(frame(game))

    game.app.change_settings(speed=Speed.FAST)
    game.resize(FILM_SIZE)
    game.press("space")
    while not is_over(game):
        roll(0.1)
        if game.scene.turn:
            roll(0.7)
            decide(game)
    roll(3.5)
    frames[0].save(
        FOLDER / "hand.webp",
        save_all=True,
        append_images=frames[1:],
        duration=1000 // FRAMES_A_SECOND,
        quality=70,
        minimize_size=True,
    )


def frame(game: Driver) -> Image.Image:
    surface = game.look().surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


if __name__ == "__main__":
    main()
