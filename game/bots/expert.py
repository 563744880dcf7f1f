"""Expert: the best reply to what it has learned of each opponent."""

import math
import random
from collections.abc import Mapping

from game.bots import sizing
from game.bots.bot import Bot, Choice, Mix, aggressive, passive, pick
from game.bots.declaring import must_declare
from game.bots.lookahead import declare_worth, worth
from game.bots.pool import USUAL, ranking
from game.bots.reads import Reads
from game.bots.strength import board_now, strength
from game.bots.style import PLAIN, Style
from game.home import Action, View
from game.home.betting import WAGERS
from game.home.decisions import Decision

_CLOSE = 0.02  # actions within about this many bets of each other are mixed, in a pot of one bet
_STYLE_WORTH = 0.12  # the bets that a character gives up to indulge a trait, in a pot of one bet
_STRONG = 0.88  # the share of hands that are weaker


class Expert(Bot):
    def __init__(self, style: Style = PLAIN) -> None:
        self._style = style
        self.reads = Reads()

    def act(self, view: View, rng: random.Random) -> Decision:
        choice = pick(mixed(view, self.values(view), self._style), rng)
        return sizing.wager(view) if choice in WAGERS else choice

    def values(self, view: View) -> Mapping[Choice, float]:
        """What each choice gains over folding, in cents."""
        if must_declare(view):
            return declare_worth(view, self.reads, USUAL)[1]
        wager = aggressive(view)
        found = worth(view, self.reads, [sizing.amount_for(view)] if wager else [], USUAL)
        values: dict[Choice, float] = {Action.FOLD: 0, passive(view): found.passing}
        if wager:
            [values[wager]] = found.wagers.values()
        return values

    def hand_over(self, view: View) -> None:
        self.reads.learn(view)


def mixed(view: View, values: Mapping[Choice, float], style: Style = PLAIN) -> Mix:
    """How often to make each choice. Close ones are mixed, so that none gives a hand away."""
    scale = math.sqrt(view.pot * view.rules.bet)
    scores = {
        choice: (value / scale + _STYLE_WORTH * _liking(view, choice, style)) / _CLOSE
        for choice, value in values.items()
        if view.to_call or choice != Action.FOLD
    }
    weights = {choice: math.exp(score - max(scores.values())) for choice, score in scores.items()}
    return {choice: weights.get(choice, 0) / sum(weights.values()) for choice in view.legal}


def _liking(view: View, choice: Choice, style: Style) -> float:
    if choice not in WAGERS or style == PLAIN:
        return -style.loose if choice == Action.FOLD else 0
    board = board_now(view)
    is_strong = ranking(view.rules, board, USUAL).percentile(strength(view.rules, view.hole, board)) > _STRONG
    if choice == Action.RAISE:
        return style.bold + style.trap if is_strong else 0
    may_trap = view.seat != view.live[-1]
    return style.bold + (-4 * style.trap * may_trap if is_strong else style.bluff)
