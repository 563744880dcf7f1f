"""The four kinds of file that players write: telling them apart, reading them and writing them."""

import io
import os
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import tomli_w

from game.casino import PayTable
from game.errors import InputError
from game.home import GAMES, Rules
from game.records.casino_file import CASINO_HAND_KEYS, read_casino_hand, written_casino_hand
from game.records.home_file import HOME_HAND_KEYS, read_home_hand, written_home_hand
from game.records.paytable_file import PAYTABLE_KEYS, read_paytable, written_paytable
from game.records.record import CasinoRecord, HomeRecord, Record
from game.records.rules_file import RULES_KEYS, as_preset, read_rules, written_rules
from game.records.typed import about, folded

MAX_FILE_BYTES = 64 * 1024
MAX_KEY_DEPTH = 8

_PHH_KEYS = {"variant", "starting_stacks"}  # which every Poker Hand History must have
_KEY_PART = re.compile(r"""[\w-]++|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?""")
_LONG_STRING = r'"""(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)|' + r"'{3}[\s\S]*?(?:'{3,5}|\Z)"
# Comments and strings are matched too, so that the dots inside them are passed over.
_DOTTED = re.compile(
    rf"#.*|{_LONG_STRING}|(?P<key>(?:{_KEY_PART.pattern})(?: *+\. *+(?:{_KEY_PART.pattern}))*+)"
)

Contents = Rules | PayTable | HomeRecord | CasinoRecord
Read = TypeVar("Read", covariant=True)


class _Kind(NamedTuple, Generic[Read]):
    title: str
    keys: tuple[str, ...]
    read: Callable[[object], Read]

    def likeness(self, table: Mapping[str, object]) -> tuple[int, int]:
        """How many of the table's keys are near to this kind's, and how many match exactly."""
        typed = [folded(key[:40]) for key in list(table)[:40]]
        near = sum(bool(get_close_matches(key, self.keys, cutoff=0.8)) for key in typed)
        return near, sum(key in self.keys for key in typed)


_RULES = _Kind("house rules", RULES_KEYS, read_rules)
_PAYTABLE = _Kind("a pay table", PAYTABLE_KEYS, read_paytable)
_HOME_HAND = _Kind("a home-game hand", HOME_HAND_KEYS, read_home_hand)
_CASINO_HAND = _Kind("a casino hand", CASINO_HAND_KEYS, read_casino_hand)
_KINDS: tuple[_Kind[Contents], ...] = (_RULES, _PAYTABLE, _HOME_HAND, _CASINO_HAND)


def open_file(path: str | Path) -> Contents:
    """Read a file of any kind. The type of the result says which it was."""
    return _load(path, *_KINDS)


def load_rules(preset_or_path: str | Path) -> Rules:
    """A preset by its name, or else a house rules file."""
    typed = str(preset_or_path)
    is_preset = folded(typed) in map(folded, GAMES)
    # Unlike Path.exists, lexists does not raise for a name that is too long.
    if not is_preset and (re.search(r"[./\\]", typed) or os.path.lexists(typed)):
        return _load(typed, _RULES)
    return as_preset(typed)


def load_paytable(path: str | Path) -> PayTable:
    return _load(path, _PAYTABLE)


def load_hand(path: str | Path, *, may_stop: bool = False) -> Record:
    """With `may_stop`, a home-game hand need not be finished."""
    home = _HOME_HAND._replace(read=partial(read_home_hand, may_stop=may_stop))
    kinds: tuple[_Kind[Record], ...] = (home, _CASINO_HAND)
    return _load(path, *kinds)


def save_file(path: str | Path, contents: Contents) -> None:
    match contents:
        case Rules():
            table = written_rules(contents)
        case PayTable():
            table = written_paytable(contents)
        case HomeRecord():
            table = written_home_hand(contents)
        case CasinoRecord():
            table = written_casino_hand(contents)
    with replacing(path) as draft:
        draft.write_text(tomli_w.dumps(table), encoding="utf-8")


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Where to write, so that a full disk cannot leave half a file in place of a whole one."""
    if os.path.islink(path) or (os.path.exists(path) and not os.path.isfile(path)):  # noqa: PTH110, PTH113, PTH114
        with writing(path):  # a link or a pipe is written through, and stays what it is
            yield Path(path)
        return
    draft = Path(f"{path}.partial")
    with writing(path):
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing(path: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def _load(path: str | Path, *wanted: _Kind[Read]) -> Read:
    with about(Path(path).name or repr(str(path))):
        table = _parsed(_text_of(Path(path)))
        if any(isinstance(each, dict) and each.keys() >= _PHH_KEYS for each in (table, *table.values())):
            raise InputError("This is a PHH hand history, not a hand of Iron Cross or Criss Cross.")
        kind = max(wanted, key=lambda kind: kind.likeness(table))
        likeliest = max(_KINDS, key=lambda kind: kind.likeness(table))
        if likeliest.likeness(table) > kind.likeness(table):
            raise InputError(f"This holds {likeliest.title}, not {' or '.join(k.title for k in wanted)}.")
        if not table and len(wanted) > 1:
            raise InputError("The file is empty.")
        return kind.read(table)


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read the file: {error.strerror}.") from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"The file is over the limit of {MAX_FILE_BYTES // 1024} KB.")
    try:
        text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise InputError("This is not UTF-8 text. Save it as plain text, with the encoding UTF-8.") from None
    return re.sub(r"[^\S\n]", " ", text)  # text pasted from a web page has no-break spaces


def _parsed(text: str) -> dict[str, object]:
    # tomllib's memory grows with the square of a key's depth.
    for key in filter(None, _DOTTED.findall(text)):
        if len(_KEY_PART.findall(key)) > MAX_KEY_DEPTH:
            raise InputError(f"The key {key[:20]!r}… is nested past the limit of {MAX_KEY_DEPTH} levels.")
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        where = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(where[1]) - 1] if where else text.rstrip().rpartition("\n")[2]
        raise InputError(
            f"Cannot read {line.strip()[:60]!r}: {error}. "
            'Each line is key = value, with words, cards and amounts such as "$1,000" in straight quotes, '
            "and a point for cents (0.50)."
        ) from None
    except (ValueError, ArithmeticError, RecursionError):
        raise InputError("A number is far too large, or lists are nested far too deep.") from None
