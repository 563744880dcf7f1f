"""Playing at the home table."""

from collections.abc import Iterable
from functools import partial

import pygame

from game.home import Action, View
from game.home.hand import Decision
from game.home.seating import Player
from game.home.story import Teller
from game.play.home import HomeTable
from scenes.home.ahead import Ahead
from scenes.home.between import BetweenHands
from scenes.home.felt_buttons import FeltButtons
from scenes.home.pause import pause_at
from scenes.home.shared_screen import HANDOVER_SECONDS, SharedScreen
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.dialog import Dialog
from scenes.shell.scene import Scene
from scenes.stage import palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import LEFT_BAND
from scenes.stage.director import Director
from scenes.stage.preferences import Speed
from scenes.tables.home import layout
from scenes.tables.home.captions import Announcement, draw_progress, draw_table_header
from scenes.tables.home.coach import HomeCoach
from scenes.tables.home.log import HandLog
from scenes.tables.home.offers import decision_offers
from scenes.tables.home.stage import HomeStage
from scenes.widgets.action_bar import REACTION_SECONDS, ActionBar, Offer
from scenes.widgets.keyed_button import KeyedButton
from scenes.widgets.presses import is_fresh_press


class HomeScene(Scene):
    def __init__(self, app: App, table: HomeTable) -> None:
        super().__init__(app)
        self.table = table
        self.stage = HomeStage(table.seating.chairs, self._cleared_table())
        self.director = Director[View](self.stage, app)
        self.bar = ActionBar(self.ui)
        self.between = BetweenHands(self, self._pass_on_held)
        self.shared: SharedScreen | None = (
            SharedScreen(self, self.between.linger) if table.plan.is_game_night else None
        )
        self._ahead = Ahead(self.ui)
        self._felt = FeltButtons(self.ui, self.stage, self._choose)
        self._sort = KeyedButton(
            self.ui, layout.SORT_BUTTON, "Sort", "S", self._flip_sorting, lambda: app.settings.sort_hole_cards
        )
        self.coach = HomeCoach(self, LEFT_BAND)
        self._log, self._teller = HandLog(self.ui), Teller()
        corner_buttons(self, "menu", "Pause")
        self._announcement = Announcement()
        self._first_deal_due = not table.hand_number
        self._skipping = False
        self._showing: object = None
        self.follow_table()

    @property
    def turn(self) -> Player | None:
        """The person whose decision is open on screen."""
        table = self.table
        waiting = self.director.busy or table.waiting_for_bot or (self.shared and self.shared.held)
        return None if waiting else table.decider

    @property
    def handover_seconds(self) -> float:
        """For how long a press was meant for what came before."""
        return HANDOVER_SECONDS if self.shared and not self.shared.lifted else REACTION_SECONDS

    def follow_table(self) -> None:
        """Show the table as it now stands, with no animation."""
        table = self.table
        self.stage.reseat(table.seating.chairs, self._cleared_table())
        self.director.play(table.steps, len(table.steps))
        self.uncovered()

    def begin_hand(self, news: str, note: str) -> None:
        """Play the hand that the table has just dealt, after announcing any news."""
        self._skipping = False
        self.stage.idle_stacks = {chair.player.id: chair.stack for chair in self.table.seating.chairs}
        self.director.play(self.table.steps)
        if self.shared:
            self.shared.hide_cards()
        if news and self.app.settings.speed is not Speed.INSTANT:
            first = self.table.steps[0].after
            stacks = dict(zip(first.players, first.starting_stacks, strict=True))
            self.stage.celebration.clear()
            self.stage.settle(View.between_hands(first.rules, stacks))
            self._announcement.make(news, note)
        else:
            self.director.advance(0)
        self.refresh()

    def back(self) -> None:
        self.app.stack.push(pause_at(self, self.between.ask_to_end))

    def covered(self) -> None:
        if self._hand_is_over:
            self.between.linger()
        if self.shared:
            self.shared.hide_cards()
            self.coach.watch(None)
            self.refresh()

    def uncovered(self) -> None:
        for seat in self.stage.seats.values():
            seat.sorts_cards = self.app.settings.sort_hole_cards
        if not self.director.mid_step:
            self.stage.settle(self.stage.view)
        self._showing = None
        self.refresh()

    def handle(self, event: pygame.Event) -> None:
        if not (self.shared and self.shared.handle(event)):
            super().handle(event)

    def react(self, event: pygame.Event) -> None:
        if is_fresh_press(event):
            self._announcement.end()
            self.director.finish()
            self.refresh()

    @property
    def expecting(self) -> bool:
        return self.table.waiting_for_bot or self.coach.expecting or bool(self.shared and self.shared.held)

    def advance(self, seconds: float) -> bool:
        if self._first_deal_due:
            self._first_deal_due = False
            self.between.next_hand()
        if self._announcement.advance(seconds):
            self.stage.advance(seconds)
            return True
        if self.shared:
            self.shared.advance(seconds)
        if self._skipping:
            self._skip_on()
        elif self._hand_is_over:
            self.between.wait(seconds)
        elif not self.director.busy:
            self.table.poll()
        moved = self.director.advance(seconds)
        self.coach.watch(self._coached_view())
        return self.coach.advance(seconds) | self.refresh() | moved

    def pictures(self, canvas: Canvas) -> Iterable[Picture]:
        return self.stage.pictures(canvas, self.table.games)

    def draw(self, canvas: Canvas) -> None:
        view = self.stage.view
        self.stage.draw(canvas)
        if self.shared:
            self.shared.draw(canvas)
        dealer = "".join(self.stage.names[-1:])
        header = partial(draw_table_header, canvas, self.table, view, dealer)
        canvas.keep("header", (self.table, self.table.evening, view, dealer), header)
        self._log.draw(canvas)
        self.coach.draw(canvas)
        canvas.keep("progress", view, lambda: draw_progress(canvas, view))
        self._felt.draw(canvas)
        self._announcement.draw(canvas)

    def refresh(self) -> bool:
        """Bring the controls and the log into line with the stage. Says whether they changed."""
        director, view, turn, shared = self.director, self.stage.view, self.turn, self.shared
        showing = self.table.hand_number, director.played, director.busy, self._skipping, turn, view.seat
        advice = self.coach.showing, self.coach.pick
        if (showing, advice) == self._showing:
            return False
        self._showing, self.help_topic = (showing, advice), view.rules
        self._log.set_shown(not self.coach.showing)
        if shared:
            shared.follow(turn)
        else:
            self._ahead.follow(self.table.hand_number, view)
            if turn and (action := self._ahead.take(view)):
                self.table.decide(action)
                return self.refresh()
        story = self._teller.tell(director.steps[: director.played], self.stage.names)
        self._log.tell([*self.between.preface, *story])
        for_one_person = turn or (self._hand_is_over and self.table.evening.busted)
        ignore_for = self.handover_seconds if for_one_person else REACTION_SECONDS
        self.bar.offer(self._offers(), showing if turn else None, ignore_for)
        self._sort.show_if(bool(view.hole) and view.seat in view.live and not view.pots)
        picking = turn and not (shared and shared.behind_curtain)
        self._felt.follow(view.picks if picking else (), self.handover_seconds)
        return True

    @property
    def _hand_is_over(self) -> bool:
        return self.table.between_hands and not self.director.busy

    def _coached_view(self) -> View | None:
        turn, shared = self.turn, self.shared
        if turn is None or (shared and not (self.table.plan.options.coach and shared.decider_sees_cards)):
            return None
        return self.table.private_view(turn.id)

    def _cleared_table(self) -> View:
        stacks = {chair.player.id: chair.stack for chair in self.table.seating.in_seat_order()}
        return View.between_hands(self.table.games[0], stacks)

    def _offers(self) -> list[Offer]:
        view = self.stage.view
        if self._hand_is_over:
            return self.between.offers()
        if self.shared and self.shared.behind_curtain:
            return self.shared.curtain_offers()
        if turn := self.turn:
            return decision_offers(self.table.private_view(turn.id), self._choose, self.coach.pick)
        if any(self.stage.seat(number).player.is_person for number in view.live):
            return decision_offers(view, None)
        return [Offer("Skip to next hand", "Space", palette.PLAIN, None if self._skipping else self._skip)]

    def _choose(self, decision: Decision) -> None:
        if not (turn := self.turn):
            return
        view = self.table.private_view(turn.id)
        if decision is Action.FOLD and not view.to_call:
            offers = [
                Offer("Fold", "F", palette.FOLD, partial(self._decide, view, Action.FOLD)),
                Offer("Check", "C", palette.CALL, partial(self._decide, view, Action.CHECK)),
            ]
            body = "Nobody has bet, so it costs nothing to stay in the hand."
            self.app.stack.push(Dialog(self.app, "Fold, when you can check?", body, offers))
        elif isinstance(decision, Action) and not self.shared:  # a warning would outlast the peek
            self.coach.vet(decision, partial(self._decide, view, decision))
        else:
            self._decide(view, decision)

    def _decide(self, view: View, decision: Decision) -> None:
        if self.shared:
            self.shared.decide(view, decision)
        else:
            self.table.decide(decision)
        self.refresh()

    def _pass_on_held(self) -> None:
        if self.shared:
            self.shared.pass_on_held()

    def _flip_sorting(self) -> None:
        self.app.change_settings(sort_hole_cards=not self.app.settings.sort_hole_cards)
        self.uncovered()

    def _skip(self) -> None:
        self._skipping = True
        self.refresh()

    def _skip_on(self) -> None:
        """Take one decision a frame without showing it, and deal as soon as the hand is over."""
        table = self.table
        picks = table.steps[-1].after.picks
        if picks and not table.waiting_for_bot:
            table.decide(picks[0])
        table.poll()
        self.director.finish()
        if table.between_hands:
            self._skipping = False
            if not table.evening.obstacle:
                self.between.next_hand()
