"""The exact solution of casino Criss Cross, for any pay table."""

from game.casino.solver.analysis import Analysis, Outcome, analyze, repeat_across_bet
from game.casino.solver.spots import DEALS
from game.casino.solver.starts import STARTING_HANDS, StartingHand
from game.casino.solver.values import best_choice, choice_values

__all__ = [
    "DEALS",
    "STARTING_HANDS",
    "Analysis",
    "Outcome",
    "StartingHand",
    "analyze",
    "best_choice",
    "choice_values",
    "repeat_across_bet",
]
