"""One hand of the home game, as an immutable value."""

import math
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.cards import Card, known
from game.cross import PLACES, Place
from game.errors import IllegalDecisionError, InputError, UnknownCardError
from game.events import CardsTurned, Event, HandEnded, HoleCardsDealt, Step
from game.home import events
from game.home.betting import Action, Betting, with_item
from game.home.deal import Deal
from game.home.pots import Pot, layer_pots, split_pot
from game.home.rules import MAX_SEATS, MIN_SEATS, Rules
from game.home.view import View
from game.ranking import best_hand

Decision = Action | Place


class Hand(Struct, frozen=True):
    """The first five fields are the record: `Hand.start` and `apply` rebuild the rest from them."""

    rules: Rules
    players: tuple[str, ...]
    starting_stacks: tuple[int, ...]
    deal: Deal
    decisions: tuple[Decision, ...]
    betting: Betting
    collected: tuple[int, ...]  # what each seat paid before the current wagers
    history: tuple[tuple[tuple[int, Action], ...], ...] = ()
    dealt: bool = False
    turned: tuple[Place, ...] = ()
    to_act: int | None = None
    picks: tuple[Place, ...] = ()
    shown: tuple[int, ...] = ()
    pots: tuple[Pot, ...] = ()
    awards: tuple[events.PotAwarded, ...] = ()
    over: bool = False
    winner_showed: bool = False

    @staticmethod
    def start(
        rules: Rules, stacks: Sequence[int], deal: Deal, players: Sequence[str] | None = None
    ) -> "tuple[Hand, tuple[Step[Hand], ...]]":
        """Ante, deal and play on to the first decision. Returns that hand and the steps that led there."""
        seats = tuple(range(len(stacks)))
        players = tuple(players or (f"p{seat + 1}" for seat in seats))
        _check_table(rules, stacks, deal, players)
        antes = tuple(min(rules.ante, stack) for stack in stacks)
        behind = tuple(stack - ante for stack, ante in zip(stacks, antes, strict=True))
        betting = Betting(rules.bet, 0, behind, antes, seats)
        dealer = _Dealer(Hand(rules, players, tuple(stacks), deal, (), betting, (0,) * len(seats)))
        dealer.open_hand()
        return dealer.hand, tuple(dealer.steps)

    def apply(self, decision: Decision | str) -> "tuple[Hand, tuple[Step[Hand], ...]]":
        """Take a betting action or the dealer's pick, and play on to the next decision or the end."""
        decision = self._permitted(decision)
        dealer = _Dealer(replace(self, decisions=(*self.decisions, decision), to_act=None, picks=()))
        if isinstance(decision, Place):
            dealer.take_pick(decision)
        else:
            assert self.to_act is not None
            dealer.take_action(self.to_act, decision)
        return dealer.hand, tuple(dealer.steps)

    def show_winner(self) -> "tuple[Hand, tuple[Step[Hand], ...]]":
        """Turn up the cards of an uncontested winner."""
        seat = self.view().unseen_winner
        if seat is None:
            raise IllegalDecisionError("only an uncontested winner has cards left to show")
        hand = replace(self, winner_showed=True)
        return hand, (Step(events.WinnerShowed(seat), hand),)

    @property
    def stacks(self) -> tuple[int, ...]:
        return self.betting.stacks

    @property
    def legal(self) -> tuple[Decision, ...]:
        return self.picks if self.to_act is None else self.betting.legal(self.to_act)

    @property
    def decider(self) -> int | None:
        """The seat that the hand is waiting for, to act or to pick."""
        return len(self.players) - 1 if self.picks else self.to_act

    def face_up(self) -> dict[Place, Card]:
        return {place: card for place in self.turned if (card := self.deal.cross[PLACES.index(place)])}

    def view(self, seat: int | None = None) -> View:
        betting = self.betting
        playing = seat if seat in betting.live else None
        return View(
            rules=self.rules,
            seat=seat,
            players=self.players,
            live=betting.live,
            hole=known(self.deal.holes[seat]) if seat is not None and self.dealt else (),
            cross=self.face_up(),
            shown={other: known(self.deal.holes[other]) for other in self.shown},
            stacks=betting.stacks,
            wagers=betting.wagers,
            pot=sum(self.starting_stacks) - sum(betting.stacks),
            to_call=0 if playing is None else betting.to_call(playing),
            legal=betting.legal(playing) if playing is not None and playing == self.to_act else (),
            history=self.history,
            starting_stacks=self.starting_stacks,
            dealt=self.dealt,
            turned=self.turned,
            to_act=self.to_act,
            raise_to=0 if playing is None else betting.raise_to(playing),
            picks=self.picks,
            pots=self.pots,
            awards=self.awards,
            over=self.over,
            volunteered=known(self.deal.holes[betting.live[0]]) if self.winner_showed else (),
        )

    def _permitted(self, decision: Decision | str) -> Decision:
        if self.picks:
            if decision not in self.picks:
                raise IllegalDecisionError(f"the dealer must now pick one of: {', '.join(self.picks)}")
            return Place(decision)
        if self.to_act is None:
            raise IllegalDecisionError("the hand is over")
        if decision not in tuple(Action):
            raise IllegalDecisionError(f"{str(decision)[:20]!r} is not one of: {', '.join(Action)}")
        if objection := self.betting.objection(self.to_act, Action(decision)):
            raise IllegalDecisionError(objection)
        return Action(decision)


def _check_table(rules: Rules, stacks: Sequence[int], deal: Deal, players: Sequence[str]) -> None:
    if not MIN_SEATS <= len(stacks) <= MAX_SEATS:
        raise InputError(f"A hand has {MIN_SEATS} to {MAX_SEATS} players, not {len(stacks)}.")
    if min(stacks) <= 0:
        raise InputError("Every stack must be above zero.")
    for listed, what in ((deal.holes, "sets of hole cards"), (players, "players")):
        if len(listed) != len(stacks):
            raise InputError(f"There are {len(stacks)} stacks but {len(listed)} {what}.")
    for number, hole in enumerate(deal.holes, 1):
        if len(hole) != rules.hole_cards:
            raise InputError(
                f"Player {number} has {len(hole)} hole cards; the rules deal {rules.hole_cards}."
            )


class _Dealer:
    """Runs a hand from one decision to the next, noting each step."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.steps: list[Step[Hand]] = []

    def open_hand(self) -> None:
        self._note(events.AntesPosted())
        self._collect()
        self._note(HoleCardsDealt(), dealt=True)
        self._begin_round()

    def take_pick(self, place: Place) -> None:
        self._turn((place,))
        self._turn_due_cards()

    def take_action(self, seat: int, action: Action) -> None:
        before = self.hand.betting
        after = before.after(seat, action)
        paid = before.stacks[seat] - after.stacks[seat]
        acted = events.Acted(seat, action, paid, after.wagers[seat], all_in=not after.stacks[seat])
        self._note(acted, betting=after, history=(*self.hand.history[:-1], after.actions))
        self._continue_betting()

    def _note(self, event: Event, **changes: Any) -> None:
        self.hand = replace(self.hand, **changes)
        self.steps.append(Step(event, self.hand))

    def _begin_round(self) -> None:
        rules, last, index = self.hand.rules, self.hand.betting, len(self.hand.history)
        betting = Betting(rules.bet_size(index), rules.max_raises + 1, last.stacks, last.wagers, last.live)
        self._note(events.RoundBegan(index), betting=betting, history=(*self.hand.history, ()))
        self._turn_due_cards()

    def _turn_due_cards(self) -> None:
        hand, rounds = self.hand, self.hand.rules.rounds
        due = sum(len(places) for places in rounds[: len(hand.history)]) - len(hand.turned)
        waiting = tuple(place for places in rounds for place in places if place not in hand.turned)
        outer = waiting[:-1]
        if hand.rules.dealer_picks and 0 < due < len(outer):
            self._note(events.PickAsked(), picks=outer)
            return
        if due:
            self._turn(tuple(map(Place, waiting[:due])))
        self._continue_betting()

    def _turn(self, places: tuple[Place, ...]) -> None:
        self._note(CardsTurned(places), turned=self.hand.turned + places)

    def _continue_betting(self) -> None:
        seat = self.hand.betting.next_to_act()
        if seat is not None:
            self._note(events.TurnBegan(seat), to_act=seat)
            return
        self._collect()
        if len(self.hand.betting.live) > 1 and len(self.hand.history) < len(self.hand.rules.rounds):
            self._begin_round()
        else:
            self._finish()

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
        self.hand = replace(hand, pots=layer_pots(hand.collected, live))
        values = self._show_down() if len(live) > 1 else {live[0]: 0}
        smallest_chip = math.gcd(hand.rules.ante, hand.rules.bet, *hand.starting_stacks)
        # Side pots go first, as at a real table, so that the main pot ends the story.
        for index, pot in reversed(list(enumerate(self.hand.pots))):
            best = max(values[seat] for seat in pot.contenders)
            winners = tuple(seat for seat in pot.contenders if values[seat] == best)
            shares = split_pot(pot.amount, len(winners), smallest_chip)
            self._award(events.PotAwarded(index, pot.amount, winners, shares))
        self._note(HandEnded(), over=True)

    def _show_down(self) -> dict[int, int]:
        hand, live = self.hand, self.hand.betting.live
        if None in hand.deal.cross:
            raise UnknownCardError("the showdown depends on the whole cross, so none of it can be '?'")
        raisers = [seat for seat, action in hand.history[-1] if action in (Action.BET, Action.RAISE)]
        first = raisers[-1] if raisers else 0
        values = {}
        for seat in sorted(live, key=lambda seat: seat < first):
            hole = hand.deal.holes[seat]
            if None in hole:
                raise UnknownCardError(f"player {seat + 1} is in the showdown, so their cards cannot be '?'")
            values[seat] = best_hand(known(hole), hand.face_up(), hand.rules.use, hand.rules.wild).value
            self._note(events.HandShown(seat), shown=(*self.hand.shown, seat))
        return values

    def _award(self, award: events.PotAwarded) -> None:
        stacks = self.hand.stacks
        for seat, share in zip(award.winners, award.shares, strict=True):
            stacks = with_item(stacks, seat, stacks[seat] + share)
        self._note(
            award, betting=replace(self.hand.betting, stacks=stacks), awards=(*self.hand.awards, award)
        )
