"""Opponents for the home game. A bot decides from its seat's view alone."""

from game.bots.bot import Bot
from game.bots.characters import CHARACTERS, Character
from game.bots.levels import LEVELS, table_bot

__all__ = ["CHARACTERS", "LEVELS", "Bot", "Character", "table_bot"]
