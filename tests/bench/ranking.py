"""Batch ranking beside phevaluator and eval7, on the same hands: python -m tests.bench.ranking

Each gets its cards already converted to its own type, and the peers are called through their compiled
functions, past any Python wrapper. All take turns, and each keeps its best time.
"""

import subprocess
import sys
import time
from functools import partial
from itertools import combinations, islice

import eval7
import msgspec
import numpy as np
from phevaluator._pheval import evaluate_5cards

from game.cards import DECK
from game.home import GAMES, showdown
from game.ranking import Use, Wild
from tests.game.ranking.deals import assert_same_order

HANDS = 100_000
BATCH = 50_000
PEER_HANDS = 20_000
TURNS = 9
SINGLES = 100

CLASSIC = GAMES["iron-cross"]
VARIANTS = {
    **GAMES,
    "criss-cross-wild, middle-rank": GAMES["criss-cross-wild"].changed(wild=Wild.MIDDLE_RANK),
    "southern-cross, high-low": GAMES["southern-cross"].changed(split="high-low"),
    "Omaha high-low": GAMES["cincinnati"].changed(
        hole_cards=4, use=Use.TWO, split="high-low", qualifier=True
    ),
}

FIRST_CALL = """
import sys, time
import msgspec
from game.home import Rules, showdown
rules = msgspec.json.decode(sys.argv[1], type=Rules)
start = time.process_time()
showdown.claims(rules, range(rules.hole_cards), range(10, 10 + len(rules.places)))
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


def in_batches(rules, batches):
    return [showdown.claims(rules, holes, boards) for holes, boards in batches]


def singly(rules, deals):
    """Each deal is new, since the last few thousand answers are remembered."""
    for hole, board in islice(deals, SINGLES):
        showdown.best_high(rules, hole, dict(zip(rules.places, board, strict=True)))


def as_arrays(cards, rules, batch=BATCH):
    parts = np.split(cards, len(cards) // batch)
    return [(part[:, : rules.hole_cards].copy(), part[:, 5 : 5 + len(rules.places)].copy()) for part in parts]


def as_objects(cards, rules, deck):
    rows = ([deck[number] for number in row] for row in cards.tolist())
    return [(row[: rules.hole_cards], row[5 : 5 + len(rules.places)]) for row in rows]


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


def table_seconds(rules):
    """The first call in a new process, which builds the tables."""
    command = [sys.executable, "-c", FIRST_CALL, msgspec.json.encode(rules).decode()]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def main():
    cards = np.random.default_rng(0).permuted(np.tile(np.array(DECK, np.uint8), (HANDS, 1)), axis=1)[:, :15]
    eval7_deck = [eval7.Card(str(card)) for card in DECK]
    peers = {
        "phevaluator": partial(with_phevaluator, as_objects(cards[:PEER_HANDS], CLASSIC, range(52))),
        "eval7": partial(with_eval7, as_objects(cards[:PEER_HANDS], CLASSIC, eval7_deck)),
    }
    jobs = dict(peers)
    for name, rules in VARIANTS.items():
        jobs[name] = partial(in_batches, rules, as_arrays(cards, rules))
        jobs[name, "singly"] = partial(
            singly, rules, iter(as_objects(cards[: 2 * TURNS * SINGLES], rules, DECK))
        )
    others = {"64-bit card numbers": as_arrays(cards.astype(np.int64), CLASSIC)}
    others |= {f"batches of {batch:,}": as_arrays(cards, CLASSIC, batch) for batch in (500, 2_000, 20_000)}
    jobs |= {name: partial(in_batches, CLASSIC, arrays) for name, arrays in others.items()}

    for peer in peers.values():
        assert_same_order(jobs["iron-cross"]()[0][0, :PEER_HANDS], peer())
    print(f"Both peers put {PEER_HANDS:,} Iron Cross hands in the same order as game.ranking.\n")

    seconds = best_seconds(jobs)
    rates = {name: (PEER_HANDS if name in peers else HANDS) / taken for name, taken in seconds.items()}
    print("| Ranking | Million hands a second | × phevaluator | Tables ready in | One best high |")
    print("|---|---|---|---|---|")
    for name in (*peers, *VARIANTS, *others):
        rules = VARIANTS.get(name)
        same_work = rules is None or rules is CLASSIC
        times = f"{rates[name] / rates['phevaluator']:.3g}" if same_work else ""
        tables = f"{table_seconds(rules):.2f} s" if rules else ""
        one = f"{seconds[name, 'singly'] / SINGLES * 1e6:.0f} µs" if rules else ""
        title = f"iron-cross, {name}" if name in others else name
        print(f"| {title} | {rates[name] / 1e6:.3g} | {times} | {tables} | {one} |")


if __name__ == "__main__":
    main()
