"""Batch ranking beside phevaluator and eval7, on the same hands: python -m tests.bench.ranking

Each gets its cards already converted to its own type, and the peers are called through their compiled
functions, past any Python wrapper. All take turns, and each keeps its best time.
"""

import subprocess
import sys
import time
from functools import partial
from itertools import combinations

import eval7
import numpy as np
from phevaluator._pheval import evaluate_5cards

from game.cards import DECK
from game.cross import PLACES
from game.home.rules import PRESETS
from game.ranking import Use, Wild, best_hand, best_values
from tests.game.ranking.deals import assert_same_order

BATCH = 20_000
BATCHES = 5
TURNS = 9
SINGLES = 500

VARIANTS = {name: (rules.hole_cards, rules.use, rules.wild) for name, rules in PRESETS.items()}
VARIANTS["criss-cross-wild, middle-rank"] = 5, Use.ANY, Wild.MIDDLE_RANK
VARIANTS["iron-cross-five, middle-rank"] = 5, Use.TWO, Wild.MIDDLE_RANK

FIRST_CALL = """
import time
from game.ranking import Use, Wild, best_values
start = time.process_time()
best_values(range({}), range(10, 15), Use("{}"), Wild("{}"))
print(time.process_time() - start)
"""


def with_phevaluator(deals):
    return [
        -min(
            [
                evaluate_5cards(first, second, one_end, middle, other_end)
                for first, second in combinations(hole, 2)
                for one_end, other_end in ((left, right), (top, bottom))
            ]
        )
        for hole, (top, right, bottom, left, middle) in deals
    ]


def with_eval7(deals, evaluate=eval7.evaluate):
    return [
        max(
            [
                evaluate(pair + line)
                for line in ((left, middle, right), (top, middle, bottom))
                for pair in combinations(hole, 2)
            ]
        )
        for hole, (top, right, bottom, left, middle) in deals
    ]


def in_batches(batches, use, wild):
    return [best_values(holes, crosses, use, wild) for holes, crosses in batches]


def singly(deals, use, wild):
    return [best_hand(hole, dict(zip(PLACES, cross, strict=True)), use, wild) for hole, cross in deals]


def as_arrays(cards, hole_size, batch=BATCH):
    return [(part[:, :hole_size].copy(), part[:, 5:].copy()) for part in np.split(cards, len(cards) // batch)]


def as_objects(cards, hole_size, deck):
    rows = ([deck[number] for number in row] for row in cards.tolist())
    return [(row[:hole_size], row[5:]) for row in rows]


def best_seconds(jobs):
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(TURNS):
        for name, job in jobs.items():
            # Twice running, because a job of a few milliseconds is otherwise timed on the last job's caches.
            for _ in range(2):
                start = time.process_time()
                job()
                best[name] = min(best[name], time.process_time() - start)
    return best


def table_seconds(variant):
    """The first call in a new process, which builds the tables."""
    command = [sys.executable, "-c", FIRST_CALL.format(*variant)]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def main():
    decks = np.tile(np.array(DECK, np.uint8), (BATCH * BATCHES, 1))
    cards = np.random.default_rng(0).permuted(decks, axis=1)[:, :10]
    peers = {
        "phevaluator": partial(with_phevaluator, as_objects(cards, 4, range(52))),
        "eval7": partial(with_eval7, as_objects(cards, 4, [eval7.Card(str(card)) for card in DECK])),
    }
    jobs = dict(peers)
    for name, (size, use, wild) in VARIANTS.items():
        jobs[name] = partial(in_batches, as_arrays(cards, size), use, wild)
        jobs[name, "singly"] = partial(singly, as_objects(cards[:SINGLES], size, DECK), use, wild)
    others = {"64-bit card numbers": as_arrays(cards.astype(np.int64), 4)}
    for batch in (500, 2_000, 10_000):
        others[f"batches of {batch:,}"] = as_arrays(cards, 4, batch)
    jobs |= {name: partial(in_batches, arrays, Use.TWO, Wild.NONE) for name, arrays in others.items()}

    for peer in peers.values():
        assert_same_order(np.concatenate(jobs["iron-cross"]()), peer())
    print(f"Both peers put the {len(cards):,} Iron Cross hands in the same order as game.ranking.\n")

    seconds = best_seconds(jobs)
    for name in peers:
        print(f"{name:30}{len(cards) / seconds[name]:12,.0f} hands/s")
    print(f"\n{f'Batches of {BATCH:,}':30}     hands/s  × phevaluator  × eval7  slowdown  tables  one hand")
    for name, variant in VARIANTS.items():
        taken = seconds[name]
        print(
            f"{name:30}{len(cards) / taken:12,.0f}{seconds['phevaluator'] / taken:15.0f}"
            f"{seconds['eval7'] / taken:9.0f}{taken / seconds['iron-cross']:10.1f}"
            f"{table_seconds(variant):6.2f} s{seconds[name, 'singly'] / SINGLES * 1e6:7.0f} µs"
        )
    print("\nThe peers' rates are for iron-cross in every row; the slowdown is against our iron-cross.\n")
    for name in others:
        print(f"iron-cross, {name:20}{len(cards) / seconds[name]:10,.0f} hands/s")


if __name__ == "__main__":
    main()
