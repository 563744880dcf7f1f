"""Typefaces, and text rendered in them."""

import re
from bisect import bisect
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import accumulate
from math import ceil
from typing import NamedTuple

import pygame

from game.names import visible_text
from scenes.stage.cache import per_size, while_in_use
from scenes.stage.deadline import can_wait
from scenes.stage.system_fonts import Run, runs

CAP_HEIGHT = 0.66  # of the size, in both families
_USUAL_LETTER = 0.44  # its width, likewise
# Letters sit on whole pixels, which spaces small ones unevenly, so those are set larger and reduced.
_EVEN_FROM, _SERIF_EVEN_FROM, _OVERSAMPLING = 19, 27, 4
_ENDS_IN_AN_AMOUNT = re.compile(r"\$\S+$")


@cache
def _path_of(face: str) -> str:
    package = "font_source_serif_pro" if "Serif" in face else "font_source_sans_pro"
    return str(files(package) / "files" / f"{face}.ttf")


class Font(NamedTuple):
    """Sizes are in design units: pixels at 1600 x 900."""

    face: str
    size: float
    tracking: float = 0

    @property
    def path(self) -> str:
        return _path_of(self.face)

    def larger(self) -> "Font":
        """Small print grows by 15%, and headings, which have no room to spare, not at all."""
        return self._replace(size=self.size + min(0.15 * self.size, max(0, 0.375 * (28 - self.size))))

    @property
    def needs_oversampling(self) -> bool:
        """For a font in pixels."""
        return self.size < (_SERIF_EVEN_FROM if "Serif" in self.face else _EVEN_FROM)

    def oversampled(self) -> "Font":
        return Font(self.face, self.size * _OVERSAMPLING, self.tracking * _OVERSAMPLING)

    def in_pixels(self, scale: float) -> "Font":
        return Font(self.face, max(6, round(self.size * scale)), self.tracking * scale)


def regular(size: float) -> Font:
    return Font("SourceSansPro-Regular", size)


def semibold(size: float, tracking: float = 0) -> Font:
    return Font("SourceSansPro-Semibold", size, tracking)


def bold(size: float, tracking: float = 0) -> Font:
    return Font("SourceSansPro-Bold", size, tracking)


def serif(size: float, tracking: float = 0) -> Font:
    return Font("SourceSerifPro-Semibold", size, tracking)


def serif_bold(size: float, tracking: float = 0) -> Font:
    return Font("SourceSerifPro-Bold", size, tracking)


HEADING, HAND_NAME = serif(26), serif(24)
BODY, NOTE, TAG = regular(18), regular(17), bold(16)
LABEL, BADGE = bold(15, 1.4), bold(14, 0.8)


@per_size(128)
def typeface(face: str, pixels: float) -> pygame.Font:
    return pygame.Font(Font(face, pixels).path, int(pixels))


@per_size(4096)
@can_wait
def width_of(text: str, font: Font) -> int:
    return (
        -(-_width(text, font.oversampled()) // _OVERSAMPLING)
        if font.needs_oversampling
        else _width(text, font)
    )


def _width(text: str, font: Font) -> int:
    text = visible_text(text)
    letters = sum(_face_for(run, font).size(run.text)[0] for run in runs(text, font.path))
    return letters + round(font.tracking * max(0, len(text) - 1))


def _face_for(run: Run, font: Font) -> pygame.Font:
    if not run.borrowed:
        return typeface(font.face, font.size)
    return _borrowed_face(run.borrowed, int(font.size), run.script, run.right_to_left)


@per_size(32)
def _borrowed_face(path: str, pixels: int, script: str, right_to_left: bool) -> pygame.Font:
    face = pygame.Font(path, pixels)
    face.set_script(script)
    face.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    return face


@per_size(256)
def sized(font: Font, scale: float, larger: bool) -> Font:
    return (font.larger() if larger else font).in_pixels(scale)


class FittedText(NamedTuple):
    text: str
    font: Font  # in pixels, like `ascent`
    width: float
    caps: float
    ascent: int


@per_size(1024)
def fit_text(text: str, font: Font, fit: float, scale: float, larger: bool) -> FittedText:
    # An amount that is cut short says something untrue, so it may shrink further than words.
    smallest = (0.6 if _ENDS_IN_AN_AMOUNT.search(text) else 0.75) * font.in_pixels(scale).size
    text, font = _fitted(text, sized(font, scale, larger), max(1, round(fit * scale)), smallest)
    ascent = -(-_ascent(font.oversampled()) // _OVERSAMPLING) if font.needs_oversampling else _ascent(font)
    return FittedText(text, font, width_of(text, font) / scale, font.size * CAP_HEIGHT / scale, ascent)


def _ascent(font: Font) -> int:
    return typeface(font.face, font.size).get_ascent()


def _fitted(text: str, font: Font, width: int, smallest: float) -> tuple[str, Font]:
    """Shrink as far as `smallest`, then cut with an ellipsis, until the text is no wider than `width`."""
    while (wanted := width_of(text, font)) > width and font.size - 1 >= smallest:
        # Straight to the size that should fit, because each one tried must be loaded.
        size = min(font.size - 1, max(ceil(smallest), round(font.size * width / wanted)))
        font = font._replace(size=size)
    while width_of(text, font) > width and len(text) > 2:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, font


def halvings(text: str) -> Iterator[tuple[str, str]]:
    """Ways to set a text in two lines: between words, the most even first, and then in its middle."""
    breaks = [gap.end() for gap in re.finditer(r"[ -](?=.)", text)]
    for at in (*sorted(breaks, key=lambda at: abs(2 * at - len(text))), (len(text) + 1) // 2):
        yield text[:at].rstrip() + "-" * text[at - 1 : at + 1].isalpha(), text[at:].lstrip()


@per_size(256)
def wrapped(text: str, font: Font, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        words = paragraph.split(" ")
        while words:
            count = _words_that_fit(words, font, width)
            lines.append(" ".join(words[:count]))
            del words[:count]
    return tuple(piece for line in lines for piece in _broken(line, font, width))


def _words_that_fit(words: list[str], font: Font, width: int) -> int:
    """At least one. Measuring is slow, so it starts from a guess."""

    def fit(count: int) -> bool:
        return width_of(" ".join(words[:count]), font) <= width

    letters = accumulate(len(word) + 1 for word in words)
    count = max(1, bisect(list(letters), width / (_USUAL_LETTER * font.size)))
    while count > 1 and not fit(count):
        count -= 1
    while count < len(words) and fit(count + 1):
        count += 1
    return count


def _broken(line: str, font: Font, width: int) -> Iterator[str]:
    """A word that is wider than a line, such as a path, carries on in the next."""
    while width_of(line, font) > width and len(line) > 1:
        end = max(1, bisect(range(1, len(line)), width, key=lambda count: width_of(line[:count], font)))
        yield line[:end]
        line = line[end:]
    yield line


@per_size(96)
@while_in_use(500_000)
@can_wait
def rendered(text: str, font: Font, color: str) -> pygame.Surface:
    if not font.needs_oversampling:
        return _letters(text, font, color)
    letters = _letters(text, font.oversampled(), color)
    top = -_ascent(font.oversampled()) % _OVERSAMPLING  # the baseline must fall between two rows of pixels
    width, height = letters.width // _OVERSAMPLING + 1, (top + letters.height) // _OVERSAMPLING + 1
    large = pygame.Surface((width * _OVERSAMPLING, height * _OVERSAMPLING), pygame.SRCALPHA)
    large.fill((*pygame.Color(color)[:3], 0))  # clear black would darken the edges
    large.blit(letters, (0, top), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(large, (width, height))


def _letters(text: str, font: Font, color: str) -> pygame.Surface:
    own, parts = typeface(font.face, font.size), runs(visible_text(text), font.path)
    is_plain = len(parts) == 1 and not (font.tracking or parts[0].borrowed)
    if is_plain and ((text.isascii() and parts[0].text) or own.size(parts[0].text)[0]):
        return own.render(parts[0].text, True, color)
    height = own.size("".join(run.text for run in parts if not run.borrowed))[1]
    surface = pygame.Surface((_width(text, font) + 2, height), pygame.SRCALPHA)
    left = 0.0
    for run in parts:
        face = _face_for(run, font)
        top = own.get_ascent() - face.get_ascent()
        # Borrowed letters may be joined, so they are not spaced out.
        apart = font.tracking and not run.borrowed
        for index, piece in enumerate(run.text if apart else [run.text]):
            if width := face.size(piece)[0]:  # no width makes the renderer raise
                start = face.size(run.text[: index + 1])[0] - width if apart else 0
                at = start + round(left + index * font.tracking), top
                surface.blit(face.render(piece, True, color), at)
        left += face.size(run.text)[0] + font.tracking * len(run.text)
    return surface
