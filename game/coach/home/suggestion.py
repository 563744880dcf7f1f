"""Which action the coach suggests.

Expert mixes its play to stay unpredictable, and its search is rough. Advice is taken one spot at a time and
must fit the figures beside it, so it departs from Expert's choice where those figures speak against it.
"""

from game.bots import Appraisal
from game.bots.bot import AGGRESSIVE, aggressive
from game.coach.home.price import Price
from game.home import Action, View

_MOST_FOR_A_SEMI_BLUFF = 2  # opponents


def suggestion(view: View, appraisal: Appraisal, price: Price, margin: float) -> Action:
    """Actions whose values are within `margin` cents of each other count as close."""
    quiet, wager = _without_a_wager(view, appraisal, price), aggressive(view)
    if wager is None:
        return quiet
    chosen, gains = appraisal.choice is wager, appraisal.values[wager] - appraisal.values[quiet] >= margin
    if appraisal.chance >= price.even_share:
        return wager if chosen or gains else quiet
    return wager if chosen and gains and _may_bluff(appraisal.chance, price) else quiet


def _without_a_wager(view: View, appraisal: Appraisal, price: Price) -> Action:
    if not price.call:
        return Action.CHECK
    if appraisal.chance >= _needed_to_call_down(view, price):
        return Action.CALL
    if price.is_final:
        return Action.FOLD
    if appraisal.choice in AGGRESSIVE:
        return max(Action.FOLD, Action.CALL, key=appraisal.values.__getitem__)
    return Action(appraisal.choice)


def _needed_to_call_down(view: View, price: Price) -> float:
    """The chance that pays for this call, a raise from behind, and a bet in every round to come."""
    assert view.seat is not None
    now = len(view.history) - 1
    rounds = range(now if price.waiting else now + 1, now + 1 + price.rounds_left)
    later = min(sum(map(view.rules.bet_size, rounds)), view.stacks[view.seat] - price.call)
    return (price.call + later) / (price.pot + price.call + 2 * later)


def _may_bluff(chance: float, price: Price) -> bool:
    """At a fixed limit, someone who has bet seldom folds to a raise, and a crowd seldom folds at all."""
    if price.call:
        return False
    if chance < price.even_share / 2:
        return price.opponents == 1
    # In the last round such a hand does better to show down.
    return bool(price.rounds_left) and price.opponents <= _MOST_FOR_A_SEMI_BLUFF
