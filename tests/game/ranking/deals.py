"""Seeded deals, and the comparison that every ranking test makes."""

import random
from itertools import pairwise, product

from game.cards import DECK
from game.ranking import Use, Wild

VARIANTS = list(product(Use, Wild, (4, 5)))

# Thin decks make common what a full deck seldom deals: straight flushes, four of a kind, many wild cards.
DECKS = [
    DECK,
    [card for card in DECK if card.suit in "hs"],
    [card for card in DECK if card.rank >= 10],
    [card for card in DECK if card.rank in (14, 2, 3, 4, 5, 6)],
    [card for card in DECK if card.suit == "c" or card.rank in (7, 13)],
    [card for card in DECK if card.rank in (2, 9, 14)],
]


def draws(count, size, decks=DECKS):
    rng = random.Random(size)
    return [tuple(rng.sample(decks[number % len(decks)], size)) for number in range(count)]


def deals(count, hole_size, decks=DECKS):
    """Holes, and their crosses."""
    drawn = draws(count, hole_size + 5, decks)
    return [cards[:hole_size] for cards in drawn], [cards[hole_size:] for cards in drawn]


def assert_same_order(values, scores):
    """Values tie where scores tie, and rise where scores rise."""
    ordered = sorted(zip(scores, map(int, values), strict=True))
    assert len(ordered) > 1
    for (score, value), (next_score, next_value) in pairwise(ordered):
        assert value == next_value if score == next_score else value < next_value, (score, next_score)
