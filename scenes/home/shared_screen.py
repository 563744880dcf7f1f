"""Several people at one screen: whose turn it is, who may see what, and taking back a misclick."""

import pygame

from game.home import Action, View
from game.home.hand import Decision
from game.home.seating import Player
from game.home.story import possessive
from scenes.home.host import TableHost
from scenes.home.peeks import Peeks, peek_key
from scenes.stage import fonts, palette
from scenes.stage.canvas import Canvas, around
from scenes.stage.plate import draw_avatar
from scenes.stage.shapes import PANEL
from scenes.tables.home import layout
from scenes.tables.home.offers import action_label
from scenes.tables.home.seat import bright_tag
from scenes.widgets.action_bar import Offer
from scenes.widgets.buttons import Command
from scenes.widgets.keyed_button import KeyedButton

_TITLE = fonts.serif(34)
HANDOVER_SECONDS = 0.6  # a press any sooner is the last person's
_SECOND_THOUGHTS = 1.0  # seconds before an action that a bot or a card would follow at once


class SharedScreen:
    def __init__(self, scene: TableHost, linger: Command) -> None:
        self._linger = linger
        self._scene, self._table, self._stage = scene, scene.table, scene.stage
        self.peeks = Peeks(scene.table, scene.stage)
        self.lifted = False  # the curtain, for the person whose turn it is
        self.held: Decision | None = None  # made, but not yet passed to the table
        self._held_for = 0.0
        self._turn: Player | None = None
        self._latest: tuple[View, Action] | None = None  # the only action that may be taken back
        self._take_back = KeyedButton(scene.ui, layout.NAMED_BUTTON, "", "Del", self._undo)
        self._show = KeyedButton(scene.ui, layout.NAMED_BUTTON, "", "V", self._show_winner)

    @property
    def behind_curtain(self) -> bool:
        return self._table.plan.options.curtain and self._turn is not None and not self.lifted

    @property
    def decider_sees_cards(self) -> bool:
        return self._turn is not None and (self.lifted or self._turn.id in self.peeks)

    def curtain_offers(self) -> list[Offer]:
        assert self._turn is not None
        return [Offer(f"Show {possessive(self._turn.name)} cards", "Enter", palette.RAISE, self._lift)]

    def follow(self, turn: Player | None) -> None:
        """Call whenever the screen has moved on, with the person whose decision is open."""
        if turn and turn != self._turn:
            self.peeks.end(but=turn.id)
        self._turn = turn
        self._follow_latest()
        self._follow_winner()

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self.hide_cards()
        return self.peeks.handle(event)

    def hide_cards(self) -> None:
        self.peeks.end()
        if self.lifted:
            self.lifted = False
            self._stage.settle(self._table.steps[-1].after)

    def decide(self, view: View, decision: Decision) -> None:
        self.hide_cards()
        self._latest = (view, decision) if isinstance(decision, Action) else None
        if not self._latest or self._table.stays_open(decision):
            self._table.decide(decision)
        else:
            self.held, self._held_for = decision, _SECOND_THOUGHTS

    def pass_on_held(self) -> None:
        if self.held is not None:
            decision, self.held = self.held, None
            self._table.decide(decision)

    def advance(self, seconds: float) -> None:
        self._held_for -= seconds
        if self._held_for <= 0:
            self.pass_on_held()

    def draw(self, canvas: Canvas) -> None:
        if self._turn and self.lifted:
            _draw_owner(canvas, self._turn)
        elif self._turn:
            self._draw_turn(canvas, self._turn)
        self.peeks.draw(canvas)

    def _follow_latest(self) -> None:
        open_still = self.held is not None or self._table.may_take_back
        self._take_back.show_if(open_still and self._latest is not None)
        if open_still and self._latest:
            view, action = self._latest
            assert view.seat is not None
            seat = self._stage.seat(view.seat)
            self._take_back.label = f"Take back {possessive(seat.player.name)} {action}"
            if self.held is not None:
                seat.plate.set_tag(bright_tag(action_label(view, action)))

    def _follow_winner(self) -> None:
        number = None if self._scene.director.busy else self._stage.view.unseen_winner
        winner = None if number is None else self._stage.seat(number).player
        if winner and not self._show.usable:
            self._show.label = f"Show {possessive(winner.name)} cards"
            self._show.ignore_presses(HANDOVER_SECONDS)  # Take back was in this place
        self._show.show_if(bool(winner and winner.is_person))

    def _draw_turn(self, canvas: Canvas, person: Player) -> None:
        key, options = peek_key(self._stage.seats[person.id]), self._table.plan.options
        if self.behind_curtain:
            canvas.shade(0.4)
            title, note = f"Pass to {person.name}", "Everyone else, look away"
        elif self._stage.view.picks:
            title, note = f"{possessive(person.name)} pick", "Click the outer card that turns next"
        elif options.peek_toggles:
            title, note = f"{possessive(person.name)} turn", f"Press {key} or click your cards to peek"
        else:
            title, note = (
                f"{possessive(person.name)} turn",
                f"Hold {key}, or the mouse on your cards, to peek",
            )
        # Any wider, and it would cover the bottom seat's wager.
        area = around(layout.BANNER, min(524, max(480, canvas.measure(title, _TITLE) + 140)), 96)
        canvas.box(area, PANEL._replace(radius=48, edge=palette.BRASS, edge_width=2))
        draw_avatar(canvas, person.avatar, (area.left + 50, area.centery), 76)
        left, room = area.left + 104, area.w - 132
        canvas.label(title, (left, area.centery - 15), _TITLE, palette.MONEY, fit=room)
        canvas.text(note, (left, area.centery + 22), fonts.NOTE, palette.SECONDARY, fit=room)

    def _lift(self) -> None:
        if self._turn:
            self.lifted = True
            self.peeks.end()
            self._stage.settle(self._table.private_view(self._turn.id))

    def _undo(self) -> None:
        self.hide_cards()
        if self.held is None:
            self._table.take_back()
        self.held = self._latest = None
        self._scene.director.play(self._table.steps, len(self._table.steps))
        self._scene.refresh()

    def _show_winner(self) -> None:
        self._table.show_winner()
        self._linger()
        self._scene.director.finish()
        self._scene.refresh()


def _draw_owner(canvas: Canvas, person: Player) -> None:
    """The large cards lie at the bottom seat, whoever holds them."""
    area = layout.OWNER_LABEL
    canvas.box(area, PANEL._replace(radius=24, edge=palette.BRASS, edge_width=2))
    draw_avatar(canvas, person.avatar, (area.left + 25, area.centery), 40)
    words, at = f"{possessive(person.name)} cards", (area.left + 54, area.centery)
    canvas.label(words, at, fonts.serif(22), palette.MONEY, fit=area.w - 68)
