"""Decision times with eight seats: python -m tests.bench.bots [HANDS]

A decision is timed as the game runs it: unpickle the bot, learn from the hands since it last acted, act, and
pickle it again. No deal is replayed. The bots share one process, and so its rankings of the pool.
"""

import pickle
import random
import sys
import time

import numpy as np

from game.bots import CHARACTERS, LEVELS, table_bot
from game.home import GAMES
from game.home.rules import MAX_SEATS, Limit, Split
from tests.game.bots.playing import play

HEAVIEST = GAMES["southern-cross"].changed(
    split=Split.HIGH_LOW, declare=True, wild_ranks=(2,), limit=Limit.NONE
)


class Timed:
    def __init__(self, bot, seconds):
        self.state, self._seconds, self._unlearned = pickle.dumps(bot), seconds, []

    def act(self, view, rng):
        start = time.process_time()
        bot = pickle.loads(self.state)
        while self._unlearned:
            bot.hand_over(self._unlearned.pop(0))
        action = bot.act(view, rng)
        self.state = pickle.dumps(bot)
        self._seconds.append(time.process_time() - start)
        return action

    def hand_over(self, view):
        self._unlearned.append(view)


def main(hands):
    print("Milliseconds of processor time a decision, median / 99th percentile (targets 30 / 150)")
    for name, rules in (GAMES | {"southern-cross, wild, declare, no limit": HEAVIEST}).items():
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
        print(f"{name:40}", *figures, f"largest state {largest / 1000:.0f} KB", sep="   ", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
