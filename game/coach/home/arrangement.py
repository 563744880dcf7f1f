"""Hands and a board as they are being set out, card by card, to ask for their odds."""

import random
from collections.abc import Mapping
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from game.cards import Card, known, parse_cards, rest_of_deck
from game.coach.home.reading import Showdown, showdown
from game.home import Rules
from game.home.rules import MIN_SEATS
from game.home.showdown import Board, best_high, best_low, low_draw, wilds_of
from game.layouts import place_title


class Slot(NamedTuple):
    hand: int | None  # None for the board
    position: int


_FIRST = Slot(0, 0)


class Arrangement(Struct, frozen=True):
    """A slot without a card is unknown. The next card goes to `cursor`. No card can be in two slots."""

    rules: Rules
    hands: int = MIN_SEATS
    cards: Mapping[Slot, Card] = {}
    cursor: Slot = _FIRST

    @property
    def slots(self) -> tuple[Slot, ...]:
        holes = (Slot(hand, at) for hand in range(self.hands) for at in range(self.rules.hole_cards))
        return (*holes, *(Slot(None, at) for at in range(len(self.rules.places))))

    @property
    def holes(self) -> tuple[tuple[Card | None, ...], ...]:
        return tuple(map(self._cards_of, range(self.hands)))

    @property
    def board(self) -> tuple[Card | None, ...]:
        return self._cards_of(None)

    def name_of(self, slot: Slot) -> str:
        if slot.hand is None:
            return f"{place_title(self.rules.places[slot.position])} card"
        return f"Hand {slot.hand + 1} card {slot.position + 1}"

    def is_wild(self, slot: Slot) -> bool:
        hole = () if slot.hand is None else known(self._cards_of(slot.hand))
        return self.cards.get(slot) in wilds_of(self.rules, hole, self._face_up)

    def holding(self, hand: int) -> str:
        """What the hand makes so far, on each side that is played."""
        cards = self._cards_of(hand)
        if None in cards:
            return "Partly known" if any(cards) else "Any cards"
        held = self.rules, known(cards), self._face_up
        low = best_low(*held) or low_draw(*held)
        names = [best_high(*held).name] * self.rules.plays_high
        return " · ".join(names + [low.name if low else "No low"] * self.rules.plays_low)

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
        drawn = rng.sample(rest_of_deck(self.cards.values()), len(empty))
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
    def _face_up(self) -> Board:
        return {
            self.rules.places[slot.position]: card for slot, card in self.cards.items() if slot.hand is None
        }

    def _cards_of(self, hand: int | None) -> tuple[Card | None, ...]:
        return tuple(self.cards.get(slot) for slot in self.slots if slot.hand == hand)


def example() -> Arrangement:
    """Three sevens against a flush draw, with two cards to come."""
    arrangement = Arrangement(Rules())
    for card in parse_cards("Ah Kc Qh 9s  7c 7d 2d 4s  Kh 9d 7h"):
        arrangement = arrangement.placing(card)
    return arrangement
