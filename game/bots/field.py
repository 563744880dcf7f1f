"""The opponents as the search sees them. Money is in bets, counted from the start of the hand.

They answer together, as *the field*: either none of them wagers, or the likeliest one does and the rest call
or fold. Heads-up that loses nothing.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Self

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple, replace
from numpy.typing import NDArray

from game.bots.blueprint import BUCKETS, Floats
from game.bots.habits import CROWDS, PRICE_STEPS, call_habits, wager_habit
from game.home import View

Asked = NDArray[np.bool_] | bool  # which opponents get a turn

_TINY = np.float32(1e-9)
_ROUNDING = 1e-4
_ONES = np.ones(BUCKETS, np.float32)


class Lines(Struct, frozen=True):
    """A batch of lines of play."""

    ranges: Floats  # [line, opponent, bucket]; what is missing from a range is the chance of having folded
    forfeits: Floats  # [line, opponent]: what the opponent left in the pot on folding, times that chance
    paid: Floats  # [line, opponent]: what the opponent has put in if still playing
    level: Floats  # [line, 1]: what staying in costs

    @classmethod
    def joined(cls, batches: Sequence[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*map(astuple, batches), strict=True)))

    def times(self, matrix: Floats) -> Floats:
        return (self.ranges.reshape(-1, BUCKETS) @ matrix).reshape(*self.paid.shape, -1)


class Stakes:
    """The chips of the hand so far, and what a showdown would pay."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        starting = (np.array(view.starting_stacks) / view.rules.bet).astype(np.float32)
        self._put_in = (np.subtract(view.starting_stacks, view.stacks) / view.rules.bet).astype(np.float32)
        self.others = [seat for seat in view.live if seat != view.seat]
        self.own = float(self._put_in[view.seat])
        self.own_limit = starting[view.seat]
        self.pot = float(np.minimum(self._put_in, self.own_limit).sum())  # as much as this seat can win
        self.limits = np.minimum(starting[self.others], self.own_limit)
        self.dead = np.minimum(np.delete(self._put_in, view.live), self.own_limit)
        self.field_opens = 2 * view.live.index(view.seat) >= len(self.others)

    def line_so_far(self, ranges: Floats) -> Lines:
        paid = self._put_in[None, self.others]
        return Lines(ranges[None], np.zeros_like(paid), paid, np.maximum(self.own, paid.max(keepdims=True)))

    def showdown(self, lines: Lines, beats: Floats) -> Floats:
        """The result by [line, own hand]. It goes pot by pot, since a short stack contests only some."""
        beaten = lines.times(beats)
        no_threat = beaten + np.maximum(1 - _total(lines.ranges), _TINY)[..., None]
        level = np.minimum(lines.level, self.own_limit)
        result: Floats = -level
        for low, high in pairwise([0, *sorted({*self.limits[self.limits < level.max()]}), self.own_limit]):
            rivals = self.limits > low if low else slice(None)
            stake = level.clip(low, high) - low
            theirs = stake[..., None] * beaten[:, rivals] + (0 if low else lines.forfeits[..., None])
            pot = (
                stake + (self.dead.clip(low, high) - low).sum() + (theirs / no_threat[:, rivals]).sum(axis=1)
            )
            result = result + no_threat[:, rivals].prod(axis=1) * pot
        return result


class Field:
    """How the opponents act in one round. `habits` are by [opponent, habit, crowd, bucket]."""

    def __init__(self, stakes: Stakes, habits: Floats, lines: Lines) -> None:
        self._limits, self._dead, self._habits = stakes.limits, stakes.dead.sum(), habits
        self._seats = np.arange(len(habits))
        playing = _total(lines.ranges)
        self._crowd = np.minimum(playing.sum(axis=1, keepdims=True) - playing + 0.5, CROWDS - 1).astype(int)

    def answer(
        self, lines: Lines, wagers: int, asked: Asked, size: np.float32
    ) -> tuple[Floats, Lines, Lines]:
        """The chance that nobody wagers, the lines if so, and the lines if somebody does."""
        habits = self._habits[self._seats, wager_habit(wagers), self._crowd]
        wagering = lines.ranges * habits * ((lines.level < self._limits) & asked)[..., None]
        chances = _total(wagering)
        holds_back = np.maximum(1 - chances, _TINY)
        ranges = (lines.ranges - wagering) / holds_back[..., None]
        quiet = replace(lines, ranges=ranges, forfeits=lines.forfeits / holds_back)
        if wagers:
            quiet = self.call_or_fold(quiet, wagers, asked)
        likeliest = self._seats == chances.argmax(axis=1)[:, None]
        ranges = np.where(likeliest[..., None], wagering / (chances + _TINY)[..., None], lines.ranges)
        raised = Lines(ranges, lines.forfeits * ~likeliest, lines.paid, lines.level + size)
        if len(self._seats) > 1:
            raised = self.call_or_fold(raised, wagers + 1, ~likeliest)
        else:
            raised = replace(raised, paid=raised.level)
        return holds_back.prod(axis=1, keepdims=True), quiet, raised

    def call_or_fold(self, lines: Lines, wagers: int, asked: Asked) -> Lines:
        paid, target = np.minimum(lines.paid, self._limits), np.minimum(lines.level, self._limits)
        owed = target - paid
        pot = (_total(lines.ranges) * paid + lines.forfeits).sum(axis=1, keepdims=True) + lines.level
        habit = np.array(call_habits(wagers))[PRICE_STEPS.searchsorted(owed / (pot + self._dead + owed))]
        folds = 1 - self._habits[self._seats, habit, self._crowd]
        folding = lines.ranges * folds * ((owed > _ROUNDING) & asked)[..., None]
        return Lines(lines.ranges - folding, lines.forfeits + _total(folding) * paid, target, lines.level)


def _total(ranges: Floats) -> Floats:
    """The sum over buckets, which is quickest as a product."""
    return (ranges.reshape(-1, BUCKETS) @ _ONES).reshape(ranges.shape[:-1])
