"""The casino solver, beside plain enumeration and another checkout: python -m tests.bench.solver [FOLDER]"""

import json
import os
import random
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

from game.cards import DECK
from game.casino import STANDARD, Choice, PayTable
from game.casino.bets import DECISIONS
from game.casino.solver import STARTING_HANDS, analyze
from game.casino.solver.spots import spots_of
from game.casino.solver.spreads import _plain_spreads, spreads_of
from game.casino.solver.values import totals_for
from game.coach.casino.advice import advise
from game.coach.casino.card import card_score
from game.coach.casino.prospects import outlook
from game.coach.casino.spot import spot_view
from tests.game.casino.solver.plain import plain_values

RUNS = 5
SPOTS = 200
COMMAND = [sys.executable, "-c", "from game.lab.cli import main; main()", "casino", "analyze", "--json"]


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def typed_pay(checkout):
    command = [sys.executable, "-BP", Path(__file__).with_name("typed_pay.py")]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(checkout)}))


def main():
    whole = [seconds(subprocess.run, COMMAND, check=True, capture_output=True) for _ in range(RUNS)]
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"The whole command: {statistics.median(whole):.2f} s, {peak:.0f} MB (targets 1.5 s, 150 MB)")

    ours, *others = map(typed_pay, (Path(__file__).parents[2], *sys.argv[1:]))
    for work, taken in ours.items():
        beside = "".join(
            f"; the other {each[work]:.2f} s, {each[work] / taken:.1f} times as long" for each in others
        )
        print(f"{work}: {taken:.2f} s{beside}")

    card_score()
    capped = statistics.median(seconds(analyze, PayTable(cap=cap)) for cap in range(10, 10 + RUNS))
    tables = [PayTable(pays=(*STANDARD.pays[:5], 6 + run, *STANDARD.pays[6:])) for run in range(RUNS)]
    card = statistics.median(seconds(card_score, table) for table in tables)
    print(f"Under a low payout cap: {capped:.2f} s. Fitting and scoring a card: {card:.2f} s")
    plain = seconds(plain_values, STANDARD, STARTING_HANDS[1].cards, (), ())
    print(f"Plain enumeration, values only: {plain:.2f} s a hand, so about {169 * plain:.0f} s for all 169")

    rng = random.Random(1)
    for made, bet in enumerate(DECISIONS):
        times = []
        for _ in range(SPOTS):
            cards = rng.sample(DECK, 2 + 2 * made)
            for kept in (totals_for, spreads_of, _plain_spreads, spots_of):
                kept.cache_clear()
            times.append(
                1e3 * seconds(advise, spot_view(STANDARD, 5_00, cards[:2], cards[2:], [Choice.ONE] * made))
            )
        median, slowest = statistics.median(times), max(times)
        print(f"Advice at the {bet} bet, cold: median {median:.1f} ms, slowest {slowest:.1f} (target 20)")

    outlook(STANDARD, 5_00, 500_00, 1_000)
    moves = [seconds(outlook, STANDARD, 5_00, 100_00 * step, 1_000) for step in range(1, 21)]
    print(f"A 1,000-hand outlook for another bankroll: {1e3 * statistics.median(moves):.0f} ms")


if __name__ == "__main__":
    main()
