"""How long hands and freeze-outs take at normal speed, by the game's own clock: python -m tests.bench.pace

A Regular bot makes the player's decisions at the default table, taking no time over them.
"""

import os
import random
import statistics
import tempfile
from pathlib import Path

from msgspec.structs import replace

from game.bots import table_bot
from game.play.commands import Rebuy
from game.play.plan import Options, default_plan
from scenes.home.table import HomeScene
from tests.game.play.playing import decide
from tests.scenes.driver import FRAME, Driver
from tests.scenes.tables import is_over

FREEZE_OUTS, CASH_HANDS = 8, 40
THINKING, LINGERING = 4, 3  # seconds that a person takes over a decision, and before the next hand


def hands(seed, options):
    """For each hand: its seconds, the player's decisions in it, and whether it was shown down."""
    with tempfile.TemporaryDirectory() as folder:
        game, me, rng = Driver(Path(folder), seed), table_bot("regular"), random.Random(seed)
        game.club.reviews.poll = bool
        table = game.club.start_home(replace(default_plan([game.club.profile.player]), options=options))
        game.app.stack.push(scene := HomeScene(game.app, table))
        game.step()
        while True:
            began, decisions = game.elapsed, 0
            while not is_over(game):
                if scene.turn:
                    decide(table, me.act(table.snapshot(scene.turn.id).view, rng))
                    decisions += 1
                game.step(seconds=2 * FRAME)
            yield game.elapsed - began, decisions, bool(scene.stage.view.shown)
            if table.evening.decided:
                game.close()
                return
            for person in table.evening.busted:
                scene.client.send(Rebuy(table.plan.buy_in), person)
            scene.between.next_hand()


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    cash = zip(range(CASH_HANDS), hands(0, Options()), strict=False)
    shown = [seconds for _, (seconds, _, showdown) in cash if showdown]
    print(f"A hand to showdown: {_spread(shown, 's')}")
    minutes = [
        sum(
            seconds + THINKING * decisions + LINGERING
            for seconds, decisions, _ in hands(seed, Options(freeze_out=True))
        )
        / 60
        for seed in range(FREEZE_OUTS)
    ]
    print(f"A freeze-out: {_spread(minutes, 'min')}")


def _spread(figures, unit):
    return f"median {statistics.median(figures):.0f} {unit}, from {min(figures):.0f} to {max(figures):.0f}"


if __name__ == "__main__":
    main()
