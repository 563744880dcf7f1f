"""What a finished hand meant for one person. It is worked out once, so that History replays nothing."""

from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from game.cards import Card
from game.casino import Bet, CasinoView
from game.casino.bets import DECISIONS
from game.cross import PLACES, Line
from game.home import Action, View
from game.home.sides import Side
from game.ranking import rank_hand

DECLARE = ("declare",)  # stands for the cards turned, in the round that follows a declare


class Game(StrEnum):
    HOME = "home"
    CASINO = "casino"


class Ending(StrEnum):
    SHOWN = "shown"
    MUCKED = "mucked"
    UNCONTESTED = "uncontested"
    FOLDED = "folded"
    UNREADABLE = "unreadable"


class HandSummary(Struct, frozen=True, omit_defaults=True):
    """Only cards that the viewer saw. `line` and `played` are the high's, unless only the low won."""

    title: str  # of the rules or the pay table
    stake: int  # the least bet, or one casino ante
    hole: tuple[Card, ...]
    cross: tuple[Card | None, ...]  # in the order of the layout's places; None stayed face down
    ending: Ending = Ending.SHOWN
    wilds: tuple[Card, ...] = ()
    turned: tuple[str, ...] = ()  # the places turned for the round of a fold
    bet: Bet | None = None  # at which a casino hand was folded
    high: int | None = None  # the values of the hands shown, on each side played for
    low: int | None = None
    declared: Side | None = None
    line: str | None = None
    line_at: tuple[int, ...] = ()  # where its cards are in `cross`, unless it is a line of the cross
    played: tuple[Card, ...] = ()
    worded: str = field(name="outcome", default="")  # the first release saved words in place of codes

    @property
    def is_showdown(self) -> bool:
        return self.ending in (Ending.SHOWN, Ending.MUCKED)

    @property
    def line_cards(self) -> tuple[Card | None, ...]:
        usual = map(PLACES.index, Line(self.line).places) if self.line in tuple(Line) else ()
        return tuple(self.cross[at] for at in self.line_at or usual if at < len(self.cross))


class Result(Struct, frozen=True):
    game: Game
    seat: int
    net: int
    summary: HandSummary


def turned_for(view: View, round_index: int) -> tuple[str, ...]:
    """What names a betting round: the places turned just before it, which the dealer may have picked."""
    rounds = view.rules.rounds
    if round_index == len(rounds):
        return DECLARE
    first = sum(map(len, rounds[:round_index]))
    return view.turned[first : first + len(rounds[round_index])]


def home_result(view: View, seat: int) -> Result:
    """`view` is the seat's own, or the onlooker's where people share the screen."""
    rules, hole = view.rules, view.hole_of(seat)
    board, wilds = tuple(map(view.cross.get, rules.places)), tuple(sorted(view.wilds_among(hole)))
    summary = HandSummary(rules.name, rules.bet, hole, board, wilds=wilds, declared=view.declared.get(seat))
    if seat in view.shown:
        summary = _with_hands_shown(summary, view, seat)
    elif seat in view.live:
        summary = replace(summary, ending=Ending.MUCKED if seat in view.mucked else Ending.UNCONTESTED)
    else:
        last = next(index for index, actions in enumerate(view.history) if (seat, Action.FOLD) in actions)
        summary = replace(summary, ending=Ending.FOLDED, turned=turned_for(view, last))
    return Result(Game.HOME, seat, view.result(seat), summary)


def casino_result(view: CasinoView) -> Result:
    summary = HandSummary(view.paytable.name, view.stakes.ante, view.hole, tuple(map(view.cross.get, PLACES)))
    if view.folded:
        summary = replace(summary, ending=Ending.FOLDED, bet=DECISIONS[len(view.choices) - 1])
    else:
        hands = {line: rank_hand(view.cards(line)) for line in Line}
        line = max(hands, key=lambda line: hands[line].value)
        summary = replace(summary, high=hands[line].value, line=line, played=hands[line].cards)
    return Result(Game.CASINO, 0, view.net, summary)


def _with_hands_shown(summary: HandSummary, view: View, seat: int) -> HandSummary:
    rules, side = view.rules, summary.declared
    high = view.best_hand(seat) if rules.plays_high and side is not Side.LOW else None
    low = view.best_low(seat) if side is not Side.HIGH else None
    won = {award.side for award in view.awards if seat in award.winners}
    first = (low if won == {Side.LOW} else None) or high or low or view.best_hand(seat)
    return replace(
        summary,
        high=high.value if high else None,
        low=low.value if low else None,
        line=first.line,
        line_at=tuple(map(rules.places.index, rules.board.line(str(first.line)))),
        played=first.cards,
    )
