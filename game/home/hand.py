"""One hand of the home game, as an immutable value."""

import math
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.cards import Card, known
from game.errors import IllegalDecisionError, InputError, UnknownCardError
from game.events import CardsTurned, Event, HandEnded, HoleCardsDealt, Step
from game.home import events
from game.home.awards import Payout
from game.home.betting import Action, Betting, with_item
from game.home.customs import Customs
from game.home.deal import Deal, check_board
from game.home.decisions import Decision as Decision
from game.home.decisions import recorded, word_and_number
from game.home.pots import Pot, layer_pots
from game.home.rules import MAX_SEATS, MIN_SEATS, Limit, Rules
from game.home.sides import Side
from game.home.view import View
from game.layouts import MIDDLE, Places

_ACTIONS, _SIDES = tuple(Action), tuple(Side)
_WAGERS = (Action.BET, Action.RAISE)


class Hand(Struct, frozen=True):
    """The first five fields and `customs` are the record: `start` and `apply` rebuild the rest from them."""

    rules: Rules
    players: tuple[str, ...]
    starting_stacks: tuple[int, ...]
    deal: Deal
    decisions: tuple[str, ...]
    betting: Betting
    collected: tuple[int, ...]  # what each seat paid before the current wagers
    history: tuple[tuple[tuple[int, Action], ...], ...] = ()
    dealt: bool = False
    turned: Places = ()
    to_act: int | None = None  # at a declare, the first of those yet to declare
    picks: Places = ()
    shown: tuple[int, ...] = ()
    pots: tuple[Pot, ...] = ()
    awards: tuple[events.PotAwarded, ...] = ()
    over: bool = False
    winner_showed: bool = False
    customs: Customs = Customs()
    amounts: tuple[tuple[int, ...], ...] = ()
    declaring: tuple[int, ...] = ()
    declares: tuple[tuple[int, Side], ...] = ()  # secret until they are revealed
    revealed: bool = False
    mucked: tuple[int, ...] = ()
    rest_shown: bool = False

    @staticmethod
    def start(
        rules: Rules,
        stacks: Sequence[int],
        deal: Deal,
        players: Sequence[str] | None = None,
        customs: Customs | None = None,
    ) -> "Played":
        """Ante, deal and play on to the first decision. Returns that hand and the steps that led there."""
        seats = tuple(range(len(stacks)))
        players = tuple(players or (f"p{seat + 1}" for seat in seats))
        _check_table(rules, stacks, deal, players)
        antes = tuple(min(rules.ante, stack) for stack in stacks)
        behind = tuple(stack - ante for stack, ante in zip(stacks, antes, strict=True))
        chip = math.gcd(rules.ante, rules.bet, rules.max_bet or 0, *stacks)
        betting = Betting(rules, chip, behind, antes, seats)
        hand = Hand(rules, players, tuple(stacks), deal, (), betting, (0,) * len(seats))
        dealer = _Dealer(replace(hand, customs=customs or Customs()))
        dealer.open_hand()
        return dealer.hand, tuple(dealer.steps)

    def apply(self, decision: Decision, seat: int | None = None) -> "Played":
        """Take an action, a pick or a declare, and play on to the next decision or the end.

        `seat` says whose it is, which matters at a declare, where several are due at once.
        """
        word, number = word_and_number(decision)
        if self.declaring and word in _SIDES and seat is None:
            seat, number = number, None
        seat = self._checked_seat(seat)
        if number is not None and word not in _WAGERS:
            raise IllegalDecisionError("only a bet or a raise takes an amount")
        dealer = _Dealer(self)
        if self.picks:
            dealer.take_pick(self._checked_pick(word))
        elif self.declaring:
            dealer.take_declare(seat, self._checked_side(word))
        else:
            dealer.take_action(seat, self._checked_action(seat, word, number), number)
        return dealer.hand, tuple(dealer.steps)

    def show_winner(self) -> "Played":
        """Turn up the cards of an uncontested winner."""
        seat = self.view().unseen_winner
        if seat is None:
            raise IllegalDecisionError("only an uncontested winner has cards left to show")
        hand = replace(self, winner_showed=True)
        return hand, (Step(events.WinnerShowed(seat), hand),)

    def show_rest(self) -> "Played":
        """After an uncontested pot, turn the cards that would have come."""
        if not self.view().may_see_rest:
            raise IllegalDecisionError("only a hand that ended early has cards left to come")
        places = self.face_down
        if len(self._cards_at(places)) < len(places):
            raise UnknownCardError("the cards that would have come are needed, in place of '?'")
        hand = replace(self, rest_shown=True)
        return hand, (Step(events.RestShown(places), hand),)

    @property
    def stacks(self) -> tuple[int, ...]:
        return self.betting.stacks

    @property
    def legal(self) -> tuple[str, ...]:
        """What the decider may do."""
        return self.picks if self.to_act is None else self._legal_for(self.to_act)

    @property
    def decider(self) -> int | None:
        """The seat that the hand is waiting for, or the first of several."""
        return len(self.players) - 1 if self.picks else self.to_act

    @property
    def due(self) -> tuple[int, ...]:
        """Every seat that the hand is waiting for."""
        return self.declaring or (() if self.decider is None else (self.decider,))

    @property
    def declared(self) -> dict[int, Side]:
        """Empty until the declares are revealed."""
        return dict(sorted(self.declares)) if self.revealed else {}

    @property
    def face_down(self) -> Places:
        """In the order in which the rounds list them."""
        return tuple(place for places in self.rules.rounds for place in places if place not in self.turned)

    def face_up(self) -> dict[str, Card]:
        return self._cards_at(self.turned)

    def view(self, seat: int | None = None) -> View:
        betting = self.betting
        playing = seat if seat in betting.live else None
        raise_range = (0, 0) if playing is None else betting.raise_range(playing)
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
            legal=() if playing is None else self._legal_for(playing),
            history=self.history,
            starting_stacks=self.starting_stacks,
            dealt=self.dealt,
            turned=self.turned,
            to_act=self.to_act,
            raise_to=raise_range[0],
            picks=self.picks,
            pots=self.pots,
            awards=self.awards,
            over=self.over,
            volunteered=known(self.deal.holes[betting.live[0]]) if self.winner_showed else (),
            raise_range=raise_range,
            chip=betting.chip,
            amounts=self.amounts,
            declaring=self.declaring,
            declaration=None if seat is None else dict(self.declares).get(seat),
            declared=self.declared,
            mucked=self.mucked,
            rest=self._cards_at(self.face_down) if self.rest_shown else {},
        )

    def _cards_at(self, places: Places) -> dict[str, Card]:
        board = dict(zip(self.rules.places, self.deal.cross, strict=True))
        return {place: card for place in places if (card := board[place]) is not None}

    def _legal_for(self, seat: int) -> tuple[Action | Side, ...]:
        if seat in self.declaring:
            return _SIDES
        return self.betting.legal(seat) if seat == self.to_act else ()

    def _checked_seat(self, seat: int | None) -> int:
        if self.decider is None:
            raise IllegalDecisionError("the hand is over")
        if seat is None or seat in self.due:
            return self.decider if seat is None else seat
        if not self.declaring:
            raise IllegalDecisionError(f"it is the turn of {self.players[self.decider]}")
        if seat in dict(self.declares):
            raise IllegalDecisionError("this player has already declared")
        raise IllegalDecisionError("only the players still in declare")

    def _checked_pick(self, word: str) -> str:
        if word not in self.picks:
            raise IllegalDecisionError(f"the dealer must now pick one of: {', '.join(self.picks)}")
        return self.picks[self.picks.index(word)]

    def _checked_side(self, word: str) -> Side:
        if word not in _SIDES:
            raise IllegalDecisionError(f"it is time to declare one of: {', '.join(Side)}")
        return Side(word)

    def _checked_action(self, seat: int, word: str, wager: int | None) -> Action:
        if word in _SIDES:
            when = "is not the time to" if self.rules.declare else "is not a game in which players"
            raise IllegalDecisionError(f"this {when} declare")
        if word not in _ACTIONS:
            raise IllegalDecisionError(f"{str(word)[:20]!r} is not one of: {', '.join(Action)}")
        if objection := self.betting.objection(seat, Action(word)):
            raise IllegalDecisionError(objection)
        if wager is not None and (objection := self.betting.objection_to_amount(seat, wager)):
            raise IllegalDecisionError(objection)
        return Action(word)


Played = tuple[Hand, tuple[Step[Hand], ...]]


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
    check_board(rules, deal.cross)


class _Dealer:
    """Runs a hand from one decision to the next, noting each step."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.steps: list[Step[Hand]] = []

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
        is_sized = action in _WAGERS and hand.rules.limit is not Limit.FIXED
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
        raisers = [seat for seat, action in hand.history[-1] if action in _WAGERS]
        first = raisers[-1] if raisers else 0
        for seat in sorted(live, key=lambda seat: seat < first):
            if seat in mucked or seat not in payout.holes:
                self._note(events.HandMucked(seat), mucked=(*self.hand.mucked, seat))
            else:
                self._note(events.HandShown(seat), shown=tuple(dict.fromkeys((*self.hand.shown, seat))))

    def _award(self, award: events.PotAwarded) -> None:
        stacks = self.hand.stacks
        for seat, share in zip(award.winners, award.shares, strict=True):
            stacks = with_item(stacks, seat, stacks[seat] + share)
        self._note(
            award, betting=replace(self.hand.betting, stacks=stacks), awards=(*self.hand.awards, award)
        )
