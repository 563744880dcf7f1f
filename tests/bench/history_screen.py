"""The History screen with 100,000 saved hands, beside 100: python -m tests.bench.history_screen

Each figure runs from the input to the finished frame of the real app, at 1280 x 720 without a display.
"""

import os
import random
import time

import pygame

from game.play.work import Worker
from game.records.results import Game
from scenes.history.scene import HistoryScene
from scenes.shell.progress import ProgressOverlay
from tests.bench.history import compare, median_ms
from tests.scenes.driver import Driver


def measure(folder):
    game = Driver(folder, drawing=True)
    stack, rng = game.app.stack, random.Random(1)

    def open_history(kind):
        stack.pop_to_first()
        stack.push(HistoryScene(game.app, kind))
        game.step()

    def jump():
        hands = game.scene.hands
        hands.scroll_to(rng.randrange(hands.rows))
        game.step(game.pointer(pygame.MOUSEMOTION, (700, 700)))

    def choose_filter():
        game.control(rng.choice(("Showdowns", "Won", "Mistakes"))).command()
        game.step(game.pointer(pygame.MOUSEMOTION, (700, 700)))

    def export_csv():
        """Returns the longest frame."""
        steps, frames = game.club.exporting_csv(game.scene.history, folder / "all.csv"), [0]
        stack.push(progress := ProgressOverlay(game.app, "Saving…", steps, bool, print))
        while stack.top is progress:
            start = time.perf_counter()
            game.step()
            frames.append(time.perf_counter() - start)
            time.sleep(max(0, 1 / 60 - frames[-1]))
        return 1000 * max(frames[2:])  # the first darkens the screen, as for any dialog

    def open_replay():
        game.control("Replay").command()
        game.step()
        stack.pop()

    start = time.perf_counter()
    open_history(Game.CASINO)
    figures = {"First opening, casino (once)": 1000 * (time.perf_counter() - start)}
    figures["Open, casino"] = median_ms(lambda: open_history(Game.CASINO))
    figures["Open, Iron Cross"] = median_ms(lambda: open_history(Game.HOME))
    game.wait(0.5)
    figures["Page down"] = median_ms(lambda: game.down("page down"))
    figures["Jump anywhere in the list"] = median_ms(jump)
    figures["Change the filter"] = median_ms(choose_filter)
    figures["Open a replay"] = median_ms(open_replay)
    with Worker() as game.club._executor:
        start = time.perf_counter()
        figures["Longest frame of a CSV export"] = export_csv()
        figures["That export (once)"] = 1000 * (time.perf_counter() - start)
    game.close()
    return figures


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    compare(measure)
