"""Home hands brought to a given point."""

import random

from game.cards import DECK, parse_cards
from game.cross import PLACES
from game.home import PRESETS, Deal, Hand
from tests.game.home.playing import Table, random_deal

IRON_CROSS = PRESETS["iron-cross"]


def cross_of(text):
    return dict(zip(PLACES, parse_cards(text), strict=False))


def table_with(hole, cross, rules=IRON_CROSS, seats=2, seed=0):
    """Checked to the round in which these cards of the cross are up. Seat 0 holds `hole`, and is to act."""
    own, shared = parse_cards(hole), parse_cards(cross)
    deck = [card for card in random.Random(seed).sample(DECK, 52) if card not in (*own, *shared)]
    others = [tuple(deck.pop() for _ in own) for _ in range(seats - 1)]
    deal = Deal((own, *others), (*shared, *deck[: len(PLACES) - len(shared)]))
    table = Table([100 * rules.bet] * seats, rules, deal)
    return table.check_until(lambda hand: len(hand.turned) == len(shared))


def played(rules, stacks, rng, choose):
    """Every step of a random deal, with `choose(view)` acting for each seat."""
    hand, steps = Hand.start(rules, stacks, random_deal(rules, len(stacks), rng))
    while not hand.over:
        hand, more = hand.apply(rng.choice(hand.picks) if hand.picks else choose(hand.view(hand.to_act)))
        steps += more
    return steps
