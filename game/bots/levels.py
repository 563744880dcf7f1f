"""The bot that plays a character at a level."""

from game.bots.amateurs import NOVICE, REGULAR, Amateur
from game.bots.bot import Bot
from game.bots.characters import CHARACTERS_BY_NAME
from game.bots.expert import Expert
from game.bots.style import PLAIN

LEVELS = ("novice", "regular", "expert")

_THUMBS = {"novice": NOVICE, "regular": REGULAR}


def table_bot(level: str, character: str | None = None) -> Bot:
    """A name that is no character's plays the level with no style."""
    style = CHARACTERS_BY_NAME[character].style if character in CHARACTERS_BY_NAME else PLAIN
    return Expert(style) if level == "expert" else Amateur(_THUMBS[level], style)
