"""Money is whole cents. This reads and writes it as dollars."""

import re
import unicodedata
from decimal import Decimal

from game.errors import InputError

MAX_AMOUNT = 1_000_000_00
CHIPS = (500_00, 100_00, 25_00, 5_00, 1_00, 50, 25, 10, 5, 1)

_DOLLARS = re.compile(r"\$?\s*(?P<number>(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)\s*\$?", re.ASCII)
_CENTS = re.compile(r"(?P<number>\d+)\s*[c¢]", re.ASCII | re.IGNORECASE)
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d\d0")


def parse_amount(typed: str | int | float | Decimal, *, allow_zero: bool = False) -> int:
    """Read dollars such as `5`, `"$1,000"`, `".50"` or `"50¢"`, and return cents."""
    text = unicodedata.normalize("NFKC", str(typed)).strip()
    quoted = repr(str(typed).strip()[:20])
    if match := _DOLLARS.fullmatch(text):
        if _POINT_OR_THOUSANDS.fullmatch(match["number"]):
            small, large = match["number"][:-1].removesuffix(".00"), match["number"].replace(".", ",")
            raise InputError(f"{quoted} could mean ${small} or ${large}. Write one of those.")
        numerator, denominator = Decimal(match["number"].replace(",", "")).as_integer_ratio()
        cents, fraction = divmod(100 * numerator, denominator)
    elif match := _CENTS.fullmatch(text):
        cents, fraction = int(Decimal(match["number"])), 0
    elif text.lstrip("$").startswith(("-", "−")):
        raise InputError(f"{quoted} is below zero.")
    elif "," in text:
        raise InputError(f"{quoted} is unclear. Use a point for cents (0.50), a comma for thousands (1,000).")
    else:
        raise InputError(f"{quoted} is not an amount. Write dollars, such as 5 or 0.50.")
    if cents > MAX_AMOUNT:
        raise InputError(f"{quoted} is over the limit of {short_dollars(MAX_AMOUNT)}.")
    if fraction:
        raise InputError(f"{quoted} has a fraction of a cent.")
    if cents == 0 and not allow_zero:
        raise InputError("The amount must be above zero.")
    return cents


def dollars(cents: int) -> str:
    """`$1,234.50`, or `−$5.00`."""
    whole, part = divmod(abs(cents), 100)
    return f"{'−' if cents < 0 else ''}${whole:,}.{part:02}"


def short_dollars(cents: int) -> str:
    """`$5` or `$0.50`: cents only where there are some."""
    return dollars(cents).removesuffix(".00")


def signed_dollars(cents: int) -> str:
    """`+$37.50`, `−$5.00` or `$0.00`."""
    return f"+{dollars(cents)}" if cents > 0 else dollars(cents)


def in_chips(cents: int) -> dict[int, int]:
    """How many of each chip make up an amount, largest first."""
    counts = {}
    for chip in CHIPS:
        count, cents = divmod(cents, chip)
        if count:
            counts[chip] = count
    return counts
