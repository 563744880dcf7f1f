"""Amounts in small places. A pay of 100,000 to 1 makes some too long, and a number cut short misleads."""

from collections.abc import Callable

from game.casino import STANDARD, CasinoView, PayTable
from game.money import short_dollars

_SUFFIXES = ("", "K", "M", "B", "T")


def is_standard(paytable: PayTable) -> bool:
    """In its pays and its name, whatever its cap."""
    return not paytable.is_home_made and paytable.name == STANDARD.name


def terms_of(view: CasinoView) -> str:
    ante, cap = view.stakes.ante, view.paytable.cap
    return f"Antes {short_dollars(ante)} each" + f" · Cap {short_dollars(cap * ante)}" * bool(cap)


def brief(cents: int, most_characters: int, write: Callable[[int], str] = short_dollars) -> str:
    """As `write` puts it; or if that is too long, to three figures: `+$1.25M`."""
    written = write(cents)
    if len(written) <= most_characters or abs(cents) < 100_00:
        return written
    rounded = float(f"{abs(cents) / 100:.3g}")
    power = min((len(f"{rounded:.0f}") - 1) // 3, len(_SUFFIXES) - 1)
    return f"{written.partition('$')[0]}${rounded / 1000**power:g}{_SUFFIXES[power]}"
