"""Another go at a decision from History: choose, hear the coach, and play the hand out for nothing."""

from collections.abc import Iterable
from functools import partial
from itertools import count

import pygame

from game.coach.home.advice import Advice
from game.coach.home.words import action_name, rough_dollars
from game.home import Action, View, story
from game.home.decisions import Decision, word_and_number
from game.play import chance
from game.play.coaching import advise_after
from game.play.retry import Retry
from game.records import HomeRecord
from game.records.seen import Seen
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.pending import Pending
from scenes.shell.scene import Scene
from scenes.stage import palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import LEFT_BAND, draw_header, draw_status
from scenes.stage.director import Director
from scenes.stage.preferences import CoachMode
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home.captions import draw_progress
from scenes.tables.home.coach import HomeCoach
from scenes.tables.home.coach_panel import draw_advice
from scenes.tables.home.decisions import Decisions
from scenes.tables.home.log import HandLog
from scenes.tables.home.stage import HomeStage
from scenes.widgets.action_bar import ActionBar, Offer
from scenes.widgets.presses import is_fresh_press


class RetryScene(Scene):
    def __init__(self, app: App, spot: HomeRecord, seen: Seen = ()) -> None:
        super().__init__(app)
        self._spot, self._seen, self._tries = spot, seen, count()
        self._view = spot.play()[0].view(spot.viewer)
        self.help_topic = spot.rules
        self.stage = HomeStage(spot.players, self._view, app.executor, spot.viewer or 0)
        self._director = Director[View](self.stage, app)
        self._bar, self._log = ActionBar(self.ui), HandLog(self.ui)
        self._decisions = Decisions(self, self.stage, self._choose)
        self._coach = HomeCoach(self, LEFT_BAND, lambda: seen)
        self._advice = Pending[Advice](app.executor)
        self._advice.ask(advise_after, seen, self._view)
        corner_buttons(self, "close", "Close")
        self._showing: object = None
        self._start()

    @property
    def expecting(self) -> bool:
        return self._retry.waiting_for_bot or self._advice.waiting or self._coach.expecting

    def react(self, event: pygame.Event) -> None:
        if is_fresh_press(event):
            self._director.finish()

    def advance(self, seconds: float) -> bool:
        if not self._director.busy:
            self._retry.poll()
        moved = self._director.advance(seconds)
        self._coach.watch(self.stage.view if self._is_coached else None)
        return any([moved, self._advice.arrived(), self._coach.advance(seconds), self._refresh()])

    def pictures(self, canvas: Canvas) -> Iterable[Picture]:
        return self.stage.pictures(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.stage.draw(canvas)
        draw_header(canvas, "Retry the spot", f"{self._spot.rules.title} · Nothing here counts")
        self._log.draw(canvas)
        self._coach.draw(canvas, self.stage.names)
        if self._choice:
            draw_advice(canvas, LEFT_BAND, self._view, self._advice.answer, self.stage.names)
        if self._choice and self._advice.answer and not self._advice.waiting:
            self._draw_verdict(canvas, self._choice, self._advice.answer)
        else:
            draw_progress(canvas, self.stage.view, aside=self._decisions.sizing)
        self._decisions.draw(canvas)

    @property
    def _is_own_turn(self) -> bool:
        return not (self._director.busy or self._retry.waiting_for_bot or self.stage.view.over)

    @property
    def _is_coached(self) -> bool:
        """A coach who always speaks would give away the answer to the spot itself."""
        spoils = self.app.settings.home_coach is CoachMode.ALWAYS and not self._playing_on
        return self._is_own_turn and not (self._choice or spoils)

    def _start(self) -> None:
        rng = chance.source(self.app.club.seed, "retry", next(self._tries))
        self._retry = Retry(self._spot, self.app.executor, rng)
        self._choice: Decision | None = None  # while the coach's verdict on it is shown
        self._playing_on = False
        self.stage.celebration.clear()
        self._director.play(self._retry.steps, len(self._retry.steps))
        self._refresh()

    def _choose(self, _view: View, decision: Decision) -> None:
        if self._playing_on:
            self._retry.decide(decision)
        else:
            self._choice = decision
            if amount := word_and_number(decision)[1]:
                self._advice.ask(advise_after, self._seen, self._view, (amount,))
        self._refresh()

    def _play_on(self, choice: Decision) -> None:
        self._choice, self._playing_on = None, True
        self._choose(self._view, choice)

    def _refresh(self) -> bool:
        director, coach = self._director, self._coach
        showing = director.played, director.busy, self._choice, coach.showing, coach.pick
        if showing == self._showing:
            return False
        self._showing = showing
        self._log.tell(story.tell(director.steps[: director.played], self.stage.names))
        self._log.set_shown(not (self._choice or coach.showing))
        self._decisions.follow(self.stage.view if self._is_own_turn and not self._choice else None)
        self._bar.offer(self._offers(), director.played if self._is_own_turn else None)
        return True

    def _offers(self) -> list[Offer]:
        view, again = self.stage.view, Offer("Try again", Shortcut.AGAIN, palette.PLAIN, self._start)
        if self._choice and self._choice is not Action.FOLD:
            return [
                again,
                Offer("Play it out", Shortcut.GO_ON, palette.RAISE, partial(self._play_on, self._choice)),
            ]
        if self._choice or view.over or view.seat not in view.live:
            return [again, Offer("Done", Shortcut.GO_ON, palette.RAISE, self.back)]
        return self._decisions.offers(self._coach.pick)

    def _draw_verdict(self, canvas: Canvas, decision: Decision, advice: Advice) -> None:
        word, amount = word_and_number(decision)
        choice = next(each for each in self._view.legal if each == word)
        caption = action_name(self._view, choice, amount).upper()
        if cost := advice.cost(decision):
            draw_status(canvas, caption, "A mistake. It costs about", rough_dollars(cost), palette.BAD)
        elif choice == advice.pick:
            draw_status(canvas, caption, "", "The coach agrees", palette.GOOD)
        else:
            draw_status(canvas, caption, "", "No clear mistake")
