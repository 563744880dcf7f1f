"""Keys, words and numbers as people type them, in a file or in a field."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from typing import Self, TypeVar

from game.cards import Card, parse_cards_or_unknown
from game.errors import InputError, RulesError
from game.money import MAX_AMOUNT, parse_amount
from game.names import parse_name, visible_text, without_joiners

Item = TypeVar("Item")
Word = TypeVar("Word", bound=str)

_WHOLE = re.compile(r"(?P<digits>[1-9]\d{0,2}(?:[,_ '’]\d{3}){1,5}|\d{1,18})(?:\.00?)?", re.ASCII)
_POINT_FOR_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3}){1,5}", re.ASCII)
_WORD = re.compile(r"[^\s,;&+/]+")
_MOST_MILLIONS = 100_000
_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@contextmanager
def about(subject: object) -> Iterator[None]:
    """Put the file, key or position before any complaint made inside."""
    try:
        yield
    except InputError as error:
        if not str(error).startswith((f"{subject}: ", f"{subject} must ")):
            error.args = (f"{subject}: {error}",)
        raise


def about_action(position: int, typed: str) -> AbstractContextManager[None]:
    return about(f"action {position} ({visible_text(typed).strip()[:80]})")


@lru_cache(1024)  # every known word is folded again for each one typed
def folded(typed: str) -> str:
    """Without regard to case, or to whether words are joined by spaces, dashes or underscores."""
    plain = unicodedata.normalize("NFKC", without_joiners(visible_text(typed))).strip().casefold()
    return "_".join(re.split(r"[\s_\-–—]+", plain))


def as_text(value: object) -> str:
    if isinstance(value, list | dict):
        raise InputError("One value is needed here, not a list or a section.")
    if isinstance(value, bool):
        return str(value).lower()  # as TOML has it
    # str() refuses an integer of thousands of digits.
    return str(Decimal(value) if type(value) is int else value)


def as_one_text(value: object) -> str:
    """A value, or a list of them with spaces between."""
    return " ".join(map(as_text, value if isinstance(value, list) else [value]))


def as_word(value: object, words: Collection[Word], what: str = "choice") -> Word:
    typed = as_text(value).strip()[:40]
    by_folded = {folded(word): word for word in words}
    if (word := by_folded.get(folded(typed))) is not None:
        return word
    nearest = by_folded[get_close_matches(folded(typed), by_folded, 1, 0)[0]]
    raise InputError(
        f"{typed!r} is not a known {what}; the nearest is '{nearest}'. Choose from: {', '.join(words)}."
    )


def as_flag(value: object) -> bool:
    if (flag := _YES_OR_NO.get(folded(as_text(value)))) is None:
        raise InputError(f"{as_text(value)[:20]!r} is neither true nor false.")
    return flag


def as_whole(value: object) -> int:
    typed = as_text(value).strip()
    if match := _WHOLE.fullmatch(unicodedata.normalize("NFKC", typed)):
        return int("".join(filter(str.isdigit, match["digits"])))
    if _POINT_FOR_THOUSANDS.fullmatch(typed):
        raise InputError(f"{typed!r} is not a whole number. For thousands, write {typed.replace('.', ',')}.")
    cause = "too large" if typed.isascii() and typed.isdigit() else "not a whole number from 0 up"
    raise InputError(f"{typed[:20]!r} is {cause}.")


def as_amount(value: object, *, allow_zero: bool = False) -> int:
    return parse_amount(as_text(value), allow_zero=allow_zero)


def as_millions(value: object) -> int:
    """In cents. Winnings can take a stack past the largest amount, and this holds the rest of it."""
    millions = as_whole(value)
    if millions > _MOST_MILLIONS:
        raise InputError(f"{as_text(value)!r} is over the limit of {_MOST_MILLIONS:,}.")
    return millions * MAX_AMOUNT


def as_name(value: object) -> str:
    return parse_name(as_text(value))


def as_cards(value: object, count: int | None = None) -> tuple[Card | None, ...]:
    """`count` is how many are expected, which tells whether `??` is one card or two."""
    return parse_cards_or_unknown(as_one_text(value), count)


def as_list(value: object, read: Callable[[object], Item], each: str) -> tuple[Item, ...]:
    """`each` is what a complaint calls an item, before its position."""
    if not isinstance(value, list):
        raise InputError("A list in square brackets is needed here.")
    items = []
    for position, item in enumerate(value, 1):
        with about(f"{each} {position}"):
            items.append(read(item))
    return tuple(items)


class Section:
    """A TOML table whose keys are all known ones.

    A complaint that is raised inside `with` it names the key, and its places, as they were typed.
    """

    def __init__(self, table: object, keys: Collection[str]) -> None:
        if not isinstance(table, Mapping):
            raise InputError("A section is needed here: a [heading], with its keys below it.")
        self._values: dict[str, object] = {}
        self._spellings: dict[str, str] = {}
        for typed, value in table.items():
            key = as_word(typed, keys, "key")
            if key in self._values:
                raise InputError(
                    f"{self._spellings[key]!r} is given twice, the second time as {typed[:40]!r}."
                )
            self._values[key], self._spellings[key] = value, visible_text(typed)[:40]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        key, _, cause = str(error).partition(": ")
        if not (isinstance(error, InputError) and key in self):
            return
        for place in error.places if isinstance(error, RulesError) else ():
            spellings = (word for word in _WORD.findall(self.text(key)) if folded(word) == folded(place))
            before, *after = re.split(rf"(?<![\w-]){re.escape(place)}(?![\w-])", cause, maxsplit=1)
            cause = visible_text(next(spellings, place))[:40].join((before, *after))
        error.args = (f"{self._spellings[key]}: {cause}",)

    def text(self, key: str) -> str:
        """All that was typed for a key that has been read."""
        value = self._values[key]
        return " ".join(map(as_one_text, value if isinstance(value, list) else [value]))

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def need(self, key: str, read: Callable[[object], Item]) -> Item:
        if key not in self:
            raise InputError(f"{key} is missing.")
        with about(key):
            return read(self._values[key])

    def get(self, key: str, read: Callable[[object], Item], default: Item) -> Item:
        return self.need(key, read) if key in self else default


def written_amount(cents: int) -> int | Decimal:
    return Decimal(cents).scaleb(-2) if cents % 100 else cents // 100


def written_stack(cents: int) -> tuple[int | Decimal, int]:
    """An amount above zero, and the millions of dollars on top of it."""
    millions = (cents - 1) // MAX_AMOUNT
    return written_amount(cents - millions * MAX_AMOUNT), millions
