"""Looking at one's own cards at a shared screen."""

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.play.home import HomeTable
from scenes.stage import fonts, palette
from scenes.stage.canvas import HEIGHT, WIDTH, Canvas, around
from scenes.stage.cards import draw_card
from scenes.stage.chrome import draw_key_cap
from scenes.stage.shapes import PANEL, Box
from scenes.tables.home import layout
from scenes.tables.home.seat import Seat, by_rank
from scenes.tables.home.stage import HomeStage
from scenes.widgets.action_bar import keys_named
from scenes.widgets.presses import is_click, is_shortcut

_MOUSE = 0  # in place of a key code
_SIZE = (236, 104)  # a hand can shield it


def peek_key(seat: Seat) -> str:
    return str(layout.SPOTS.index(seat.spot) + 1)


def _reach(seat: Seat) -> FRect:
    """The plate and the cards tucked behind it."""
    return seat.plate.area.union(around(seat.spot.fan(0, 1)[0], 136, 70))


class Peeks:
    def __init__(self, table: HomeTable, stage: HomeStage) -> None:
        self._table, self._stage = table, stage
        self._open: dict[str, int] = {}  # by player: the key that holds it open

    def __contains__(self, player_id: str) -> bool:
        return player_id in self._open

    def end(self, but: str | None = None) -> None:
        self._open = {player: key for player, key in self._open.items() if player == but}

    def handle(self, event: pygame.Event) -> bool:
        """Says whether the event was meant for a peek."""
        toggles = self._table.plan.options.peek_toggles
        if event.type in (pygame.KEYUP, pygame.MOUSEBUTTONUP) and not toggles:
            released = event.key if event.type == pygame.KEYUP else _MOUSE
            self._open = {player: key for player, key in self._open.items() if key != released}
        for seat in self._holders():
            keyed = event.type == pygame.KEYDOWN and event.key in keys_named(peek_key(seat))
            if (keyed and not is_shortcut(event)) or (
                is_click(event) and _reach(seat).collidepoint(event.pos)
            ):
                # A key that is still held from before starts nothing.
                if event.repeat and (keyed or toggles):
                    return True
                if self._open.pop(seat.player.id, None) is None or not toggles:
                    self._open[seat.player.id] = event.key if keyed else _MOUSE
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        for seat in self._holders():
            if seat.player.id in self._open:
                self._draw_peek(canvas, seat)
            else:
                at = seat.plate.area.right - 14, seat.plate.area.top + 2
                canvas.box(around(at, 24, 24), Box(palette.PANEL_BOTTOM, radius=5))
                draw_key_cap(canvas, peek_key(seat), at, palette.MONEY)

    def _holders(self) -> list[Seat]:
        """The people who have cards face down."""
        view = self._stage.view
        hidden = (number for number in view.live if view.dealt and not view.hole_of(number))
        return [seat for seat in map(self._stage.seat, hidden) if seat.player.is_person]

    def _draw_peek(self, canvas: Canvas, seat: Seat) -> None:
        own = self._table.private_view(seat.player.id)
        assert own.seat is not None
        # The table may be a card ahead of the screen.
        view = replace(self._stage.view, seat=own.seat, hole=own.hole)
        x, y = seat.spot.plate
        area = around((x, y - 13), *_SIZE).clamp(FRect(4, 4, WIDTH - 8, HEIGHT - 8))
        canvas.box(area, PANEL._replace(edge=palette.BRASS))
        hole = by_rank(view.hole) if canvas.settings.sort_hole_cards else view.hole
        for index, card in enumerate(hole):
            at = area.centerx + 44 * (index - (len(hole) - 1) / 2), area.top + 40
            draw_card(canvas, card, at, layout.FAN_WIDTH, wild=card in view.wilds)
        best = view.best_hand(own.seat)
        words = f"{best.short_name} · {best.line.title()}" if best.line and view.cross else best.short_name
        canvas.text(
            words, (area.centerx, area.bottom - 18), fonts.semibold(17), align="center", fit=area.w - 20
        )
