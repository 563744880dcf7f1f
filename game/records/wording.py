"""Saved results in words."""

from game.coach.casino.words import small_amount
from game.coach.home.words import rough_dollars
from game.home import Action
from game.home.betting import WAGERS
from game.home.rules import Limit
from game.home.sides import Side
from game.home.wording import limit_after
from game.layouts import place_title
from game.money import dollars, short_dollars
from game.ranking.naming import hand_name, low_name
from game.records.marks import Mark
from game.records.results import Ending, Game, HandSummary
from game.records.splits import Unit, Venue

VENUE_TITLES = {
    Venue.SOLO: "Solo cash",
    Venue.GAME_NIGHT: "Game nights",
    Venue.FREEZE_OUT: "Freeze-outs",
    Venue.CIRCUIT: "The Circuit",
    Venue.DAILY: "Daily deals",
    Venue.CASINO: "Real bankroll",
    Venue.CUSTOM_PAYS: "Your own pays",
}
_LONGEST_BRIEF_ROUND = 14
_ENDINGS = {Ending.MUCKED: "Mucked", Ending.UNCONTESTED: "Won uncontested", Ending.UNREADABLE: "Unreadable"}


def amount(hundredths: int, unit: Unit, *, bare: bool = False) -> str:
    """`$2.50`, `250 chips` or `2.5 bets`. A bare one leaves out the noun."""
    if unit is Unit.DOLLARS:
        return dollars(hundredths)
    figure = short_dollars(hundredths).replace("$", "")
    figure = figure.rstrip("0") if unit is not Unit.CHIPS and "." in figure else figure
    return figure if bare else f"{figure} {unit.removesuffix('s') if abs(hundredths) == 100 else unit}"


def signed(hundredths: int, unit: Unit, *, bare: bool = False) -> str:
    return ("+" if hundredths > 0 else "") + amount(hundredths, unit, bare=bare)


def stakes_title(game: Game, unit: Unit, stake: int, limit: Limit) -> str:
    least = short_dollars(stake) if unit is Unit.DOLLARS else f"{amount(stake, unit, bare=True)}-chip"
    return limit_after(least, limit) if game is Game.HOME else f"{least} antes"


def outcome(summary: HandSummary, *, brief: bool = False) -> str:
    """`Flush, Ace high`, `Pair of Kings · 7-5-4-2-A low`, `Folded after Top` or `Won uncontested`."""
    if summary.worded:
        return summary.worded
    if summary.ending is Ending.FOLDED:
        return (
            f"Folded at the {summary.bet.title()} bet"
            if summary.bet
            else f"Folded after {_round(summary.turned, brief)}"
        )
    if summary.ending is not Ending.SHOWN:
        return _ENDINGS[summary.ending]
    high = "" if summary.high is None else hand_name(summary.high)
    low = "" if summary.low is None else f"{low_name(summary.low)} low"
    return " · ".join(filter(None, (high, low)))


def deed(mark: Mark, *, brief: bool = False) -> str:
    """`Loose call after Left`, or `1× on Down`."""
    if mark.game is Game.CASINO:
        return f"{mark.choice.replace('x', '×').capitalize()} on {mark.stage[0].title()}"
    if mark.choice in tuple(Side):
        return f"Declared {mark.choice}"
    if not mark.is_mistake:
        done = mark.choice.capitalize()
    elif mark.choice == Action.FOLD:
        done = "Tight fold"
    elif mark.best == mark.choice:
        done = f"Badly sized {mark.choice}"
    elif mark.best in WAGERS:
        done = f"Missed {mark.best}"
    else:
        done = f"Loose {mark.choice}"
    return f"{done} after {_round(mark.stage, brief)}"


def better(mark: Mark) -> str:
    return "another size" if mark.is_mistake and mark.best == mark.choice else mark.best.replace("x", "×")


def price(game: Game, cost: float, unit: Unit = Unit.DOLLARS) -> str:
    """The casino's costs are exact; the home game's are estimates."""
    if unit is not Unit.DOLLARS:
        size = amount(round(cost if game is Game.CASINO else float(f"{cost:.2g}")), unit)
    else:
        size = small_amount(cost) if game is Game.CASINO else rough_dollars(cost)
    return f"cost {size}" if game is Game.CASINO else f"cost about {size}"


def _round(turned: tuple[str, ...], brief: bool) -> str:
    title = ", ".join(map(place_title, turned)) or "Deal"
    if brief and len(turned) > 1 and len(title) > _LONGEST_BRIEF_ROUND:
        return f"{place_title(turned[0])} +{len(turned) - 1}"
    return title
