"""Finds the glossary's terms among the words on screen, and explains them."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from scenes.stage import fonts, palette
from scenes.stage.canvas import HEIGHT, WIDTH, Canvas, Point, Written
from scenes.stage.palette import faded
from scenes.stage.shapes import PANEL
from scenes.widgets.glossary import ALSO_WRITTEN, EVERYDAY_USES, GLOSSARY

_TIP = PANEL._replace(fill="#38322C", fill_to="#2A2521", radius=11, edge=faded(palette.BRASS, 0.7))
_TIP_WIDTH, _PADDING = 380, 18
_SCREEN = FRect(0, 0, WIDTH, HEIGHT).inflate(-24, -24)
_REST = 0.5  # seconds
_WOBBLE = 12  # a hand that has clicked moves this far without meaning to
_STEMS = {term.replace("-", " "): term for term in GLOSSARY} | ALSO_WRITTEN
_LONGEST_FIRST = "|".join(sorted(_STEMS, key=len, reverse=True))
_TERMS = re.compile(rf"\b(?:{'|'.join(EVERYDAY_USES)}|({_LONGEST_FIRST})(?:e?s|e?d|t?ing)?)\b")


class Mention(NamedTuple):
    term: str
    area: FRect

    def underline(self, canvas: Canvas) -> None:
        canvas.dotted_line((self.area.left, self.area.bottom + 4), self.area.w, palette.SECONDARY)

    def is_under(self, pointer: Point) -> bool:
        return self.area.inflate(4, 14).collidepoint(pointer)


@lru_cache(256)
def terms_in(text: str) -> tuple[tuple[str, int, int], ...]:
    """Each with its start and end."""
    found = _TERMS.finditer(text.lower().replace("-", " "))
    return tuple((_STEMS[match[1]], *match.span()) for match in found if match[1])


def part_of(canvas: Canvas, written: Written, start: int, end: int) -> FRect:
    text, area = written
    whole = canvas.measure(text, fonts.BODY)
    left, right = (area.left + area.w * canvas.measure(text[:at], fonts.BODY) / whole for at in (start, end))
    return FRect(left, area.top, right - left, area.h)


def mentions(canvas: Canvas, within: FRect) -> Iterator[Mention]:
    for written in canvas.written:
        if within.colliderect(written.area):
            for term, start, end in terms_in(written.text):
                yield Mention(term, part_of(canvas, written, start, end))


def draw_tip(canvas: Canvas, term: str, word: FRect, *, beside: bool = False) -> None:
    """Over the word if there is room, unless it is to be `beside` it."""
    room, meaning = _TIP_WIDTH - 2 * _PADDING, GLOSSARY[term]
    tip = FRect(0, 0, _TIP_WIDTH, 56 + canvas.paragraph_height(meaning, room))
    tip.midbottom = word.centerx, word.top - 10
    if beside:
        tip.midleft = word.right + 10, word.centery
    elif tip.top < _SCREEN.top:
        tip.top = word.bottom + 10
    tip.clamp_ip(_SCREEN)
    canvas.box(tip, _TIP)
    canvas.text(term.capitalize(), (tip.left + _PADDING, tip.top + 25), fonts.serif(21), palette.MONEY)
    canvas.paragraph(meaning, (tip.left + _PADDING, tip.top + 54), room)


class Pointing:
    """What the pointer asks about. One that has only been left somewhere, by a click, asks nothing."""

    def __init__(self) -> None:
        self.at: Point | None = None
        self._clicked: Point | None = None
        self._rested, self._has_come_to_rest = math.inf, False
        self._mention: Mention | None = None

    def move(self, to: Point | None, *, clicking: bool = False) -> None:
        if clicking or not (to and self._clicked and math.dist(to, self._clicked) < _WOBBLE):
            self._clicked = to if clicking else None
        self.at = None if self._clicked else to
        self._rested, self._has_come_to_rest = 0 if self.at else math.inf, False

    def advance(self, seconds: float) -> bool:
        """Says whether it has just come to rest."""
        before, self._rested = self._rested, self._rested + seconds
        self._has_come_to_rest |= (now := before < _REST <= self._rested)
        return now

    def explain(self, canvas: Canvas) -> None:
        """The term that it came to rest on, for as long as both stay there."""
        if self.at and (self._has_come_to_rest or self._mention):
            near = mentions(canvas, FRect(self.at, (1, 1)).inflate(4, 14))
            found = next((each for each in near if each.is_under(self.at)), None)
            self._mention = found if self._has_come_to_rest or found == self._mention else None
        else:
            self._mention = None
        self._has_come_to_rest = False
        if self._mention:
            draw_tip(canvas, *self._mention)
