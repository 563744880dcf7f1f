"""Runs a hand from one lawful decision to the next, noting each step."""

from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from game.cards import known
from game.errors import UnknownCardError
from game.events import CardsTurned, Event, HandEnded, HoleCardsDealt, Step
from game.home import events
from game.home.awards import Payout
from game.home.betting import WAGERS, Action, Betting, with_item
from game.home.decisions import recorded
from game.home.pots import layer_pots
from game.home.rules import Limit
from game.home.sides import Side
from game.home.state import HandState
from game.layouts import MIDDLE, Places

State = TypeVar("State", bound=HandState)


class Dealing(Generic[State]):
    def __init__(self, hand: State) -> None:
        self.hand = hand
        self.steps: list[Step[State]] = []

    def open_hand(self) -> None:
        self._note(events.AntesPosted())
        self._collect()
        self._note(HoleCardsDealt(), dealt=True)
        self._go_on()

    def take_pick(self, place: str) -> None:
        self._record(place)
        self._turn((place,))
        self._turn_due_cards()

    def take_action(self, seat: int, action: Action, wager: int | None) -> None:
        hand, before = self.hand, self.hand.betting
        after = before.after(seat, action, wager)
        wager, paid = after.wagers[seat], before.stacks[seat] - after.stacks[seat]
        is_sized = action in WAGERS and hand.rules.limit is not Limit.FIXED
        self._record(recorded(action, wager) if is_sized else action)
        self._note(
            events.Acted(seat, action, paid, wager, all_in=not after.stacks[seat]),
            betting=after,
            history=(*hand.history[:-1], after.actions),
            amounts=(*hand.amounts[:-1], (*hand.amounts[-1], wager)),
        )
        self._continue_betting()

    def take_declare(self, seat: int, side: Side) -> None:
        self._record(recorded(side, seat))
        waiting = tuple(other for other in self.hand.declaring if other != seat)
        declares = (*self.hand.declares, (seat, side))
        self._note(
            events.Declared(seat), declares=declares, declaring=waiting, to_act=min(waiting, default=None)
        )
        if waiting:
            return
        self._note(events.DeclaresRevealed(), revealed=True)
        if self.hand.rules.bet_after_declare and self.hand.betting.is_possible:
            self._begin_round()
        else:
            self._finish()

    def _record(self, decision: str) -> None:
        self.hand = replace(self.hand, decisions=(*self.hand.decisions, decision), to_act=None, picks=())

    def _note(self, event: Event, **changes: Any) -> None:
        self.hand = replace(self.hand, **changes)
        self.steps.append(Step(event, self.hand))

    def _go_on(self) -> None:
        hand, rules, live = self.hand, self.hand.rules, self.hand.betting.live
        if len(live) > 1 and len(hand.history) < len(rules.rounds):
            if hand.customs.turn_up and not (hand.shown or rules.declare or hand.betting.is_possible):
                self._note(events.HandsTurnedUp(), shown=live)
            self._begin_round()
        elif len(live) > 1 and rules.declare and not hand.revealed:
            self._note(events.DeclareBegan(), declaring=live, to_act=live[0])
        else:
            self._finish()

    def _begin_round(self) -> None:
        hand, last, index = self.hand, self.hand.betting, len(self.hand.history)
        betting = Betting(
            hand.rules, last.chip, last.stacks, last.wagers, last.live, index, sum(hand.collected)
        )
        history, amounts = (*hand.history, ()), (*hand.amounts, ())
        self._note(events.RoundBegan(index), betting=betting, history=history, amounts=amounts)
        self._turn_due_cards()

    def _turn_due_cards(self) -> None:
        hand = self.hand
        due = sum(map(len, hand.rules.rounds[: len(hand.history)])) - len(hand.turned)
        if hand.rules.dealer_picks:
            picks = tuple(place for place in hand.face_down if place != MIDDLE)
            if 0 < due < len(picks):
                self._note(events.PickAsked(), picks=picks)
                return
        if due:
            self._turn(hand.face_down[:due])
        self._continue_betting()

    def _turn(self, places: Places) -> None:
        self._note(CardsTurned(places), turned=self.hand.turned + places)

    def _continue_betting(self) -> None:
        seat = self.hand.betting.next_to_act()
        if seat is not None:
            self._note(events.TurnBegan(seat), to_act=seat)
            return
        self._collect()
        self._go_on()

    def _collect(self) -> None:
        betting = self.hand.betting
        matched, highest = sorted(betting.wagers)[-2:]
        if highest > matched:
            seat = betting.wagers.index(highest)
            betting = betting.wagering(seat, matched)
            self._note(events.WagerReturned(seat, highest - matched), betting=betting)
        if matched:
            collected = tuple(map(sum, zip(self.hand.collected, betting.wagers, strict=True)))
            cleared = replace(betting, wagers=(0,) * len(collected))
            self._note(events.WagersCollected(betting.wagers), betting=cleared, collected=collected)

    def _finish(self) -> None:
        hand, live = self.hand, self.hand.betting.live
        self.hand = hand = replace(hand, pots=layer_pots(hand.collected, live))
        holes = {seat: known(hand.deal.holes[seat]) for seat in live if None not in hand.deal.holes[seat]}
        payout = Payout(hand.rules, hand.pots, hand.betting.chip, holes, hand.face_up(), hand.declared)
        if len(live) > 1:
            self._show_down(payout)
        for award in payout.awards(self.hand.mucked):
            self._award(award)
        self._note(HandEnded(), over=True)

    def _show_down(self, payout: Payout) -> None:
        hand, live = self.hand, self.hand.betting.live
        if None in hand.deal.cross:
            raise UnknownCardError("the showdown depends on the whole cross, so none of it can be '?'")
        willing = () if hand.shown else hand.customs.mucking
        for seat in live:
            if seat not in payout.holes and seat not in willing:
                raise UnknownCardError(f"player {seat + 1} is in the showdown, so their cards cannot be '?'")
        mucked = payout.unneeded(willing)
        raisers = [seat for seat, action in hand.history[-1] if action in WAGERS]
        first = raisers[-1] if raisers else 0
        for seat in sorted(live, key=lambda seat: seat < first):
            if seat in mucked or seat not in payout.holes:
                self._note(events.HandMucked(seat), mucked=(*self.hand.mucked, seat))
            else:
                self._note(events.HandShown(seat), shown=tuple(dict.fromkeys((*self.hand.shown, seat))))

    def _award(self, award: events.PotAwarded) -> None:
        stacks = self.hand.betting.stacks
        for seat, share in zip(award.winners, award.shares, strict=True):
            stacks = with_item(stacks, seat, stacks[seat] + share)
        self._note(
            award, betting=replace(self.hand.betting, stacks=stacks), awards=(*self.hand.awards, award)
        )
