"""Hands and a cross as they are being set out, card by card, to ask for their odds."""

import random
from collections.abc import Mapping
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from game.cards import DECK, Card, known, parse_cards
from game.coach.home.reading import Cross, Showdown, showdown
from game.cross import PLACES, Place
from game.home import Rules
from game.home.rules import MIN_SEATS
from game.ranking import RankedHand, best_hand, wild_cards


class Slot(NamedTuple):
    hand: int | None  # None for the cross
    position: int

    @property
    def place(self) -> Place:
        return PLACES[self.position]

    @property
    def name(self) -> str:
        return self.place.title() if self.hand is None else f"Hand {self.hand + 1} card {self.position + 1}"


_FIRST = Slot(0, 0)


class Layout(Struct, frozen=True):
    """A slot without a card is unknown. The next card goes to `cursor`. No card can be in two slots."""

    rules: Rules
    hands: int = MIN_SEATS
    cards: Mapping[Slot, Card] = {}
    cursor: Slot = _FIRST

    @property
    def slots(self) -> tuple[Slot, ...]:
        holes = (Slot(hand, at) for hand in range(self.hands) for at in range(self.rules.hole_cards))
        return (*holes, *(Slot(None, at) for at in range(len(PLACES))))

    @property
    def holes(self) -> tuple[tuple[Card | None, ...], ...]:
        return tuple(map(self._cards_of, range(self.hands)))

    @property
    def cross(self) -> tuple[Card | None, ...]:
        return self._cards_of(None)

    def is_wild(self, slot: Slot) -> bool:
        hole = () if slot.hand is None else known(self._cards_of(slot.hand))
        return self.cards.get(slot) in wild_cards(hole, self._face_up, self.rules.wild)

    def made_by(self, hand: int) -> RankedHand | None:
        """The best hand so far, if the whole hole is known."""
        hole = self._cards_of(hand)
        return (
            None if None in hole else best_hand(known(hole), self._face_up, self.rules.use, self.rules.wild)
        )

    def showdown(self) -> Showdown | None:
        if len(self.cards) < len(self.slots):
            return None
        return showdown(self.rules, [known(hole) for hole in self.holes], self._face_up)

    def at(self, slot: Slot) -> Self:
        return replace(self, cursor=slot)

    def placing(self, card: Card) -> Self:
        """The card leaves any slot that it was in, and the cursor moves on to the next empty one."""
        cards = {slot: other for slot, other in self.cards.items() if other != card} | {self.cursor: card}
        start = self.slots.index(self.cursor)
        onward = (*self.slots[start:], *self.slots[:start])
        return replace(self, cards=cards, cursor=next((s for s in onward if s not in cards), self.cursor))

    def toggled(self, card: Card) -> Self:
        """Put the card at the cursor, or if it is in play take it back."""
        holder = next((slot for slot, other in self.cards.items() if other == card), None)
        return self.placing(card) if holder is None else self.at(holder).erased()

    def erased(self) -> Self:
        """Without the card at the cursor, or else the last one before it."""
        filled = [slot for slot in self.slots[: self.slots.index(self.cursor) + 1] if slot in self.cards]
        gone = filled[-1] if filled else self.cursor
        return replace(self, cards={s: card for s, card in self.cards.items() if s != gone}, cursor=gone)

    def cleared(self) -> Self:
        return type(self)(self.rules, self.hands)

    def dealt(self, rng: random.Random) -> Self:
        """With every empty slot filled. If there is none, a whole new deal."""
        empty = [slot for slot in self.slots if slot not in self.cards]
        if not empty:
            return self.cleared().dealt(rng)
        drawn = rng.sample([card for card in DECK if card not in self.cards.values()], len(empty))
        return replace(self, cards={**self.cards, **dict(zip(empty, drawn, strict=True))})

    def under(self, rules: Rules) -> Self:
        slots = replace(self, rules=rules).slots
        cards = {slot: card for slot, card in self.cards.items() if slot in slots}
        return type(self)(rules, self.hands, cards, self.cursor if self.cursor in slots else _FIRST)

    def with_hand(self) -> Self:
        return replace(self, hands=self.hands + 1, cursor=Slot(self.hands, 0))

    def without_hand(self, hand: int) -> Self:
        cards = {
            slot if slot.hand is None or slot.hand < hand else slot._replace(hand=slot.hand - 1): card
            for slot, card in self.cards.items()
            if slot.hand != hand
        }
        return type(self)(self.rules, self.hands - 1, cards)

    @property
    def _face_up(self) -> Cross:
        return {slot.place: card for slot, card in self.cards.items() if slot.hand is None}

    def _cards_of(self, hand: int | None) -> tuple[Card | None, ...]:
        return tuple(self.cards.get(slot) for slot in self.slots if slot.hand == hand)


def example() -> Layout:
    """Three sevens against a flush draw, with two cards to come."""
    layout = Layout(Rules())
    for card in parse_cards("Ah Kc Qh 9s  7c 7d 2d 4s  Kh 9d 7h"):
        layout = layout.placing(card)
    return layout
