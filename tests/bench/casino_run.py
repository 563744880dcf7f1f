"""A long seeded run of the real casino engine, following the coach: python -m tests.bench.casino_run"""

import random
from math import sqrt

from game.cards import DECK
from game.casino import STANDARD, CasinoHand, Stakes
from game.casino.solver import StartingHand, analyze, best_choice, choice_values
from game.coach.casino.advice import advise
from game.coach.casino.spot import turned_cards

HANDS = 200_000


def follow_the_coach(hands, rng):
    """In antes: each result, the total wagered, and each result less what its last choice was worth."""
    decks = [rng.sample(DECK, 7) for _ in range(hands)]
    nets, antes_bet, luck, openings = [], 0, [], {}
    # In order of starting hand, so that each is solved once.
    for number, deck in enumerate(sorted(decks, key=lambda deck: StartingHand.of(deck[:2]).label)):
        hand, _ = CasinoHand.start(STANDARD, Stakes(100), 100_00, deck)
        while not hand.over:
            view = hand.view()
            values = None if view.choices else openings.get(StartingHand.of(view.hole))
            values = values or choice_values(STANDARD, view.hole, turned_cards(view), view.choices)
            openings.setdefault(StartingHand.of(view.hole), values)
            choice = best_choice(values)
            assert number % 40 or advise(view).suggestion is choice
            hand, _ = hand.apply(choice)
        nets.append(hand.view().net / 100)
        antes_bet += sum(hand.bets.values()) / 100
        luck.append(nets[-1] - float(values[choice]))
    return nets, antes_bet, luck


def main():
    nets, antes_bet, _ = follow_the_coach(HANDS, random.Random(1))
    exact = analyze(STANDARD)
    margin = 1.96 * 2 * exact.standard_deviation / sqrt(HANDS)
    mean = sum(nets) / HANDS
    print(f"Result: {mean:.3f} ± {margin:.3f} antes a hand; exactly {float(exact.expected_value):.3f}")
    print(f"Wagered: {antes_bet / HANDS:.3f} antes a hand; exactly {float(exact.average_wager):.3f}")


if __name__ == "__main__":
    main()
