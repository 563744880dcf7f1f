"""One hand at a time, with the cards that make it and its name."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.cards import DECK, SUITS, Card
from game.cross import Line
from game.ranking.naming import (
    deciding_kickers,
    hand_name,
    hand_names,
    low_name,
    short_hand_name,
    short_low_name,
)
from game.ranking.scoring import low_value, suited_value, unsuited_value
from game.ranking.values import (
    ACE,
    HAND_SIZE,
    LOW_ACE,
    MAX_CARDS,
    QUALIFYING_RANK,
    Category,
    pack,
    reverse,
    unpack,
)
from game.ranking.variants import Use, Wild, wild_cards

# Naming one hand tries up to a hundred sets of five cards, so the steps that they repeat are looked up.
_RANK_OF = [card.rank for card in DECK]
_SUIT_OF = [card.suit for card in DECK]
_unsuited_value = lru_cache(maxsize=1 << 14)(unsuited_value)
_low_value = lru_cache(maxsize=1 << 14)(low_value)


class RankedHand(Struct, frozen=True):
    """The higher `value` wins, among lows too. `cards` are those that play, most significant first."""

    value: int
    category: Category
    cards: tuple[Card, ...]
    wilds: tuple[Card, ...]
    line: str | None
    name: str
    short_name: str
    places: tuple[str, ...] = ()  # of its line


class _Candidate(NamedTuple):
    """A value, and the cards from which it can be made, highest first."""

    value: int
    naturals: list[Card]
    wilds: list[Card]


def rank_hand(cards: Sequence[Card], wilds: Collection[Card] = ()) -> RankedHand:
    """The best five of up to eight cards. Fewer than five make an unfinished hand."""
    if not 1 <= len(cards) <= MAX_CARDS:
        raise ValueError(f"A hand is ranked from 1 to {MAX_CARDS} cards, not {len(cards)}.")
    return best_high(cards, (), Use.ANY, wilds)


def best_hand(
    hole: Sequence[Card], cross: Mapping[Any, Card], use: Use, wild: Wild, line: Line | None = None
) -> RankedHand:
    """The best hand on one line, or on the better line (Across if they tie). `cross` is what is face up."""
    if line is None:
        return max((best_hand(hole, cross, use, wild, each) for each in Line), key=lambda hand: hand.value)
    shared = [cross[place] for place in line.places if place in cross]
    return replace(best_high(hole, shared, use, wild_cards(hole, cross, wild)), line=line, places=line.places)


def best_high(hole: Sequence[Card], shared: Sequence[Card], use: Use, wilds: Collection[Card]) -> RankedHand:
    """The best high from a hole and the face-up cards of one line."""
    candidates = [found for cards in _playable(hole, shared, use, wilds) for found in _highs(*cards)]
    value = max(candidate.value for candidate in candidates)
    category, ranks = unpack(value)
    cards, used = _fewest_wilds(candidates, value, ranks)
    return RankedHand(value, category, cards, used, None, hand_name(value), short_hand_name(value))


def best_low(
    hole: Sequence[Card], shared: Sequence[Card], use: Use, wilds: Collection[Card]
) -> RankedHand | None:
    """The best ace-to-five low from the same, once they make five cards."""
    candidates = [
        _Candidate(_low_value(tuple([_RANK_OF[card] for card in naturals]), len(wild)), naturals, wild)
        for naturals, wild in _playable(hole, shared, use, wilds)
        if len(naturals) + len(wild) >= HAND_SIZE
    ]
    if not candidates:
        return None
    value = max(candidate.value for candidate in candidates)
    category, ranks = unpack(reverse(value))
    cards, used = _fewest_wilds(candidates, value, [ACE if rank == LOW_ACE else rank for rank in ranks])
    return RankedHand(value, category, cards, used, None, low_name(value), short_low_name(value))


def low_draw(
    hole: Sequence[Card],
    shared: Sequence[Card],
    use: Use,
    wilds: Collection[Card],
    to_come: int,
    qualifier: bool,
) -> RankedHand | None:
    """The most cards of different ranks toward a low, if the line's cards `to_come` could complete it."""
    allowed = [ACE, *range(2, QUALIFYING_RANK + 1 if qualifier else ACE)]
    found = []
    for naturals, wild in _playable(hole, shared, use, wilds):
        # Where a rank is both in the hole and on the line, the hole's card is the one that must play.
        cards = {card.rank: card for card in sorted(naturals, key=hole.__contains__) if card.rank in allowed}
        cards |= zip((rank for rank in allowed if rank not in cards), wild, strict=False)
        ranks = [rank for rank in allowed if rank in cards][:HAND_SIZE][::-1]
        played, missing = tuple(cards[rank] for rank in ranks), HAND_SIZE - len(ranks)
        if missing <= to_come and (use == Use.ANY or sum(card in hole for card in played) == 2):
            value = reverse(
                pack(Category.HIGH_CARD, [ACE] * missing + [rank % ACE or LOW_ACE for rank in ranks])
            )
            used, name = tuple(card for card in played if card in wild), low_name(value)
            short_name = name if missing else short_low_name(value)
            found.append(RankedHand(value, Category.HIGH_CARD, played, used, None, name, short_name))
    return max(found, key=lambda hand: hand.value, default=None)


def names_among(hand: RankedHand, rivals: Iterable[RankedHand]) -> list[str]:
    """A high hand's names, fullest first, with its kickers if only they tell it from a rival."""
    return hand_names(hand.value, deciding_kickers(hand.value, [rival.value for rival in rivals]))


def _playable(
    hole: Sequence[Card], shared: Sequence[Card], use: Use, wilds: Collection[Card]
) -> Iterator[tuple[list[Card], list[Card]]]:
    """Each set of cards that a hand may be made from: its natural cards and its wild ones, highest first."""
    sets: Iterable[tuple[Sequence[Card], Sequence[Card]]] = [(hole, shared)]
    if use == Use.TWO:
        sets = product(combinations(sorted(hole, reverse=True), 2), combinations(shared, min(3, len(shared))))
    for own, others in sets:
        ordered = sorted([*own, *others], reverse=True)
        yield [card for card in ordered if card not in wilds], [card for card in ordered if card in wilds]


def _highs(naturals: list[Card], wilds: list[Card]) -> list[_Candidate]:
    found = [
        _Candidate(_unsuited_value(tuple([_RANK_OF[card] for card in naturals]), len(wilds)), naturals, wilds)
    ]
    suits = [_SUIT_OF[card] for card in naturals]
    for suit in SUITS:
        if suits.count(suit) + len(wilds) >= HAND_SIZE:
            suited = [card for card in naturals if card.suit == suit]
            found.append(_Candidate(suited_value([card.rank for card in suited], len(wilds)), suited, wilds))
    return found


def _fewest_wilds(
    candidates: Sequence[_Candidate], value: int, ranks: Sequence[int]
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    ways = (_cards_for(ranks, candidate) for candidate in candidates if candidate.value == value)
    return min(ways, key=lambda way: len(way[1]))


def _cards_for(ranks: Iterable[int], candidate: _Candidate) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """A card for each rank, natural where there is one; and which of them are wild."""
    cards: list[Card] = []
    spare_wilds = iter(candidate.wilds)
    for rank in ranks:
        naturals = (card for card in candidate.naturals if card.rank == rank and card not in cards)
        cards.append(next(naturals, None) or next(spare_wilds))
    return tuple(cards), tuple(card for card in cards if card in candidate.wilds)
