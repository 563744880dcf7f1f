"""Several people at one screen: whose turn it is, who may see what, and taking back a misclick."""

import math
from collections.abc import Collection

import pygame

from game.home.seating import Player
from game.home.sides import Side
from game.home.story import listed, possessive
from game.play.commands import Declare, Peek, Show, TakeBack
from scenes.home.client import Client
from scenes.home.declare_pad import DeclarePad
from scenes.home.peeks import Peeks
from scenes.stage import fonts, palette
from scenes.stage.art import Picture
from scenes.stage.canvas import Canvas, around
from scenes.stage.plate import avatar_pictures, draw_avatar
from scenes.stage.shapes import PANEL, Box
from scenes.stage.shortcuts import PEEKS, Shortcut
from scenes.tables.home import layout
from scenes.tables.home.seat import Seat
from scenes.tables.home.stage import HomeStage
from scenes.widgets.action_bar import REACTION_SECONDS, Offer
from scenes.widgets.controls import Controls
from scenes.widgets.keyed_button import KeyedButton

_TITLE, _BANNER_FACE = fonts.serif(34), 76
HANDOVER_SECONDS = 0.6  # a press any sooner is the last person's


class SharedScreen:
    def __init__(self, ui: Controls, client: Client, stage: HomeStage) -> None:
        self._client, self._stage = client, stage
        self.peeks = Peeks(client, stage)
        self.pad = DeclarePad(self._declare)
        self.lifted = False  # the curtain, for the person whose turn it is
        self._turn: Player | None = None
        self._take_back = KeyedButton(ui, layout.NAMED_BUTTON, "", Shortcut.TAKE_BACK, self._undo)
        self._show = KeyedButton(ui, layout.OWNER_LABEL.inflate(0, -8), "", Shortcut.SHOW, self._show_winner)

    @property
    def behind_curtain(self) -> bool:
        return self._client.table.plan.options.curtain and self._turn is not None and not self.lifted

    @property
    def decider_sees_cards(self) -> bool:
        return self._turn is not None and (self.lifted or self._turn.id in self.peeks)

    @property
    def declaring(self) -> bool:
        return self._turn is not None and bool(self._client.seen_by(self._turn).may.declare)

    @property
    def handover_seconds(self) -> float:
        return REACTION_SECONDS if self.lifted else HANDOVER_SECONDS

    def curtain_offers(self) -> list[Offer]:
        assert self._turn is not None
        return [Offer(f"Show {possessive(self._turn.name)} cards", "Enter", palette.RAISE, self._lift)]

    def follow(self, turn: Player | None, *, stage_rests: bool) -> None:
        """Call whenever the screen has moved on, with the person whose decision is open."""
        if turn != self._turn:
            self._lower_the_curtain()
            if turn:
                self.peeks.end(but=turn.id)
        self._turn = turn
        if turn and self.lifted and stage_rests:
            self._stage.settle(self._client.seen_by(turn).view)
        declarer = turn.id if turn and self.declaring and not self.behind_curtain else None
        self.pad.follow(declarer, self.handover_seconds)
        if person := self._client.who(lambda may: may.take_back):
            move = self._client.seen_by(person).may.take_back
            self._take_back.label = f"Take back {possessive(person.name)} {move}"
        self._take_back.set_state(shown=person is not None)
        if winner := self._client.who(lambda may: may.show):
            self._show.label = f"Show {possessive(winner.name)} cards"
        self._show.set_state(shown=winner is not None)

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self.hide_cards()
        return self.pad.handle(event) or self.peeks.handle(event)

    def hide_cards(self) -> None:
        self.peeks.end()
        self._lower_the_curtain()

    def draw(self, canvas: Canvas, away: Collection[str]) -> None:
        seen = self._client.seen
        marks = seen.evening.seating, self._stage.seats, away
        canvas.keep("phone marks", marks, lambda: self._draw_phone_marks(canvas, away))
        if self._turn and self.lifted:
            _draw_owner(canvas, self._turn)
        elif self._turn:
            self._draw_turn(canvas, self._turn)
        else:
            state = seen, self._client.table.evening, away
            canvas.keep("awaited", state, lambda: self._draw_wait(canvas, away))
        self.peeks.draw(canvas)
        self.pad.draw(canvas)

    def pictures(self, canvas: Canvas) -> list[Picture]:
        people = (each.avatar for each in self._client.table.seating.players if each.is_person)
        return avatar_pictures(canvas, people, _BANNER_FACE)

    def _draw_phone_marks(self, canvas: Canvas, away: Collection[str]) -> None:
        for chair in self._client.seen.evening.seating.chairs:
            if chair.on_phone:
                _draw_phone_mark(canvas, self._stage.seats[chair.player.id], chair.player.id in away)

    def _draw_turn(self, canvas: Canvas, person: Player) -> None:
        evening = self._client.seen.evening
        key = canvas.settings.keymap[PEEKS[evening.seating.chair_of(person.id).peek_key]]
        whose = possessive(person.name)
        title, note = f"{whose} turn", f"Hold {key}, or the mouse on your cards, to peek"
        if self.behind_curtain:
            canvas.shade(0.4)
            title, note = f"Pass to {person.name}", "Everyone else, look away"
        elif self._stage.view.picks:
            title, note = f"{whose} pick", "Click the card that turns next"
        elif self.declaring:
            title, note = f"{whose} declare", "Cover your hand: the screen shows no choice"
        elif evening.plan.options.peek_toggles:
            note = f"Press {key} or click your cards to peek"
        _draw_banner(canvas, person, title, note)

    def _draw_wait(self, canvas: Canvas, away: Collection[str]) -> None:
        if not (awaited := self._client.awaited_on_phones):
            return
        person = next((each for each in awaited if each.id in away), awaited[0])
        may = self._client.seen_by(person).may
        what = "declare" if may.declare else "pick" if may.pick else "deal" if may.call_game else "turn"
        note = "Their phone is away" if person.id in away else "On their phone"
        if others := [each.name for each in awaited if each != person]:
            note = f"Also waiting for {listed(others)}"
        _draw_banner(canvas, person, f"{possessive(person.name)} {what}", note)

    def _lift(self) -> None:
        self.lifted = True
        self.peeks.end()
        self._client.send(Peek(), self._turn)

    def _lower_the_curtain(self) -> None:
        if self.lifted:
            self.lifted = False
            self._stage.settle(self._client.seen.view)
            self._stage.board.sprites.advance(math.inf)  # rings that faded would tell which cards played

    def _declare(self, side: Side) -> None:
        self.hide_cards()
        self._client.send(Declare(side), self._turn)

    def _undo(self) -> None:
        self.hide_cards()
        self._client.send(TakeBack(), self._client.who(lambda may: may.take_back))

    def _show_winner(self) -> None:
        self._client.send(Show(), self._client.who(lambda may: may.show))


def _draw_banner(canvas: Canvas, person: Player, title: str, note: str) -> None:
    # Any wider, and it would cover the bottom seat's wager.
    area = around(layout.BANNER, min(524, max(480, canvas.measure(title, _TITLE) + 140)), 96)
    canvas.box(area, PANEL._replace(radius=48, edge=palette.BRASS, edge_width=2))
    draw_avatar(canvas, person.avatar, (area.left + 50, area.centery), _BANNER_FACE)
    left, room = area.left + 104, area.w - 132
    canvas.label(title, (left, area.centery - 15), _TITLE, palette.MONEY, fit=room)
    canvas.text(note, (left, area.centery + 22), fonts.NOTE, palette.SECONDARY, fit=room)


def _draw_phone_mark(canvas: Canvas, seat: Seat, is_away: bool) -> None:
    """Where a person at the screen has their peek key."""
    area = around((seat.plate.area.right - 30, seat.plate.area.top + 2), 58, 22)
    canvas.box(area, Box(palette.FOLD if is_away else palette.PLAIN, radius=11))
    canvas.text("Away" if is_away else "Phone", area.center, fonts.bold(14), palette.WHITE, "center")


def _draw_owner(canvas: Canvas, person: Player) -> None:
    """The large cards lie at the bottom seat, whoever holds them."""
    area = layout.OWNER_LABEL
    canvas.box(area, PANEL._replace(radius=24, edge=palette.BRASS, edge_width=2))
    draw_avatar(canvas, person.avatar, (area.left + 25, area.centery), 40)
    words, at = f"{possessive(person.name)} cards", (area.left + 54, area.centery)
    canvas.label(words, at, fonts.serif(22), palette.MONEY, fit=area.w - 68)
