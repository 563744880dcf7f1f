"""What has been learned of each player, from what the whole table saw."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from msgspec import Struct

from game.bots.beliefs import beliefs, normalized
from game.bots.buckets import BUCKETS, PERCENTILES, Floats, Ints, buckets_of
from game.bots.habits import (
    CURVES,
    FIRST_IMPRESSION,
    PHASES,
    SPOTS,
    STRANGER,
    Habit,
    Spot,
    answers,
    call_habit,
    expected_habits,
    fair_folds,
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
_WELL_KNOWN, _RETHINK = 30, 3  # after the first many hands, habits are worked out only every so many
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
        self._evidence = np.zeros_like(FIRST_IMPRESSION)  # log-likelihoods, by [spot, curve]
        self._folds, self._fair_folds = np.zeros((2, len(Habit), PHASES), np.float32)

    @property
    def overfolding(self) -> Floats:
        """Its folds as a multiple of what the pot odds allow, by [habit, phase]."""
        return np.asarray((self._folds + _FAIR_FOLDS_ASSUMED) / (self._fair_folds + _FAIR_FOLDS_ASSUMED))

    @cached_property
    def habits(self) -> Floats:
        """By [habit, setting, crowd, bucket]."""
        return expected_habits(beliefs(self._evidence)) if self.hands else STRANGER

    def learn(self, view: View, own_turns: list[Turn], buckets: Ints) -> None:
        """`buckets` are by [round, hole], for the holes that this player may have held in the hand `view`."""
        rounds, habits = len(view.rules.rounds), self.habits
        for memory in (self._evidence, self._folds, self._fair_folds):
            memory *= _MEMORY
        if asked := [(turn.round, *answer) for turn in own_turns for answer in answers(turn, rounds)]:
            when, spots, went_ahead = zip(*asked, strict=True)
            self._weigh(habits, spots, went_ahead, buckets[list(when)])
        for turn in own_turns:
            if turn.price:
                where = call_habit(turn), phase(turn.round, rounds)
                self._folds[where] += turn.choice == FOLD
                self._fair_folds[where] += fair_folds(turn.price, turn.opponents)
            if turn.choice == WAGER:
                self._note_wager(view, turn, buckets[turn.round])
        self.hands += 1
        if self.hands < _WELL_KNOWN or self.hands % _RETHINK == 0:
            del self.habits

    def _weigh(
        self, habits: Floats, spots: Sequence[Spot], went_ahead: Sequence[bool], buckets: Ints
    ) -> None:
        """Take in one hand's answers. `buckets` are by [answer, hole]."""
        where, said_no = tuple(np.transpose(spots)), ~np.array(went_ahead)[:, None]
        cells = buckets + BUCKETS * np.arange(len(spots))[:, None]
        fits = abs(said_no - habits[where]).take(cells)
        # The range without each answer, which must not be evidence for itself.
        weights = fits.prod(axis=0, dtype=float) / fits
        totals = np.bincount(cells.ravel(), weights.ravel(), BUCKETS * len(spots))
        held = normalized(np.asarray(totals, float).reshape(-1, BUCKETS))
        numbers = np.ravel_multi_index(where, SPOTS)
        chances = abs(said_no - (CURVES[numbers] @ held[..., None].astype(np.float32))[..., 0])
        np.add.at(self._evidence, numbers, np.log(chances))
        evidence = self._evidence[numbers]
        self._evidence[numbers] = np.maximum(evidence - evidence.max(axis=1, keepdims=True), -_MOST_DOUBT)
        for spot, did, usual in zip(
            spots, went_ahead, np.vecdot(STRANGER[where], held).tolist(), strict=True
        ):
            self.counts[Habit(spot[0])].add(did, usual)

    def _note_wager(self, view: View, turn: Turn, buckets: Ints) -> None:
        if view.rules.limit != Limit.FIXED and turn.size > 0:
            self.size *= math.pow(turn.size / self.size, 1 - _SIZE_MEMORY)
        if turn.seat in view.shown:
            self.bluffs.add(bool(buckets[0] < _WEAKER_HALF), _USUAL_BLUFFS)


_NEWCOMER = PlayerRead()


class Reads:
    """A read for each of the players seen most lately, by their ids."""

    def __init__(self) -> None:
        self._reads: dict[str, PlayerRead] = {}  # the most lately seen last

    def of(self, player: str) -> PlayerRead:
        return self._reads.get(player) or _NEWCOMER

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
