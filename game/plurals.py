"""A count with its noun."""


def counted(count: int, noun: str) -> str:
    """`1 hand`, or `1,200 hands`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
