"""The buttons for a decision at the home table."""

from collections.abc import Callable
from functools import partial

from game.cross import OUTER_PLACES
from game.home import Action, View
from game.home.hand import Decision
from game.money import short_dollars
from scenes.stage import palette
from scenes.widgets.action_bar import Offer

Decide = Callable[[Decision], object]


def decision_offers(view: View, decide: Decide | None, advised: Action | None = None) -> list[Offer]:
    """Without `decide` they are grayed out, and only show the price so far."""

    def offer(decision: Decision, label: str, key: str, tone: str, share: float = 1) -> Offer:
        allowed = decide is not None and decision in (*view.legal, *view.picks)
        command = partial(decide, decision) if decide and allowed else None
        return Offer(label, key, tone, command, share, ringed=decision is advised)

    if decide and view.picks:
        return [offer(place, place.title(), place[0].upper(), palette.CALL) for place in OUTER_PLACES]
    opened = any(view.wagers) and view.history
    staying = Action.CALL if view.to_call or (opened and view.seat is None) else Action.CHECK
    more = Action.RAISE if opened else Action.BET
    return [
        offer(Action.FOLD, "Fold", "F", palette.FOLD, 0.8),
        offer(staying, action_label(view, staying), "C", palette.CALL),
        offer(more, action_label(view, more), "R", palette.RAISE, 1.2),
    ]


def action_label(view: View, action: Action) -> str:
    if view.seat is None or action in (Action.FOLD, Action.CHECK):
        return action.title()
    stack = view.stacks[view.seat]
    if action is Action.CALL:
        return f"{'All in' if view.to_call == stack else 'Call'} {short_dollars(view.to_call)}"
    if action not in view.legal:
        return action.title()
    all_in = view.raise_to == stack + view.wagers[view.seat]
    verb = "All in" if all_in else "Bet" if action is Action.BET else "Raise to"
    return f"{verb} {short_dollars(view.raise_to)}"
