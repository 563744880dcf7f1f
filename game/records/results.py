"""What a finished hand meant for one person. It is worked out once, so that History replays nothing."""

from enum import StrEnum

from msgspec import Struct

from game.cards import Card
from game.casino import CasinoView
from game.casino.bets import DECISIONS
from game.cross import PLACES, Line
from game.home import Action, View
from game.home.story import round_titles
from game.ranking import rank_hand


class Game(StrEnum):
    HOME = "home"
    CASINO = "casino"


class HandSummary(Struct, frozen=True, omit_defaults=True):
    """Only cards that the viewer saw. `line` and `played` are set if the hand was played to the end."""

    title: str  # of the rules or the pay table
    stake: int  # the bet size, or one casino ante
    hole: tuple[Card, ...]
    cross: tuple[Card | None, ...]  # top, right, bottom, left, middle; None stayed face down
    outcome: str  # "Flush, Ace high", "Folded after Top" or "Won uncontested"
    line: Line | None = None
    played: tuple[Card, ...] = ()  # the five cards of the best hand
    wilds: tuple[Card, ...] = ()

    @property
    def line_cards(self) -> tuple[Card | None, ...]:
        return tuple(self.cross[PLACES.index(place)] for place in self.line.places) if self.line else ()


class Result(Struct, frozen=True):
    game: Game
    seat: int
    net: int
    summary: HandSummary


def home_result(view: View, seat: int) -> Result:
    """`view` is the seat's own, or the onlooker's where people share the screen."""
    known = view.rules.name, view.rules.bet, view.hole_of(seat), tuple(map(view.cross.get, PLACES))
    wilds = tuple(sorted(view.wilds_among(view.hole_of(seat))))
    if seat in view.shown:
        best = view.best_hand(seat)
        summary = HandSummary(*known, best.name, Line(str(best.line)), best.cards, wilds)
    elif seat in view.live:
        summary = HandSummary(*known, "Won uncontested", wilds=wilds)
    else:
        last = next(index for index, actions in enumerate(view.history) if (seat, Action.FOLD) in actions)
        summary = HandSummary(*known, f"Folded after {round_titles(view)[last]}", wilds=wilds)
    return Result(Game.HOME, seat, view.result(seat), summary)


def casino_result(view: CasinoView) -> Result:
    known = view.paytable.name, view.stakes.ante, view.hole, tuple(map(view.cross.get, PLACES))
    if view.folded:
        bet = DECISIONS[len(view.choices) - 1]
        summary = HandSummary(*known, f"Folded at the {bet.title()} bet")
    else:
        hands = {line: rank_hand(view.cards(line)) for line in Line}
        line = max(hands, key=lambda line: hands[line].value)
        summary = HandSummary(*known, hands[line].name, line, hands[line].cards)
    return Result(Game.CASINO, 0, view.net, summary)
