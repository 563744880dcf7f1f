"""What has been learned of each player, from what the whole table saw."""

import math
from functools import cached_property

import numpy as np
from msgspec import Struct

from game.bots.buckets import BUCKETS, PERCENTILES, Floats, Ints, buckets_of
from game.bots.habits import (
    CURVES,
    FIRST_IMPRESSION,
    PHASES,
    STRANGER,
    Habit,
    answers,
    call_habit,
    expected_habits,
    fair_folds,
    likelihoods,
    phase,
)
from game.bots.pool import ROUGH, Ranking, rankings
from game.bots.strength import board_in_round, strength
from game.bots.turns import FOLD, WAGER, Turn, turns
from game.home import View
from game.home.rules import Limit

_REMEMBERED_PLAYERS = 10
_MEMORY = 0.998  # what is left of the evidence after each hand
# No curve is ever ruled out by more than this log-likelihood, so a change of habit soon shows.
_MOST_DOUBT = 12
_BORROWING = 0.7  # how far a spot's prior can lean on the spots like it
# How much each habit says of each other: bets, raises, overbets and calls are four families.
_FAMILY = np.searchsorted([Habit.RAISE, Habit.OVERBET, Habit.CALL_TINY], list(Habit), "right")
_ALIKE = (0.15 * np.equal.outer(_FAMILY, _FAMILY) + 0.85 * np.eye(len(Habit))).astype(np.float32)
_FAIR_FOLDS_ASSUMED = 2  # how many folds it takes to begin to show that someone folds too much
_USUAL_SIZE = 0.75  # pots
_SIZE_MEMORY = 0.9
_WEAKER_HALF = PERCENTILES.searchsorted(50)  # buckets
_USUAL_BLUFFS = 0.1


class Frequency(Struct):
    """A player did something `times` in `chances`, where a typical one would have `usual` times."""

    times: int = 0
    chances: int = 0
    usual: float = 0

    def add(self, happened: bool, usual: float) -> None:
        self.times += happened
        self.chances += 1
        self.usual += usual


class PlayerRead:
    def __init__(self) -> None:
        self.hands = 0
        self.counts = {habit: Frequency() for habit in Habit}
        self.bluffs = Frequency()  # among the bets and raises of hands shown down, those from the weaker half
        self.size = _USUAL_SIZE  # of its bets and raises lately, in pots
        self._evidence = np.zeros_like(FIRST_IMPRESSION)  # log-likelihoods, by [*spot, curve]
        self._folds, self._fair_folds = np.zeros((2, len(Habit), PHASES), np.float32)

    @property
    def overfolding(self) -> Floats:
        """Its folds as a multiple of what the pot odds allow, by [habit, phase]."""
        return np.asarray((self._folds + _FAIR_FOLDS_ASSUMED) / (self._fair_folds + _FAIR_FOLDS_ASSUMED))

    @cached_property
    def habits(self) -> Floats:
        """By [*spot, bucket]."""
        if not self.hands:
            return STRANGER
        likelihood = np.exp(self._evidence)
        alone = _normalized(FIRST_IMPRESSION * likelihood)
        # Spots count by how much has been learned in them.
        learned = np.abs(alone - FIRST_IMPRESSION).sum(axis=-1, keepdims=True) ** 2
        borrowed = (_ALIKE @ (learned * alone).sum(axis=(1, 2)))[:, None, None] + FIRST_IMPRESSION
        prior = FIRST_IMPRESSION + _BORROWING * (_normalized(borrowed) - FIRST_IMPRESSION)
        return expected_habits(_normalized(prior * likelihood))

    def learn(self, view: View, own_turns: list[Turn], buckets: Ints) -> None:
        """`buckets` are by [round, hole], for the holes that this player may have held in the hand `view`."""
        rounds, habits = len(view.rules.rounds), self.habits
        weights = likelihoods(own_turns, habits, buckets, rounds)
        for memory in (self._evidence, self._folds, self._fair_folds):
            memory *= _MEMORY
        for turn in own_turns:
            held = np.bincount(buckets[turn.round], weights, BUCKETS)
            for spot, went_ahead in answers(turn, rounds):
                # The range without this answer, which must not be evidence for itself.
                before = _normalized(held / (habits[spot] if went_ahead else 1 - habits[spot]))
                chance = CURVES[spot] @ before.astype(np.float32)
                evidence = self._evidence[spot] + np.log(chance if went_ahead else 1 - chance)
                self._evidence[spot] = np.maximum(evidence - evidence.max(), -_MOST_DOUBT)
                self.counts[Habit(spot[0])].add(went_ahead, float(STRANGER[spot] @ before))
            if turn.price:
                where = call_habit(turn), phase(turn.round, rounds)
                self._folds[where] += turn.choice == FOLD
                self._fair_folds[where] += fair_folds(turn.price, turn.opponents)
            if turn.choice == WAGER:
                self._note_wager(view, turn, buckets[turn.round])
        self.hands += 1
        del self.habits

    def _note_wager(self, view: View, turn: Turn, buckets: Ints) -> None:
        if view.rules.limit != Limit.FIXED and turn.size > 0:
            self.size *= math.pow(turn.size / self.size, 1 - _SIZE_MEMORY)
        if turn.seat in view.shown:
            self.bluffs.add(bool(buckets[0] < _WEAKER_HALF), _USUAL_BLUFFS)


class Reads:
    """A read for each of the players seen most lately, by their ids."""

    def __init__(self) -> None:
        self._reads: dict[str, PlayerRead] = {}  # the most lately seen last

    def of(self, player: str) -> PlayerRead:
        return self._reads.get(player) or PlayerRead()

    def learn(self, view: View) -> None:
        """From a finished hand. The view's own seat is left out, so give the onlooker's to learn of all."""
        played = [turn for turn in turns(view) if turn.seat != view.seat]
        ranked = rankings(view, played[-1].round + 1, ROUGH) if played else []
        for seat in sorted({turn.seat for turn in played}):
            own_turns = [turn for turn in played if turn.seat == seat]
            read = self._reads.pop(view.players[seat], None) or PlayerRead()
            read.learn(view, own_turns, _buckets_held(view, seat, ranked[: own_turns[-1].round + 1]))
            self._reads[view.players[seat]] = read
        self._reads = dict(list(self._reads.items())[-_REMEMBERED_PLAYERS:])


def _buckets_held(view: View, seat: int, ranked: list[Ranking]) -> Ints:
    """By [round, hole]: those of the hole that the seat showed, or else of every hole in the pool."""
    if seat not in view.shown:
        return np.array([each.buckets[ranked[-1].numbers] for each in ranked])
    strengths = [
        strength(view.rules, view.shown[seat], board_in_round(view, at)) for at in range(len(ranked))
    ]
    return buckets_of(np.array([[each.percentile(at)] for each, at in zip(ranked, strengths, strict=True)]))


def _normalized(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
