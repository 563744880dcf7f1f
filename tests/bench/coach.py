"""How true the home coach's figures are. Run: python -m tests.bench.coach [--hands N] [--rules PRESET]"""

import argparse
import random
from collections import defaultdict

from game.coach.home.advice import advise
from game.home import PRESETS
from tests.game.coach.home.trials import bands, decisions, result_of, share_at_a_showdown


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--rules", choices=PRESETS, default="iron-cross")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rules, rng = PRESETS[options.rules], random.Random(options.seed)
    chances, costs = [], defaultdict(list)
    for spots in decisions(rules, options.hands, options.seed):
        # One spot from each hand, since the spots of one hand share their cards.
        hand, bots = rng.choice(spots)
        advice, seed = advise(hand.view(hand.to_act)), rng.getrandbits(32)
        chances.append((advice.chance, share_at_a_showdown(hand)))
        best = result_of(hand, advice.pick, bots, seed) if advice.mistakes else 0
        for action, cost in advice.mistakes.items():
            lost = best - result_of(hand, action, bots, seed)
            costs[action].append((cost / rules.bet, lost / rules.bet))

    print("| Spots | The coach said | They won |\n|---|---|---|")
    for count, said, got, error in bands(*zip(*chances, strict=True), (0.1, 0.2, 0.4, 0.6, 0.8)):
        print(f"| {count} | {said:.0%} | {got:.0%} ± {196 * error:.0f} |")
    print("\n| Clear mistake | Spots | The coach said, in bets | It lost |\n|---|---|---|---|")
    for action, pairs in sorted(costs.items()):
        ((count, said, got, error),) = bands(*zip(*pairs, strict=True), ())
        print(f"| {action.title()} | {count} | {said:.2f} | {got:.2f} ± {1.96 * error:.2f} |")


if __name__ == "__main__":
    main()
