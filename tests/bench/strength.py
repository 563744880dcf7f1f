"""The table of results in docs/benchmarks.md: python -m tests.bench.strength [--jobs J] [--scale X] [WORD...]

Only the rows whose titles hold every WORD are played. The matches are seeded, so the figures repeat.
"""

import argparse
import math
import random
from pathlib import Path

from game.home import GAMES
from game.home.rules import Limit
from game.lab.arena.match import Match, play_match
from tests.game.home.house_rules import random_rules

RELEASED = f"{Path(__file__).with_name('released_expert.py')}:ReleasedExpert"
CLASSIC = GAMES["iron-cross"]
RANDOM_RULES = [random_rules(random.Random(number)).at_stakes(5_00) for number in range(10)]
# Each with the hands of every game at six seats, and of every random rule set.
PAIRS = (("expert", "regular", 240, 320), ("expert", "equity", 96, 80), ("regular", "novice", 48, 80))
CLASSIC_RIVALS = {"equity": 4000, "caller": 4000, "raiser": 2000, "random": 4000, "yardstick": 12000}
CLOSE_MATCHES = {("declare", "regular"): 4000}
# Under a pot limit, `shover` is `potter`.
BIG_BETS = (
    (Limit.NONE, "shover", 200),
    (Limit.NONE, "potter", 200),
    (Limit.NONE, "rock", 2000),
    (Limit.POT, "potter", 200),
    (Limit.POT, "rock", 2000),
)


def rows():
    """Each row's title, its bots, the rules that it pools, and the hands played under each."""
    for limit, rival, hands in BIG_BETS:
        rules = CLASSIC.at_stakes(CLASSIC.bet, limit=limit)
        yield f"Limit `{limit}`: `expert` against `{rival}`", ("expert", rival), [rules], hands
    for rival, hands in CLASSIC_RIVALS.items():
        yield f"Classic: `expert` against `{rival}`", ("expert", rival), [CLASSIC], hands
    yield "Classic: `expert` against the released Expert", ("expert", RELEASED), [CLASSIC], 8000
    for bot, rival, hands, random_hands in PAIRS:
        yield f"13 games pooled: `{bot}` among five `{rival}`", (bot, *[rival] * 5), GAMES.values(), hands
        yield f"10 random rules pooled: `{bot}` against `{rival}`", (bot, rival), RANDOM_RULES, random_hands
    for rival, hands in (("equity", 400), ("regular", 1000)):
        for name, rules in GAMES.items():
            count = CLOSE_MATCHES.get((name, rival), hands)
            yield f"Heads-up `{name}`: `expert` against `{rival}`", ("expert", rival), [rules], count
    yield "Classic: `expert` among five released Experts", ("expert", *[RELEASED] * 5), [CLASSIC], 3000


def pooled(estimates):
    means, margins = zip(*estimates, strict=True)
    return f"{sum(means) / len(means):+.3f} ± {math.hypot(*margins) / len(margins):.3f}".replace("-", "−")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("words", nargs="*")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the hands")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print("| Match | Hands | As played | Luck-adjusted |")
    for title, bots, every_rules, hands in rows():
        if all(word.lower() in title.lower() for word in options.words):
            results = [
                play_match(
                    Match(bots, rules, round(hands * options.scale), options.seed + number), options.jobs
                )
                for number, rules in enumerate(every_rules)
            ]
            firsts = [result.players[0] for result in results]
            played = pooled((each.bets_per_hand, each.ci95) for each in firsts)
            adjusted = pooled((each.adjusted_bets_per_hand, each.adjusted_ci95) for each in firsts)
            print(
                f"| {title} | {sum(result.hands for result in results):,} | {played} | {adjusted} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
