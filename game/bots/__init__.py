"""Opponents for the home game. A bot decides from its seat's view alone."""

from game.bots.appraisal import Appraisal, appraise, chance_to_win
from game.bots.bot import Bot
from game.bots.characters import CHARACTERS, Character
from game.bots.levels import LEVELS, table_bot

__all__ = ["CHARACTERS", "LEVELS", "Appraisal", "Bot", "Character", "appraise", "chance_to_win", "table_bot"]
