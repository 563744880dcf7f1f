"""Counts and places in words."""


def counted(count: int, noun: str) -> str:
    """`1 hand`, or `1,200 hands`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def ordinal(place: int) -> str:
    return f"{place}{'th' if 10 < place % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"
