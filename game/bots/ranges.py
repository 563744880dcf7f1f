"""Narrowing: a player's *range* is the chance of each bucket, given what they have done in this hand."""

from collections.abc import Iterable

import numpy as np

from game.bots.blueprint import BUCKET_SHARES, BUCKETS, Floats, blueprint_for
from game.bots.habits import answers
from game.bots.turns import Turn
from game.home import View


def likelihoods(view: View, own_turns: Iterable[Turn], habits: Floats) -> Floats:
    """The chance that a player with these habits acts as this one did, by [round, bucket]."""
    chances = np.ones((len(view.history), BUCKETS), np.float32)
    for turn in own_turns:
        for spot, went_ahead in answers(turn, len(view.rules.rounds)):
            chances[turn.round] *= habits[spot] if went_ahead else 1 - habits[spot]
    return chances


def narrowed(view: View, chances: Floats) -> tuple[Floats, float]:
    """The range at the end of each round, and the log of the chance of the actions that led there."""
    moves = blueprint_for(view.rules).moves
    ranges = np.empty(chances.shape)
    totals = np.empty(len(chances))
    for index, chance in enumerate(chances):
        weights = (ranges[index - 1] @ moves[index - 1] if index else BUCKET_SHARES) * chance + 1e-30
        totals[index] = weights.sum()
        ranges[index] = weights / totals[index]
    return ranges, float(np.log(totals).sum())


def in_hindsight(view: View, chances: Floats) -> Floats:
    """The range in each round, given the later rounds too. Rows are weights, and do not sum to one."""
    moves = blueprint_for(view.rules).moves
    ranges, _ = narrowed(view, chances)
    later = np.ones(BUCKETS)
    for index in reversed(range(len(chances) - 1)):
        later = moves[index] @ (later * chances[index + 1]) + 1e-30
        later /= later.max()
        ranges[index] *= later
    return ranges
