"""Many hands at once.

Arrays here are laid out [card, hand] or [card, line, hand], in narrow types, so that each step is one
pass over adjacent memory.
"""

from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.cards import DECK, RANKS, SUITS
from game.cross import PLACES, Line, Place
from game.ranking import tables
from game.ranking.tables import WILD_RANK, Ints
from game.ranking.values import CATEGORY_SHIFT, HAND_SIZE, MAX_CARDS
from game.ranking.variants import WILD_IN_HOLE, Use, Wild

_LINES = np.array([[PLACES.index(place) for place in line.places] for line in Line]).T
_LINE_SIZE = len(_LINES)
_MIDDLE = PLACES.index(Place.MIDDLE)
_SUITS = np.arange(len(SUITS), dtype=np.uint8)
_ALL_RANKS = (1 << len(RANKS)) - 1
_WILD_CARD = np.uint8(WILD_RANK << 2)
# Enough hands to spread the cost of each NumPy call, and few enough to stay in the processor's cache.
_CHUNK = 1 << 14


def best_values(holes: ArrayLike, crosses: ArrayLike, use: Use, wild: Wild) -> NDArray[np.int32]:
    """The value of each best hand, from (N, 4 or 5) holes and (N, 5) crosses of card numbers.

    Either may be a single row. A hand that repeats a card gets a meaningless value.
    """
    holes, crosses = _rows(holes, 4, 5), _rows(crosses, len(PLACES), len(PLACES))
    (count,) = np.broadcast_shapes(len(holes), len(crosses))
    values = np.empty(count, np.int32)
    for start in range(0, count, _CHUNK):
        part = slice(start, start + _CHUNK)
        hole, cross = (_columns(rows, part, len(values[part])) for rows in (holes, crosses))
        _mark_wilds(hole, cross, wild)
        values[part] = _best(hole, cross[_LINES], use)
    return values


def hand_values(cards: ArrayLike, wilds: ArrayLike | None = None) -> NDArray[np.int32]:
    """The value of the best five of each row of 5 to 8 card numbers. `wilds` is true where a card is wild."""
    rows = _rows(cards, HAND_SIZE, MAX_CARDS)
    values = np.empty(len(rows), np.int32)
    for start in range(0, len(rows), _CHUNK):
        part = slice(start, start + _CHUNK)
        hands = _columns(rows, part, len(values[part]))
        if wilds is not None:
            _make_wild(hands, np.broadcast_to(np.asarray(wilds, bool), rows.shape)[part].T)
        values[part] = _best(hands[_LINE_SIZE:], hands[:_LINE_SIZE, None], Use.ANY)
    return values


def categories(values: ArrayLike) -> NDArray[np.int32]:
    """The `Category` number of each value."""
    return np.asarray(values, np.int32) >> CATEGORY_SHIFT


def _rows(cards: ArrayLike, fewest: int, most: int) -> NDArray[Any]:
    rows = np.atleast_2d(cards)
    if rows.ndim != 2 or not fewest <= rows.shape[1] <= most:
        raise ValueError(f"Expected rows of {fewest} to {most} cards, not an array of shape {rows.shape}.")
    return rows


def _columns(rows: NDArray[Any], part: slice, count: int) -> Ints:
    columns = np.empty((rows.shape[1], count), np.uint8)
    columns[:] = (rows if len(rows) == 1 else rows[part]).T
    if columns.max() >= len(DECK):
        raise ValueError(f"Cards are numbered from 0 to {len(DECK) - 1}.")
    return columns


def _mark_wilds(hole: Ints, cross: Ints, wild: Wild) -> None:
    if wild == Wild.NONE:
        return
    rank = cross[_MIDDLE] >> 2
    cross[_MIDDLE] = _WILD_CARD
    if wild in WILD_IN_HOLE:
        _make_wild(hole, hole >> 2 == rank)
    if wild == Wild.MIDDLE_RANK:
        _make_wild(cross, cross >> 2 == rank)


def _make_wild(cards: Ints, where: NDArray[np.bool_]) -> None:
    np.maximum(cards, where * _WILD_CARD, out=cards)


def _best(hole: Ints, lines: Ints, use: Use) -> Ints:
    table = tables.unsuited(use, len(hole), _LINE_SIZE)
    row_starts = tables.group_of(hole >> 2) * np.int32(table.shape[1])
    strengths = table.take(row_starts + tables.group_of(lines >> 2))
    if use == Use.TWO:
        _add_flushes_of_two(strengths, hole, lines)
    else:
        _add_flushes_of_any(strengths, hole, lines)
    best: Ints = tables.values().take(strengths.max(axis=0))
    return best


def _add_flushes_of_two(strengths: Ints, hole: Ints, lines: Ints) -> None:
    """Few lines are of one suit that two hole cards share, so pairs are tried only for those."""
    first, second = _pairs(len(hole))
    hole_suits = _suit_bits(hole)
    pair_suits = hole_suits[first] & hole_suits[second]
    line_suits = np.bitwise_and.reduce(_suit_bits(lines))
    found = np.flatnonzero(line_suits & np.bitwise_or.reduce(pair_suits) != 0)
    hands = found % hole.shape[1]
    hole_ranks = _rank_bits(hole.take(hands, axis=1))
    line_ranks = np.bitwise_or.reduce(_rank_bits(lines.reshape(_LINE_SIZE, -1).take(found, axis=1)))
    flushes = tables.suited_five().take(hole_ranks[first] | hole_ranks[second] | line_ranks)
    flushes *= pair_suits.take(hands, axis=1) & line_suits.take(found) != 0
    strengths.put(found, np.maximum(strengths.take(found), flushes.max(axis=0)))


def _add_flushes_of_any(strengths: Ints, hole: Ints, lines: Ints) -> None:
    wilds = _count_wilds(hole) + _count_wilds(lines)
    masks = _suit_masks(hole[:, None]) | _suit_masks(lines)
    table = tables.suited()
    flushes = table.take(masks + wilds * np.int32(table.shape[1]))
    np.maximum(strengths, flushes.max(axis=0), out=strengths)


@cache
def _pairs(size: int) -> Ints:
    return np.array(list(combinations(range(size), 2))).T


def _suit_bits(cards: Ints) -> Ints:
    """One bit for a natural card's suit; all four for a wild card."""
    return np.uint8(1) << (cards & 3) | (cards == _WILD_CARD) * np.uint8(15)


def _rank_bits(cards: Ints) -> Ints:
    """One bit for a natural card's rank; none for a wild card."""
    return np.uint16(1) << (cards >> 2) & _ALL_RANKS


def _suit_masks(cards: Ints) -> Ints:
    """The natural ranks held, by [suit, line, hand]."""
    in_suit = cards & 3 == _SUITS[:, None, None, None]
    masks: Ints = np.bitwise_or.reduce(_rank_bits(cards) * in_suit, axis=1)
    return masks


def _count_wilds(cards: Ints) -> Ints:
    count: Ints = (cards == _WILD_CARD).sum(axis=0, dtype=np.uint8)
    return count
