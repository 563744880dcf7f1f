"""Playing at the home table."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.cross import OUTER_PLACES, Place
from game.home import Action, View, wording
from game.home.events import PotAwarded
from game.home.story import Chapter, round_titles, tell
from game.money import dollars, short_dollars, signed_dollars
from game.play.home import HomeTable
from scenes.dialog import Dialog
from scenes.home import layout
from scenes.home.log import HandLog
from scenes.home.stage import HomeStage
from scenes.pause import Pause
from scenes.presses import is_fresh_press
from scenes.scene import Scene
from scenes.stage import palette
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import draw_header, draw_status, draw_tracker
from scenes.stage.director import Director
from scenes.stage.shapes import ring
from scenes.widgets.action_bar import REACTION_SECONDS, ActionBar, Offer
from scenes.widgets.buttons import Button, Command, corner_button

if TYPE_CHECKING:
    from scenes.app import App


class HomeScene(Scene):
    def __init__(self, app: "App", table: HomeTable) -> None:
        super().__init__(app)
        self.table = table
        seen = len(table.steps)
        if not seen:
            if table.needs_rebuy:
                table.rebuy()
            table.deal()
        self.stage = HomeStage(table.seating.chairs, table.steps[0].after)
        self.director = Director[View](self.stage, app)
        self.director.play(table.steps, seen)
        self.bar = ActionBar(self.ui)
        self._picks = {
            place: Button(
                self.ui, self.stage.cross.area(place), f"Turn {place}", partial(self._decide, place)
            )
            for place in OUTER_PLACES
        }
        self._pot_buttons: list[Button] = []
        self._log = HandLog(self.ui)
        corner_button(self.ui, 0, "menu", "Pause", self.back)
        self._before_the_deal: list[Chapter] = []
        self._skipping = False
        self._showing: object = None
        self._refresh()

    def back(self) -> None:
        chair = self.table.seating.chair_of(self.table.person.id)
        # The table's own figure may be ahead of the screen, and would give away how the hand ends.
        net = self.stage.view.stacks[self._seat] - chair.bought_in
        note = f"Bought in for {dollars(chair.bought_in)} · {signed_dollars(net)} at this table"
        self.app.stack.push(Pause(self.app, note))

    def react(self, event: pygame.Event) -> None:
        if is_fresh_press(event):
            self.director.finish()
            self._refresh()

    @property
    def expecting(self) -> bool:
        return self.table.waiting_for_bot

    def advance(self, seconds: float) -> bool:
        if self._skipping:
            self._skip_on()
        elif not self.director.busy:
            self.table.poll()
        moved = self.director.advance(seconds)
        return self._refresh() or moved

    def draw(self, canvas: Canvas) -> None:
        view, table = self.stage.view, self.table
        self.stage.draw(canvas)
        seeded = "" if table.seed is None else f" · Seed {table.seed}"
        draw_header(
            canvas, view.rules.name, f"{wording.stakes(view.rules)} · Hand {table.hand_number}{seeded}"
        )
        self._log.draw(canvas)
        draw_progress(canvas, view)
        for button in self._picks.values():
            canvas.box(button.area.inflate(4, 4), ring(palette.MONEY, 8), button.usable)

    @property
    def _seat(self) -> int:
        assert self.stage.view.seat is not None
        return self.stage.view.seat

    def _refresh(self) -> bool:
        """Bring the controls and the log into line with the stage. Says whether they changed."""
        director, view = self.director, self.stage.view
        showing = self.table.hand_number, director.played, director.busy, self._skipping
        if showing == self._showing:
            return False
        self._showing = showing
        self._log.tell([*self._before_the_deal, *tell(director.steps[: director.played], self.stage.names)])
        offers = self._offers()
        self.bar.offer(offers, None if director.busy or self._is_out(view) else showing)
        for place, button in self._picks.items():
            button.set_state(shown=not director.busy and view.seat == view.dealer and place in view.picks)
            button.ignore_presses(REACTION_SECONDS)
        self.ui.remove(*self._pot_buttons)
        self._pot_buttons = [
            Button(self.ui, area, f"Show pot {index + 1}", partial(self.stage.light_pot, index))
            for index, area in enumerate(
                layout.pot_panels(len(view.pots)) if view.over and view.pots[1:] else ()
            )
        ]
        return True

    def _is_out(self, view: View) -> bool:
        return view.seat not in view.live and not view.over

    def _offers(self) -> list[Offer]:
        view, waiting = self.stage.view, not self.director.busy
        if view.over:
            if self.table.needs_rebuy:
                return [
                    Offer("Leave", "", palette.PLAIN, self.app.stack.pop_to_first),
                    Offer(
                        f"Rebuy {short_dollars(self.table.buy_in)}", "Space", palette.RAISE, self._rebuy, 1.8
                    ),
                ]
            return [Offer("Next hand", "Space", palette.RAISE, self._deal)]
        if waiting and view.picks and view.seat == view.dealer:
            return [
                Offer(place.title(), str(number), palette.CALL, self._command(place, place in view.picks))
                for number, place in enumerate(OUTER_PLACES, 1)
            ]
        if self._is_out(view):
            return [
                Offer("Skip to next hand", "Space", palette.PLAIN, None if self._skipping else self._skip)
            ]
        legal = view.legal if waiting else ()
        staying = Action.CALL if view.to_call else Action.CHECK
        more = Action.RAISE if any(view.wagers) and view.history else Action.BET
        fold = self._fold if Action.FOLD in legal else None
        return [
            Offer("Fold", "F", palette.FOLD, fold, 0.8),
            Offer(self._staying_label(view), "C", palette.CALL, self._command(staying, staying in legal)),
            Offer(self._more_label(view, more), "R", palette.RAISE, self._command(more, more in legal), 1.2),
        ]

    def _staying_label(self, view: View) -> str:
        if not view.to_call:
            return "Check"
        return (
            f"{'All in' if view.to_call == view.stacks[self._seat] else 'Call'} {short_dollars(view.to_call)}"
        )

    def _more_label(self, view: View, action: Action) -> str:
        if action not in view.legal:
            return action.title()
        all_in = view.raise_to == view.stacks[self._seat] + view.wagers[self._seat]
        verb = "All in" if all_in else "Bet" if action is Action.BET else "Raise to"
        return f"{verb} {short_dollars(view.raise_to)}"

    def _command(self, decision: Action | Place, allowed: bool) -> Command | None:
        return partial(self._decide, decision) if allowed else None

    def _decide(self, decision: Action | Place) -> None:
        self.table.decide(decision)
        self._refresh()

    def _fold(self) -> None:
        fold = partial(self._decide, Action.FOLD)
        if self.stage.view.to_call:
            fold()
            return
        offers = [
            Offer("Fold", "F", palette.FOLD, fold),
            Offer("Check", "C", palette.CALL, partial(self._decide, Action.CHECK)),
        ]
        body = "Nobody has bet, so it costs nothing to stay in the hand."
        self.app.stack.push(Dialog(self.app, "Fold, when you can check?", body, offers))

    def _rebuy(self) -> None:
        self.table.rebuy()
        self._deal()

    def _deal(self) -> None:
        table = self.table
        awards = [step for step in table.steps if isinstance(step.event, PotAwarded)]
        ending = tell(table.steps, self.stage.names)[-1].sentences[-len(awards) :]
        before = table.seating
        table.deal()
        self._before_the_deal = [Chapter("Last hand", ending)]
        rebought = [
            new for old, new in zip(before.chairs, table.seating.chairs, strict=True) if not old.stack
        ]
        if rebought:
            sentences = [
                f"{chair.player.name} rebuys for {short_dollars(chair.stack)}." for chair in rebought
            ]
            self._before_the_deal.append(Chapter("Rebuy", sentences))
        self._skipping = False
        self.director.play(table.steps)
        self.director.advance(0)
        self._refresh()

    def _skip(self) -> None:
        self._skipping = True
        self._refresh()

    def _skip_on(self) -> None:
        """Take one decision a frame without showing it, and deal as soon as the hand is over."""
        table = self.table
        picks = table.steps[-1].after.picks
        if picks and not table.waiting_for_bot:
            table.decide(picks[0])
        table.poll()
        self.director.finish()
        if table.between_hands:
            self._deal()


def draw_progress(canvas: Canvas, view: View) -> None:
    """The round that the hand has reached, or how it ended."""
    if not view.pots:
        titles, current = round_titles(view), len(view.history) - 1
        draw_tracker(canvas, f"ROUND {max(1, current + 1)} OF {len(titles)}", titles, current)
        return
    caption = "SHOWDOWN" if view.shown else "HAND OVER"
    if view.over and view.seat is not None:
        result = view.result(view.seat)
        draw_status(canvas, caption, "Your result", signed_dollars(result), palette.of_result(result))
    else:
        draw_status(canvas, caption)
