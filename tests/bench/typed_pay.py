"""Times the solver of whichever checkout is on the path, so it uses only what every release has.

`tests.bench.solver` runs it. It prints JSON: seconds by what was done.
"""

import json
import os
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

RUNS = 5


def solves():
    """In processor time."""
    from game.casino import STANDARD, PayTable
    from game.casino.solver import analyze

    times = []
    for straight in range(5, 6 + RUNS):
        start = time.process_time()
        analyze(PayTable(pays=(*STANDARD.pays[:5], straight, *STANDARD.pays[6:])))
        times.append(time.process_time() - start)
    return {"The first solve": times[0], "A following solve": statistics.median(times[1:])}


def keystrokes(folder):
    """From a key in the pay editor to the frame that draws its figures, with a real worker."""
    import pygame

    from game.play.work import Worker
    from tests.scenes.driver import FRAME, Driver

    def until_solved(game):
        game.step()
        while game.scene.expecting:
            time.sleep(FRAME)
            game.step()

    def processor_time():
        return time.process_time() + worker.submit(time.process_time).result()

    worker, times, used = Worker(), [], []
    with mock.patch("tests.scenes.driver.InlineExecutor", return_value=worker):
        game = Driver(folder, drawing=True)
    game.click("Practice")
    game.click("Pay table")
    game.click("Straight pays")
    for digit in "46789"[:RUNS]:
        until_solved(game)
        game.tap("a", pygame.KMOD_CTRL)
        before, spent, start = game.texts(), processor_time(), time.perf_counter()
        game.step(pygame.Event(pygame.TEXTINPUT, text=digit))
        until_solved(game)
        times.append(time.perf_counter() - start)
        used.append(processor_time() - spent)
        assert len(set(game.texts()) - set(before)) > 3, "The figures did not change."
    game.close()
    worker.shutdown()
    return {
        "From a keystroke to new figures": statistics.median(times),
        "The same in processor time, window and worker together": statistics.median(used),
    }


if __name__ == "__main__":
    os.environ.update(
        SDL_VIDEODRIVER="dummy",
        SDL_AUDIODRIVER="dummy",
        OPENBLAS_NUM_THREADS="1",
        PYGAME_HIDE_SUPPORT_PROMPT="1",
    )
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(solves() | keystrokes(Path(folder))))
