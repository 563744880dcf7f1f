"""The home table in motion: it animates each event, from one view to the next."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.events import CardsTurned, HandEnded, HoleCardsDealt, Step
from game.home import Action, View, events
from game.home.sides import Side
from scenes.stage.cards import DEAL_GAP, DEAL_SECONDS
from scenes.stage.chips import SLIDE_SECONDS
from scenes.stage.sound import Sound
from scenes.stage.tweens import Timeline, in_out_cubic, out_cubic
from scenes.tables.home import layout
from scenes.tables.home.pot_panels import wins_by_side
from scenes.tables.home.scenery import HomeScenery
from scenes.tables.home.seat import Seat
from scenes.tables.home.tags import tag_for

# How long a bot appears to think. It depends on the action alone, so it gives nothing away.
_THINKING = {Action.CHECK: 0.22, Action.FOLD: 0.35, Action.CALL: 0.42, Action.BET: 0.6, Action.RAISE: 0.7}
_DECLARING = 0.3
_SHOWN_APART, _HIGHLIGHT, _HOLD = 0.35, 0.3, 1.6
_TO_READ_A_CARD, _TO_READ_THE_CHANCES, _TO_READ_THE_TOKENS = 1.0, 1.5, 1.9
_OF_CHIPS_ALONE = events.TurnBegan, events.Acted, events.WagerReturned, events.WagersCollected


class HomeStage(HomeScenery):
    def animate(self, step: Step[View], timeline: Timeline) -> None:
        event, view = step.event, step.after
        match event:
            case events.AntesPosted():
                self._post_antes(view, timeline)
            case HoleCardsDealt():
                self._deal(view, timeline)
            case events.RoundBegan() if view.shown:
                timeline.hold(_TO_READ_THE_CHANCES)
            case CardsTurned():
                self.board.turn(timeline, event.places, view.cross, view.wilds)
                nobody_can_bet = sum(view.stacks[seat] > 0 for seat in view.live) < 2
                if (view.rules.dealer_picks or nobody_can_bet) and not view.shown:
                    timeline.hold(_TO_READ_A_CARD)
            case events.Acted():
                self._act(event, view, timeline)
            case events.WagerReturned():
                seat = self.seat(event.seat)
                route = seat.wager.place_for(seat.wager.pile.amount), seat.spot.plate
                seat.wager.pile.amount = view.wagers[event.seat]
                chips = seat.wager.pile
                self._flying.send(
                    timeline, event.amount, route, SLIDE_SECONDS, out_cubic, like=chips, vanish=True
                )
            case events.WagersCollected():
                self._collect(event.wagers, timeline)
            case events.Declared():
                seat = self.seat(event.seat)
                seat.token.place(timeline, _DECLARING * self._is_paced(seat))
            case events.DeclaresRevealed():
                self._reveal(view, timeline)
            case events.HandsTurnedUp():
                self._show(list(view.shown), view, timeline)
            case events.HandShown() if event.seat not in self.view.shown:
                self._show([event.seat], view, timeline)
            case events.HandMucked():
                self.seat(event.seat).throw_in(timeline)
                timeline.sound(Sound.FOLD)
                timeline.hold(_SHOWN_APART)
            case events.RestShown():
                self.board.turn(timeline, event.places, view.rest)
            case events.PotAwarded():
                self._award(event, view, timeline)
            case events.TurnBegan() if not self._is_paced(self.seat(event.seat)):
                timeline.sound(Sound.YOUR_TURN)
            case events.DeclareBegan() if not all(self._is_paced(self.seat(seat)) for seat in view.live):
                timeline.sound(Sound.YOUR_TURN)
            case HandEnded():
                self._celebrate(view, timeline)
        if not isinstance(event, _OF_CHIPS_ALONE) or view.live != self.view.live:
            self._cards_rest_for = None

    def _is_paced(self, seat: Seat) -> bool:
        return self.people_pause or not seat.player.is_person

    def _post_antes(self, view: View, timeline: Timeline) -> None:
        self.celebration.clear()
        self.settle(view)
        timeline.sound(Sound.SHUFFLE)
        for number, ante in enumerate(view.wagers):
            self.seat(number).wager.pile.amount = 0
            self._push_chips(self.seat(number), ante, ante, timeline, 0.1)

    def _push_chips(self, seat: Seat, paid: int, wager: int, timeline: Timeline, delay: float) -> None:
        route = seat.spot.plate, seat.wager.place_for(wager)
        self._flying.send(timeline, paid, route, SLIDE_SECONDS, out_cubic, delay, like=seat.wager.pile)

    def _deal(self, view: View, timeline: Timeline) -> None:
        self.settle(view)
        self.view = replace(view, hole=())  # the hand labels wait until the cards are up
        self.light(None)
        source, seats = self.seat(view.dealer).spot.plate, len(view.players)
        all_out = seats * view.rules.hole_cards * DEAL_GAP
        for number in range(seats):
            for index, sprite in enumerate(self.seat(number).cards):
                card = sprite.card
                sprite.deal(timeline, source, (index * seats + number) * DEAL_GAP)
                if card is not None:
                    delay = all_out + DEAL_SECONDS + index * DEAL_GAP
                    sprite.turn_over(timeline, card, view.wilds_among([card]), delay)
        self.board.deal(timeline, source, all_out)

    def _act(self, acted: events.Acted, view: View, timeline: Timeline) -> None:
        seat = self.seat(acted.seat)
        pause = _THINKING[acted.action] * self._is_paced(seat)
        timeline.cue(pause, lambda: seat.plate.set_tag(tag_for(view, acted.seat)))
        timeline.hold(pause + 0.16)
        if acted.paid:
            timeline.move(seat.plate, 0, delay=pause, money=view.stacks[acted.seat])
            self._push_chips(seat, acted.paid, acted.wager, timeline, pause)
        if acted.action is Action.CHECK:
            timeline.sound(Sound.CHECK, pause)
        if acted.action is Action.FOLD:
            timeline.sound(Sound.FOLD, pause)
            timeline.cue(pause, lambda: seat.plate.dim.toward(1))
            seat.throw_in(timeline, pause)

    def _collect(self, wagers: Sequence[int], timeline: Timeline) -> None:
        placed = [self.seat(number).wager for number, wager in enumerate(wagers) if wager]
        for order, wager in enumerate(placed):
            pile, delay = wager.pile, 0.2 + 0.04 * order
            timeline.move(pile, 0, delay=delay, amount=0)
            route = wager.place_for(pile.amount), self.arrangement.pot_chips
            self._flying.send(timeline, pile.amount, route, 0.36, in_out_cubic, delay, like=pile)

    def _reveal(self, view: View, timeline: Timeline) -> None:
        for number, side in view.declared.items():
            self.seat(number).token.turn_over(timeline, side, 0.4)
        timeline.hold(_TO_READ_THE_TOKENS)

    def _show(self, numbers: Sequence[int], view: View, timeline: Timeline) -> None:
        timeline.hold(_SHOWN_APART)
        if not self.view.shown:
            # The felt is shared out afresh, so what is written on it gives way first.
            self.view = replace(self.view, hole=(), pots=view.pots, over=not view.pots)
            self._arrange_for(view)
            self.light(None)
        if self.showdown and (chips := self.showdown.pot_chips):
            timeline.move(self._pot, _SHOWN_APART, in_out_cubic, x=chips[0], y=chips[1])
        else:
            timeline.move(self._pot, _SHOWN_APART, opacity=0)
        self._pot.per_row = 2
        for number in numbers:
            self.seat(number).turn_up(timeline, view, number)

    def _award(self, award: events.PotAwarded, view: View, timeline: Timeline) -> None:
        self.view = replace(self.view, pots=view.pots, awards=view.awards)
        self._arrange_for(view)
        self.light(wins_by_side([award])[-1])
        delay = _HIGHLIGHT + _HOLD if view.shown else _HIGHLIGHT
        timeline.move(self._pot, 0, delay=delay, amount=view.pot)
        panel = next(panel for panel in self.panels if panel.award_among([award]))
        source = (self._pot.x, self._pot.y) if self._pot.opacity else panel.area.center
        for seat in self.seats.values():
            seat.plate.set_glow(False)
        for number in award.failed:
            self.seat(number).plate.set_tag(tag_for(view, number))
        for order, (number, share) in enumerate(zip(award.winners, award.shares, strict=True)):
            plate, start = self.seat(number).plate, delay + 0.05 * order
            plate.set_tag(tag_for(view, number))
            plate.set_glow(True)
            route = source, plate.area.center
            self._flying.send(
                timeline, share, route, 0.65, in_out_cubic, start, like=self._pot, arc=True, vanish=True
            )
            timeline.cue(start + 0.6, partial(setattr, plate, "instead_of_money", ""))
            timeline.move(plate, 0.5, delay=start + 0.6, money=view.stacks[number])

    def _celebrate(self, view: View, timeline: Timeline) -> None:
        people = [number for number in view.live if self.seat(number).player.is_person]
        if people:
            best = max(people, key=view.result)
            won_high = any(best in each.winners and each.side is not Side.LOW for each in view.awards)
            net, hand = view.result(best), view.best_hand(best) if best in view.shown and won_high else None
            self.celebration.win(timeline, layout.CELEBRATION, net, view.won(best) - net, hand)
