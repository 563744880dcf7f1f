"""Letters that our fonts lack, such as Chinese or Korean, are borrowed from the system's."""

import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from game.names import without_joiners

# Tried first, as pygame names them: the plain faces of Windows, macOS and Linux.
_PREFERRED = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("pingfangsc", "hiraginosansgb", "applesdgothicneo", "geezapro", "arialunicodems"),
    *("notosans", "notosanscjksc", "wenquanyimicrohei", "dejavusans"),
)
_UNFIT = re.compile("emoji|lastresort")  # pictures of one size, and a box for every letter
# Shaping needs the ISO 15924 code, of which these are not the first four letters of the script's name.
_SCRIPT_CODES = {
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "TAMIL": "Taml",
}


class Run(NamedTuple):
    """A stretch of text in one font."""

    text: str
    borrowed: str | None = None  # the path of a system font

    @property
    def right_to_left(self) -> bool:
        return unicodedata.bidirectional(self.text[0]) in ("R", "AL")

    @property
    def script(self) -> str:
        name = unicodedata.name(self.text[0], "").partition(" ")[0]
        return _SCRIPT_CODES.get(name) or (name[:4].title() if len(name) >= 4 else "Zyyy")


@lru_cache(512)
def runs(text: str, own_font: str) -> tuple[Run, ...]:
    """What no font has stays with our own, which draws a box."""
    if text.isascii():
        return (Run(text),)
    fonts: list[str | None] = []
    for character in text:
        last = fonts[-1] if fonts else None
        if not without_joiners(character):
            fonts.append(last)
        elif _has(own_font, character):
            fonts.append(None)
        else:
            fonts.append(last if last and _has(last, character) else _lender(character))
    # The words of a name that is written from right to left must stay in one run.
    for gap in re.finditer(r"(?<=\S) +(?=\S)", text):
        if fonts[gap.start() - 1] == fonts[gap.end()]:
            fonts[gap.start() : gap.end()] = [fonts[gap.end()]] * len(gap[0])
    pieces = groupby(zip(text, fonts, strict=True), lambda pair: pair[1])
    found = [Run("".join(character for character, _ in piece), font) for font, piece in pieces]
    return tuple(run if run.borrowed else Run(without_joiners(run.text)) for run in found)


@lru_cache(4096)
def _has(path: str, character: str) -> bool:
    face = _face(path)
    return face is not None and face.get_metrics(character, 12)[0] is not None


@lru_cache(16)
def _face(path: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    with suppress(OSError, pygame.error):  # any machine may hold a font that cannot be read
        if (face := pygame.freetype.Font(path, ucs4=True)).scalable:
            return face
    return None


@lru_cache(1024)
def _lender(character: str) -> str | None:
    return next((path for path in _installed() if _has(path, character)), None)


@cache
def _installed() -> list[str]:
    """Listing them takes a moment, so it waits for the first letter that we lack."""
    names = pygame.font.get_fonts()
    ranked = [
        *(name for name in _PREFERRED if name in names),
        *sorted(names, key=lambda name: "sans" not in name),
    ]
    paths = (pygame.font.match_font(name) for name in ranked if not _UNFIT.search(name))
    return list(dict.fromkeys(filter(None, paths)))
