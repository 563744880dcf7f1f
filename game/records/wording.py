"""Saved results in words."""

from game.money import dollars, short_dollars
from game.records.results import Game
from game.records.splits import Unit, Venue

VENUE_TITLES = {
    Venue.SOLO: "Solo cash",
    Venue.GAME_NIGHT: "Game nights",
    Venue.FREEZE_OUT: "Freeze-outs",
    Venue.CASINO: "Standard pays",
    Venue.CUSTOM_PAYS: "Your own pays",
}
_LIMITS = {"fixed": "limit", "spread": "spread limit", "pot": "pot limit", "none": "no limit"}


def amount(hundredths: int, unit: Unit, *, bare: bool = False) -> str:
    """`$2.50`, `250 chips` or `2.5 bets`. A bare one leaves out the noun."""
    if unit is Unit.DOLLARS:
        return dollars(hundredths)
    figure = short_dollars(hundredths).replace("$", "")
    figure = figure.rstrip("0") if unit is Unit.BETS and "." in figure else figure
    return figure if bare else f"{figure} {unit.removesuffix('s') if abs(hundredths) == 100 else unit}"


def signed(hundredths: int, unit: Unit, *, bare: bool = False) -> str:
    return ("+" if hundredths > 0 else "") + amount(hundredths, unit, bare=bare)


def stakes_title(game: Game, unit: Unit, stake: int, limit: str) -> str:
    least = short_dollars(stake) if unit is Unit.DOLLARS else f"{amount(stake, unit, bare=True)}-chip"
    return f"{least} {_LIMITS.get(limit, limit) if game is Game.HOME else 'antes'}"
