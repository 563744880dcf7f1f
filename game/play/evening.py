"""How a home table stands between hands, and how its evening has gone."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.cards import Card
from game.errors import InputError
from game.home import View
from game.home.rules import MAX_SEATS, MIN_SEATS
from game.home.seating import Chair, Player, Seating
from game.home.story import listed
from game.play.plan import Plan


class BiggestPot(Struct, frozen=True):
    amount: int
    winners: str
    hand_number: int


class BestHand(Struct, frozen=True):
    """The best that was shown down. Cards that nobody saw stay private."""

    value: int
    name: str
    cards: tuple[Card, ...]
    holder: str
    hand_number: int
    wilds: tuple[Card, ...] = ()


class Payment(Struct, frozen=True):
    payer: Player
    payee: Player
    amount: int


class Evening(Struct, frozen=True):
    """What is saved of a home table besides its hands. A new field needs a default, for older saves."""

    plan: Plan
    seating: Seating  # stacks are as they were before any hand in progress
    hand_number: int = 0
    knocked_out: tuple[str, ...] = ()  # of a freeze-out, first out first
    biggest_pot: BiggestPot | None = None
    best_hand: BestHand | None = None
    tied: tuple[str, ...] = ()  # those who share the place of the one knocked out just before
    reseated: bool = False  # whether seats have changed since the last hand, which clears it away

    def __post_init__(self) -> None:
        chairs = self.seating.chairs
        positions = [chair.position for chair in chairs]
        if len(chairs) < MIN_SEATS or positions != sorted(set(positions) & set(range(MAX_SEATS))):
            raise InputError("Each player needs a place of their own at the table.")
        if not any(chair.player.is_person for chair in chairs):
            raise InputError("A table needs at least one person.")
        if min(chair.stack for chair in chairs) < 0:
            raise InputError("No stack can be below zero.")

    def after(self, view: View) -> Self:
        """With a finished hand's chips moved and its highlights noted."""
        names = [self.seating.chair_of(player).player.name for player in view.players]
        pot, best = self.biggest_pot, self.best_hand
        amount = sum(award.amount for award in view.awards)
        if pot is None or amount > pot.amount:
            winners = sorted({seat for award in view.awards for seat in award.winners})
            pot = BiggestPot(amount, listed([names[seat] for seat in winners]), self.hand_number)
        for seat in view.shown:
            hand = view.best_hand(seat)
            if best is None or hand.value > best.value:
                best = BestHand(
                    hand.value, hand.name, hand.cards, names[seat], self.hand_number, tuple(hand.wilds)
                )
        # Of two who go out together, the one who began the hand with more finishes higher.
        by_stack = sorted(zip(view.starting_stacks, view.players, view.stacks, strict=True))
        out = {player: began for began, player, left in by_stack if not left and self.plan.options.freeze_out}
        return replace(
            self,
            seating=self.seating.with_stacks(dict(zip(view.players, view.stacks, strict=True))),
            knocked_out=(*self.knocked_out, *out),
            tied=(*self.tied, *(player for before, player in pairwise(out) if out[before] == out[player])),
            biggest_pot=pot,
            best_hand=best,
        )

    @property
    def busted(self) -> list[Player]:
        """The people who must rebuy, sit out or leave before the next hand of a cash game."""
        waiting = (chair.player for chair in self.seating.chairs if not (chair.stack or chair.sitting_out))
        return [player for player in waiting if player.is_person and not self.plan.options.freeze_out]

    def may_rebuy(self, player_id: str) -> bool:
        return (
            not self.plan.options.freeze_out and 2 * self.seating.chair_of(player_id).stack < self.plan.buy_in
        )

    def with_bots_rebought(self) -> Self:
        seating = self.seating
        for chair in seating.chairs:
            if not (
                chair.stack or chair.sitting_out or chair.player.is_person or self.plan.options.freeze_out
            ):
                seating = seating.with_rebuy(chair.player.id, self.plan.buy_in)
        return replace(self, seating=seating)

    def with_resigned(self, player_id: str) -> Self:
        """In a freeze-out, whoever gives up takes the last place that is still open."""
        if not self.plan.options.freeze_out or self.decided or player_id in self.knocked_out:
            return self
        return replace(self, knocked_out=(*self.knocked_out, player_id))

    @property
    def obstacle(self) -> str:
        """Why the next hand cannot be dealt, or nothing if it can."""
        playing = self.with_bots_rebought().seating.in_seat_order()
        if self.decided:
            return "The freeze-out is over."
        if self.busted:
            return f"{self.busted[0].name} must rebuy or sit out."
        if len(playing) < MIN_SEATS or not any(chair.player.is_person for chair in playing):
            return "A hand needs two players, one of them a person."
        return ""

    @property
    def decided(self) -> bool:
        """Whether a freeze-out is over: one player is left, or no person is."""
        still_in = [chair for chair in self.seating.chairs if chair.player.id not in self.knocked_out]
        people_in = any(chair.player.is_person for chair in still_in)
        return self.plan.options.freeze_out and (len(still_in) < 2 or not people_in)

    def standings(self) -> list[Chair]:
        """Everyone who has played, best first: by finishing place in a freeze-out, or else by net."""
        return sorted((*self.seating.chairs, *self.seating.departed), key=self._merit, reverse=True)

    def place_of(self, player_id: str) -> int:
        """Players who finish level share a place."""
        merits = {chair.player.id: self._merit(chair) for chair in self.standings()}
        return 1 + sum(merit > merits[player_id] for merit in merits.values())

    def _merit(self, chair: Chair) -> tuple[int, int]:
        out = self.knocked_out
        if chair.player.id not in out:
            return len(out) + 1, chair.net
        return sum(each not in self.tied for each in out[: out.index(chair.player.id) + 1]), chair.net

    def payments(self) -> list[Payment]:
        """A short list that settles up: matching debts first, then the largest debt to the largest credit."""
        owed = {chair.player: chair.net for chair in self.standings()}
        payments = []
        while any(owed.values()):
            exact = ((a, b) for a in owed for b in owed if owed[a] < 0 and owed[a] + owed[b] == 0)
            payer, payee = next(exact, (min(owed, key=owed.__getitem__), max(owed, key=owed.__getitem__)))
            amount = min(-owed[payer], owed[payee])
            owed[payer] += amount
            owed[payee] -= amount
            payments.append(Payment(payer, payee, amount))
        return payments


class Career(Struct, frozen=True):
    """One player over many evenings."""

    player: Player
    evenings: int
    firsts: int
    net: int
    best_place: int


def careers(evenings: Iterable[Evening]) -> list[Career]:
    """The people of these evenings, the biggest winner first."""
    players: dict[str, Player] = {}
    places: dict[str, list[int]] = {}
    nets = Counter[str]()
    for evening in evenings:
        for chair in evening.standings():
            if chair.player.is_person:
                players[chair.player.id] = chair.player
                places.setdefault(chair.player.id, []).append(evening.place_of(chair.player.id))
                nets[chair.player.id] += chair.net
    return [
        Career(players[player], len(places[player]), places[player].count(1), net, min(places[player]))
        for player, net in nets.most_common()
    ]
