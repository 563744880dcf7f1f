"""Random clicks, keys, text, resizes and changes of focus, starting from each screen in turn.

The long run: python -m tests.scenes.monkey [events] [seed]
"""

import os
import random
import sys
import tempfile
from collections import Counter
from itertools import cycle
from pathlib import Path
from unittest import mock

import pygame

from game.play.casino import CasinoTable
from game.play.home import HomeTable
from game.records.results import Game
from scenes.help.scene import HelpScene
from scenes.menu.scene import MenuScene
from scenes.shell.dialog import Dialog
from scenes.shell.files.opening import Opening
from scenes.shell.files.saving import Saving
from scenes.shell.pause import Pause
from scenes.shell.scene import Scene
from tests.scenes.driver import Driver
from tests.scenes.screens import SCREENS, go_to, open_scene
from tests.scenes.test_key_binding import assert_keys_come_from_the_table

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789",
    *"ccccrf123",
    *["space", "enter", "tab", "up", "down", "left", "right"] * 3,
    *["esc", "delete", "backspace", "home", "end", "page up", "page down", "f1", "f11"],
]
TEXTS = [
    "5",
    "0",
    "-1",
    "$1,000,000",
    "0,50",
    "1e9",
    "Ah Kd",
    "top",
    " ",
    "<b>",
    "%s{x}",
    "\0",
    "é\u200b",
    "W" * 200,
    "李🂡",
]
SIZES = [(1024, 576), (1024, 576), (1280, 720), (1031, 900), (1700, 600)]
WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWMINIMIZED]
EVENTS_A_VISIT = 450


def poke(game, rng):
    """One random event, and a random wait."""
    controls = [control for control in game.scene.ui.members if control.usable]
    anywhere = rng.uniform(-20, 1620), rng.uniform(-20, 920)
    roll = rng.random()
    if isinstance(game.scene, HelpScene) and rng.random() < 0.2:
        game.tap("esc")  # every screen leads here, and little leads out
    elif roll < 0.36 and controls:
        area = rng.choice(controls).area
        game.click_at((rng.uniform(area.left, area.right), rng.uniform(area.top, area.bottom)))
    elif roll < 0.42:
        game.click_at(anywhere, rng.choice([1, 1, 2, 3]))
    elif roll < 0.48:
        game.step(
            game.pointer(
                rng.choice([pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), anywhere
            )
        )
    elif roll < 0.50:
        game.step(pygame.Event(pygame.MOUSEWHEEL, x=0, y=rng.choice([-3, -1, 1]), precise_x=0, precise_y=0))
    elif roll < 0.86:
        game.tap(rng.choice(KEYS), rng.choice([0] * 12 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL]))
    elif roll < 0.90:
        rng.choice([game.down, game.up, game.up])(rng.choice(KEYS))
    elif roll < 0.97:
        game.step(pygame.Event(pygame.TEXTINPUT, text=rng.choice(TEXTS)))
    elif roll < 0.995:
        game.step(pygame.Event(rng.choice(WINDOW_EVENTS)))
        game.step(pygame.Event(pygame.WINDOWRESTORED))
    else:
        game.resize(rng.choice(SIZES))
    for _ in range(rng.choice([0, 0, 1, 4, 4, 8])):
        game.step(seconds=0.1)
    if rng.random() < 0.2:
        game.look()


def count_chips(club):
    for (profile_id, _), table in club._running.items():
        if isinstance(table, HomeTable):
            assert sum(chair.net for chair in table.evening.standings()) == 0
            if table.steps:
                view = table.steps[-1].after
                assert sum(view.stacks) + view.pot == sum(view.starting_stacks)
        elif isinstance(table, CasinoTable):
            # A fresh bankroll, the only other way in, is for a player with nearly nothing.
            won = club.history(Game.CASINO, profile_id=profile_id).totals().net
            assert table.bankroll == 1_000_00 + won or table.bankroll - won > 1_900_00


def leave_for_the_menu(game):
    """Esc always leads out, or to a menu that does."""
    game.step(*(game.key_event(pygame.KEYUP, key) for key in KEYS), seconds=0)
    for _ in range(30):
        if isinstance(game.scene, MenuScene):
            return
        if isinstance(game.scene, Pause):
            game.click("Main menu")
        elif isinstance(game.scene, Dialog) and game.offers("Discard"):
            game.click("Discard")
        else:
            game.press("esc")
    raise AssertionError(f"No way out of {game.app.stack.scenes}")


def run_wild(game, rng, events, folder):
    """Returns how many events each kind of scene got. Files are read and written in `folder` only."""
    save, open_file, seen = Saving.take, Opening.take, Counter()
    with (
        mock.patch.object(Saving, "take", lambda self, path: save(self, folder / path.name)),
        mock.patch.object(Opening, "take", lambda self, path: open_file(self, folder / path.name)),
    ):
        for _ in range(events):
            seen[type(open_scene(game)).__name__] += 1
            poke(game, rng)
            count_chips(game.club)
            assert_keys_come_from_the_table(game)
        leave_for_the_menu(game)
    assert not game.club.notices
    return seen


def kinds_of(scene):
    """The names of its subclasses that have none of their own."""
    return {name for kind in scene.__subclasses__() for name in kinds_of(kind) or {kind.__name__}}


def main(events=100_000, seed=0):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    seen = Counter()
    for visit, screen in zip(range(seed, seed - (-events // EVENTS_A_VISIT)), cycle(SCREENS), strict=False):
        with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, HOME=home, USERPROFILE=home):
            print(f"Visit {visit}: {screen}", flush=True)
            game = Driver(Path(home, "data"), size=SIZES[0])
            go_to(game, screen)
            seen += run_wild(game, random.Random(visit), EVENTS_A_VISIT, Path(home))
            game.close()
    print("Never visited:", sorted(kinds_of(Scene) - {*seen, "PracticeScene"}))  # counted as its tabs
    print(f"{seen.total():,} events with no exception, dead end or lost chip:", dict(seen.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
