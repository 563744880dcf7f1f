"""Simple players to measure others against."""

import random
from collections.abc import Callable
from functools import partial

from game.bots import sizing
from game.bots.bot import Bot, aggressive, giving_up, passive
from game.bots.declaring import PlainDeclarer, is_alone_on_a_side
from game.bots.pool import ROUGH, ranking
from game.bots.strength import board_now, share_against, strength
from game.bots.trained import Trained
from game.home import Action, View
from game.home.betting import WAGERS
from game.home.decisions import Decision

_NEAR_THE_NUTS = 0.95  # the share of hands that are weaker


class Caller(PlainDeclarer):
    def bet(self, view: View, rng: random.Random) -> Decision:
        return passive(view)


class Raiser(PlainDeclarer):
    """Bets or raises whenever it may, to the amount that `amount` gives."""

    def __init__(self, amount: Callable[[View], int]) -> None:
        self._amount = amount

    def bet(self, view: View, rng: random.Random) -> Decision:
        return sizing.wager(view, self._amount(view)) if aggressive(view) else passive(view)


class Random(Bot):
    def act(self, view: View, rng: random.Random) -> Decision:
        choice = rng.choice([each for each in view.legal if view.to_call or each != Action.FOLD])
        return sizing.wager(view) if choice in WAGERS else choice


class Equity(PlainDeclarer):
    """Plays its share of the pot against random hands, whatever the betting says."""

    def bet(self, view: View, rng: random.Random) -> Decision:
        opponents = len(view.live) - 1
        share = share_against(view.rules, view.hole, board_now(view), opponents)
        wager = aggressive(view)
        if wager and share ** (1 / opponents) > (0.70 if wager == Action.BET else 0.85):
            return sizing.wager(view)
        has_the_odds = share > view.to_call / (view.pot + view.to_call) or is_alone_on_a_side(view)
        return passive(view) if has_the_odds else giving_up(view)


class Rock(PlainDeclarer):
    """Bets the pot with a hand near the nuts, and otherwise calls only with the odds to spare."""

    def bet(self, view: View, rng: random.Random) -> Decision:
        board = board_now(view)
        share = strength(view.rules, view.hole, board)
        if ranking(view.rules, board, ROUGH).percentile(share) > _NEAR_THE_NUTS:
            return sizing.wager(view, _pot(view)) if aggressive(view) else passive(view)
        has_the_odds = share**2 > view.to_call / (view.pot + view.to_call) or is_alone_on_a_side(view)
        return passive(view) if has_the_odds else giving_up(view)


def _least(view: View) -> int:
    return view.raise_range[0]


def _pot(view: View) -> int:
    return view.pot_raise(1)


def _most(view: View) -> int:
    return view.raise_range[1]


BASELINES: dict[str, Callable[[], Bot]] = {
    "caller": Caller,
    "raiser": partial(Raiser, _least),
    "random": Random,
    "equity": Equity,
    "potter": partial(Raiser, _pot),
    "shover": partial(Raiser, _most),
    "rock": Rock,
    **{name: partial(Trained, name) for name in ("balanced", "yardstick", "counter")},
}
