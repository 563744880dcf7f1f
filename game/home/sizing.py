"""The amounts that a player is offered to bet, and the words for them. Screens and phones share these."""

from bisect import bisect_right

from game.home.betting import Action
from game.home.view import View
from game.money import short_dollars

_OVERBET = 2  # pots
_ROUND_STEPS = (1, 5, 10, 25, 50, *(unit * 10**power for power in range(2, 9) for unit in (1, 2, 5)))


def presets(view: View) -> dict[int, str]:
    """Names by amount, smallest first. Where two come to the same, the plainer name stays."""
    least, most = view.raise_range
    names = {view.pot_raise(0.5): "Half pot", view.pot_raise(1): "Pot", least: "Min"}
    if is_all_in(view, most) or view.rules.max_bet or most not in names:
        names[most] = "All in" if is_all_in(view, most) else "Max"
    return dict(sorted(names.items()))


def stops(view: View) -> list[int]:
    """Where a slider rests: at the presets, and at round amounts that lie further apart as they grow."""
    (amount, most), found = view.raise_range, set(presets(view))
    steps = sorted({max(view.chip, step - step % view.chip) for step in _ROUND_STEPS})
    while amount < most:
        found.add(amount)
        step = steps[max(0, bisect_right(steps, amount / 5) - 1)]
        amount += step - amount % step
    return sorted(found)


def is_all_in(view: View, wager: int) -> bool:
    return view.seat is not None and wager == view.stacks[view.seat] + view.wagers[view.seat]


def is_overbet(view: View, wager: int) -> bool:
    """Whether it is an all-in so large that the player is asked first."""
    return is_all_in(view, wager) and wager > view.pot_raise(_OVERBET)


def overbet_question(view: View, wager: int) -> tuple[str, str]:
    """A title and a sentence."""
    reason = f"That is your whole stack, for a pot of only {short_dollars(view.pot)}."
    return f"All in for {short_dollars(wager)}?", reason


def action_label(view: View, action: Action, to: int | None = None) -> str:
    """`to` is the amount of a bet or raise, if it is not the least."""
    if view.seat is None or action in (Action.FOLD, Action.CHECK):
        return action.title()
    if action is Action.CALL:
        verb = "All in" if view.to_call == view.stacks[view.seat] else "Call"
        return f"{verb} {short_dollars(view.to_call)}"
    if action not in view.legal:
        return action.title()
    wager = to or view.raise_to
    verb = "All in" if is_all_in(view, wager) else "Bet" if action is Action.BET else "Raise to"
    return f"{verb} {short_dollars(wager)}"
