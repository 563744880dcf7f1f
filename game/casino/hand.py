"""One hand of casino Criss Cross, as an immutable value."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.cards import Card, known, refuse_repeats
from game.casino.bets import DECISIONS, Bet, BetSettled, BetsPlaced, Choice, DecisionAsked, Folded, Stakes
from game.casino.paytable import ANTE_PAYS, LOSE, PayTable
from game.casino.view import CasinoView
from game.cross import PLACES, Place
from game.errors import IllegalDecisionError, InputError, UnknownCardError
from game.events import CardsTurned, Event, HandEnded, HoleCardsDealt, Step
from game.money import dollars

TURNS_AFTER = {
    Bet.ACROSS: (Place.LEFT, Place.RIGHT),
    Bet.DOWN: (Place.TOP, Place.BOTTOM),
    Bet.MIDDLE: (Place.MIDDLE,),
}
_SETTLING_ORDER = (Bet.ANTE_ACROSS, Bet.ACROSS, Bet.ANTE_DOWN, Bet.DOWN, Bet.MIDDLE)


class CasinoHand(Struct, frozen=True):
    """The first six fields are the record: `CasinoHand.start` and `apply` rebuild the rest from them."""

    paytable: PayTable
    stakes: Stakes
    starting_bankroll: int
    hole: tuple[Card | None, ...]
    cross: tuple[Card | None, ...]  # top, right, bottom, left, middle
    choices: tuple[Choice, ...] = ()
    dealt: bool = False
    turned: tuple[Place, ...] = ()
    deciding: Bet | None = None
    settled: tuple[BetSettled, ...] = ()
    over: bool = False

    @classmethod
    def start(
        cls, paytable: PayTable, stakes: Stakes, bankroll: int, deck: Sequence[Card | None]
    ) -> tuple[Self, tuple[Step[Self], ...]]:
        """Deal from the top of `deck`: two hole cards, then the cross. Returns the hand and its steps."""
        if stakes.ante <= 0 or stakes.bonus < 0:
            raise InputError("The ante must be above zero, and the bonus cannot be below zero.")
        if bankroll < stakes.bankroll_needed:
            raise InputError(
                f"A bankroll of {dollars(bankroll)} does not cover the bonus, both antes and three 1x bets: "
                f"{dollars(stakes.bankroll_needed)}."
            )
        if len(deck) < 2 + len(PLACES):
            raise InputError("A casino hand needs two hole cards and five for the cross.")
        refuse_repeats(deck)
        hand = cls(paytable, stakes, bankroll, tuple(deck[:2]), tuple(deck[2 : 2 + len(PLACES)]))
        dealt = hand._then(HoleCardsDealt(), dealt=True)
        steps = (Step(BetsPlaced(tuple(hand.bets)), hand), dealt, dealt.after._ask())
        return steps[-1].after, steps

    def apply(self, choice: Choice | str) -> tuple[Self, tuple[Step[Self], ...]]:
        """The hand after a fold or a bet, and the steps that led there."""
        if self.deciding is None:
            raise IllegalDecisionError("The hand is over.")
        if choice not in tuple(Choice):
            raise IllegalDecisionError(f"{choice!r} is not a choice. Choose fold, 1x, 2x or 3x.")
        if choice not in self.legal:
            raise IllegalDecisionError(f"The bankroll does not cover {choice} and the 1x bets still to come.")
        chosen = replace(self, choices=(*self.choices, Choice(choice)), deciding=None)
        steps = tuple(chosen._fold() if choice == Choice.FOLD else chosen._bet(self.deciding))
        return steps[-1].after, steps

    @property
    def bets(self) -> dict[Bet, int]:
        made = zip(DECISIONS, self.choices, strict=False)
        return self.stakes.bets | {
            bet: choice.antes * self.stakes.ante for bet, choice in made if choice.antes
        }

    @property
    def bankroll(self) -> int:
        returned = sum(settlement.stake + settlement.net for settlement in self.settled)
        return self.starting_bankroll - sum(self.bets.values()) + returned

    @property
    def legal(self) -> tuple[Choice, ...]:
        if self.deciding is None:
            return ()
        later_bets = len(DECISIONS) - len(self.choices) - 1
        affordable = self.bankroll // self.stakes.ante - later_bets
        return tuple(choice for choice in Choice if choice.antes <= affordable)

    def view(self) -> CasinoView:
        return CasinoView(
            paytable=self.paytable,
            stakes=self.stakes,
            bankroll=self.bankroll,
            hole=known(self.hole) if self.dealt else (),
            cross={place: card for place in self.turned if (card := self.cross[PLACES.index(place)])},
            bets=self.bets,
            choices=self.choices,
            deciding=self.deciding,
            legal=self.legal,
            settled=self.settled,
            over=self.over,
            dealt=self.dealt,
        )

    def _then(self, event: Event, **changes: Any) -> Step[Self]:
        return Step(event, replace(self, **changes))

    def _ask(self) -> Step[Self]:
        bet = DECISIONS[len(self.choices)]
        return self._then(DecisionAsked(bet), deciding=bet)

    def _turn(self, places: tuple[Place, ...]) -> Step[Self]:
        return self._then(CardsTurned(places), turned=self.turned + places)

    def _bet(self, bet: Bet) -> Iterator[Step[Self]]:
        yield Step(BetsPlaced((bet,)), self)
        yield (step := self._turn(TURNS_AFTER[bet]))
        if bet is not Bet.MIDDLE:
            yield step.after._ask()
            return
        if None in self.hole:
            raise UnknownCardError("The result depends on both hole cards, so neither can be '?'.")
        for standing in _SETTLING_ORDER:
            yield (step := step.after._settle(standing))
        yield from step.after._finish()

    def _fold(self) -> Iterator[Step[Self]]:
        yield (step := Step(Folded(), self))
        for bet in _SETTLING_ORDER:
            if stake := self.bets.get(bet):
                yield (step := step.after._record(BetSettled(bet, stake, LOSE * stake, None)))
        if self.stakes.bonus:
            for places in TURNS_AFTER.values():
                if places[0] not in self.turned:
                    yield (step := step.after._turn(places))
        yield from step.after._finish()

    def _finish(self) -> Iterator[Step[Self]]:
        hand = self
        if self.stakes.bonus:
            yield (step := self._settle(Bet.BONUS))
            hand = step.after
        yield hand._then(HandEnded(), over=True)

    def _settle(self, bet: Bet) -> Step[Self]:
        if None in self.cross:
            raise UnknownCardError("The result depends on the whole cross, so none of it can be '?'.")
        pays = (
            self.paytable.bonus if bet is Bet.BONUS else self.paytable.pays if bet in DECISIONS else ANTE_PAYS
        )
        row, stake = self.view().row(bet), self.bets[bet]
        net = stake * pays[row]
        if bet is not Bet.BONUS:
            net = self.paytable.capped(net, sum(max(0, each.net) for each in self.settled), self.stakes.ante)
        return self._record(BetSettled(bet, stake, net, row))

    def _record(self, settlement: BetSettled) -> Step[Self]:
        return self._then(settlement, settled=(*self.settled, settlement))
