"""How one hand fares against its opponents' ranges, on each completion of the board."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.bots.buckets import BUCKETS, Floats, Ints
from game.bots.declaring import plain_declares
from game.bots.pool import card_masks
from game.bots.ranges import Ranges
from game.bots.strength import board_now, strength
from game.home import View, showdown
from game.home.sides import Side

_TINY = np.float32(1e-20)
_LEAST_TILT = 0.1


class Matchups:
    """A half of the pot is won by beating every opponent, and they are taken to hold their cards apart."""

    def __init__(self, view: View, ranges: Ranges, side: Side | None = None) -> None:
        """`side` is what this seat declares. If none is given, it is the best on each board."""
        ranking = self._ranking = ranges.ranking
        (rows,) = (ranking.board_masks & card_masks(view.hole) == 0).nonzero()
        self._rows, self._ranges = rows, ranges
        fits, claims = self._part(ranking.fits).astype(np.float32), self._part(ranking.claims)
        own = showdown.grid_claims(view.rules, np.array([view.hole], np.uint8), ranking.boards[rows])
        comparisons = np.sign(own - claims)
        outcomes = comparisons.astype(np.float32) / 2 + 0.5  # [half, board, hole], if cards speak
        fitting, weights = fits.sum(axis=1), ranges.weights.astype(np.float32)
        self._strengths = np.vecdot(outcomes, fits).sum(axis=0) / (len(own) * fitting)
        totals = weights @ fits.T
        self._weights = weights[:, None] * fits  # [opponent, board, hole]
        self._weights /= totals[..., None]
        # A card is less likely to come if the opponents probably hold it.
        chances = self._tilt(view) * (totals / fitting).astype(float).prod(axis=0)
        self.chances = (chances / chances.sum()).astype(np.float32)  # of each board
        self._outcomes: Floats = (  # [half, opponent or 1, board, hole]
            self._declaring(view, comparisons, side) if view.rules.declare else outcomes[:, None]
        )

    @property
    def beaten(self) -> Floats:
        """The chance of beating each opponent, by [half, opponent, board]."""
        return np.asarray(np.vecdot(self._outcomes, self._weights))

    def share(self, beaten: Floats) -> float:
        """The share of the pot, from chances such as `beaten` gives."""
        return min(1.0, float(beaten.prod(axis=1).mean(axis=0) @ self.chances))

    def in_buckets(self, stages: int) -> tuple[list[Floats], Floats]:
        """For a search of this round and up to two later stages.

        First the chances of moving on, each by [opponent, board, bucket, next bucket]; then the chance of
        beating a hole of each last bucket, by [opponent, board, bucket, half].
        """
        steps = [self._ranges.buckets]
        if stages > 1:
            steps.append(self._part(self._ranking.midway_buckets))
        if stages:
            steps.append(self._part(self._ranking.final_buckets))
        moves, held = [], self._ranges.by_bucket[:, None]
        for before, after in pairwise(steps):
            joint = self._tally(before * BUCKETS + after, BUCKETS**2, self._weights)
            joint = joint.reshape(*joint.shape[:2], BUCKETS, BUCKETS)
            moves.append(joint / (held[..., None] + _TINY))
            held = joint.sum(axis=2)
        outcomes = np.broadcast_to(self._outcomes, (len(self._outcomes), *self._weights.shape))
        won = [self._tally(steps[-1], BUCKETS, map(np.multiply, self._weights, half)) for half in outcomes]
        return moves, np.stack(won, axis=-1) / (held[..., None] + _TINY)

    def midway_strengths(self) -> Floats:
        """How strong this hand looks on each board in the rounds before the last, up to a constant."""
        changes = np.zeros(len(self._ranking.boards))
        changes[self._rows] = self._strengths - self._strengths @ self.chances
        return np.asarray(self._ranking.midway(changes)[self._rows])

    def _part(self, by_board_and_hole: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(by_board_and_hole.take(self._rows, axis=-2).take(self._ranges.columns, axis=-1))

    def _tally(self, bins: Ints, size: int, weights: Iterable[Floats]) -> Floats:
        """The weight in each bin, by [opponent, board, bin]."""
        boards = len(self._rows)
        flat = (bins + size * np.arange(boards)[:, None]).ravel()
        totals = [np.bincount(flat, each.ravel(), boards * size) for each in weights]
        return np.array(totals, np.float32).reshape(-1, boards, size)

    def _tilt(self, view: View) -> Floats | float:
        """A few boards may flatter a hand, so they are weighted to agree with a longer sample."""
        board = board_now(view)
        if board.count(None) < 2:
            return 1.0
        deviations = self._strengths - self._strengths.mean()
        gap = strength(view.rules, view.hole, board) - self._strengths.mean()
        return np.asarray(np.maximum(_LEAST_TILT, 1 + gap * deviations / (deviations.var() + 1e-4)))

    def _declaring(self, view: View, comparisons: Ints, side: Side | None) -> Floats:
        """The outcomes under a declare, from whether this hand is better by [half, board, hole]."""
        seats = self._ranges.seats
        if view.declared and view.seat is not None:
            side = view.declared[view.seat]
            theirs = np.array([[[showdown.DECLARED[view.declared[seat]]]] for seat in seats])
        else:
            theirs = plain_declares(self._part(self._ranking.half_strengths), len(seats))[None]
        table = _duels()[[showdown.DECLARED[each] for each in ([side] if side else Side)]]
        duels = (theirs * 3 + comparisons[0] + 1) * 3 + comparisons[1] + 1
        outcomes = table.take(duels, axis=-1)  # [side, half, opponent, board, hole]
        best = np.vecdot(outcomes, self._weights).prod(axis=2).sum(axis=1).argmax(axis=0)
        return np.asarray(np.moveaxis(outcomes[best, :, :, np.arange(len(best))], 0, 2))


@cache
def _duels() -> Floats:
    """Whether a hand takes at least one half from a lone opponent, and whether it takes both.

    By [its declare, those two, duel]. A duel is their declare, and a worse, equal or better high and low.
    """
    codes = max(showdown.DECLARED.values()) + 1
    own, theirs, high, low = np.indices((codes, codes, 3, 3), np.int32).reshape(4, codes, -1)
    claims = np.array([[each + 1, np.full_like(each, 2)] for each in (high, low)])
    halves = 2 * showdown.shares(claims, declared=[own, theirs])[0]
    return np.stack([halves.clip(0, 1), (halves - 1).clip(0, 1)], axis=1).astype(np.float32)
