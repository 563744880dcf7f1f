"""Opponents for the home game. A bot decides from its seat's view alone."""

from game.bots.appraisal import Appraisal, appraise
from game.bots.bot import Bot
from game.bots.characters import CHARACTERS
from game.bots.levels import LEVELS, table_bot
from game.bots.reads import Reads

__all__ = ["CHARACTERS", "LEVELS", "Appraisal", "Bot", "Reads", "appraise", "table_bot"]
