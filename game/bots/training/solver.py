"""Discounted counterfactual regret minimization (CFR) for heads-up play.

A player knows its bucket, this round's betting, the bets matched so far and who led the last round. Arrays
of reach and value are laid out [bets matched, lead, pair of hands], so one pass covers all the betting.
Values are the first seat's, in bets, and here the lead is 0 for nobody, or a seat plus 1.
"""

from collections.abc import Callable, Iterable

import numpy as np

from game.bots.blueprint import CAP, Floats
from game.bots.training.deals import Matchups
from game.bots.turns import FOLD, PASS, WAGER, Lead
from game.home import Rules

_SEATS = 2
_CHOICES = 3
# Opponents are assumed to slip this often, so that play stays sensible after moves that they should not make.
_SLIP = 0.002
_SECOND_SEAT_LEADS = [Lead.NOBODY, Lead.OTHER, Lead.OWN]


def solve(rules: Rules, buckets: int, batches: Iterable[Matchups], against: Floats | None = None) -> Floats:
    """A balanced policy, or the counter-strategy to a given one. Each batch is one pass for one seat."""
    solver = _Solver(rules, buckets, None if against is None else _swap_leads(against))
    for number, matchups in enumerate(batches):
        solver.run(matchups, number % _SEATS, number // _SEATS + 1)
    return _swap_leads(solver.average())


def _swap_leads(policy: Floats) -> Floats:
    """Between leads by seat, as the solver has them, and as the player to act sees them."""
    swapped = policy.copy()
    swapped[..., 1, :, :] = policy[:, :, _SECOND_SEAT_LEADS][..., 1, :, :]
    return swapped


class _Solver:
    def __init__(self, rules: Rules, buckets: int, fixed: Floats | None) -> None:
        self._rounds = len(rules.rounds)
        self._ante = rules.ante / rules.bet
        self._fixed = fixed
        shape = (self._rounds, CAP * (self._rounds - 1) + 1, len(Lead), CAP + 1, _SEATS, buckets, _CHOICES)
        self._regrets = np.zeros(shape, np.float32)
        self._totals = np.zeros(shape)
        self._legal = np.ones((CAP + 1, 1, 1, _CHOICES), np.float32)
        self._legal[0, ..., FOLD] = self._legal[CAP, ..., WAGER] = 0

    def run(self, matchups: Matchups, learner: int, iteration: int) -> None:
        self._matchups, self._learner, self._iteration = matchups, learner, iteration
        self._policy = self._normalized(np.maximum(self._regrets, 0))
        if self._fixed is not None:
            self._totals[..., learner, :, :] += iteration**2 * self._policy[..., learner, :, :]
            self._policy[..., 1 - learner, :, :] = self._fixed[..., 1 - learner, :, :]
        reach = np.zeros((1, len(Lead), len(matchups.weights)), np.float32)
        reach[0, Lead.NOBODY] = matchups.weights
        self._play_round(0, reach)
        regrets = self._regrets[..., learner, :, :]
        regrets *= np.where(
            regrets > 0, np.float32(1 - 1 / (iteration**1.5 + 1)), np.float32(1 - 1 / (iteration + 1))
        )

    def average(self) -> Floats:
        """States that cannot occur in the trained game copy the nearest that can."""
        policy = self._normalized(self._totals)
        matched = np.arange(policy.shape[1])
        for index, by_state in enumerate(policy):
            quiet = by_state[matched.clip(0, CAP * max(0, index - 1)), :1]
            led = by_state[matched.clip(1, CAP * index), 1:] if index else quiet.repeat(2, axis=1)
            policy[index] = np.concatenate([quiet, led], axis=1)
        return policy

    def _normalized(self, weights: Floats) -> Floats:
        weights = np.where(weights.any(axis=-1, keepdims=True), weights, 1) * self._legal
        return np.asarray(weights / weights.sum(axis=-1, keepdims=True), np.float32)

    def _play_round(self, index: int, reach: Floats) -> Floats:
        states, matchups = len(reach), self._matchups
        onward = np.zeros((states + CAP, *reach.shape[1:]), np.float32)
        staked = (self._ante + np.arange(states + CAP, dtype=np.float32))[:, None, None]
        members = np.eye(self._regrets.shape[-2], dtype=np.float32)[matchups.buckets[index]]

        def finish(reach: Floats, wagers: int, lead: int) -> Callable[[], Floats]:
            onward[wagers : wagers + states, lead] += reach.sum(axis=1)
            return lambda: later[wagers : wagers + states, lead, None]

        def turn(reach: Floats, wagers: int, seat: int) -> Callable[[], Floats]:
            at = (index, slice(states), slice(None), wagers, seat)
            policy = np.moveaxis(self._policy[at], -1, 0).take(matchups.buckets[index, seat], axis=-1)
            if seat == self._learner:
                passing = wagering = reach
            else:
                passing, wagering = reach * (policy[[PASS, WAGER]] + _SLIP)
                if self._fixed is None:
                    self._totals[at] += (
                        self._iteration**2 * (reach @ members[seat])[..., None] * self._policy[at]
                    )
            outcomes: dict[int, Callable[[], Floats]] = {}
            if wagers:
                outcomes[FOLD] = lambda: (2 * seat - 1) * staked[wagers - 1 : wagers - 1 + states]
                outcomes[PASS] = finish(passing, wagers, _SEATS - seat)
            else:
                outcomes[PASS] = finish(passing, 0, 0) if seat else turn(passing, 0, 1)
            if wagers < CAP:
                outcomes[WAGER] = turn(wagering, wagers + 1, 1 - seat)

            def value() -> Floats:
                values = {choice: outcome() for choice, outcome in outcomes.items()}
                mean = sum((policy[choice] * each for choice, each in values.items()), np.zeros_like(reach))
                if seat == self._learner:
                    for choice, each in values.items():
                        self._regrets[(*at, ..., choice)] += (1 - 2 * seat) * (
                            reach * (each - mean) @ members[seat]
                        )
                return mean

            return value

        opening = turn(reach, 0, 0)
        later: Floats
        if index == self._rounds - 1:
            later = np.broadcast_to(staked * matchups.showdown, onward.shape)
        elif matchups.moves is None:
            later = self._play_round(index + 1, onward)
        else:
            moves, flat = matchups.moves[index], onward.reshape(-1, onward.shape[-1])
            later = self._play_round(index + 1, (flat @ moves).reshape(onward.shape))
            later = (later.reshape(flat.shape) @ moves.T).reshape(onward.shape)
        return opening()
