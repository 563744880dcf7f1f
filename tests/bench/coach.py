"""How true the home coach's chance is: python -m tests.bench.coach [--tables N] [--hands N] [GAME...]"""

import argparse
import random
from bisect import bisect
from collections import Counter, defaultdict
from itertools import cycle, pairwise

from game.bots import CHARACTERS
from game.coach.home.advice import weigh
from game.coach.home.tendencies import wager_faced
from game.home import GAMES
from tests.game.coach.home.trials import compared, share_at_a_showdown, sitting

EDGES = (0, 5, 10, 20, 40, 60, 80, 100)
BANDS = [f"{low}% to {high}%" for low, high in pairwise(EDGES)]
SEATS = (2, 3, 4, 6)
WARM_UP = 30  # hands
SHARE_TRIED = 0.1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["iron-cross"])
    parser.add_argument("--tables", type=int, default=48)
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, bands, bettors, waiting = random.Random(options.seed), defaultdict(list), defaultdict(list), []
    for table, game in zip(range(options.tables), cycle(options.games), strict=False):
        seats = (
            SEATS[table // len(options.games) % len(SEATS)] if len(options.games) == 1 else rng.choice(SEATS)
        )
        if len(waiting) < seats:  # every character sits about as often
            waiting += rng.sample(
                [each for each in CHARACTERS if each not in waiting], len(CHARACTERS) - len(waiting)
            )
        seated, waiting = waiting[:seats], waiting[seats:]
        faced = Counter()
        for number, (spots, reads) in enumerate(sitting(GAMES[game], seated, options.hands, rng)):
            # Spots are taken by chance alone. One from each hand would favor short hands.
            for hand in spots if number >= WARM_UP else ():
                view = hand.view(hand.to_act)
                name = (wager := wager_faced(view)) and view.players[wager[0]]
                faced[name] += 1
                for_band = rng.random() < SHARE_TRIED
                # Some characters seldom bet, so more of their bets are tried.
                for_bettor = name and rng.random() < SHARE_TRIED * (number - WARM_UP + 1) * 3 / faced[name]
                if for_band or for_bettor:
                    pair = weigh(view, reads).chance, share_at_a_showdown(hand)
                    bands[BANDS[min(bisect(EDGES, 100 * pair[0]), len(BANDS)) - 1]] += [pair] * for_band
                    if for_bettor:
                        bettors[name].append(pair)
    for title, groups in (
        ("Chance", {band: bands[band] for band in BANDS}),
        ("Facing", dict(sorted(bettors.items()))),
    ):
        print(f"| {title} | Spots | The coach said | They won |\n|---|---|---|---|")
        for name, pairs in groups.items():
            count, said, got, error = compared(pairs or [(0, 0)])
            print(f"| {name} | {count:,} | {said:.1%} | {got:.1%} ± {196 * error:.1f} |")
        print()


if __name__ == "__main__":
    main()
