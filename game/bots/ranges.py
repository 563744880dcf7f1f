"""An opponent's *range* is the chance of each hole in the pool, given what they have done in this hand."""

import numpy as np
from msgspec import Struct

from game.bots.beliefs import normalized
from game.bots.bot import rivals
from game.bots.buckets import BUCKETS, Floats, Ints
from game.bots.declaring import plain_declares
from game.bots.habits import likelihoods
from game.bots.pool import FINE, Detail, Ranking, card_masks, rankings
from game.bots.reads import Reads
from game.bots.turns import turns
from game.home import View, showdown
from game.home.equity import Cards

_SURPRISE = 0.1  # the weight of a hole that would plainly have declared otherwise
_LEAST = 1e-12
# Someone who has bluffed or misjudged a hand tends to go on so. In this share of hands, therefore, the
# actions together count for only this much of what they would apart.
_WAYWARD_HANDS, _WAYWARD_EVIDENCE = 0.05, 1 / 3


class Ranges(Struct, frozen=True):
    seats: list[int]  # the opponents still in
    ranking: Ranking
    columns: Ints  # of the ranking's holes, those that this view's own cards leave possible
    weights: Floats  # [opponent, hole]; each row sums to 1

    @property
    def holes(self) -> Cards:
        return np.asarray(self.ranking.holes[self.columns])

    @property
    def buckets(self) -> Ints:
        return np.asarray(self.ranking.buckets[self.ranking.numbers[self.columns]])

    @property
    def by_bucket(self) -> Floats:
        """The weights by [opponent, bucket]."""
        return np.array([np.bincount(self.buckets, each, BUCKETS) for each in self.weights], np.float32)


def ranges(view: View, reads: Reads | None = None, detail: Detail = FINE) -> Ranges:
    ranked, so_far, seats = rankings(view, len(view.history), detail), turns(view), rivals(view)
    now, reads = ranked[-1], reads or Reads()
    columns = _unblocked(view, now)
    buckets = np.array([each.buckets[now.numbers[columns]] for each in ranked])
    weights = np.empty((len(seats), len(columns)))
    for row, seat in zip(weights, seats, strict=True):
        own_turns = [turn for turn in so_far if turn.seat == seat]
        row[:] = likelihoods(own_turns, reads.of(view.players[seat]).habits, buckets, len(view.rules.rounds))
        if view.declared:
            plain = plain_declares(now.half_strengths[:, 0, columns])
            row *= np.where(plain == showdown.DECLARED[view.declared[seat]], 1, _SURPRISE)
    weights = np.maximum(weights / weights.max(axis=1, keepdims=True), _LEAST)
    wayward = normalized(weights**_WAYWARD_EVIDENCE)
    return Ranges(seats, now, columns, (1 - _WAYWARD_HANDS) * normalized(weights) + _WAYWARD_HANDS * wayward)


def any_hands(view: View, ranking: Ranking) -> Ranges:
    """The ranges as someone sees them who makes nothing of the betting."""
    seats, columns = rivals(view), _unblocked(view, ranking)
    return Ranges(seats, ranking, columns, np.full((len(seats), len(columns)), 1 / len(columns)))


def _unblocked(view: View, ranking: Ranking) -> Ints:
    return np.flatnonzero(ranking.hole_masks & card_masks(view.hole) == 0)
