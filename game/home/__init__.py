"""The home game: Iron Cross and its variants."""

from game.home.betting import Action
from game.home.deal import Deal
from game.home.hand import Hand
from game.home.rules import GAMES, PRESETS, Rules
from game.home.view import View

__all__ = ["GAMES", "PRESETS", "Action", "Deal", "Hand", "Rules", "View"]
