"""Whether the arena's luck averages zero: python -m tests.bench.arena_luck [HANDS]

The first seat does all it can to bias the estimate: it sees every hole, and raises when the last cards helped
it and often folds when they did not.
"""

import math
import random
import sys

import numpy as np

from game.events import CardsTurned
from game.home import GAMES, Hand
from game.home.equity import Z_95
from game.lab.arena.luck import Luck
from tests.game.home.playing import random_deal


def luck_of_a_chaser(rules, rng):
    deal = random_deal(rules, 3, rng)
    luck, hunch = (Luck(rules, deal, np.random.default_rng(rng.getrandbits(64))) for _ in range(2))
    hand, steps = Hand.start(rules, [rules.bet * rng.randint(2, 12) for _ in range(3)], deal)
    while not hand.over:
        wishes = ["check", "call"]
        if hand.to_act == 0:
            latest = [step for step in steps if isinstance(step.event, CardsTurned)][-1:]
            wishes = ["bet", "raise", "call"] if hunch.of(latest)[0] > 0 else [rng.choice(["fold", "check"])]
        hand, more = hand.apply(next((wish for wish in wishes if wish in hand.legal), hand.legal[0]))
        steps += more
    return luck.of(steps)[0] / rules.bet


def mean_and_margin(hands, games):
    rng = random.Random(1)
    lucks = [luck_of_a_chaser(games[number % len(games)], rng) for number in range(hands)]
    return np.mean(lucks), Z_95 * np.std(lucks) / math.sqrt(hands)


if __name__ == "__main__":
    mean, margin = mean_and_margin(int(sys.argv[1]) if sys.argv[1:] else 1300, list(GAMES.values()))
    print(f"{mean:+.3f} ± {margin:.3f} bets a hand")
