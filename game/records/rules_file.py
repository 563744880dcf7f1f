"""House rules, as the keys of a file or of an editor."""

import re
from collections.abc import Callable
from typing import Any

from game.cards import RANKS
from game.errors import InputError, RulesError
from game.home import GAMES, Rules
from game.home.rules import DEFAULT_PRESET, Limit, Split, default_ante
from game.layouts import LAYOUTS, places_of
from game.ranking import Use, Wild, rank_name
from game.records.layout_keys import as_layout, as_lines, as_rounds
from game.records.typed import (
    Section,
    as_amount,
    as_flag,
    as_name,
    as_one_text,
    as_text,
    as_whole,
    as_word,
    folded,
    written_amount,
)

_RANK_WORDS = {
    word.casefold(): rank
    for rank, letter in enumerate(RANKS, 2)
    for word in (letter, f"{letter}s", rank_name(rank), rank_name(rank, plural=True))
} | {"10": 10, "10s": 10, "deuce": 2, "deuces": 2, "trey": 3, "treys": 3}
_SPLIT_WORDS = {"hi_lo": Split.HIGH_LOW, "high/low": Split.HIGH_LOW, "hi/lo": Split.HIGH_LOW}
_LIMIT_WORDS = {f"{limit}_limit": limit for limit in Limit} | {"no_limit": Limit.NONE}


def as_preset(value: object) -> Rules:
    return GAMES[as_word(value, GAMES, "preset")]


def _as_ranks(value: object) -> tuple[int, ...]:
    ranks = []
    for word in re.findall(r"[^\s,;&+]+", as_one_text(value)):
        if (plain := re.sub("['’]", "", folded(word))) in _RANK_WORDS:
            ranks.append(_RANK_WORDS[plain])
        elif plain not in ("and", "none"):
            raise InputError(f"{word[:20]!r} is not a rank. Write 2 to 10, J, Q, K or A.")
    return tuple(ranks)


_READERS: dict[str, Callable[[object], Any]] = {
    "name": as_name,
    "hole_cards": as_whole,
    "use": lambda value: as_word(value, tuple(Use)),
    "wild": lambda value: as_word(value, tuple(Wild)),
    "dealer_picks": as_flag,
    "bet": as_amount,
    "ante": as_amount,
    "max_raises": as_whole,
    "big_bet_rounds": as_whole,
    "layout": as_layout,
    "wild_ranks": _as_ranks,
    "split": lambda value: _SPLIT_WORDS.get(folded(as_text(value))) or as_word(value, tuple(Split)),
    "qualifier": as_flag,
    "declare": as_flag,
    "bet_after_declare": as_flag,
    "limit": lambda value: _LIMIT_WORDS.get(folded(as_text(value))) or as_word(value, tuple(Limit)),
    "max_bet": as_amount,
}
RULES_KEYS = ("base", *_READERS, "lines", "rounds")


def read_rules(table: object) -> Rules:
    with Section(table, RULES_KEYS) as section:
        base = section.get("base", as_preset, GAMES[DEFAULT_PRESET])
        given = _given(section, base)
        if "max_bet" in given and "limit" not in given:
            raise RulesError('This is the top of a spread. Add limit = "spread".', "max_bet")
        given.setdefault("ante", default_ante(given.get("bet", base.bet)))
        rules = base.changed(**given)
    return rules if "name" in given else rules.retitled()


def edit_rules(rules: Rules, key: str, typed: str) -> Rules:
    """These rules with one key read from typed text. Rounds and lines are separated by commas."""
    return rules.changed(**_given(Section({key: typed}, RULES_KEYS), rules))


def _given(section: Section, base: Rules) -> dict[str, Any]:
    given = {key: section.need(key, read) for key, read in _READERS.items() if key in section}
    layout = given.get("layout", base.layout)
    places = places_of(layout)
    if "lines" in section:
        given["lines"] = section.need("lines", lambda value: as_lines(value, layout, places))
    if "rounds" in section:
        given["rounds"] = section.need("rounds", lambda value: as_rounds(value, places))
    return given


def written_rules(rules: Rules) -> dict[str, object]:
    """The keys that every game has, then those that this one needs."""
    has_own_lines = not isinstance(rules.layout, str) or rules.lines != LAYOUTS[rules.layout].lines
    needed = {
        "layout": rules.layout != Rules().layout and rules.layout,
        "lines": has_own_lines and [" ".join(line) for line in rules.lines],
        "wild_ranks": [RANKS[rank - 2] for rank in rules.wild_ranks],
        "split": rules.plays_low and str(rules.split),
        "qualifier": rules.qualifier,
        "declare": rules.declare,
        "bet_after_declare": rules.bet_after_declare,
        "limit": rules.limit is not Limit.FIXED and str(rules.limit),
        "max_bet": rules.max_bet and written_amount(rules.max_bet),
    }
    return {
        "name": rules.name,
        "hole_cards": rules.hole_cards,
        "use": str(rules.use),
        "wild": str(rules.wild),
        "rounds": [" ".join(places) or "deal" for places in rules.rounds],
        "dealer_picks": rules.dealer_picks,
        "bet": written_amount(rules.bet),
        "ante": written_amount(rules.ante),
        "max_raises": rules.max_raises,
        "big_bet_rounds": rules.big_bet_rounds,
    } | {key: value for key, value in needed.items() if value}
