"""Looking at one's own cards at a shared screen."""

import pygame
from pygame import FRect

from game.home import View
from game.layouts import line_title
from game.play.commands import Peek
from game.play.wording import no_low
from scenes.home.client import Client
from scenes.stage import fonts, palette
from scenes.stage.board import draw_line_map
from scenes.stage.canvas import HEIGHT, WIDTH, Canvas, around
from scenes.stage.cards import draw_card
from scenes.stage.chrome import draw_key_cap
from scenes.stage.shapes import PANEL
from scenes.stage.shortcuts import PEEKS, Shortcut
from scenes.tables.home import layout
from scenes.tables.home.hands import SIDE_COLORS
from scenes.tables.home.seat import Seat, by_rank
from scenes.tables.home.stage import HomeStage
from scenes.widgets.presses import is_click, pressed

_MOUSE = 0  # in place of a key code
_WIDTH, _ROW = 236, 24  # a hand can shield it
_FONT = fonts.semibold(17)


def _reach(seat: Seat) -> FRect:
    """The plate and the cards tucked behind it."""
    return seat.plate.area.union(around(seat.spot.fan(0, 1)[0], 136, 70))


class Peeks:
    def __init__(self, client: Client, stage: HomeStage) -> None:
        self._client, self._stage = client, stage
        self._open: dict[str, int] = {}  # by player: the key that holds it open

    def __contains__(self, player_id: str) -> bool:
        return player_id in self._open

    @property
    def any_open(self) -> bool:
        return bool(self._open)

    def end(self, but: str | None = None) -> None:
        self._open = {player: key for player, key in self._open.items() if player == but}

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event was meant for a peek."""
        toggles = self._client.table.plan.options.peek_toggles
        if event.type in (pygame.KEYUP, pygame.MOUSEBUTTONUP) and not toggles:
            released = event.key if event.type == pygame.KEYUP else _MOUSE
            self._open = {player: key for player, key in self._open.items() if key != released}
        for seat in self._holders():
            keyed = pressed(event, self._key_of(seat))
            if keyed or (is_click(event) and _reach(seat).collidepoint(event.pos)):
                # A key that is still held from before starts nothing.
                if event.repeat and (keyed or toggles):
                    return True
                if self._open.pop(seat.player.id, None) is None or not toggles:
                    self._open[seat.player.id] = event.key if keyed else _MOUSE
                    self._client.send(Peek(), seat.player)
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        for seat in self._holders():
            if seat.player.id in self._open:
                self._draw_peek(canvas, seat)
            else:
                at = seat.plate.area.right - 14, seat.plate.area.top + 2
                draw_key_cap(canvas, self._key_of(seat), at, palette.MONEY, solid=True)

    def _key_of(self, seat: Seat) -> Shortcut:
        return PEEKS[self._client.table.seating.chair_of(seat.player.id).peek_key]

    def _holders(self) -> list[Seat]:
        """The people at this screen who have cards face down."""
        view = self._stage.view
        hidden = {view.players[number] for number in view.live if not view.hole_of(number)}
        people = (person for person in self._client.people if person.id in hidden)
        return [self._stage.seats[person.id] for person in people if self._client.seen_by(person).may.peek]

    def _draw_peek(self, canvas: Canvas, seat: Seat) -> None:
        view = self._client.seen_by(seat.player).view
        rows = _holding(view)
        x, y = seat.spot.plate
        area = around((x, y - 13), _WIDTH, 82 + _ROW * len(rows)).clamp(FRect(4, 4, WIDTH - 8, HEIGHT - 8))
        canvas.box(area, PANEL._replace(edge=palette.BRASS))
        hole = by_rank(view.hole) if canvas.settings.sort_hole_cards else view.hole
        for index, card in enumerate(hole):
            at = area.centerx + 44 * (index - (len(hole) - 1) / 2), area.top + 40
            draw_card(canvas, card, at, layout.FAN_WIDTH, wild=card in view.wilds)
        for index, (words, color, line) in enumerate(rows):
            left, right, y = area.left + 10, area.right - 10, area.top + 86 + _ROW * index
            if line and canvas.fits(with_line := f"{words} · {line_title(line)}", _FONT, right - left):
                words = with_line
            elif line:
                right = draw_line_map(canvas, view.rules.board, line, (right - 6, y)).left
            canvas.text(words, ((left + right) / 2, y), _FONT, color, "center", fit=right - left)


def _holding(view: View) -> list[tuple[str, str, str | None]]:
    """The best high and low, and a declare that is still secret: the words, their color and the line."""
    assert view.seat is not None
    rules, rows = view.rules, []
    for side in rules.sides:
        hand, color = view.best_for(view.seat, side), SIDE_COLORS[side] if rules.plays_low else palette.TEXT
        line = hand.line if hand and view.cross and rules.lines[1:] else None
        rows.append((hand.short_name if hand else no_low(view), color, line))
    if view.declaration and not view.declared:
        rows.append((f"Declared {view.declaration}", palette.TEXT, None))
    return rows
