"""House rules, as the keys of a file or of an editor."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict

from game.cross import PLACES, Place
from game.errors import InputError
from game.home import PRESETS, Rules
from game.home.rules import DEAL, DEFAULT_PRESET, Round, default_ante
from game.ranking import Use, Wild
from game.records.typed import (
    Section,
    about,
    as_amount,
    as_flag,
    as_name,
    as_text,
    as_whole,
    as_word,
    folded,
    written_amount,
)


def as_places(value: object) -> tuple[Place, ...]:
    """Places such as `left right`, `Left, Right` or `left and right`."""
    text = " ".join(map(as_text, value if isinstance(value, list) else [value]))
    words = re.findall(r"[^\s,;&+]+", text)
    return tuple(as_word(word, PLACES, "place") for word in words if folded(word) != "and")


def as_preset(value: object) -> Rules:
    return PRESETS[as_word(value, PRESETS, "preset")]


def _as_round(value: object) -> Round:
    if isinstance(value, str) and folded(value) == "deal":
        return DEAL
    if places := as_places(value):
        return places
    raise InputError('A round is empty. Write "deal" for betting before any card is turned.')


def _as_rounds(value: object) -> tuple[Round, ...]:
    rounds = value if isinstance(value, list) else re.split("[,;·]", as_text(value).strip(",;· "))
    return tuple(map(_as_round, rounds))


_READERS: dict[str, Callable[[object], Any]] = {
    "name": as_name,
    "hole_cards": as_whole,
    "use": lambda value: as_word(value, tuple(Use)),
    "wild": lambda value: as_word(value, tuple(Wild)),
    "rounds": _as_rounds,
    "dealer_picks": as_flag,
    "bet": as_amount,
    "ante": as_amount,
    "max_raises": as_whole,
    "big_bet_rounds": as_whole,
}
RULES_KEYS = ("base", *_READERS)


def read_rules(table: object) -> Rules:
    section = Section(table, RULES_KEYS)
    base = section.get("base", as_preset, PRESETS[DEFAULT_PRESET])
    given = {key: section.need(key, read) for key, read in _READERS.items() if key in section}
    given.setdefault("ante", default_ante(given.get("bet", base.bet)))
    return Rules(**asdict(base) | given)


def edit_rules(rules: Rules, key: str, typed: str) -> Rules:
    """These rules with one key read from typed text. Rounds are separated by commas."""
    with about(key):
        return Rules(**asdict(rules) | {key: _READERS[key](typed)})


def written_rules(rules: Rules) -> dict[str, object]:
    return asdict(rules) | {
        "use": str(rules.use),
        "wild": str(rules.wild),
        "rounds": [" ".join(places) or "deal" for places in rules.rounds],
        "bet": written_amount(rules.bet),
        "ante": written_amount(rules.ante),
    }
