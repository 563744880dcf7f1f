"""The record of a hand: all that is needed to play it again, card for card."""

from typing import Self

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.cards import Card
from game.casino import CasinoHand, Choice, PayTable, Stakes
from game.cross import PLACES
from game.events import Step
from game.home import Deal, Hand, Rules
from game.home.customs import Customs
from game.home.seating import Player
from game.layouts import Places


class _Record(Struct, frozen=True, tag_field="game", omit_defaults=True):
    def play(self) -> tuple[Hand | CasinoHand, object]:
        raise NotImplementedError

    def for_saving(self) -> Self:
        return self

    def is_over(self) -> bool | None:
        """Whether the hand has ended, or None if the record cannot be played at all."""
        try:
            return self.play()[0].over
        except (ValueError, LookupError):
            return None


class _BriefRules(Rules, frozen=True, omit_defaults=True):
    """Written in full, the rules would add a sixth to the saved data."""


class HomeRecord(_Record, frozen=True, tag="home"):
    """Players and stacks are by seat. `viewer` is the seat whose side a replay takes, if any."""

    rules: Rules
    players: tuple[Player, ...]
    stacks: tuple[int, ...]
    deal: Deal
    decisions: tuple[str, ...] = ()
    viewer: int | None = None
    winner_showed: bool = False  # by choice, after winning uncontested
    customs: Customs = Customs()
    rest_shown: bool = False  # someone asked what would have come
    hinted: tuple[int, ...] = ()  # the decisions with which the coach helped the viewer

    @classmethod
    def of(cls, hand: Hand, players: tuple[Player, ...], viewer: int | None) -> Self:
        played = hand.rules, players, hand.starting_stacks, hand.deal, hand.decisions
        return cls(*played, viewer, hand.winner_showed, hand.customs, hand.rest_shown)

    def play(self) -> tuple[Hand, tuple[Step[Hand], ...]]:
        """The hand after the last decision, and every step that led there."""
        ids = [player.id for player in self.players]
        hand, steps = Hand.start(self.rules, self.stacks, self.deal, ids, self.customs)
        for decision in self.decisions:
            hand, more = hand.apply(decision)
            steps += more
        if self.winner_showed:
            hand, more = hand.show_winner()
            steps += more
        if self.rest_shown:
            hand, more = hand.show_rest()
            steps += more
        return hand, steps

    def for_saving(self) -> Self:
        return replace(self, rules=_BriefRules(*astuple(self.rules)))

    def as_seen(self) -> Self:
        """Without the cards that the viewer, or else an onlooker, never saw, and without mucked hands."""
        hand, _ = self.play()
        view = hand.view(self.viewer)
        holes = tuple(
            hole if view.hole_of(seat) and seat not in hand.mucked else (None,) * len(hole)
            for seat, hole in enumerate(self.deal.holes)
        )
        seen = self.rules.places if self.rest_shown else hand.turned
        deal = Deal(holes, _face_up(self.deal.cross, self.rules.places, seen))
        mucking = hand.mucked if hand.over else self.customs.mucking
        return replace(self, deal=deal, customs=replace(self.customs, mucking=mucking))


class CasinoRecord(_Record, frozen=True, tag="casino"):
    """`bankroll` is before the antes."""

    paytable: PayTable
    stakes: Stakes
    bankroll: int
    hole: tuple[Card | None, ...]
    cross: tuple[Card | None, ...]
    decisions: tuple[Choice, ...] = ()

    @classmethod
    def of(cls, hand: CasinoHand) -> Self:
        return cls(hand.paytable, hand.stakes, hand.starting_bankroll, hand.hole, hand.cross, hand.choices)

    def play(self) -> tuple[CasinoHand, tuple[Step[CasinoHand], ...]]:
        """The hand after the last decision, and every step that led there."""
        hand, steps = CasinoHand.start(self.paytable, self.stakes, self.bankroll, self.hole + self.cross)
        for decision in self.decisions:
            hand, more = hand.apply(decision)
            steps += more
        return hand, steps

    def as_seen(self) -> Self:
        """Without the cards that were never turned."""
        return replace(self, cross=_face_up(self.cross, PLACES, self.play()[0].turned))


Record = HomeRecord | CasinoRecord


def _face_up(board: tuple[Card | None, ...], places: Places, turned: Places) -> tuple[Card | None, ...]:
    return tuple(card if place in turned else None for place, card in zip(places, board, strict=True))
