"""Decision times with eight seats: python -m tests.bench.bots [HANDS]

A decision is timed as the game runs it: unpickle the bot, learn from the hands since it last acted, act, and
pickle it again. No deal is replayed, and no seat borrows another's cached strengths.
"""

import pickle
import random
import sys
import time

import numpy as np

from game.bots import CHARACTERS, LEVELS, table_bot
from game.bots.strength import share_against
from game.home import PRESETS
from game.home.rules import MAX_SEATS
from tests.game.bots.playing import play


class Timed:
    def __init__(self, bot, seconds):
        self.state, self._seconds, self._unlearned = pickle.dumps(bot), seconds, []

    def act(self, view, rng):
        share_against.cache_clear()
        start = time.perf_counter()
        bot = pickle.loads(self.state)
        while self._unlearned:
            bot.hand_over(self._unlearned.pop(0))
        action = bot.act(view, rng)
        self.state = pickle.dumps(bot)
        self._seconds.append(time.perf_counter() - start)
        return action

    def hand_over(self, view):
        self._unlearned.append(view)


def main(hands):
    print("Milliseconds a decision, median / 99th percentile (targets 20 / 100)")
    for preset, rules in PRESETS.items():
        rng, seconds = random.Random(1), {level: [] for level in LEVELS}
        seated = [
            (each.name, Timed(table_bot(each.level, each.name), seconds[each.level]))
            for each in CHARACTERS[:MAX_SEATS]
        ]
        for _ in range(hands):
            seated.append(seated.pop(0))
            play(dict(seated), rng, rules)
        figures = (
            "{} {:.1f} / {:.1f}".format(level, *1000 * np.percentile(times, (50, 99)))
            for level, times in seconds.items()
        )
        largest = max(len(bot.state) for _, bot in seated)
        print(f"{preset:22}", *figures, f"largest state {largest / 1000:.0f} KB", sep="   ")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
