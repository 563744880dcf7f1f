"""The home table at rest: all that one view puts on it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.cards import Card
from game.home import Rules, View
from game.home.events import PotAwarded
from game.home.seating import Chair, Player, spread
from game.home.wording import use_reminder, wild_reminder
from game.play.circuit.rooms import ROOMS
from scenes.stage.art import Picture
from scenes.stage.board import Board
from scenes.stage.bubble import Bubble
from scenes.stage.canvas import Canvas, around
from scenes.stage.cards import RING, deck_pictures
from scenes.stage.celebration import Celebration
from scenes.stage.chips import ChipsInFlight, Pile, chip_pictures
from scenes.stage.chrome import draw_felt_print
from scenes.stage.room import draw_room
from scenes.stage.tokens import token_pictures
from scenes.stage.tweens import advance_all
from scenes.tables.home import felt, hands, layout, lighting
from scenes.tables.home.arrangement import (
    BANNER_AREA,
    FeltArrangement,
    FeltContents,
    arrange,
    bare_floor,
    fitted_board,
)
from scenes.tables.home.chances import RunningChances
from scenes.tables.home.dealer_button import DealerButton
from scenes.tables.home.own_hands import OwnHand, draw_own_hands, holds_cards, own_hands, pages
from scenes.tables.home.pot_panels import Panel, draw_pot_panel, has_halves, panels_of, wins_by_side
from scenes.tables.home.seat import Seat
from scenes.tables.home.showdown_arrangement import SHOWN_WIDTHS, ShowdownArrangement, arrange_showdown
from scenes.tables.home.tags import KNOCKED_OUT_TAG, tag_for

_UNUSED_DIM, _UNUSED_SHOWN_DIM, _UNPLAYED_DIM = 0.45, 0.3, 0.3


def _without_betting(view: View) -> View:
    """Most steps change only these, and no card need be touched."""
    return replace(
        view, stacks=(), wagers=(), pot=0, to_call=0, legal=(), history=(), amounts=(), to_act=None,
        raise_to=0, raise_range=(0, 0),
    )  # fmt: skip


class HomeScenery:
    def __init__(
        self, players: Sequence[Player], view: View, executor: Executor | None = None, bottom: int = 0
    ) -> None:
        """`players` are spread evenly, clockwise from the `bottom` one. The `executor` works out chances."""
        self.exposed: Mapping[str, Sequence[Card | None]] = {}  # by player: cards to turn up on request
        self._knocked_out: Collection[str] = ()
        self.people_pause = False  # whether people's actions are paced like bots', as in a replay
        self.sorts_cards = False  # the viewer's own
        self.celebration = Celebration()
        self._pot = Pile(0, 0, chip_width=layout.POT_CHIP, tallest=5)
        self._flying = ChipsInFlight()
        self.view = view
        self._button = DealerButton()
        self._chances = executor and RunningChances(executor)
        self._lit: PotAwarded | None = None
        self._page = 0  # of the viewer's hands
        positions = spread(len(players))
        self.board = Board(arrange(FeltContents.of(view.rules, positions)).board)
        places = zip((*players[bottom:], *players[:bottom]), positions, strict=True)
        self.reseat([Chair(player, 0, 0, position) for player, position in places], view)

    def reseat(self, chairs: Sequence[Chair], view: View) -> None:
        """Put each chair at its own position, and settle."""
        self.seats = {chair.player.id: Seat(chair.player, chair.position) for chair in chairs}
        self.bubbles: dict[str, Bubble] = {}  # by speaker
        self.idle_stacks = {chair.player.id: chair.stack for chair in chairs}  # of those not dealt in
        self._cards_rest_for: object = None  # None once anything may have moved or lit a card
        self.settle(view)
        self._button.advance(1)

    @property
    def names(self) -> list[str]:
        return [self.seats[player].player.name for player in self.view.players]

    @property
    def panels(self) -> list[Panel]:
        return panels_of(self.view, self.showdown.panels) if self.showdown else []

    def seat(self, number: int) -> Seat:
        return self.seats[self.view.players[number]]

    def settle(self, view: View) -> None:
        if (view.hole, view.cross, view.rules) != (self.view.hole, self.view.cross, self.view.rules):
            self._page = 0
        self.view = view
        self._arrange_for(view)
        self._flying.clear()
        for player, seat in self.seats.items():
            if player in view.players:
                seat.settle(view, view.players.index(player))
            else:
                seat.sit_out(self.idle_stacks[player])
        if self._chances:
            self._chances.follow(view)
        self._set_tags()
        self._pot.amount, self._pot.per_row = (
            view.pot - sum(view.wagers),
            2 if view.shown else int(self.arrangement.pot.w // 52),
        )
        chips = self.showdown.pot_chips if self.showdown else self.arrangement.pot_chips
        (self._pot.x, self._pot.y), self._pot.opacity = chips or layout.CENTER, float(chips is not None)
        if view.players:
            dealer = self.seat(view.dealer)
            self._button.go_to(dealer, None if self.showdown else self.arrangement.buttons[dealer.position])
        cards = _without_betting(view), dict(self.exposed), self.sorts_cards
        if cards != self._cards_rest_for:
            self._settle_cards(view)
            self._cards_rest_for = cards

    def _settle_cards(self, view: View) -> None:
        for number, player in enumerate(view.players):
            self.seats[player].settle_cards(view, number, self.exposed.get(player, ()), self.sorts_cards)
        self.board.settle({**view.cross, **view.rest}, view.wilds, dealt=view.dealt)
        wins = wins_by_side(view.awards)
        own = [each for each in wins if view.over and each.half and view.seat in each.winners]
        self.light((own or wins)[-1] if wins else None)

    def _arrange_for(self, view: View) -> None:
        """Find a place for all that this view shows."""
        positions = [seat.position for seat in self.seats.values()]
        self.arrangement: FeltArrangement = arrange(FeltContents.of(view.rules, positions))
        if self.board.shape is not self.arrangement.board:
            self.board = Board(self.arrangement.board)
        self.showdown: ShowdownArrangement | None = None
        if view.pots or view.shown:
            seats = {number: self.seats[view.players[number]] for number in view.live if view.live[1:]}
            rows = tuple(
                (seat.position, len(view.sides_of(number)))
                for number, seat in seats.items()
                if not (number == view.seat and seat.position == layout.BOTTOM)
            )
            pots = max(1, len(view.pots))
            self.showdown = arrange_showdown(self.arrangement, rows, pots, halves=has_halves(view))
        for seat in self.seats.values():
            seat.wager.move_to(self.arrangement.wagers[seat.position])
            seat.shown_spot = self.showdown.shown.get(seat.position) if self.showdown else None

    def taken(self) -> list[FRect]:
        """Wherever there is something to see, or will be before the felt is shared out again."""
        view, table, showdown = self.view, self.arrangement, self.showdown
        places, live = showdown or table, [self.seat(number) for number in view.live]
        fans = [seat.position for seat in live if not seat.shown_spot]
        areas = [
            *bare_floor(table.contents, table.board, fans, tokens=table.contents.declare).taken,
            *(seat.spot.spread_area for seat in live if view.volunteered),
            layout.own_cards_area(view.rules.hole_cards),
            *layout.OWN_HAND_LABELS,
            BANNER_AREA,
            self._button.area,
            places.use_pill,
            places.wild_pill,
            places.print,
        ]
        if showdown:
            areas += [*showdown.panels, *(spot.area for spot in showdown.shown.values())]
            if self._pot.amount:
                areas.append(showdown.pot_chips and around(showdown.pot_chips, 104, 124))
        else:
            wagering = (seat for seat in self.seats.values() if seat in live or seat.wager.pile.amount)
            areas += [table.pot, *table.hand_labels, table.lone_hand_label]
            areas += [seat.wager.area for seat in wagering]
        return [area for area in areas if area]

    def mark_knockouts(self, players: Collection[str]) -> None:
        if players != self._knocked_out:
            self._knocked_out = players
            self._set_tags()

    def turn_page(self) -> None:
        """Show the viewer's hand on the next line."""
        self._page = (self._page + 1) % pages(self.view)
        self.light(self._lit)

    def light(self, award: PotAwarded | None) -> None:
        """Ring the cards that won this share of a pot. With none, ring those that play for the viewer."""
        view, shape, self._lit = self.view, self.board.shape, award
        self._cards_rest_for = None
        self._own_hands: list[OwnHand] = own_hands(view, self._page)
        won = award and lighting.for_award(view, shape, award)
        self._lighting = lit = won or lighting.for_viewer(view, shape, self._own_hands)
        for place, sprite in self.board.cards.items():
            color = lit.rings.get(sprite.card) if sprite.card is not None else None
            dim = _UNPLAYED_DIM if place in view.rest else _UNUSED_DIM * (lit.dims_the_rest and not color)
            sprite.light(ringed=bool(color), dim=dim, color=color or RING)
        for number in range(len(view.players)):
            seat = self.seat(number)
            for sprite in seat.cards:
                color = lit.rings.get(sprite.card) if sprite.card is not None else None
                dimmed = number not in view.live or number in view.mucked or (lit.dims_the_rest and not color)
                dim = _UNUSED_DIM if seat.large else _UNUSED_SHOWN_DIM
                sprite.light(ringed=bool(color), raised=bool(color), dim=dim * dimmed, color=color or RING)

    def advance(self, seconds: float) -> bool:
        waited = bool(self._chances and self._chances.waiting)  # so that the loop keeps looking in
        if self._chances and self._chances.arrived():
            self._set_tags()
        moved = advance_all(seconds, self.celebration, self._button, self.board.sprites)
        for seat in self.seats.values():
            moved |= seat.plate.advance(seconds) | seat.cards.advance(seconds)
        return moved or waited

    def pictures(self, canvas: Canvas, next_games: Iterable[Rules] = ()) -> Iterator[Picture]:
        games = (self.view.rules, *next_games)
        yield from chip_pictures(canvas, layout.WAGER_CHIP, layout.NARROW_WAGER_CHIP, layout.POT_CHIP)
        positions = [seat.position for seat in self.seats.values()]
        boards = (fitted_board(FeltContents.of(game, positions)).width for game in games)
        own = (layout.own_card(0, game.hole_cards)[1] for game in games)
        # Only a crowded showdown needs the smallest cards, and they are quick to draw.
        shown = SHOWN_WIDTHS[: 1 + any(game.plays_both for game in games)]
        widths = next(own), self.board.shape.width, *shown, *own, *boards, layout.SPREAD_WIDTH
        yield from deck_pictures(canvas, *dict.fromkeys(widths))
        yield from token_pictures(canvas) if any(game.declare for game in games) else ()

    def draw(self, canvas: Canvas) -> None:
        view, lit = self.view, self._lighting
        draw_room(canvas, layout.TABLE)
        printed = self.arrangement, self.showdown, view.rules, view.cross, view.rest, view.is_cleared
        canvas.keep("felt print", printed, lambda: self._draw_print(canvas))
        for bubble in self.bubbles.values():  # under all else, so that even cards in flight pass over them
            bubble.draw(canvas)
        self.board.draw(canvas, view.turning_next if view.history else (), lit.marks)
        labels = view, self.showdown, self.names, self._lit, self._page
        canvas.keep("felt labels", labels, lambda: self._draw_labels(canvas))
        self._pot.draw(canvas)
        # Behind the plate, the suits of cards that are turned up could not be told apart.
        on_top = self.seats if view.volunteered else self.exposed
        for player, seat in self.seats.items():
            seat.wager.draw(canvas)
            if player not in on_top:
                self._draw_cards(canvas, seat)
        for player, seat in self.seats.items():
            seat.plate.draw(canvas)
            seat.token.draw(canvas)
            if player in on_top:
                self._draw_cards(canvas, seat)
        for number in view.shown:
            seat = self.seat(number)
            state = (
                view.rules,
                view.shown,
                view.cross,
                view.declared,
                view.awards,
                number,
                seat.shown_spot,
            )
            canvas.keep(("shown", seat.position), state, partial(self._draw_shown_label, canvas, number))
        self._button.draw(canvas)
        self._flying.draw(canvas)
        self.celebration.draw(canvas)

    def _set_tags(self) -> None:
        view = self.view
        for number, player in enumerate(view.players):
            tag = (self._chances and self._chances.tag(number)) or tag_for(view, number)
            knocked_out = view.over and view.dealt and player in self._knocked_out and not view.stacks[number]
            self.seats[player].plate.set_tag(KNOCKED_OUT_TAG if knocked_out else tag)

    def _draw_cards(self, canvas: Canvas, seat: Seat) -> None:
        seat.cards.draw(canvas)
        for sprite in seat.cards if seat.large and self._lighting.sides else ():
            if sprite.card is not None and (side := self._lighting.sides.get(sprite.card)):
                lighting.draw_side_tag(canvas, sprite, side)

    def _draw_print(self, canvas: Canvas) -> None:
        view, places = self.view, self.showdown or self.arrangement
        if places.print:
            name = next((room.name for room in ROOMS if room.key == canvas.decor.room), "Iron Cross")
            draw_felt_print(canvas, name.upper(), places.print.center)
        if not view.is_cleared:
            reminder = "What would have come" if view.rest else use_reminder(view.rules)
            felt.draw_reminder(canvas, reminder, places.use_pill)
            felt.draw_wild_reminder(canvas, wild_reminder(view), places.wild_pill)

    def _draw_labels(self, canvas: Canvas) -> None:
        view, pot = self.view, self.arrangement.pot
        if view.pots:
            for panel in self.panels:
                draw_pot_panel(canvas, panel, view, self.names, self._lit)
        elif self.showdown:
            room = self.showdown.panels[0]  # whose top is nearest to the chips
            felt.draw_pot_label(canvas, view, (room.centerx, min(room.centery, room.top + 21)), room.w)
        elif not view.over:
            felt.draw_pot_label(canvas, view, (pot.centerx, pot.top + 102), pot.w)
            if holds_cards(view):
                areas: Sequence[FRect]
                own, areas = self._own_hands, self.arrangement.hand_labels
                areas = areas if len(own) == 2 else [self.arrangement.lone_hand_label]
                draw = partial(draw_own_hands, canvas, self.board.shape, areas, view, own)
                canvas.keep("own hands", (self.arrangement, view.rules, view.hole, view.cross, own), draw)

    def _draw_shown_label(self, canvas: Canvas, number: int) -> None:
        view, spot = self.view, self.seat(number).shown_spot
        if spot:
            if self.seat(number).position == layout.TOP:
                plate, token = self.seat(number).plate.area, layout.SPOTS[layout.TOP].token_area
                felt.draw_leader(canvas, plate.union(token) if view.rules.declare else plate, spot.area)
            hands.draw_shown_label(canvas, spot.label, view, number)
            return
        sides, (left, right) = view.sides_of(number), layout.OWN_HAND_LABELS
        # A token lies where the label on the right would be.
        if view.rules.declare:
            labels = [(left, sides)]
        else:
            labels = [(right if side is sides[-1] else left, [side]) for side in sides]
        for area, shown in labels:
            hands.draw_own_shown_label(canvas, area, view, number, shown)
