"""The levels' marks, and how often 200 hands order them: python -m tests.bench.rating [FILE]"""

import random
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean, stdev

import msgspec

from game.bots import LEVELS
from game.coach.home.rating import SETTLED_HANDS, RatedHand, leak_of, on_the_scale, rating_of
from tests.bench.rating_hands import BET, SITTING, Sitting

TRIALS, RUN = 10_000, SETTLED_HANDS // SITTING


def read(path):
    """By level, each sitting's hands in which there was a decision."""
    sittings = defaultdict(list)
    found = msgspec.json.Decoder(Sitting).decode_lines(path.read_bytes())
    for each in sorted(found, key=lambda each: each.number):
        sittings[each.level].append([RatedHand(0, BET, hand) for hand in each.hands if hand])
    return sittings


def rated(sittings):
    return rating_of([hand for sitting in sittings for hand in sitting]).value


def main():
    sittings = read(Path(sys.argv[1] if sys.argv[1:] else Path(__file__).with_name("rating_hands.jsonl")))
    rng, drawn = random.Random(1), {}
    print("| Player | Hands | Rating | Spread over 200 hands | Each separate 200 |\n|---|---|---|---|---|")
    for level, played in sittings.items():
        # Whole sittings are drawn, since hands at one table are alike.
        leaks = [mean(map(leak_of, sitting)) for sitting in played]
        drawn[level] = [on_the_scale(sum(rng.choices(leaks, k=RUN)) / RUN) for _ in range(TRIALS)]
        runs = [f"{rated(played[at : at + RUN]):,}" for at in range(0, len(played) - RUN + 1, RUN)]
        figures = f"{sum(map(len, played)):,} | {on_the_scale(mean(leaks)):,} | ± {stdev(drawn[level]):.0f}"
        print(f"| {level.title()} | {figures} | {'; '.join(runs)} |")
    ordered = sum(low < middle < high for low, middle, high in zip(*map(drawn.get, LEVELS), strict=True))
    print(f"\nIn order in {ordered / TRIALS:.1%} of {TRIALS:,} resampled trials.")


if __name__ == "__main__":
    main()
