"""All that there is to know about a home hand at one moment, secrets included."""

from msgspec import Struct

from game.cards import Card
from game.home import events
from game.home.betting import Action, Betting
from game.home.customs import Customs
from game.home.deal import Deal
from game.home.pots import Pot
from game.home.rules import Rules
from game.home.sides import Side
from game.layouts import Places


class HandState(Struct, frozen=True):
    """The first five fields and `customs` are the record: the rest is rebuilt from them."""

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

    def _cards_at(self, places: Places) -> dict[str, Card]:
        board = dict(zip(self.rules.places, self.deal.cross, strict=True))
        return {place: card for place in places if (card := board[place]) is not None}
