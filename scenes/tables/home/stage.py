"""The home table as a picture: it settles on views, and animates the events between them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.cards import Card
from game.events import CardsTurned, HandEnded, HoleCardsDealt, Step
from game.home import Action, Rules, View, events
from game.home.seating import Chair, spread
from game.layouts import CROSS
from scenes.stage.art import Picture
from scenes.stage.board import Board, BoardShape
from scenes.stage.canvas import Canvas, Point
from scenes.stage.cards import DEAL_GAP, DEAL_SECONDS, deck_pictures
from scenes.stage.celebration import Celebration
from scenes.stage.chips import SLIDE_SECONDS, ChipsInFlight, Pile, chip_pictures
from scenes.stage.chrome import draw_felt_print
from scenes.stage.room import draw_room
from scenes.stage.sound import Sound
from scenes.stage.tweens import Timeline, advance_all, in_out_cubic, out_cubic
from scenes.tables.home import felt, layout
from scenes.tables.home.dealer_button import DealerButton
from scenes.tables.home.seat import Seat, tag_for

# How long a bot appears to think. It depends on the action alone, so it gives nothing away.
_THINKING = {Action.CHECK: 0.22, Action.FOLD: 0.35, Action.CALL: 0.42, Action.BET: 0.6, Action.RAISE: 0.7}
_SHOWN_APART, _HIGHLIGHT, _HOLD = 0.35, 0.3, 1.6
_UNUSED_DIM, _UNUSED_SHOWN_DIM = 0.45, 0.3


class HomeStage:
    def __init__(self, chairs: Sequence[Chair], view: View) -> None:
        """`chairs` are spread evenly, clockwise from the bottom of the screen."""
        self.cross = Board(BoardShape(CROSS, layout.CROSS))
        self.exposed: Mapping[str, Sequence[Card | None]] = {}  # by player: cards to turn up on request
        self.people_pause = False  # whether people's actions are paced like bots', as in a replay
        self.celebration = Celebration()
        self._pot = Pile(*layout.POT, chip_width=layout.POT_CHIP)
        self._flying = ChipsInFlight()
        self._button = DealerButton()
        self._awards: Sequence[events.PotAwarded] = ()
        self._lit_pot: int | None = None
        places = zip(chairs, spread(len(chairs)), strict=True)
        self.reseat([replace(chair, position=position) for chair, position in places], view)

    def reseat(self, chairs: Sequence[Chair], view: View) -> None:
        """Put each chair at its own position, and settle."""
        self.seats = {chair.player.id: Seat(chair.player, layout.SPOTS[chair.position]) for chair in chairs}
        self.idle_stacks = {chair.player.id: chair.stack for chair in chairs}  # of those not dealt in
        self.settle(view)
        self._button.advance(1)

    @property
    def names(self) -> list[str]:
        return [self.seats[player].player.name for player in self.view.players]

    def seat(self, number: int) -> Seat:
        return self.seats[self.view.players[number]]

    def settle(self, view: View) -> None:
        self.view, self._awards = view, view.awards
        self._flying.clear()
        for player, seat in self.seats.items():
            if player in view.players:
                seat.settle(view, view.players.index(player), self.exposed.get(player, ()))
            else:
                seat.sit_out(self.idle_stacks[player])
        self.cross.settle(view.cross, view.wilds, dealt=view.dealt)
        self._pot.amount, self._pot.per_row = view.pot - sum(view.wagers), 2 if view.shown else 3
        self._pot.x, self._pot.y = layout.POT_AT_SHOWDOWN if view.shown else layout.POT
        if view.players:
            self._button.go_to(self.seat(view.dealer), showdown=bool(view.shown))
        self.light_pot(view.awards[-1].index if view.awards else None)

    def light_pot(self, index: int | None) -> None:
        """Ring the five cards that won this pot. With no pot, ring the viewer's best hole cards."""
        view, self._lit_pot = self.view, index
        winners = [seat for award in self._awards if award.index == index for seat in award.winners]
        winning = {card for seat in winners if seat in view.shown for card in view.best_hand(seat).cards}
        own: Sequence[Card] = ()
        if view.hole and view.seat in view.live and view.seat is not None and not winning:
            own = view.best_hand(view.seat).cards
        for sprite in self.cross.cards.values():
            sprite.light(
                ringed=sprite.card in winning, dim=_UNUSED_DIM * bool(winning and sprite.card not in winning)
            )
        for number in range(len(view.players)):
            seat = self.seat(number)
            for sprite in seat.cards:
                used = sprite.card in winning or sprite.card in own
                dimmed = number not in view.live or (bool(winning) and not used)
                dim = _UNUSED_DIM if seat.large else _UNUSED_SHOWN_DIM
                sprite.light(ringed=used, raised=used, dim=dim * dimmed)

    def animate(self, step: Step[View], timeline: Timeline) -> None:
        event, view = step.event, step.after
        match event:
            case events.AntesPosted():
                self._post_antes(view, timeline)
            case HoleCardsDealt():
                self._deal(view, timeline)
            case CardsTurned():
                self.cross.turn(timeline, event.places, view.cross, view.wilds)
                if view.rules.dealer_picks or sum(view.stacks[seat] > 0 for seat in view.live) < 2:
                    timeline.hold(1.0)
            case events.Acted():
                self._act(event, view, timeline)
            case events.WagerReturned():
                seat = self.seat(event.seat)
                seat.wager.amount = view.wagers[event.seat]
                route = seat.spot.wager, seat.spot.plate
                self._flying.send(timeline, event.amount, route, SLIDE_SECONDS, out_cubic, vanish=True)
            case events.WagersCollected():
                self._collect(event.wagers, timeline)
            case events.HandShown():
                self._show(event.seat, view, timeline)
            case events.PotAwarded():
                self._award(event, view, timeline)
            case events.TurnBegan() if self.seat(event.seat).player.is_person and not self.people_pause:
                timeline.sound(Sound.YOUR_TURN)
            case HandEnded():
                self._celebrate(view, timeline)

    def advance(self, seconds: float) -> bool:
        cards = self.cross.cards.values()
        return advance_all(seconds, self.celebration, self._button, *self.seats.values(), *cards)

    def pictures(self, canvas: Canvas, next_games: Iterable[Rules] = ()) -> Iterator[Picture]:
        yield from chip_pictures(canvas, Pile.chip_width, layout.WAGER_CHIP, layout.POT_CHIP)
        own = {layout.own_card(0, game.hole_cards)[1] for game in (self.view.rules, *next_games)}
        yield from deck_pictures(
            canvas, *own, self.cross.shape.width, layout.SHOWN_WIDTH, layout.SPREAD_WIDTH
        )

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        draw_room(canvas, layout.TABLE)
        printed = view.rules, view.cross, bool(view.shown), view.is_cleared
        canvas.keep("felt print", printed, lambda: self._draw_print(canvas))
        self.cross.draw(canvas, view.turning_next if view.history else ())
        labels = view, self.names, self._awards, self._lit_pot
        canvas.keep("felt labels", labels, lambda: self._draw_labels(canvas))
        self._pot.draw(canvas)
        # Behind the plate, the suits of cards that are turned up could not be told apart.
        on_top = self.seats if view.volunteered else self.exposed
        for player, seat in self.seats.items():
            seat.draw_wager(canvas)
            if player not in on_top:
                seat.draw_cards(canvas)
        for player, seat in self.seats.items():
            seat.plate.draw(canvas)
            if player in on_top:
                seat.draw_cards(canvas)
        for number in view.shown:
            seat = self.seat(number)
            label = partial(seat.draw_shown_label, canvas, view, number)
            canvas.keep(("shown", seat.spot), (view, number, seat.large), label)
        self._button.draw(canvas)
        self._flying.draw(canvas)
        self.celebration.draw(canvas)

    def _draw_print(self, canvas: Canvas) -> None:
        if not self.view.shown:
            draw_felt_print(canvas, "IRON CROSS", (1103, 368))
        if not self.view.is_cleared:
            felt.draw_rule_reminders(canvas, self.view)

    def _draw_labels(self, canvas: Canvas) -> None:
        view = self.view
        if view.pots:
            felt.draw_pot_panels(canvas, view, self.names, self._awards, self._lit_pot)
        elif not view.over:
            felt.draw_pot_label(canvas, view)
            if view.hole and view.seat in view.live:
                hands = partial(felt.draw_own_hands, canvas, self.cross, view)
                canvas.keep("own hands", (view.rules, view.hole, view.cross), hands)

    def _post_antes(self, view: View, timeline: Timeline) -> None:
        self.celebration.clear()
        self.settle(view)
        timeline.sound(Sound.SHUFFLE)
        for number, ante in enumerate(view.wagers):
            seat = self.seat(number)
            seat.wager.amount = 0
            self._flying.send(
                timeline, ante, (seat.spot.plate, seat.spot.wager), SLIDE_SECONDS, out_cubic, 0.1
            )

    def _deal(self, view: View, timeline: Timeline) -> None:
        self.settle(view)
        source, seats = self.seat(view.dealer).spot.plate, len(view.players)
        all_out = seats * view.rules.hole_cards * DEAL_GAP
        for number in range(seats):
            for index, sprite in enumerate(self.seat(number).cards):
                card = sprite.card
                sprite.light()
                sprite.deal(timeline, source, (index * seats + number) * DEAL_GAP)
                if card:
                    sprite.turn_over(timeline, card, delay=all_out + DEAL_SECONDS + index * DEAL_GAP)
        self.cross.deal(timeline, source, all_out)
        self.view = replace(view, hole=())  # the hand labels wait until the cards are up

    def _act(self, acted: events.Acted, view: View, timeline: Timeline) -> None:
        seat = self.seat(acted.seat)
        pause = _THINKING[acted.action] if self.people_pause or not seat.player.is_person else 0
        timeline.cue(pause, lambda: seat.plate.set_tag(tag_for(view, acted.seat)))
        timeline.hold(pause + 0.16)
        if acted.paid:
            timeline.move(seat.plate, 0, delay=pause, money=view.stacks[acted.seat])
            route = seat.spot.plate, seat.spot.wager
            self._flying.send(timeline, acted.paid, route, SLIDE_SECONDS, out_cubic, pause)
        if acted.action is Action.CHECK:
            timeline.sound(Sound.CHECK, pause)
        if acted.action is Action.FOLD:
            timeline.sound(Sound.FOLD, pause)
            seat.fold(timeline, pause)

    def _collect(self, wagers: Sequence[int], timeline: Timeline) -> None:
        piles = [self.seat(number).wager for number, wager in enumerate(wagers) if wager]
        for order, pile in enumerate(piles):
            delay = 0.2 + 0.04 * order
            timeline.move(pile, 0, delay=delay, amount=0)
            self._flying.send(
                timeline, pile.amount, ((pile.x, pile.y), layout.POT), 0.36, in_out_cubic, delay
            )

    def _show(self, number: int, view: View, timeline: Timeline) -> None:
        timeline.hold(_SHOWN_APART)
        timeline.move(
            self._pot, _SHOWN_APART, in_out_cubic, x=layout.POT_AT_SHOWDOWN[0], y=layout.POT_AT_SHOWDOWN[1]
        )
        self._pot.per_row = 2
        self.seat(number).turn_up(timeline, view, number)

    def _award(self, award: events.PotAwarded, view: View, timeline: Timeline) -> None:
        self._awards = view.awards
        self.light_pot(award.index)
        delay = _HIGHLIGHT + _HOLD if view.shown else _HIGHLIGHT
        timeline.move(self._pot, 0, delay=delay, amount=view.pot)
        source: Point = (self._pot.x, self._pot.y)
        for seat in self.seats.values():
            seat.plate.set_glow(False)
        for order, (number, share) in enumerate(zip(award.winners, award.shares, strict=True)):
            plate, start = self.seat(number).plate, delay + 0.05 * order
            plate.set_tag(tag_for(view, number))
            plate.set_glow(True)
            route = source, plate.area.center
            self._flying.send(timeline, share, route, 0.65, in_out_cubic, start, arc=True, vanish=True)
            timeline.cue(start + 0.6, partial(setattr, plate, "instead_of_money", ""))
            timeline.move(plate, 0.5, delay=start + 0.6, money=view.stacks[number])

    def _celebrate(self, view: View, timeline: Timeline) -> None:
        people = [number for number in view.live if self.seat(number).player.is_person]
        if people:
            best = max(people, key=view.result)
            won = sum(dict(zip(each.winners, each.shares, strict=True)).get(best, 0) for each in view.awards)
            net, hand = view.result(best), view.best_hand(best) if best in view.shown else None
            self.celebration.win(timeline, layout.CELEBRATION, net, won - net, hand)
