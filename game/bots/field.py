"""The opponents as the search sees them. Money is in bets, counted from the start of the hand.

They answer together, as *the field*: either none of them wagers, or the likeliest one does, and
then the rest have a turn in the same way. Heads-up that loses nothing.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Self

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple, replace
from numpy.typing import NDArray

from game.bots.bot import rivals
from game.bots.buckets import BUCKETS, Floats, Ints
from game.bots.habits import (
    CROWDS,
    PRICE_STEPS,
    STRANGER,
    Habit,
    call_habits,
    fair_folds,
    phase,
    setting,
    wager_habit,
)
from game.bots.reads import PlayerRead
from game.bots.turns import Lead
from game.home import View

Asked = NDArray[np.bool_] | bool  # which opponents get a turn

NOBODY, SELF = -1, -2  # as leaders; the opponents count from 0

_TINY = np.float32(1e-9)
_ROUNDING = 1e-4
_NEVER, _ALWAYS = -2, -1  # the rows of habits for an opponent who is not asked
_HABIT_ROWS = STRANGER[0].size // BUCKETS
_SLACK = np.float32(1.15)  # a player folds more in some branches than on average
_ONES = np.ones(BUCKETS, np.float32)
_NEVER_AND_ALWAYS = np.array([0 * _ONES, _ONES])
# Played as one, n rounds count as n ** _CHANCES_POWER chances to bet, and a bet as n ** _WAGERS_POWER bets.
_CHANCES_POWER, _WAGERS_POWER = 0.35, 0.8


class Branches(Struct, frozen=True):
    """A batch of ways that the betting can go. Every array is by [opponent or 1, board, branch]."""

    ranges: Floats  # and by bucket; what is missing from a range is the chance of having folded
    playing: Floats  # the total of each range
    forfeits: Floats  # what the opponent left in the pot on folding, times that chance
    paid: Floats  # what the opponent has put in if still playing
    level: Floats  # what staying in costs
    leader: Ints  # who made the last wager

    @classmethod
    def joined(cls, batches: Sequence[Self]) -> Self:
        return cls(*(np.concatenate(arrays, axis=2) for arrays in zip(*map(astuple, batches), strict=True)))

    def moved(self, moves: Floats) -> Self:
        """These branches once more cards are turned. `moves` is by [opponent, board, bucket, next bucket]."""
        ranges = self.ranges @ moves
        ranges *= (self.playing / (total(ranges) + np.float32(1e-30)))[..., None]
        boards = moves.shape[1] // self.ranges.shape[1]  # this round's branches are on every board at once
        return type(self)(ranges, *(array.repeat(boards, axis=1) for array in astuple(self)[1:]))


class Pots:
    """The chips of the hand so far, and what a showdown would pay."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        starting = (np.array(view.starting_stacks) / view.rules.bet).astype(np.float32)
        put_in = (np.subtract(view.starting_stacks, view.stacks) / view.rules.bet).astype(np.float32)
        self.others = rivals(view)
        self.own, self.own_limit = put_in[view.seat], starting[view.seat]
        self.limits = np.minimum(starting[self.others], self.own_limit)[:, None, None]
        self._paid = np.minimum(put_in[self.others], self.own_limit)[:, None, None]
        self._dead = np.minimum(np.delete(put_in, view.live), self.own_limit)
        self._all_dead = self._dead.sum()
        self.field_opens = 2 * view.live.index(view.seat) >= len(self.others)

    def branch_so_far(self, ranges: Floats, leader: int) -> Branches:
        """`ranges` is by [opponent, bucket]."""
        paid, level = self._paid, np.maximum(self.own, self._paid.max(keepdims=True))
        return Branches(
            ranges[:, None, None],
            np.ones_like(paid),
            np.zeros_like(paid),
            paid,
            level,
            np.full((1, 1, 1), leader),
        )

    def pot(self, branches: Branches) -> Floats:
        """With this seat's call in it."""
        theirs = (branches.playing * branches.paid + branches.forfeits).sum(axis=0)
        return np.asarray(theirs + branches.level + self._all_dead)

    def showdown(self, branches: Branches, beats: Floats) -> Floats:
        """The result by [board, branch]. It goes pot by pot, since a short stack contests only some."""
        beaten = np.moveaxis(branches.ranges @ beats, -1, 0).copy()  # [half, opponent, board, branch]
        no_threat = beaten + np.maximum(1 - branches.playing, _TINY)
        level, limits = branches.level[0], self.limits.ravel()
        result: Floats = -level
        for low, high in pairwise([0, *sorted({*limits[limits < level.max()]}), self.own_limit]):
            rivals = limits > low if low else slice(None)
            stake = level.clip(low, high) - low
            theirs = stake * beaten[:, rivals] + (0 if low else branches.forfeits)
            pot = (
                stake + (self._dead.clip(low, high) - low).sum() + (theirs / no_threat[:, rivals]).sum(axis=1)
            )
            result = result + (no_threat[:, rivals].prod(axis=1) * pot).sum(axis=0) / len(beaten)
        return result


class Opposition:
    """How the opponents act in `span` rounds from `index` on, which are played as one."""

    def __init__(
        self, pots: Pots, reads: Sequence[PlayerRead], branches: Branches, index: int, span: int, rounds: int
    ) -> None:
        self._pots, self._opening_pot = pots, pots.pot(branches)
        self.stretch = span**_WAGERS_POWER  # the wagers that each one stands for
        self._seats = np.arange(len(reads))[:, None, None]
        self._overfolding = _SLACK * np.array([read.overfolding[:, phase(index, rounds)] for read in reads])
        habits = np.array([read.habits for read in reads])
        if span > 1:
            habits[:, Habit.BET] = 1 - (1 - habits[:, Habit.BET]) ** span**_CHANCES_POWER
        self._habits = np.concatenate([habits.reshape(-1, BUCKETS), _NEVER_AND_ALWAYS])
        self._crowd = branches.playing.sum(axis=0) - branches.playing + 1  # of each opponent's opponents
        crowd = np.minimum(self._crowd - 0.5, CROWDS - 1).astype(int)
        lead = np.where(branches.leader == self._seats, Lead.OWN, (branches.leader != NOBODY) * Lead.OTHER)
        self._rows = self._seats * len(Habit) * _HABIT_ROWS + (setting(index, rounds) + lead) * CROWDS + crowd

    def answer(
        self, branches: Branches, wagers: int, asked: Asked, raised_to: Callable[[Branches, Ints], Floats]
    ) -> tuple[Floats, Branches, Branches]:
        """The chance that nobody wagers, the branches if so, and those just after somebody does."""
        wagering = branches.ranges * self._chances(
            wager_habit(wagers), (branches.level < self._pots.limits) & asked
        )
        chances = total(wagering)
        holds_back = np.maximum(1 - chances, _TINY)
        quiet = replace(
            branches,
            ranges=(branches.ranges - wagering) / holds_back[..., None],
            playing=(branches.playing - chances) / holds_back,
            forfeits=branches.forfeits / holds_back,
        )
        if wagers:
            quiet = self.call_or_fold(quiet, wagers, asked)
        wagering /= (chances + _TINY)[..., None]
        if len(self._seats) == 1:
            leader = np.zeros_like(branches.leader)
            level = raised_to(branches, leader)
            return (
                holds_back[0],
                quiet,
                Branches(wagering, np.ones_like(level), 0 * level, level, level, leader),
            )
        leader = chances.argmax(axis=0)[None]
        leads, level = self._seats == leader, raised_to(branches, leader)
        raised = Branches(
            np.where(leads[..., None], wagering, branches.ranges),
            np.maximum(branches.playing, leads),
            branches.forfeits * ~leads,
            np.where(leads, level, branches.paid),
            level,
            leader,
        )
        return holds_back.prod(axis=0), quiet, raised

    def call_or_fold(self, branches: Branches, wagers: int, asked: Asked) -> Branches:
        target = np.minimum(branches.level, self._pots.limits)
        owed = target - branches.paid
        pot = self._pots.pot(branches) - (branches.level - target) + owed
        # The price is that of one of the wagers that this one stands for.
        price = np.maximum(owed, 0) / (pot + (self.stretch - 1) * self._opening_pot)
        habit = np.array(call_habits(wagers)).take(PRICE_STEPS.searchsorted(price))
        rows = np.where((owed > _ROUNDING) & asked, self._rows + habit * _HABIT_ROWS, _ALWAYS)
        folding = branches.ranges - branches.ranges * self._habits.take(rows, axis=0)
        # Nobody is counted on to fold more than the pot odds allow, until they have shown that they do.
        most = branches.playing * fair_folds(price, self._crowd) * self._overfolding[self._seats, habit]
        expected = total(folding)
        folds = np.minimum(expected, most)
        ranges = branches.ranges - folding * (folds / (expected + _TINY))[..., None]
        forfeits = branches.forfeits + folds * branches.paid
        return Branches(ranges, branches.playing - folds, forfeits, target, branches.level, branches.leader)

    def _chances(self, habit: int, asked: NDArray[np.bool_]) -> Floats:
        return self._habits.take(np.where(asked, self._rows + habit * _HABIT_ROWS, _NEVER), axis=0)


def total(ranges: Floats) -> Floats:
    """The sum over buckets, which is quickest as a product."""
    return (ranges.reshape(-1, BUCKETS) @ _ONES).reshape(ranges.shape[:-1])
