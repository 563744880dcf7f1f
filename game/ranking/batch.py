"""Many hands at once.

Arrays here are laid out [card, hand] or [line, hand], in narrow types, so that each step is one pass
over adjacent memory. A wild card has a rank of its own and every suit.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.cards import DECK, RANKS, SUITS
from game.cross import PLACES
from game.ranking import tables
from game.ranking.tables import LINE_SIZE, WILD_RANK, Ints
from game.ranking.values import CATEGORY_SHIFT, HAND_SIZE, MAX_CARDS
from game.ranking.variants import Use, Wild

_SUITS = [1 << suit for suit in range(len(SUITS))]
_ALL_SUITS = np.uint8((1 << len(SUITS)) - 1)
_NATURAL_RANKS = np.uint16((1 << len(RANKS)) - 1)
# Enough hands to spread the cost of each NumPy call, and few enough to stay in the processor's cache.
_CHUNK = 1 << 15


def best_values(holes: ArrayLike, crosses: ArrayLike, use: Use, wild: Wild) -> NDArray[np.int32]:
    """The value of each best hand, from (N, 4 or 5) holes and (N, 5) crosses of card numbers.

    Either may be a single row. A hand that repeats a card gets a meaningless value.
    """
    holes, crosses = _rows(holes, (4, 5)), _rows(crosses, (len(PLACES),))
    size = holes.shape[1]

    def rank(cards: Ints, _: slice) -> Ints:
        ranks, suits = _split(cards)
        if wild != Wild.NONE:
            where = ranks == ranks[-1]
            if wild != Wild.MIDDLE_RANK:
                where[0 if wild == Wild.MIDDLE else size : -1] = False
            _make_wild(ranks, suits, where)
        return _best(ranks, suits, size, use)

    return _in_chunks([holes, crosses], rank)


def hand_values(cards: ArrayLike, wilds: ArrayLike | None = None) -> NDArray[np.int32]:
    """The value of the best five of each row of 5 to 8 card numbers. `wilds` is true where a card is wild."""
    rows = _rows(cards, range(HAND_SIZE, MAX_CARDS + 1))

    def rank(chunk: Ints, part: slice) -> Ints:
        ranks, suits = _split(chunk)
        if wilds is not None:
            _make_wild(ranks, suits, np.broadcast_to(np.asarray(wilds, bool), rows.shape)[part].T)
        # The last three cards stand in for a cross that has one line.
        return _best(ranks, suits, len(chunk) - LINE_SIZE, Use.ANY)

    return _in_chunks([rows], rank)


def categories(values: ArrayLike) -> NDArray[np.int32]:
    """The `Category` number of each value."""
    return np.asarray(values, np.int32) >> CATEGORY_SHIFT


def _rows(cards: ArrayLike, sizes: Sequence[int]) -> NDArray[Any]:
    rows = np.array(cards, copy=None, ndmin=2)
    if rows.ndim != 2 or rows.shape[1] not in sizes:
        wanted = " or ".join(map(str, sizes))
        raise ValueError(f"Expected rows of {wanted} cards, not an array of shape {rows.shape}.")
    return rows


def _in_chunks(blocks: Sequence[NDArray[Any]], rank: Callable[[Ints, slice], Ints]) -> NDArray[np.int32]:
    """Put the blocks side by side, and rank their rows a chunk at a time."""
    count, *others = {len(block) for block in blocks} - {1} or {1}
    if others:
        raise ValueError("Give as many holes as crosses, or a single one of either.")
    values = np.empty(count, np.int32)
    chunks = -(-count // _CHUNK)
    for chunk in range(chunks):
        part = slice(count * chunk // chunks, count * (chunk + 1) // chunks)
        cards = np.empty((sum(block.shape[1] for block in blocks), part.stop - part.start), np.uint8)
        first = 0
        for block in blocks:
            cards[first : first + block.shape[1]] = (block if len(block) == 1 else block[part]).T
            first += block.shape[1]
        if cards.max() >= len(DECK):
            raise ValueError(f"Cards are numbered from 0 to {len(DECK) - 1}.")
        values[part] = rank(cards, part)
    return values


def _split(cards: Ints) -> tuple[Ints, Ints]:
    """Each card's rank, and its suit as one of four bits."""
    suits = cards & 3
    # This makes 1 << suits, which NumPy is slower to work out on bytes.
    third_or_fourth = suits >> 1
    suits += 1
    suits += (suits >> 2) * 3
    suits += third_or_fourth
    return cards >> 2, suits


def _make_wild(ranks: Ints, suits: Ints, where: NDArray[np.bool_]) -> None:
    np.maximum(ranks, where * np.uint8(WILD_RANK), out=ranks)
    suits |= where * _ALL_SUITS


def _lines(shared: Ints) -> tuple[Ints, Ints, Ints]:
    """One end of each line, the other end, and the middle. In a cross a line's ends are two apart."""
    count = len(shared) // 2
    return shared[:count], shared[count:-1], shared[-1]


def _best(ranks: Ints, suits: Ints, hole_size: int, use: Use) -> Ints:
    table = tables.unsuited(use, hole_size)
    row_starts = tables.group_of(ranks[:hole_size]) * np.int32(table.shape[1])
    strengths = table.take(row_starts + tables.group_of(_lines(ranks[hole_size:])))
    if use == Use.TWO:
        _add_flushes_of_two(strengths, ranks, suits, hole_size)
    else:
        _add_flushes_of_any(strengths, ranks, suits, hole_size)
    best: Ints = tables.values().take(np.maximum(strengths[0], strengths[-1]))
    return best


def _add_flushes_of_two(strengths: Ints, ranks: Ints, suits: Ints, hole_size: int) -> None:
    """Few lines are of one suit that two hole cards share, so pairs are tried only for those."""
    first, second = _pairs(hole_size)
    pair_suits = suits.take(first, axis=0) & suits.take(second, axis=0)
    one_end, other_end, middle = _lines(suits[hole_size:])
    line_suits = one_end & other_end & middle
    (found,) = (line_suits & np.bitwise_or.reduce(pair_suits) != 0).ravel().nonzero()
    lines, hands = found // ranks.shape[1], found % ranks.shape[1]
    bits = np.uint16(1) << ranks.take(hands, axis=1) & _NATURAL_RANKS
    one_end, other_end, middle = _lines(bits[hole_size:])
    line_bits = np.where(lines, *(one_end | other_end)[::-1]) | middle
    flushes = tables.suited_five().take(bits.take(first, axis=0) | bits.take(second, axis=0) | line_bits)
    flushes *= pair_suits.take(hands, axis=1) & line_suits.take(found) != 0
    strengths.put(found, np.maximum(strengths.take(found), np.maximum.reduce(flushes)))


def _add_flushes_of_any(strengths: Ints, ranks: Ints, suits: Ints, hole_size: int) -> None:
    """Summed, a suit's rank bits are its mask with the count of wild cards above it: an index to the table.

    Eight wild cards overflow the sum, but they are five aces whatever their suits.
    """
    bits = np.uint16(1) << ranks
    for suit in _SUITS:
        in_suit = bits * (suits & suit != 0)
        one_end, other_end, middle = _lines(in_suit[hole_size:])
        in_both_lines = np.add.reduce(in_suit[:hole_size], dtype=np.uint16) + middle
        np.maximum(strengths, tables.suited().take(one_end + other_end + in_both_lines), out=strengths)


@cache
def _pairs(size: int) -> tuple[Ints, Ints]:
    first, second = zip(*combinations(range(size), 2), strict=True)
    return np.array(first), np.array(second)
