"""Checking or folding ahead of the turn."""

from game.home import Action, View
from scenes.tables.home import layout
from scenes.widgets.controls import Controls
from scenes.widgets.keyed_button import KeyedButton


class Ahead:
    """The choice is Check while nobody has bet, and otherwise Fold. Any change of price withdraws it."""

    def __init__(self, ui: Controls) -> None:
        self._spot: tuple[int, int, int] | None = None  # the hand, the round and the price
        self._chosen = False
        self._button = KeyedButton(ui, layout.RIGHT_BUTTON, "", "E", self._flip, lambda: self._chosen)

    def follow(self, hand_number: int, view: View) -> None:
        """Call with each view that comes on screen."""
        spot = None
        if view.seat is not None and view.history and not view.pots and _has_a_turn_coming(view, view.seat):
            spot = hand_number, len(view.history), view.to_call
        if spot != self._spot:
            self._spot, self._chosen = spot, False
        self._button.label = "Fold in turn" if view.to_call else "Check in turn"
        self._button.show_if(spot is not None and not view.legal)

    def take(self, view: View) -> Action | None:
        """The action chosen, now that the turn has come."""
        chosen, self._chosen = self._chosen and bool(view.legal), False
        return (Action.FOLD if view.to_call else Action.CHECK) if chosen else None

    def _flip(self) -> None:
        self._chosen = not self._chosen


def _has_a_turn_coming(view: View, seat: int) -> bool:
    has_acted = any(actor == seat for actor, _ in view.history[-1])
    rivals = any(view.stacks[other] for other in view.live if other != seat)
    return seat in view.live and view.stacks[seat] > 0 and (view.to_call > 0 or (rivals and not has_acted))
