"""Layouts, places, lines and rounds as people type them."""

import re

from game.errors import InputError
from game.home.rules import DEAL, Round
from game.layouts import GAP, LAYOUTS, MAX_LINES, MAX_PLACES, Places
from game.records.typed import Item, as_list, as_one_text, as_text, as_word, folded

_WORD = re.compile(r"[^\s,;&+]+")
_GAPS = (GAP, "·", "-")
_MOST_TYPED = 4 * max(MAX_LINES, MAX_PLACES)  # far past any limit, so that a huge list is refused at once


def as_layout(value: object) -> str | tuple[str, ...]:
    """A layout's name, or its rows: in a list, on lines of their own, or between slashes."""
    if not isinstance(value, list):
        rows = [row for row in re.split("[\n/]", as_text(value)) if row.strip()]
        if len(rows) < 2:
            return as_word(value, LAYOUTS, "layout")
        value = rows
    return as_list(_short(value), _as_row, "row")


def as_places(value: object, places: Places) -> Places:
    """Such as `left right`, `Left, Right` or `left and right`. `far top` is one place, if `far` is none."""
    words = [word for word in _words(value) if folded(word) != "and"]
    known, found = set(map(folded, places)), []
    while words:
        word = words.pop(0)
        if folded(word) not in known and words and folded(f"{word} {words[0]}") in known:
            word = f"{word} {words.pop(0)}"
        found.append(as_word(word, places, "place"))
    return tuple(found)


def as_lines(value: object, layout: str | tuple[str, ...], places: Places) -> tuple[Places, ...]:
    """Each is its places, or the name that a named layout has for it."""
    named = LAYOUTS[layout].named_lines if isinstance(layout, str) else {}
    by_name = {folded(name): line for name, line in named.items()}

    def as_line(each: object) -> Places:
        return by_name.get(folded(" ".join(_words(each)))) or as_places(each, places)

    if lines := as_list(_listed(value), as_line, "line"):
        return lines
    raise InputError("At least one line is needed.")


def as_rounds(value: object, places: Places) -> tuple[Round, ...]:
    def as_round(each: object) -> Round:
        if isinstance(each, str) and folded(each) == "deal":
            return DEAL
        if turned := as_places(each, places):
            return turned
        raise InputError('A round is empty. Write "deal" for betting before any card is turned.')

    if rounds := tuple(map(as_round, _listed(value))):
        return rounds
    raise InputError("At least one round is needed.")


def _as_row(value: object) -> str:
    cells = (folded(word).replace("_", "-") for word in _words(value))
    return " ".join(GAP if cell in _GAPS else cell for cell in cells)


def _words(value: object) -> list[str]:
    return _short(_WORD.findall(as_one_text(value)))


def _listed(value: object) -> list[object]:
    """A list as it is, or else text with its items between commas."""
    if not isinstance(value, list):
        value = re.split("[,;·]", as_text(value).strip(",;· \n"))
    return _short(value)


def _short(items: list[Item]) -> list[Item]:
    if len(items) > _MOST_TYPED:
        raise InputError(f"{len(items):,} entries are far more than any layout has.")
    return items
