"""The levels' marks, and how often 200 hands order them: python -m tests.bench.rating [FILE]

It plays nothing, and rates the visits that `tests.bench.circuit_visits` has recorded.
"""

import sys
from itertools import product

from game.bots import LEVELS
from game.coach.home.rating import SETTLED_HANDS, RatedHand, is_played, leak_of, on_the_scale, rating_of
from game.play.circuit.rooms import ROOMS
from tests.bench.circuit_visits import MINDLESS, recorded


def hands_of(player, visits):
    """Those in which there was a decision, as they were played."""
    own = (visit for visit in visits if visit.player == player)
    return [RatedHand(0, each.bet, hand.judgements) for each in own for hand in each.hands if hand.judgements]


def overall(hands):
    return on_the_scale(sum(map(leak_of, hands)), len(hands), sum(map(is_played, hands)))


def runs(hands):
    """The rating from each 200. No hand is in two of them."""
    ends = range(SETTLED_HANDS, len(hands) + 1, SETTLED_HANDS)
    return [rating_of(hands[end - SETTLED_HANDS : end]).value for end in ends]


def trials(visits):
    """The three levels' runs, side by side."""
    return list(zip(*(runs(hands_of(level, visits)) for level in LEVELS), strict=False))


def in_order(trios):
    return sum(low < middle < high for low, middle, high in trios)


def main():
    visits = recorded(*sys.argv[1:])
    print("| Player | Hands | Rating | Runs of 200 | Lowest and highest run |\n|---|---|---|---|---|")
    for player in (*reversed(LEVELS), *MINDLESS):
        hands = hands_of(player, visits)
        each = runs(hands)
        spread = f"{min(each):,} to {max(each):,}" if each else ""
        print(f"| {player} | {len(hands):,} | {overall(hands):,} | {len(each)} | {spread} |")
    by_room = {room.name: [visit for visit in visits if visit.room == room.key] for room in ROOMS}
    for name, trios in {
        "Side by side": trials(visits),
        "Every run against every other": list(product(*(runs(hands_of(each, visits)) for each in LEVELS))),
        "Side by side, within one room": [trio for own in by_room.values() for trio in trials(own)],
    }.items():
        print(f"{name}: in order in {in_order(trios):,} of {len(trios):,}")
    for name, own in by_room.items():
        print(name, *(overall(hands_of(level, own)) for level in LEVELS))


if __name__ == "__main__":
    main()
