"""Many hands at once, from card numbers. A hand that repeats a card gets a meaningless value."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.cards import DECK
from game.cross import PLACES, Line
from game.ranking import groups, long_lines, threes
from game.ranking.arrays import Faces, Ints
from game.ranking.values import CATEGORY_SHIFT, HAND_SIZE, MAX_CARDS, WORST_QUALIFYING_LOW
from game.ranking.variants import Use, Variant, Wild

_HOLE_SIZES = range(2, 6)
_CROSS_LINES = tuple(tuple(map(PLACES.index, line.places)) for line in Line)
# Enough work to spread the cost of each NumPy call, and little enough to stay in the processor's cache.
_LINES_AT_ONCE = 1 << 17

# By [side, ...]: the high if it is played, then the low, or 0 where none qualifies.
Values = NDArray[np.int32]


def row_values(variant: Variant, holes: ArrayLike, boards: ArrayLike) -> Values:
    """Each hole on the board in the same row. Either may be a single row."""
    holes, boards = _rows(holes, _HOLE_SIZES), np.array(boards, copy=None, ndmin=2)
    count, *others = {len(holes), len(boards)} - {1} or {1}
    if others:
        raise ValueError("Give as many holes as crosses, or a single one of either.")
    values = np.empty((variant.high + variant.low, count), np.int32)
    for part in _chunks(count, variant):
        hole, board = _faces(*(rows if len(rows) == 1 else rows[part] for rows in (holes, boards)))
        _fill(values[:, None, part], hole, board, variant)
    return values


def grid_values(variant: Variant, holes: ArrayLike, boards: ArrayLike) -> Values:
    """Every hole on every board, by [side, board, hole]."""
    holes, boards = _rows(holes, _HOLE_SIZES), np.array(boards, copy=None, ndmin=2)
    values = np.empty((variant.high + variant.low, len(boards), len(holes)), np.int32)
    for part in _chunks(len(boards), variant, len(holes)):
        hole, (ranks, suits) = _faces(holes, boards[part])
        _fill(values[:, part], hole, Faces(ranks.swapaxes(1, 2), suits.swapaxes(1, 2)), variant)
    return values


def best_values(holes: ArrayLike, crosses: ArrayLike, use: Use, wild: Wild) -> NDArray[np.int32]:
    """The value of each best high, from (N, 2 to 5) holes and (N, 5) crosses. Either may be a single row."""
    values: Values = row_values(Variant(_CROSS_LINES, use, wild), holes, _rows(crosses, (len(PLACES),)))[0]
    return values


def hand_values(cards: ArrayLike, wilds: ArrayLike | None = None) -> NDArray[np.int32]:
    """The value of the best five of each row of 5 to 8 card numbers. `wilds` is true where a card is wild."""
    rows = _rows(cards, range(HAND_SIZE, MAX_CARDS + 1))
    wild = np.broadcast_to(np.asarray(False if wilds is None else wilds, bool), rows.shape)
    # The first three cards stand in for a board of one line.
    variant = Variant(((0, 1, 2),), Use.ANY)
    values = np.empty(len(rows), np.int32)
    for part in _chunks(len(rows), variant):
        ranks, suits = _faces(rows[part])[0].wild_where(wild[part].T[:, None].copy())
        _fill(values[None, None, part], Faces(ranks[3:], suits[3:]), Faces(ranks[:3], suits[:3]), variant)
    return values


def categories(values: ArrayLike) -> NDArray[np.int32]:
    """The `Category` number of each high hand's value."""
    return np.asarray(values, np.int32) >> CATEGORY_SHIFT


def _rows(cards: ArrayLike, sizes: Sequence[int]) -> NDArray[Any]:
    rows = np.array(cards, copy=None, ndmin=2)
    if rows.ndim != 2 or rows.shape[1] not in sizes:
        wanted = " or ".join(map(str, sizes))
        raise ValueError(f"Expected rows of {wanted} cards, not an array of shape {rows.shape}.")
    return rows


def _chunks(count: int, variant: Variant, hands_in_a_row: int = 1) -> Iterator[slice]:
    lines = groups.triples_of(variant.lines).shape[1] if _by_threes(variant) else 2 * len(variant.lines)
    chunks = min(count, -(-count * hands_in_a_row * lines // _LINES_AT_ONCE))
    return (slice(count * chunk // chunks, count * (chunk + 1) // chunks) for chunk in range(chunks))


def _by_threes(variant: Variant) -> bool:
    return variant.use == Use.TWO or max(map(len, variant.lines)) == groups.SHARED


def _faces(*blocks: Ints) -> list[Faces]:
    """Each block of rows by [card, 1, row]. They are worked on as one array, since every call takes time."""
    ends = [0, *accumulate(block.size for block in blocks)]
    spans = [
        (slice(*span), (block.shape[1], 1, -1)) for span, block in zip(pairwise(ends), blocks, strict=True)
    ]
    cards = np.empty(ends[-1], np.uint8)
    for (span, shape), block in zip(spans, blocks, strict=True):
        cards[span].reshape(shape)[:, 0] = block.T
    if cards.max() >= len(DECK):
        raise ValueError(f"Cards are numbered from 0 to {len(DECK) - 1}.")
    ranks, suits = Faces.of(cards)
    return [Faces(ranks[span].reshape(shape), suits[span].reshape(shape)) for span, shape in spans]


def _fill(values: Values, hole: Faces, board: Faces, variant: Variant) -> None:
    rank = threes.rank if _by_threes(variant) else long_lines.rank
    rank(*_with_wilds(hole, board, variant), variant, values)
    if variant.qualifier:
        values[-1] *= values[-1] >= WORST_QUALIFYING_LOW


def _with_wilds(hole: Faces, board: Faces, variant: Variant) -> tuple[Faces, Faces]:
    in_hole = [hole.ranks == rank - 2 for rank in variant.wild_ranks]
    on_board = [board.ranks == rank - 2 for rank in variant.wild_ranks]
    if variant.wild != Wild.NONE:
        middle = board.ranks[variant.middle]
        alike = (
            board.ranks == middle if variant.wild == Wild.MIDDLE_RANK else np.zeros_like(board.ranks, bool)
        )
        alike[variant.middle] = True
        on_board.append(alike)
        if variant.wild != Wild.MIDDLE:
            in_hole.append(hole.ranks == middle)
    for where in in_hole:
        hole = hole.wild_where(where)
    for where in on_board:
        board = board.wild_where(where)
    return hole, board
