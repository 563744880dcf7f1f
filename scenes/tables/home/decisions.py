"""The controls for a decision at the home table: what to do, for how much, and the questions asked first."""

from collections.abc import Callable
from functools import partial

from game.home import Action, View
from game.home.betting import WAGERS
from game.home.decisions import Decision
from game.home.sides import Side
from game.home.sizing import action_label, is_overbet, overbet_question
from game.layouts import place_title
from scenes.shell.dialog import ask, dismiss
from scenes.shell.scene import Scene
from scenes.stage import palette
from scenes.stage.canvas import Canvas
from scenes.stage.shortcuts import Key, Shortcut
from scenes.tables.home.felt_buttons import FeltButtons, pick_keys
from scenes.tables.home.hands import SIDE_COLORS
from scenes.tables.home.sizer import Sizer
from scenes.tables.home.stage import HomeStage
from scenes.widgets.action_bar import REACTION_SECONDS, Offer

Decide = Callable[[View, Decision], object]  # the view is the one that it was decided on
DECLARE_KEYS = {Side.HIGH: Shortcut.HIGH, Side.LOW: Shortcut.LOW, Side.BOTH: Shortcut.BOTH}
_MOST_NAMED_PICKS = 4


class Decisions:
    def __init__(self, scene: Scene, stage: HomeStage, decide: Decide, *, digits: bool = True) -> None:
        """Without `digits`, number keys are left to the scene until the amount has the focus."""
        self._app, self._stage, self._decide = scene.app, stage, decide
        self._view: View | None = None
        self._felt = FeltButtons(scene.ui, stage, self._pick)
        self._sizer = Sizer(scene.ui, self._wager, digits=digits)

    @property
    def typing(self) -> bool:
        return self._sizer.typing

    @property
    def sizing(self) -> bool:
        """Whether the bet sizer is in the round tracker's place."""
        return self._sizer.showing

    def follow(self, view: View | None, ignore_for: float = REACTION_SECONDS) -> None:
        """Call whenever the screen has moved on, with the private view whose decision is open, or None."""
        self._view = view
        self._felt.follow(view.picks if view else (), ignore_for)
        self._sizer.follow(view if view and _more(view) in view.legal else None)

    def offers(self, advised: Decision | None = None) -> list[Offer]:
        """With no decision open they are grayed out, and only show the price so far."""
        view = self._view or self._stage.view
        if self._view and view.picks:
            return self._pick_offers(view)
        advised = advised[0] if isinstance(advised, tuple) else advised

        def offer(choice: Action | Side, key: Key, tone: str, share: float = 1) -> Offer:
            command = partial(self._choose, choice) if self._view and choice in view.legal else None
            label = choice.title() if isinstance(choice, Side) else action_label(view, choice)
            sized = self._wager_label if choice == _more(view) and self.sizing else None
            return Offer(label, key, tone, command, share, ringed=choice == advised, relabel=sized)

        if view.declaring:
            return [offer(side, key, SIDE_COLORS[side]) for side, key in DECLARE_KEYS.items()]
        staying = Action.CALL if view.to_call or (_is_opened(view) and view.seat is None) else Action.CHECK
        return [
            offer(Action.FOLD, Shortcut.FOLD, palette.FOLD, 0.8),
            offer(staying, Shortcut.CALL, palette.CALL),
            offer(_more(view), Shortcut.RAISE, palette.RAISE, 1.2),
        ]

    def draw(self, canvas: Canvas) -> None:
        self._sizer.draw(canvas)

    def _pick_offers(self, view: View) -> list[Offer]:
        keys = pick_keys(view.rules.board)
        if len(keys) > _MOST_NAMED_PICKS:
            return [Offer("Pick a card to turn", "", palette.PLAIN, None)]
        return [
            Offer(
                place_title(place),
                key,
                palette.CALL,
                partial(self._pick, place) if place in view.picks else None,
            )
            for place, key in keys.items()
        ]

    def _pick(self, place: str) -> None:
        if self._view:
            self._decide(self._view, place)

    def _wager_label(self) -> str:
        view = self._view or self._stage.view
        return action_label(view, _more(view), self._sizer.amount)

    def _choose(self, choice: Action | Side) -> None:
        if not (view := self._view):
            return
        if choice is Action.FOLD and not view.to_call:
            offers = [
                Offer("Fold", Shortcut.FOLD, palette.FOLD, partial(self._decide, view, Action.FOLD)),
                Offer("Check", Shortcut.CALL, palette.CALL, partial(self._decide, view, Action.CHECK)),
            ]
            body = "Nobody has bet, so it costs nothing to stay in the hand."
            ask(self._app, "Fold, when you can check?", body, offers)
        elif choice in WAGERS and self.sizing:
            self._wager()
        else:
            self._decide(view, choice)

    def _wager(self) -> None:
        view, amount = self._view, self._sizer.amount
        if view is None or not self._sizer.settle_typing():
            return
        go_ahead = partial(self._decide, view, (_more(view), amount))
        if is_overbet(view, amount):
            confirm = Offer(self._wager_label(), Shortcut.CONFIRM, palette.RAISE, go_ahead)
            ask(self._app, *overbet_question(view, amount), [dismiss(), confirm])
        else:
            go_ahead()


def _is_opened(view: View) -> bool:
    return bool(any(view.wagers) and view.history)


def _more(view: View) -> Action:
    return Action.RAISE if _is_opened(view) else Action.BET
