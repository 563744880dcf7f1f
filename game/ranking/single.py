"""One hand at a time, with the cards that make it and its name."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from game.cards import DECK, SUITS, Card
from game.cross import Line, Place
from game.ranking.naming import hand_name, short_hand_name
from game.ranking.scoring import suited_value, unsuited_value
from game.ranking.values import HAND_SIZE, MAX_CARDS, Category, unpack
from game.ranking.variants import Use, Wild, wild_cards

# Naming one hand tries up to twenty sets of five cards, so the steps that they repeat are looked up.
_RANK_OF = [card.rank for card in DECK]
_SUIT_OF = [card.suit for card in DECK]
_unsuited_value = lru_cache(maxsize=1 << 14)(unsuited_value)


class RankedHand(Struct, frozen=True):
    """The higher `value` wins. `cards` are those that play, most significant first."""

    value: int
    category: Category
    cards: tuple[Card, ...]
    wilds: tuple[Card, ...]
    line: Line | None
    name: str
    short_name: str


class _Candidate(NamedTuple):
    """A value, and the cards from which it can be made, highest first."""

    value: int
    naturals: list[Card]
    wilds: list[Card]


def rank_hand(cards: Sequence[Card], wilds: Collection[Card] = ()) -> RankedHand:
    """The best five of up to eight cards. Fewer than five make an unfinished hand."""
    if not 1 <= len(cards) <= MAX_CARDS:
        raise ValueError(f"A hand is ranked from 1 to {MAX_CARDS} cards, not {len(cards)}.")
    return _best_of(_candidates(cards, wilds), None)


def best_hand(
    hole: Sequence[Card], cross: Mapping[Place, Card], use: Use, wild: Wild, line: Line | None = None
) -> RankedHand:
    """The best hand on one line, or on the better line (Across if they tie). `cross` is what is face up."""
    if line is None:
        return max((best_hand(hole, cross, use, wild, each) for each in Line), key=lambda hand: hand.value)
    wilds = wild_cards(hole, cross, wild)
    shared = [cross[place] for place in line.places if place in cross]
    choices = combinations(sorted(hole, reverse=True), 2) if use == Use.TWO else [hole]
    return _best_of([found for own in choices for found in _candidates([*own, *shared], wilds)], line)


def _candidates(cards: Iterable[Card], wild: Collection[Card]) -> list[_Candidate]:
    ordered = sorted(cards, reverse=True)
    naturals = [card for card in ordered if card not in wild]
    wilds = [card for card in ordered if card in wild]
    found = [
        _Candidate(_unsuited_value(tuple([_RANK_OF[card] for card in naturals]), len(wilds)), naturals, wilds)
    ]
    suits = [_SUIT_OF[card] for card in naturals]
    for suit in SUITS:
        if suits.count(suit) + len(wilds) >= HAND_SIZE:
            suited = [card for card in naturals if card.suit == suit]
            found.append(_Candidate(suited_value([card.rank for card in suited], len(wilds)), suited, wilds))
    return found


def _best_of(candidates: Sequence[_Candidate], line: Line | None) -> RankedHand:
    value = max(candidate.value for candidate in candidates)
    category, ranks = unpack(value)
    ways = (_cards_for(ranks, candidate) for candidate in candidates if candidate.value == value)
    cards, wilds = min(ways, key=lambda way: len(way[1]))
    return RankedHand(value, category, cards, wilds, line, hand_name(value), short_hand_name(value))


def _cards_for(ranks: Iterable[int], candidate: _Candidate) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """A card for each rank, natural where there is one; and which of them are wild."""
    cards: list[Card] = []
    spare_wilds = iter(candidate.wilds)
    for rank in ranks:
        naturals = (card for card in candidate.naturals if card.rank == rank and card not in cards)
        cards.append(next(naturals, None) or next(spare_wilds))
    return tuple(cards), tuple(card for card in cards if card in candidate.wilds)
