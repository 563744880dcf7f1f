"""Names that players give to themselves, their rules and their pay tables."""

import re
import unicodedata

from game.errors import InputError

MAX_NAME_LENGTH = 20
_JOINERS = "\u200c\u200d"  # part of the spelling of Persian and Indic names
_JOINERS_AFTER_NOTHING = re.compile(f"(?<![^ {_JOINERS}])[{_JOINERS}]")


def visible_text(text: str) -> str:
    """Drop control characters and others of no width, which crash fonts and can steer terminals.

    A joiner stays after a letter, even at the end: the next letter may be yet to be typed.
    """
    if text.isascii() and text.isprintable():
        return text
    kept = "".join(" " if character.isspace() else character for character in text if _is_kept(character))
    return unicodedata.normalize("NFC", _JOINERS_AFTER_NOTHING.sub("", kept))


def _is_kept(character: str) -> bool:
    has_width = character.isprintable() and not "\ufe00" <= character <= "\ufe0f"
    return has_width or character.isspace() or character in _JOINERS


def without_joiners(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, _JOINERS)))


def parse_name(typed: str) -> str:
    name = " ".join(word.rstrip(_JOINERS) for word in visible_text(typed).split())
    if all(unicodedata.category(character).startswith(("M", "Z")) for character in without_joiners(name)):
        raise InputError("A name needs at least one visible character.")
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(f"A name has at most {MAX_NAME_LENGTH} characters; this one has {len(name)}.")
    return name
