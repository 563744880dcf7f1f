"""Drives the real app at a table of eight with seven Experts. Run `python -m tests.bench.smoothness`.

Each part runs in a process of its own, on a throwaway data folder. Memory is read from Linux's /proc.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

# The worker process imports this module too, so pygame is loaded only inside the functions.
FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
# The command turns the collector off before its imports, and this makes some of them ahead of it.
QUIT_AT_THE_MENU = """
import gc; gc.disable()
from scenes.shell.loop import Loop
from scenes.launch import main
draw = Loop.draw
Loop.draw = lambda loop, *deadline: (draw(loop), print("shown", flush=True), loop.app.quit())
main()
"""


class Player:
    """Calls everything down by keyboard, unless `folding`, and sees every hand to its end."""

    def __init__(self, app):
        self.app = app

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def seated(self):
        return hasattr(self.scene, "table")

    @property
    def hands_played(self):
        if not self.seated:
            return 0
        table = self.scene.table
        return table.hand_number - (not table.between_hands or self.scene.director.busy)

    def presses(self, folding=False):
        import pygame

        key = self._choice(folding) if self.seated else pygame.K_RETURN
        kinds = (pygame.KEYDOWN, pygame.KEYUP) if key else ()
        return [pygame.Event(kind, key=key, mod=0, unicode="", scancode=0) for kind in kinds]

    def _choice(self, folding):
        import pygame

        open_keys = {
            self.scene.app.settings.keymap[button.offer.key]
            for button in self.scene.bar.buttons
            if button.usable
        }
        if "C" in open_keys:
            return pygame.K_f if folding and self.scene.stage.view.to_call else pygame.K_c
        return pygame.K_SPACE if "Space" in open_keys and self.scene.table.between_hands else None


@contextmanager
def at_the_table(size, level, executor=None, under=None, game="iron-cross"):
    """The player has spent a moment at the menu, and their first key opens the table."""
    from msgspec.structs import replace

    from game.home.rules import GAMES
    from game.play.club import Club
    from game.play.plan import default_plan
    from game.play.work import Worker
    from scenes.launch.routes import ROUTES
    from scenes.shell.app import App
    from scenes.shell.loop import Loop
    from scenes.stage.preferences import CoachMode

    with tempfile.TemporaryDirectory(dir=under) as folder, executor or Worker() as executor:
        club = Club(Path(folder), executor, seed=1)
        app = App(club, executor, ROUTES, size)
        loop = Loop(app)
        app.change_settings(home_coach=CoachMode.ALWAYS)
        loop.step(0, [])
        if isinstance(executor, Worker):
            executor.warm_up()
        assert app.canvas.surface.size == size, "The display is too small for this window."
        plan = default_plan([club.profile.player], seats=8)
        seats = tuple(each if each.is_person else replace(each, level=level) for each in plan.players)
        club.start_home(replace(plan, rules=GAMES[game], players=seats, buy_in=100_000_00))
        app.stack.top.uncovered()
        share_of_a_core(loop, 2)
        yield app, loop, Player(app)
        club.close()


def run_loop(loop, each_step):
    """The app's own loop, with `each_step` around its step. A failure ends the run."""
    step = loop.step

    def stepping(seconds, events):
        try:
            return each_step(step, seconds, events)
        except Exception as error:
            raise SystemExit(f"The game failed: {error!r}") from error

    loop.step, loop.app.running = stepping, True
    loop.run()
    loop.step = step


def megabytes(field):
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith(field))
    return int(line.split()[1]) * 1024 / 1e6


class Steps:
    """Times the loop's steps, and after each frame a fixed piece of work, which shows the machine's noise."""

    def __init__(self, app, clock=time.perf_counter):
        self.app, self.clock = app, clock
        self.opening, self.frames, self.still, self.control = [], [], [], []
        self._rows = [{"number": number} for number in range(3000)]

    def time(self, step, seconds, events):
        start = self.clock()
        drew = step(seconds, events)
        cost = 1000 * (self.clock() - start)
        if not self.frames and (self.app.stack.fade_left or self.app.canvas.parts_behind):
            self.opening.append(cost)
        else:
            (self.frames if drew else self.still).append(cost)
        if drew:
            start = self.clock()
            for _ in range(3):
                sum(2 * row["number"] for row in self._rows)
            self.control.append(1000 * (self.clock() - start))
        return drew

    def __str__(self):
        over = sum(cost > 33 for cost in self.frames)
        return (
            f"{len(self.frames):,} frames: {spread(self.frames)}, {over} over 33 ms\n"
            f"  {len(self.still):,} steps that drew nothing: {spread(self.still)}\n"
            f"  the fixed piece of work: {spread(self.control)}"
        )


def spread(costs):
    cuts = statistics.quantiles(costs, n=100, method="inclusive")
    return f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, longest {max(costs):.1f} ms"


def frames(size, options):
    with at_the_table(size, options.level, game=options.game) as (app, loop, player):
        steps = Steps(app, time.thread_time if options.cpu_time else time.perf_counter)

        def timed(step, seconds, events):
            drew = steps.time(step, seconds, [*events, *player.presses()])
            app.running = player.hands_played < options.hands
            return drew

        run_loop(loop, timed)
    print(
        f"{size[0]}x{size[1]}, {options.game}, {steps}\n"
        f"  opening the table: longest of {len(steps.opening)} steps {max(steps.opening):.0f} ms, "
        f"together {sum(steps.opening):.0f} ms\n  peak memory {megabytes('VmHWM'):.0f} MB"
    )


def menu(options):
    seconds = []
    with tempfile.TemporaryDirectory() as folder:
        # The first launch compiles the bytecode, which an installed game already has.
        environment = os.environ | {
            "IRONCROSS_HOME": folder,
            "PYTHONPYCACHEPREFIX": f"{folder}/bytecode",
            "PYTHONDONTWRITEBYTECODE": "",
        }
        for _ in range(6):
            command, start = [sys.executable, "-c", QUIT_AT_THE_MENU, "--size=1920x1080"], time.perf_counter()
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as game:
                assert "shown\n" in game.stdout, "The game ended before its menu."
                seconds.append(time.perf_counter() - start)
    first, *later = seconds
    print(
        f"Launch to menu: median {statistics.median(later):.2f} s, longest {max(later):.2f} s; "
        f"{first:.2f} s with no bytecode"
    )


def share_of_a_core(loop, seconds):
    start, used = time.perf_counter(), time.process_time()

    def waiting(step, elapsed, events):
        loop.app.running = time.perf_counter() - start < seconds
        return step(elapsed, events)

    run_loop(loop, waiting)
    return (time.process_time() - used) / (time.perf_counter() - start)


def idle(options):
    import pygame

    with at_the_table(FULL_HD, options.level) as (_, loop, player):
        loop.step(0, player.presses())
        while not player.scene.turn:
            share_of_a_core(loop, 0.1)
        glowing, waiting = share_of_a_core(loop, 5), share_of_a_core(loop, options.wait)
        # Posted, because a headless display has no window manager to do it.
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        minimized = share_of_a_core(loop, options.wait)
    print(
        f"Share of a core: {glowing:.1%} in the first 5 s of the player's turn, "
        f"{waiting:.1%} waiting after that, {minimized:.1%} minimized"
    )


def memory(options):
    import pygame

    from game.play.work import InlineExecutor
    from scenes.stage.preferences import CoachMode, Speed

    rng, after_hands, after_resizes = random.Random(1), [], []
    # Waiting for the worker and the disk would take hours, and neither holds the window's memory.
    with at_the_table(FULL_HD, "novice", InlineExecutor(), "/dev/shm") as (app, loop, player):
        loop.step(0, player.presses())
        share_of_a_core(loop, 2)  # the loop readies the table's pictures, and lets the menu's go
        # Most hands are folded, drawn only at their end and left unreviewed, for the same reason.
        draw, review = loop.draw, app.club.reviews.poll
        app.club.reviews.poll = lambda: False
        for hand in range(options.long_run):
            in_full = hand % 100 == 0
            app.change_settings(
                speed=Speed.FAST if in_full else Speed.INSTANT,
                home_coach=CoachMode.ALWAYS if in_full else CoachMode.OFF,
            )
            loop.draw = draw if in_full else lambda deadline: None
            while player.hands_played <= hand:
                loop.step(0.1, [*pygame.event.get(), *player.presses(folding=not in_full)])
                while not in_full and player.scene.table.needs_ticks:
                    player.scene.director.finish()
                    player.scene.advance(0.1)
            draw()
            if in_full:
                review()
            after_hands.append(megabytes("VmRSS"))
            if (hand + 1) % 100 == 0:
                print(f"{hand + 1:,} hands: {after_hands[-1]:.0f} MB", file=sys.stderr)
        loop.draw = draw
        # These come last because they empty the caches, which would hide any growth in them.
        for _ in range(options.resizes // 2):
            for size in ((rng.randint(1024, 1920), rng.randint(576, 1080)), FULL_HD):
                app.window.size = size
                loop.step(0, pygame.event.get())
            after_resizes.append(megabytes("VmRSS"))
    print(
        f"Memory by fifths: {by_fifths(after_hands)} MB over {options.long_run:,} hands, then "
        f"{by_fifths(after_resizes)} MB over {options.resizes} resizes; peak {megabytes('VmHWM'):.0f} MB"
    )


def by_fifths(readings):
    fifth = max(1, len(readings) // 5)
    means = (statistics.mean(readings[start : start + fifth]) for start in range(0, len(readings), fifth))
    return ", ".join(f"{mean:.0f}" for mean in means)


PARTS = {
    "1080p": lambda options: frames(FULL_HD, options),
    "4k": lambda options: frames(FOUR_K, options),
    "menu": menu,
    "idle": idle,
    "memory": memory,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="one part; by default all of them")
    parser.add_argument("--hands", type=int, default=5, help="hands whose frames are timed")
    parser.add_argument("--game", default="iron-cross", help="a key of GAMES; southern-cross is the largest")
    parser.add_argument("--wait", type=float, default=10, help="seconds for each idle figure")
    parser.add_argument("--long-run", type=int, default=2000, help="hands for the memory figures")
    parser.add_argument("--resizes", type=int, default=200)
    parser.add_argument("--level", choices=("novice", "regular", "expert"), default="expert")
    parser.add_argument("--cpu-time", action="store_true", help="time frames by CPU, on a busy machine")
    options = parser.parse_args()
    os.environ |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_NO_SIGNAL_HANDLERS": "1"}
    if options.part:
        PARTS[options.part](options)
    else:
        for part in PARTS:
            subprocess.run([sys.executable, "-m", __spec__.name, part, *sys.argv[1:]], check=True)


if __name__ == "__main__":
    main()
