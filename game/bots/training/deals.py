"""Samples of real deals, and the two forms in which the solver takes them."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.bots.blueprint import Floats
from game.bots.pool import card_masks, draw, pool_strengths, values_on
from game.bots.strength import Cross, strengths
from game.cards import DECK
from game.cross import OUTER_PLACES, PLACES, Place
from game.home import Rules
from game.home.equity import Cards, unseen_cards

_HOLES = 256
_FINAL_HOLES = 2048  # the last round has one cross to rank on, so it can afford a finer ranking
_COMPLETIONS = 160


class Sample(Struct, frozen=True):
    """Arrays by [cross, hole]."""

    percentiles: Floats  # with the round last
    values: NDArray[np.int32]
    masks: NDArray[np.int64]

    def buckets(self, bounds: Floats) -> NDArray[np.intp]:
        return np.searchsorted(bounds[1:-1], self.percentiles)


class Matchups(Struct, frozen=True):
    """Pairs of hands for one pass of the solver."""

    weights: Floats  # [pair]
    buckets: NDArray[np.intp]  # [round, seat, pair]
    showdown: Floats  # [pair]: 1 if the first seat wins, −1 if it loses
    moves: Floats | None = None  # [round, pair, pair in the next round]; real deals stay as they are


def sample_deals(generator: np.random.Generator, rules: Rules, crosses: int) -> Sample:
    estimates, values, masks = [], [], []
    for cross in draw(generator, unseen_cards(()), crosses, len(PLACES)):
        holes = draw(generator, unseen_cards(cross.tolist()), _FINAL_HOLES, rules.hole_cards)
        *early, whole = _rounds(generator, rules, cross)
        by_round = [pool_strengths(generator, rules, holes[:_HOLES], each, _COMPLETIONS) for each in early]
        estimates.append(np.stack([*by_round, pool_strengths(generator, rules, holes, whole, 1)[:_HOLES]], 1))
        values.append(values_on(rules, holes[:_HOLES], cross[None])[0])
        masks.append(card_masks(holes[:_HOLES]))
    flat = np.concatenate(estimates)
    percentiles = 100 * flat.argsort(axis=0).argsort(axis=0) / len(flat)
    return Sample(percentiles.reshape(crosses, _HOLES, -1), np.array(values), np.array(masks))


def sample_strengths(generator: np.random.Generator, rules: Rules, hands: int) -> Floats:
    """Strengths as a bot measures them at the table, by [hand, round]."""
    rows = []
    for cards in draw(generator, unseen_cards(()), hands, len(PLACES) + rules.hole_cards):
        hole = tuple(DECK[card] for card in cards[len(PLACES) :])
        spots = [(hole, cross) for cross in _rounds(generator, rules, cards[: len(PLACES)])]
        rows.append(strengths(rules, spots, 2000))
    return np.array(rows)


def single_moves(sample: Sample, bounds: Floats) -> Floats:
    """The chance of each next bucket, by [round, bucket, next bucket]."""
    counts = _move_counts(sample, bounds).sum(axis=1)
    return np.asarray(counts / counts.sum(axis=-1, keepdims=True), np.float32)


def bucket_pairs(sample: Sample, bounds: Floats) -> Matchups:
    """Every pair of buckets. The two move together, as two hands on one cross do."""
    size = len(bounds) - 1
    first, second = np.divmod(np.arange(size**2), size)
    joint = []
    for counts in _move_counts(sample, bounds):
        flat = counts.reshape(len(counts), -1)
        both = flat.T @ flat - np.diag(flat.sum(axis=0))
        joint.append(both.reshape((size,) * 4).transpose(0, 2, 1, 3).reshape(size**2, -1) + 1e-9)
    totals = np.sum(joint, axis=-1, keepdims=True)
    return Matchups(
        (totals[0, :, 0] / totals[0].sum()).astype(np.float32),
        np.tile([first, second], (len(joint) + 1, 1, 1)),
        np.sign(first - second).astype(np.float32),
        (joint / totals).astype(np.float32),
    )


def real_pairs(
    generator: np.random.Generator, sample: Sample, bounds: Floats, count: int
) -> Iterator[Matchups]:
    """Batch after batch of real deals, with their real showdowns."""
    buckets = sample.buckets(bounds)
    while True:
        cross = generator.integers(len(buckets), size=2 * count)
        holes = generator.integers(_HOLES, size=(2, 2 * count))
        possible = np.flatnonzero(np.bitwise_and(*sample.masks[cross, holes]) == 0)[:count]
        dealt = cross[possible], holes[:, possible]
        showdown = np.sign(np.subtract(*sample.values[dealt])).astype(np.float32)
        yield Matchups(np.full_like(showdown, 1 / len(showdown)), buckets[dealt].transpose(2, 0, 1), showdown)


def _move_counts(sample: Sample, bounds: Floats) -> Floats:
    """By [round, cross, bucket, next bucket]."""
    buckets, size = sample.buckets(bounds), len(bounds) - 1
    counts = np.zeros((buckets.shape[-1] - 1, len(buckets), size, size))
    for round_index, (before, after) in enumerate(pairwise(buckets.transpose(2, 0, 1))):
        np.add.at(counts[round_index], (np.arange(len(buckets))[:, None], before, after), 1)
    return counts


def _rounds(generator: np.random.Generator, rules: Rules, cross: Cards) -> Iterator[Cross]:
    order = [place for places in rules.rounds for place in places]
    if rules.dealer_picks:
        order = [*(OUTER_PLACES[index] for index in generator.permutation(len(OUTER_PLACES))), Place.MIDDLE]
    count = 0
    for places in rules.rounds:
        count += len(places)
        yield tuple(
            DECK[card] if at in order[:count] else None for at, card in zip(PLACES, cross, strict=True)
        )
