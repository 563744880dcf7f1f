"""Many possible holes on one cross, ranked against each other."""

import numpy as np
from numpy.typing import NDArray

from game.bots.strength import Cross
from game.cards import DECK, known
from game.home import Rules
from game.home.equity import Cards, unseen_cards
from game.ranking import best_values

CLASH = -1  # the value of a hole that shares a card with the cross


def draw(generator: np.random.Generator, cards: Cards, count: int, size: int) -> Cards:
    """`count` rows of `size` different cards. Rows are cut from whole shuffles, to use all cards evenly."""
    rows_in_shuffle = len(cards) // size
    shuffles = generator.permuted(np.tile(cards, (count // rows_in_shuffle + 1, 1)), axis=1)
    return shuffles[:, : rows_in_shuffle * size].reshape(-1, size)[:count]


def completions(generator: np.random.Generator, cross: Cross, unseen: Cards, count: int) -> Cards:
    """Ways to finish a cross: every way if one card is missing, and otherwise a sample."""
    missing = [place for place, card in enumerate(cross) if card is None]
    count = (1, len(unseen), count)[min(len(missing), 2)]
    crosses = np.tile(np.array([card or 0 for card in cross], np.uint8), (count, 1))
    if missing:
        crosses[:, missing] = draw(generator, unseen, count, len(missing))
    return crosses


def values_on(rules: Rules, holes: Cards, crosses: Cards) -> NDArray[np.int32]:
    """The value of each hole on each whole cross, by [cross, hole]."""
    every_hole, every_cross = np.tile(holes.T, len(crosses)), crosses.T.repeat(len(holes), axis=1)
    values = best_values(every_hole.T, every_cross.T, rules.use, rules.wild).reshape(len(crosses), -1)
    values[card_masks(crosses)[:, None] & card_masks(holes) != 0] = CLASH
    return values


def pool_strengths(
    generator: np.random.Generator, rules: Rules, holes: Cards, cross: Cross, samples: int
) -> NDArray[np.float64]:
    """Each hole's strength, with the other holes standing in for all hands."""
    values = values_on(rules, holes, completions(generator, cross, unseen_cards(known(cross)), samples))
    order = values.argsort(axis=1)
    ranked = np.take_along_axis(values, order, axis=1).ravel()
    # Equal values share the middle of their run.
    is_start = np.r_[True, ranked[1:] != ranked[:-1]]
    is_start[:: len(holes)] = True
    starts = is_start.nonzero()[0]
    lengths = np.diff(starts, append=len(ranked))
    places = (starts % len(holes) + lengths / 2).repeat(lengths).reshape(values.shape)
    clashes = (values == CLASH).sum(axis=1, keepdims=True)
    shares = (places - clashes) / (len(holes) - clashes)
    possible = ranked != CLASH
    totals = np.bincount(order.ravel(), shares.ravel() * possible)
    return np.asarray(totals / np.maximum(1, (values != CLASH).sum(axis=0)))


def card_masks(rows: Cards) -> NDArray[np.int64]:
    """Each row of cards as one bit for each card."""
    return np.asarray((1 << np.arange(len(DECK)))[rows].sum(axis=-1))
