"""Batches in which a hand is the best five of the hole and a longer line, never tried five by five.

The cards are four masks of ranks, one for each suit, and a count of wild cards. Bit operations turn those
into the masks of the ranks held once, twice, three times and four times.
"""

from functools import cache, reduce
from itertools import combinations_with_replacement

import numpy as np

from game.cards import RANKS
from game.ranking.arrays import (
    MASKS,
    NATURAL_RANKS,
    RANK_BITS,
    WILD_RANK,
    Faces,
    Ints,
    best_of_five,
    flushes,
    look_up,
    suit_masks,
)
from game.ranking.scoring import low_value, unsuited_value
from game.ranking.values import CATEGORY_SHIFT, HAND_SIZE, Category
from game.ranking.variants import Variant

_Layers = tuple[Ints, Ints, Ints, Ints]

_WIDTH = len(RANKS)
_ACE_BIT = np.uint16(RANK_BITS[-1])
# A shape is twice the size of the largest group, plus one for a pair beside it. Each gives its category,
# and the digits of the value that the group's rank fills.
_SHAPES = {
    2: (Category.HIGH_CARD, 0x10000),
    4: (Category.PAIR, 0x11000),
    5: (Category.TWO_PAIR, 0x11000),
    6: (Category.THREE_OF_A_KIND, 0x11100),
    7: (Category.FULL_HOUSE, 0x11100),
    8: (Category.FOUR_OF_A_KIND, 0x11110),
    10: (Category.FIVE_OF_A_KIND, 0x11111),
}
_TWO_PAIR, _FULL_HOUSE = 5, 7


def rank(hole: Faces, board: Faces, variant: Variant, values: Ints) -> None:
    """Fill in the value of the best hand on each side that is played, high first."""
    suits = suit_masks(hole, board, variant.lines)
    own, shared = ((faces.ranks == WILD_RANK).astype(np.uint16) for faces in (hole, board))
    wilds = np.stack([reduce(np.add, (shared[place] for place in line)) for line in variant.lines])
    wilds = wilds + np.add.reduce(own, dtype=np.uint16)
    wilds -= (wilds - HAND_SIZE) * (wilds > HAND_SIZE)
    clubs, diamonds, hearts, spades = (suit & NATURAL_RANKS for suit in suits)
    either, other, both, others = clubs | diamonds, hearts | spades, clubs & diamonds, hearts & spades
    layers = either | other, both | others | either & other, both & other | others & either, both & others
    held = wilds << _WIDTH | layers[0]
    if variant.high:
        runs = look_up(_straights(), held)
        for suit in suits:
            np.maximum(runs, look_up(flushes(), suit), out=runs)
        np.maximum(np.maximum.reduce(runs), _matched(layers, wilds), out=values[0])
    if variant.low:
        np.maximum.reduce(look_up(_unpaired_lows(), held), out=values[-1])
        if not variant.qualifier:
            _add_paired_lows(values[-1], layers, wilds)


def _matched(layers: _Layers, wilds: Ints) -> Ints:
    """The best hand of matching ranks on any line. Wild cards join the largest group."""
    group, size = layers[0], wilds + 1
    for layer in layers[1:]:
        grows = (layer != 0) & (size < HAND_SIZE)
        group = group ^ (group ^ layer) * grows
        size += grows
    all_wild = size > HAND_SIZE
    size -= all_wild
    top = _highest(group | _ACE_BIT * all_wild)
    pairs = (layers[1] & ~top) * (size <= 3)
    shape = size + size + (pairs != 0)
    main = top | _highest(pairs) * (shape == _TWO_PAIR)
    rest = layers[0] & ~main
    rest ^= (rest ^ pairs) * (shape == _FULL_HOUSE)
    # These keys order hands as their values do, so only the best line's is looked up.
    best = np.maximum.reduce((shape.astype(np.int32) << _WIDTH | main) << _WIDTH | rest)
    heads, tails = _matched_parts()
    value: Ints = heads.take(best >> _WIDTH) + tails.take(best >> 2 * _WIDTH << _WIDTH | best & NATURAL_RANKS)
    return value


def _highest(masks: Ints) -> Ints:
    """Only the highest bit of each."""
    smeared = masks | masks >> 1
    for shift in (2, 4, 8):
        smeared |= smeared >> shift
    return smeared ^ smeared >> 1


def _add_paired_lows(best: Ints, layers: _Layers, wilds: Ints) -> None:
    """Where no line has five different ranks, the lowest second copies make up the hand, then third ones."""
    (found,) = (best == 0).ravel().nonzero()
    if not len(found):
        return
    *held, wild = (part.reshape(len(part), -1).take(found, axis=1) for part in (*layers, wilds))
    lowest, keys, values = _paired_lows()
    played = held[0] | lowest[wild, ~held[0] & NATURAL_RANKS]
    key, short = played.astype(np.int64), HAND_SIZE - np.bitwise_count(played)
    for copy, layer in enumerate(held[1:], 1):
        played = lowest[short, layer]
        key |= played.astype(np.int64) << copy * _WIDTH
        short -= np.bitwise_count(played)
    # Only a row that repeats a card can miss.
    best.put(found, np.maximum.reduce(values.take(keys.searchsorted(key), mode="clip")))


@cache
def _straights() -> Ints:
    values = best_of_five(lambda ranks: unsuited_value(ranks, 0))
    straights: Ints = values * (values >> CATEGORY_SHIFT == Category.STRAIGHT)
    return straights


@cache
def _unpaired_lows() -> Ints:
    return best_of_five(lambda ranks: low_value(ranks, 0))


@cache
def _matched_parts() -> tuple[Ints, Ints]:
    """A value in two parts: by [shape, mask of the grouped ranks], and by [shape, mask of the rest]."""
    digits = np.zeros(len(MASKS), np.int32)
    for number, bit in enumerate(RANK_BITS, 2):
        digits = np.where(MASKS & bit, digits >> 4 | number << 16, digits)
    heads, tails = np.zeros((2, max(_SHAPES) + 1, len(MASKS)), np.int32)
    for shape, (category, places) in _SHAPES.items():
        heads[shape] = category << CATEGORY_SHIFT | (digits >> 16) * places
        tails[shape] = digits >> 4 * (shape // 2)
    heads[_TWO_PAIR] |= (digits >> 12 & 15) * 0x110
    tails[_TWO_PAIR] = digits >> 16
    tails[_FULL_HOUSE] = (digits >> 16) * 0x11
    return heads, tails


@cache
def _paired_lows() -> tuple[Ints, Ints, Ints]:
    """The lowest few ranks by [how many, mask]; and the key and value of each low with a pair, in order."""
    lowest = np.zeros((HAND_SIZE + 1, len(MASKS)), np.uint16)
    counts = np.arange(HAND_SIZE + 1)[:, None]
    for bit in (RANK_BITS[-1], *RANK_BITS[:-1]):
        lowest |= ((MASKS & bit) * (np.bitwise_count(lowest) < counts)).astype(np.uint16)
    lows = {}
    for ranks in combinations_with_replacement(range(_WIDTH), HAND_SIZE):
        if 1 < len(set(ranks)) < HAND_SIZE:
            key = sum(1 << ranks[:index].count(rank) * _WIDTH + rank for index, rank in enumerate(ranks))
            lows[key] = low_value([rank + 2 for rank in ranks], 0)
    keys, values = np.array(sorted(lows.items())).T.copy()
    return lowest, keys, values.astype(np.int32)
