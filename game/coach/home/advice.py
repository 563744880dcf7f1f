"""The coach's word on one decision, from the player's view alone."""

import random

from msgspec import Struct

from game.bots import Appraisal, appraise
from game.bots.bot import AGGRESSIVE
from game.coach.home.outs import Outs, outs
from game.coach.home.price import Price
from game.coach.home.reasons import best_draw, reason
from game.coach.home.suggestion import suggestion
from game.home import Action, View

_NEVER = 0.02  # Expert takes a clear mistake less often than this
# A clear mistake costs at least this much of a bet, plus this much of the pot, since errors grow with it.
_OF_A_BET, _OF_THE_POT = 0.25, 0.03
_MOST_BETS_LOST = 3  # beyond the call, by any action that stays in the hand


class Advice(Struct, frozen=True):
    """`chance` and the costs are estimates. The price and the outs are counted."""

    chance: float
    price: Price
    outs: tuple[Outs, ...]
    pick: Action
    reason: str
    draw: str
    mistakes: dict[Action, float]  # the clear ones, each with its cost in cents


def advise(view: View) -> Advice:
    """The same spot always gets the same advice, so the table, History and a retry agree."""
    spot = sorted(view.hole), sorted(view.cross.items()), view.history
    appraisal, price, lines = appraise(view, random.Random(repr(spot))), Price.of(view), outs(view)
    bet = view.rules.bet_size(len(view.history) - 1)
    least = _OF_A_BET * bet + _OF_THE_POT * price.pot
    pick = suggestion(view, appraisal, price, margin=least / 2)
    costs = {action: _cost(action, pick, appraisal, price, bet) for action in map(Action, view.legal)}
    return Advice(
        appraisal.chance,
        price,
        lines,
        pick,
        reason(pick, appraisal.chance, price),
        best_draw(view, lines),
        {action: cost for action, cost in costs.items() if cost >= least and appraisal.mix[action] < _NEVER},
    )


def _cost(action: Action, pick: Action, appraisal: Appraisal, price: Price, bet: int) -> float:
    """What an action gives up, or nothing where the chance on screen does not bear Expert out."""
    chance, values = appraisal.chance, appraisal.values
    if pick in AGGRESSIVE and chance < price.even_share:
        # Passing up a bluff is never a clear mistake, but folding when a check is free still can be.
        pick = Action.CHECK
    if action is Action.FOLD and chance <= price.needed:
        return 0
    if action is Action.CALL and pick is Action.FOLD and chance >= price.needed:
        return 0
    if action in AGGRESSIVE and chance >= price.even_share:
        return 0
    if action is Action.CHECK and price.waiting:
        return 0  # it may be the start of a check-raise
    cost = values[pick] - values[action]
    return cost if action is Action.FOLD else min(cost, price.call + _MOST_BETS_LOST * bet)
