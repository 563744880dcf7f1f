"""What one seat, or an onlooker, may know of a home hand."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Self

from msgspec import Struct

from game.cards import Card, known
from game.cross import Line, Place
from game.home.betting import Action
from game.home.events import PotAwarded
from game.home.pots import Pot
from game.home.rules import Rules
from game.ranking import RankedHand, best_hand, wild_cards


class View(Struct, frozen=True):
    """Money is in cents. Seats count from 0 at the dealer's left; the onlooker's `seat` is None."""

    rules: Rules
    seat: int | None
    players: tuple[str, ...]
    live: tuple[int, ...]
    hole: tuple[Card, ...]
    cross: Mapping[Place, Card]
    shown: Mapping[int, tuple[Card, ...]]
    stacks: tuple[int, ...]
    wagers: tuple[int, ...]
    pot: int
    to_call: int
    legal: tuple[Action, ...]
    history: tuple[tuple[tuple[int, Action], ...], ...]
    starting_stacks: tuple[int, ...]
    dealt: bool
    turned: tuple[Place, ...]  # in the order turned
    to_act: int | None
    raise_to: int  # this seat's whole wager for the round if it bets or raises
    picks: tuple[Place, ...]  # the places that the dealer is now choosing among
    pots: tuple[Pot, ...]  # filled once the betting is over
    awards: tuple[PotAwarded, ...]
    over: bool
    volunteered: tuple[Card, ...] = ()  # the cards of an uncontested winner who chose to show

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
    def is_cleared(self) -> bool:
        return self.over and not self.dealt

    @property
    def unseen_winner(self) -> int | None:
        """The seat that won uncontested, while it may still choose to show."""
        return self.live[0] if self.over and self.awards and not (self.shown or self.volunteered) else None

    @property
    def wilds(self) -> frozenset[Card]:
        """The visible cards that are wild."""
        return self.wilds_among((*self.hole, *chain(*self.shown.values())))

    @property
    def turning_next(self) -> tuple[str, ...]:
        """The places that the next round will turn, unless the dealer is to pick them."""
        later = self.rules.rounds[len(self.history) :]
        if not later or self.pots or (self.rules.dealer_picks and len(later) > 1):
            return ()
        return later[0]

    def wilds_among(self, hole: Iterable[Card | None]) -> frozenset[Card]:
        """Which of these hole cards, and of the face-up cross, are wild."""
        return wild_cards(known(hole), self.cross, self.rules.wild)

    def hole_of(self, seat: int) -> tuple[Card, ...]:
        """A seat's hole cards, or none if this view may not see them."""
        if seat == self.seat:
            return self.hole
        return self.shown.get(seat, self.volunteered if seat in self.live else ())

    def best_hand(self, seat: int, line: Line | None = None) -> RankedHand:
        """The best hand so far of a seat whose cards this view sees."""
        return _best_hand(self.hole_of(seat), tuple(self.cross.items()), self.rules, line)

    def result(self, seat: int) -> int:
        return self.stacks[seat] - self.starting_stacks[seat]


@lru_cache(256)  # the screen asks at every frame
def _best_hand(
    hole: tuple[Card, ...], cross: tuple[tuple[Place, Card], ...], rules: Rules, line: Line | None
) -> RankedHand:
    return best_hand(hole, dict(cross), rules.use, rules.wild, line)
