"""What one seat, or an onlooker, may know of a home hand."""

from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Self

from msgspec import Struct

from game.cards import Card, known
from game.home import showdown
from game.home.betting import Action
from game.home.events import PotAwarded
from game.home.pots import Pot
from game.home.rules import Rules
from game.home.sides import Side
from game.layouts import MIDDLE
from game.ranking import RankedHand


class View(Struct, frozen=True):
    """Money is in cents. Seats count from 0 at the dealer's left; the onlooker's `seat` is None."""

    rules: Rules
    seat: int | None
    players: tuple[str, ...]
    live: tuple[int, ...]
    hole: tuple[Card, ...]
    cross: Mapping[str, Card]
    shown: Mapping[int, tuple[Card, ...]]
    stacks: tuple[int, ...]
    wagers: tuple[int, ...]
    pot: int
    to_call: int
    legal: tuple[Action | Side, ...]
    history: tuple[tuple[tuple[int, Action], ...], ...]
    starting_stacks: tuple[int, ...]
    dealt: bool
    turned: tuple[str, ...]  # in the order turned
    to_act: int | None
    raise_to: int  # this seat's whole wager for the round if it bets or raises the least
    picks: tuple[str, ...]  # the places that the dealer is now choosing among
    pots: tuple[Pot, ...]  # filled once the betting is over
    awards: tuple[PotAwarded, ...]
    over: bool
    volunteered: tuple[Card, ...] = ()  # the cards of an uncontested winner who chose to show
    raise_range: tuple[int, int] = (0, 0)  # the least and the most that a bet or raise may go to
    chip: int = 1  # the smallest
    amounts: tuple[tuple[int, ...], ...] = ()  # the wager after each action of `history`
    declaring: tuple[int, ...] = ()  # the seats that have yet to declare
    declaration: Side | None = None  # this seat's own, which others learn only from `declared`
    declared: Mapping[int, Side] = {}
    mucked: tuple[int, ...] = ()  # still in at the showdown, but never shown
    has_declared: tuple[int, ...] = ()  # the seats that have, in seat order
    rest: Mapping[str, Card] = {}

    @classmethod
    def between_hands(cls, rules: Rules, stacks: Mapping[str, int]) -> Self:
        """A cleared table. `stacks` is by player, from the dealer's left."""
        seats, chips = tuple(range(len(stacks))), tuple(stacks.values())
        return cls(
            rules=rules, seat=None, players=tuple(stacks), live=seats, hole=(), cross={}, shown={},
            stacks=chips, wagers=(0,) * len(seats), pot=0, to_call=0, legal=(), history=(),
            starting_stacks=chips, dealt=False, turned=(), to_act=None, raise_to=0, picks=(), pots=(),
            awards=(), over=True,
        )  # fmt: skip

    @property
    def dealer(self) -> int:
        return len(self.players) - 1

    @property
    def due(self) -> tuple[int, ...]:
        """Every seat that the hand is waiting for: one to act or to pick, or several to declare."""
        if self.picks:
            return (self.dealer,)
        return self.declaring or (() if self.to_act is None else (self.to_act,))

    @property
    def is_cleared(self) -> bool:
        return self.over and not self.dealt

    @property
    def cards_to_come(self) -> bool:
        return len(self.cross) < len(self.rules.places)

    @property
    def winners(self) -> list[int]:
        """The seats that have been awarded anything, in order."""
        return sorted({seat for award in self.awards for seat in award.winners})

    @property
    def awarded(self) -> int:
        return sum(award.amount for award in self.awards)

    @property
    def unseen_winner(self) -> int | None:
        """The seat that won uncontested, while it may still choose to show."""
        return self.live[0] if self.over and self.awards and not (self.shown or self.volunteered) else None

    @property
    def may_see_rest(self) -> bool:
        """Whether the hand ended with cards face down, which nobody has yet asked to see."""
        return self.over and self.dealt and not self.rest and len(self.turned) < len(self.rules.places)

    @property
    def wilds(self) -> frozenset[Card]:
        """The visible cards that are wild."""
        return self.wilds_among((*self.hole, *chain(*self.shown.values())))

    @property
    def turning_next(self) -> tuple[str, ...]:
        """The places that the next round will turn, unless the dealer is to pick them."""
        later = self.rules.rounds[len(self.history) :]
        if not later or self.pots or (self.rules.dealer_picks and later[0] != (MIDDLE,)):
            return ()
        return later[0]

    def wilds_among(self, hole: Iterable[Card | None]) -> frozenset[Card]:
        """Which of these hole cards, and of the face-up board, are wild."""
        return showdown.wilds_of(self.rules, known(hole), self.cross)

    def hole_of(self, seat: int) -> tuple[Card, ...]:
        """A seat's hole cards, or none if this view may not see them."""
        if seat == self.seat:
            return self.hole
        return self.shown.get(seat, self.volunteered if seat in self.live else ())

    def sides_of(self, seat: int) -> list[Side]:
        """Those that a seat is shown down for."""
        declared = self.declared.get(seat, Side.BOTH)
        return self.rules.sides if declared is Side.BOTH else [declared]

    def best_hand(self, seat: int, line: str | None = None) -> RankedHand:
        """The best high hand so far of a seat whose cards this view sees."""
        return showdown.best_high(self.rules, self.hole_of(seat), self.cross, line)

    def best_low(self, seat: int, line: str | None = None) -> RankedHand | None:
        """Likewise its best low, or None if it has none that counts."""
        return showdown.best_low(self.rules, self.hole_of(seat), self.cross, line)

    def best_for(self, seat: int, side: Side) -> RankedHand | None:
        return self.best_low(seat) if side is Side.LOW else self.best_hand(seat)

    def pot_raise(self, share: float) -> int:
        """The legal wager nearest to calling, and then raising by this share of the pot."""
        least, most = self.raise_range
        wager = max(self.wagers) + round(share * (self.pot + self.to_call) / self.chip) * self.chip
        return min(max(wager, least), most)

    def won(self, seat: int) -> int:
        """A seat's share of all that has been awarded."""
        return sum(award.shares[award.winners.index(seat)] for award in self.awards if seat in award.winners)

    def result(self, seat: int) -> int:
        return self.stacks[seat] - self.starting_stacks[seat]
