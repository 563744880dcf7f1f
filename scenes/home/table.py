"""Playing at the home table."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from game.home import View
from game.home.decisions import Decision
from game.home.events import Acted, Declared
from game.home.seating import Player
from game.home.story import Teller
from game.play.commands import ActAhead, Pick, SeeRest, TakeHint
from game.play.home import HomeTable
from game.play.log import log_of
from game.play.snapshot import Cursor, Snapshot
from game.play.turns import command_for
from scenes.home.absent import blind_offers
from scenes.home.between import BetweenHands
from scenes.home.challenge import Scoreboard, decor_of
from scenes.home.client import Client
from scenes.home.header import draw_table_header, news_of_the_deal, news_since
from scenes.home.pause import pause_at
from scenes.home.phones import Doorbell
from scenes.home.shared_screen import SharedScreen
from scenes.home.talk import TableTalk
from scenes.shell.app import App
from scenes.shell.corner import corner_buttons
from scenes.shell.scene import Scene
from scenes.stage import palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas
from scenes.stage.chrome import LEFT_BAND
from scenes.stage.director import Director
from scenes.stage.face import face_pictures
from scenes.stage.preferences import Speed
from scenes.stage.shortcuts import Shortcut
from scenes.tables.home import layout
from scenes.tables.home.captions import Announcement, draw_progress
from scenes.tables.home.coach import HomeCoach
from scenes.tables.home.decisions import Decisions
from scenes.tables.home.log import HandLog
from scenes.tables.home.own_hands import holds_cards
from scenes.tables.home.stage import HomeStage
from scenes.widgets.action_bar import REACTION_SECONDS, ActionBar, Offer
from scenes.widgets.keyed_button import KeyedButton
from scenes.widgets.presses import is_fresh_press

_DEAL_AFTER = 2.5  # seconds, where the next hand comes by itself
_MOST_PUT_OFF = 0.1  # seconds for which work may wait for a better frame
_SEE_REST = FRect(LEFT_BAND.left, LEFT_BAND.top - 52, 236, 40)


class HomeScene(Scene):
    """Plays the table's steps, tells it how far it has got, and offers what its snapshots allow."""

    runs_table = in_motion = True

    def __init__(self, app: App, table: HomeTable) -> None:
        super().__init__(app)
        self.table, self.keeps_phones = table, table.plan.is_game_night
        table.pace(Cursor(table.cursor.edition, len(table.steps)))
        self.client = client = Client(table, self.refresh)
        self.stage = HomeStage(table.seating.players, client.seen.view, app.executor)
        self.director = Director[View](self.stage, app)
        self.bar = ActionBar(self.ui)
        self.shared = SharedScreen(self.ui, client, self.stage) if table.plan.is_game_night else None
        self.between = BetweenHands(app, client, self.handover_seconds)
        self._ahead = KeyedButton(
            self.ui,
            layout.RIGHT_BUTTON,
            "",
            Shortcut.ACT_AHEAD,
            self._flip_ahead,
            lambda: self._own.acting_ahead,
        )
        self.decisions = Decisions(self, self.stage, self._choose, digits=not self.shared)
        self._sort = KeyedButton(
            self.ui,
            layout.SORT_BUTTON,
            "Sort",
            Shortcut.SORT,
            self._flip_sorting,
            lambda: app.settings.sort_hole_cards,
        )
        self._see_rest = KeyedButton(
            self.ui, _SEE_REST, "What would have come", Shortcut.SEE_REST, partial(client.send, SeeRest())
        )
        on_hint = self._note_hint if table.plan.challenge else None
        self.coach = HomeCoach(
            self, LEFT_BAND, lambda: app.club.reviews.seen_up_to(table.last_hand_id), on_hint
        )
        self._scoreboard, self.decor = Scoreboard(app, table), decor_of(table.plan)
        self._log, self._teller = HandLog(self.ui), Teller()
        self._talk = TableTalk(app, self.stage, app.club.conversation(table))
        self._doorbell = Doorbell(self, table)
        corner_buttons(self, "menu", "Pause")
        self._announcement = Announcement()
        self._skipping, self._put_off = False, 0.0
        self._lingering = True  # whether the player wants to stay with the hand that has ended
        self._edition: int | None = None
        self._chairs: object = None
        self._announced = table.evening
        self._showing: object = None
        self.uncovered()

    @property
    def turn(self) -> Player | None:
        """The person whose decision is open on screen."""
        person = self.client.who(lambda may: may.decide)
        return None if person and self.table.seating.chair_of(person.id).sitting_out else person

    @property
    def handover_seconds(self) -> float:
        """For how long a press was meant for what came before."""
        return self.shared.handover_seconds if self.shared else REACTION_SECONDS

    @property
    def shows_a_secret(self) -> bool:
        return self.shared is not None and (self.shared.lifted or self.shared.peeks.any_open)

    def back(self) -> None:
        self.app.stack.push(pause_at(self.app, self.client, self.between.ask_to_end))

    def covered(self) -> None:
        self._lingering |= self._at_rest
        if self.shared:
            self.shared.hide_cards()
            self.coach.watch(None)
            self.refresh()

    def uncovered(self) -> None:
        self._showing, self.stage.sorts_cards = None, self.app.settings.sort_hole_cards
        self.refresh()
        if not self.director.mid_step:
            self.stage.settle(self.stage.view)

    def handle(self, event: pygame.Event) -> None:
        typed = self.decisions.typing and event.type == pygame.KEYDOWN  # a digit is then no peek
        if typed or not (self.shared and self.shared.handle(event)):
            super().handle(event)

    def react(self, event: pygame.Event) -> None:
        if is_fresh_press(event):
            self._announcement.end()
            self.director.finish()
            self.refresh()

    @property
    def expecting(self) -> bool:
        counting_down = self._at_rest and self._deal_after is not None and self.client.seen.may.deal_on
        waking = self.shared is not None and self.shared.pad.waking
        thinking = self.coach.expecting or self._scoreboard.expecting
        return self.table.needs_ticks or thinking or counting_down or waking

    def advance(self, seconds: float) -> bool:
        if self.shared:
            self.shared.pad.advance(seconds)
        played = self.director.played
        if moved := self._announcement.advance(seconds):
            self.stage.advance(seconds)
        else:
            if self._skipping:
                self._skip_on()
            moved = self.director.advance(seconds)
        self._keep_pace()
        moved |= self._talk.advance(seconds) | self._doorbell.listen() | self._scoreboard.advance(seconds)
        if (
            self.director.played != played
            and seconds < _MOST_PUT_OFF
            and not (self._put_off or self._skipping)
        ):
            self._put_off = seconds  # settling has taken this frame's time
            return True
        moved |= self.refresh()
        self.between.ask_for_the_game()
        self.coach.watch(self._coached_view())
        if self.coach.advance(seconds):
            moved = self.refresh() or True
        self._move_on(seconds, calm=self.director.busy or self._skipping or not moved)
        return (self.table.cursor.edition != self._edition and self.refresh()) or moved

    def pictures(self, canvas: Canvas) -> Iterable[Picture]:
        yield from self.shared.pictures(canvas) if self.shared else ()
        yield from self.stage.pictures(canvas, self.table.evening.games)
        yield from face_pictures(canvas, (player.avatar for player in self.table.seating.players))

    def draw(self, canvas: Canvas) -> None:
        view, seen = self.stage.view, self.client.seen
        self.stage.draw(canvas)
        if self.shared:
            self.shared.draw(canvas, self.app.away)
        header = seen.evening, seen.view.rules, seen.view.is_cleared, self.table.seed
        canvas.keep("header", header, partial(draw_table_header, canvas, seen, self.table.seed))
        self._scoreboard.draw(canvas)
        self._log.draw(canvas)
        self.coach.draw(canvas, self.stage.names)
        sizing = self.decisions.sizing
        canvas.keep("progress", (view, sizing), lambda: draw_progress(canvas, view, aside=sizing))
        self.decisions.draw(canvas)
        self._announcement.draw(canvas)

    def refresh(self) -> bool:
        """Bring the stage, the controls and the log into line with the table. Says whether they changed."""
        self._follow_table()
        director, shared, seen, turn = self.director, self.shared, self.client.seen, self.turn
        lifted = shared and shared.lifted
        own = [self.client.seen_by(person) for person in self.client.people]
        showing = (
            seen,
            own,
            self._away,
            self.app.away,
            director.busy,
            self._skipping,
            lifted,
            self.coach.showing,
            self.coach.pick,
        )
        if showing == self._showing:
            return False
        self._showing, self.help_topic = showing, seen.view.rules
        self._announce(seen)
        self.stage.mark_knockouts(seen.evening.knocked_out)
        self._log.set_shown(not self.coach.showing)
        self._log.tell(log_of(seen, self._teller.tell(director.steps[: director.played], self.stage.names)))
        if shared:
            shared.follow(turn, stage_rests=not director.mid_step)
        early = None if shared else self._own.may.act_ahead
        self._ahead.label = f"{early} in turn".capitalize()
        self._ahead.set_state(shown=early is not None)
        self._see_rest.set_state(shown=seen.may.see_rest)
        for_one_person = turn or (self._at_rest and seen.evening.busted)
        moment = (turn, self.client.seen_by(turn).revision, lifted) if turn else self._away
        in_the_open = turn and not (shared and (shared.behind_curtain or shared.declaring))
        deciding = self.client.seen_by(turn).view if turn and in_the_open else None
        self.decisions.follow(deciding, self.handover_seconds)
        self.bar.offer(self._offers(), moment, self.handover_seconds if for_one_person else REACTION_SECONDS)
        self._sort.set_state(shown=holds_cards(self.stage.view))
        return True

    @property
    def _own(self) -> Snapshot:
        """That of the one person at a solo table."""
        return self.client.seen_by(self.client.people[0])

    @property
    def _away(self) -> Player | None:
        """One whom the table waits for, and whose phone has gone quiet."""
        awaited = self.client.awaited_on_phones if self.app.away else ()
        return next((person for person in awaited if person.id in self.app.away), None)

    @property
    def _at_rest(self) -> bool:
        return self.client.seen.may.rearrange

    @property
    def _deal_after(self) -> float | None:
        if self._skipping:
            return 0
        view = self.stage.view
        looking = self._lingering or view.volunteered or view.rest or self._announcement.showing
        return _DEAL_AFTER if self.app.settings.auto_next_hand and not looking else None

    def _move_on(self, seconds: float, *, calm: bool) -> None:
        """A bot's move waits for the disk, so it is made when the picture is still, if that is soon."""
        self._put_off += seconds
        if calm or self._put_off >= _MOST_PUT_OFF:
            self._talk.listen(skipping=self._skipping)
            self.table.tick(self._put_off)
            self._put_off = 0

    def _keep_pace(self) -> None:
        if self._edition is not None:
            self.table.pace(Cursor(self._edition, self.director.played + self._shows_a_tap), self._deal_after)

    @property
    def _shows_a_tap(self) -> bool:
        """A person's action is on the screen from its first frame, so phones need not wait for its chips."""
        director = self.director
        event = director.steps[director.played].event if director.mid_step else None
        return isinstance(event, Acted | Declared) and self.stage.seat(event.seat).player.is_person

    def _follow_table(self) -> None:
        """The table may have dealt, gone back or changed its seats, whoever told it to."""
        self._keep_pace()
        seen, steps = self.client.seen, self.table.steps
        chairs = seen.evening.seating.chairs
        if (places := [(chair.player, chair.position) for chair in chairs]) != self._chairs:
            self._chairs, self._edition = places, None
            self.stage.reseat(chairs, seen.view if self.shared else self._own.view)
        if seen.cursor.edition == self._edition:
            return
        self._edition, self._skipping = seen.cursor.edition, False
        self.stage.idle_stacks = {chair.player.id: chair.stack for chair in chairs}
        self._announcement.end()
        self.director.play(steps, seen.cursor.played)
        if self.shared:
            self.shared.hide_cards()
        if seen.cursor.played:
            self.stage.celebration.clear()
            return
        self._lingering = not steps
        news = steps and self.app.settings.speed is not Speed.INSTANT and news_of_the_deal(seen)
        if news or not steps:
            self.stage.celebration.clear()
            self.stage.settle(seen.view)
        if news:
            self._announcement.make(*news)
        else:
            self.director.advance(0)
            self._keep_pace()

    def _announce(self, seen: Snapshot) -> None:
        news, self._announced = news_since(self._announced, seen), seen.evening
        if news and not self._skipping:
            self._announcement.make(*news)

    def _coached_view(self) -> View | None:
        turn, shared = self.turn, self.shared
        if turn is None or (shared and not (self.table.plan.options.coach and shared.decider_sees_cards)):
            return None
        return self.client.seen_by(turn).view

    def _offers(self) -> list[Offer]:
        view, shared = self.stage.view, self.shared
        if not self.turn and (person := self._away):
            return blind_offers(self.client, person)
        if self._at_rest:
            return self.between.offers()
        if shared and shared.behind_curtain:
            return shared.curtain_offers()
        if shared and shared.declaring:
            return []
        if self.turn or any(self.stage.seat(number).player.is_person for number in view.live):
            return self.decisions.offers(self.coach.pick) if self.client.people else []
        return [
            Offer("Skip to next hand", Shortcut.GO_ON, palette.PLAIN, None if self._skipping else self._skip)
        ]

    def _choose(self, view: View, decision: Decision) -> None:
        turn = self.turn
        if not turn or self.client.seen_by(turn).view != view:
            return  # the table has moved on while a question was asked
        if not (self.shared or view.picks):  # a warning would outlast the peek
            self.coach.vet(decision, partial(self._decide, turn, decision))
        else:
            self._decide(turn, decision)

    def _decide(self, person: Player, decision: Decision) -> None:
        if self.shared:
            self.shared.hide_cards()
        elif self.coach.is_helping and not self.table.plan.challenge:  # which notes a hint as it is taken
            self._note_hint()
        self.client.send(command_for(decision, self.client.seen_by(person).may), person)

    def _note_hint(self) -> None:
        self.client.send(TakeHint(), self.turn)

    def _flip_ahead(self) -> None:
        self.client.send(ActAhead(not self._own.acting_ahead), self.client.people[0])

    def _flip_sorting(self) -> None:
        self.app.change_settings(sort_hole_cards=not self.app.settings.sort_hole_cards)
        self.uncovered()

    def _skip(self) -> None:
        self._skipping = True
        self.refresh()

    def _skip_on(self) -> None:
        """Show nothing more of this hand. A dealer who skips it picks its cards in order."""
        if self._at_rest:
            self._skipping = False
        elif dealer := self.client.who(lambda may: may.pick):
            self.client.send(Pick(self.client.seen_by(dealer).may.pick[0]), dealer)
        self.director.finish()
