"""Ways to win a hand that are particular to a game. Each can be told from what the whole table saw."""

from enum import StrEnum

from game.home import Action, Rules, View
from game.home.sides import Side
from game.ranking import Category

_BIG_POT = 12  # bets


class Feat(StrEnum):
    SHOWDOWN = "showdown"
    FLYING_START = "flying-start"
    FULL_HOUSE = "full-house"
    LOW = "low"
    BIG_HAND = "big-hand"
    EACH_WAY = "each-way"
    BIG_POT = "big-pot"
    EACH_GAME = "each-game"

    @property
    def wants_variety(self) -> bool:
        """Whether it counts different marks, and not hands."""
        return self in (Feat.EACH_WAY, Feat.EACH_GAME)


def big_pot(rules: Rules) -> int:
    return _BIG_POT * rules.bet


def marks_of(feat: Feat, view: View, seat: int) -> list[str]:
    """What a finished hand adds to the seat's count. A hand that made no profit adds nothing."""
    if view.result(seat) <= 0:
        return []
    won = {award.side for award in view.awards if seat in award.winners}
    high = view.best_hand(seat) if seat in view.shown else None
    match feat:
        case Feat.SHOWDOWN:
            return [str(high.line)] if high else []
        case Feat.EACH_WAY:
            return sorted(won) if high else []
        case Feat.EACH_GAME:
            return [view.rules.name]
        case Feat.FLYING_START:
            done = (seat, Action.BET) in view.history[0] or (seat, Action.RAISE) in view.history[0]
        case Feat.FULL_HOUSE:
            done = high is not None and high.category >= Category.FULL_HOUSE
        case Feat.LOW:
            done = Side.LOW in won
        case Feat.BIG_HAND:
            done = high is not None and high.category >= Category.FLUSH
        case Feat.BIG_POT:
            done = view.awarded >= big_pot(view.rules)
    return [feat] * done
