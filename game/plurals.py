"""Counts, places and lists in words."""

from collections.abc import Sequence

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def counted(count: int, noun: str) -> str:
    """`1 hand`, or `1,200 hands`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def spelled(count: int, noun: str) -> str:
    """`one line`, or `two lines`."""
    return f"{NUMBERS[count]} {noun}{'' if count == 1 else 's'}"


def joined(words: Sequence[str], conjunction: str = "and") -> str:
    """`Twos, Sixes and Nines`."""
    return f" {conjunction} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def ordinal(place: int) -> str:
    return f"{place}{'th' if 10 < place % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"
