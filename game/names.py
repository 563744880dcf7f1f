"""Names that players give to themselves, their rules and their pay tables."""

import unicodedata

from game.errors import InputError

MAX_NAME_LENGTH = 20


def visible_text(text: str) -> str:
    """Drop control characters and others of no width, which crash fonts and can steer terminals."""
    kept = "".join(
        " " if character.isspace() else character
        for character in text
        if character.isspace() or (character.isprintable() and not "\ufe00" <= character <= "\ufe0f")
    )
    return unicodedata.normalize("NFC", kept)


def parse_name(typed: str) -> str:
    name = " ".join(visible_text(typed).split())
    if all(unicodedata.category(character).startswith(("M", "Z")) for character in name):
        raise InputError("A name needs at least one visible character.")
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(f"A name has at most {MAX_NAME_LENGTH} characters; this one has {len(name)}.")
    return name
