"""Poker hand ranking, high and low: one comparable integer for each hand, singly or in NumPy batches."""

from game.ranking.batch import best_values, categories, hand_values
from game.ranking.naming import rank_name
from game.ranking.single import RankedHand, best_hand, names_among, rank_hand
from game.ranking.values import Category
from game.ranking.variants import Use, Wild, wild_cards

__all__ = [
    "Category",
    "RankedHand",
    "Use",
    "Wild",
    "best_hand",
    "best_values",
    "categories",
    "hand_values",
    "names_among",
    "rank_hand",
    "rank_name",
    "wild_cards",
]
