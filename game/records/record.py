"""The record of a hand: all that is needed to play it again, card for card."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.cards import Card
from game.casino import CasinoHand, Choice, PayTable, Stakes
from game.cross import PLACES, Place
from game.events import Step
from game.home import Deal, Hand, Rules
from game.home.seating import Player


class HomeRecord(Struct, frozen=True, tag="home", omit_defaults=True):
    """Players and stacks are by seat. `viewer` is the seat whose side a replay takes, if any."""

    rules: Rules
    players: tuple[Player, ...]
    stacks: tuple[int, ...]
    deal: Deal
    decisions: tuple[str, ...] = ()
    viewer: int | None = None

    def play(self) -> tuple[Hand, tuple[Step[Hand], ...]]:
        """The hand after the last decision, and every step that led there."""
        hand, steps = Hand.start(self.rules, self.stacks, self.deal, [player.id for player in self.players])
        for decision in self.decisions:
            hand, more = hand.apply(decision)
            steps += more
        return hand, steps

    def as_seen(self) -> Self:
        """Without the cards that the viewer, or else an onlooker, never saw."""
        hand, _ = self.play()
        holes = tuple(
            hole if seat == self.viewer or seat in hand.shown else (None,) * len(hole)
            for seat, hole in enumerate(self.deal.holes)
        )
        return replace(self, deal=Deal(holes, _face_up(self.deal.cross, hand.turned)))


class CasinoRecord(Struct, frozen=True, tag="casino", omit_defaults=True):
    """`bankroll` is before the antes."""

    paytable: PayTable
    stakes: Stakes
    bankroll: int
    hole: tuple[Card | None, ...]
    cross: tuple[Card | None, ...]
    decisions: tuple[Choice, ...] = ()

    def play(self) -> tuple[CasinoHand, tuple[Step[CasinoHand], ...]]:
        """The hand after the last decision, and every step that led there."""
        hand, steps = CasinoHand.start(self.paytable, self.stakes, self.bankroll, self.hole + self.cross)
        for decision in self.decisions:
            hand, more = hand.apply(decision)
            steps += more
        return hand, steps

    def as_seen(self) -> Self:
        """Without the cards that were never turned."""
        return replace(self, cross=_face_up(self.cross, self.play()[0].turned))


Record = HomeRecord | CasinoRecord


def _face_up(cross: tuple[Card | None, ...], turned: tuple[Place, ...]) -> tuple[Card | None, ...]:
    return tuple(card if place in turned else None for place, card in zip(PLACES, cross, strict=True))
