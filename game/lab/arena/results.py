"""What the arena counts, and the figures that it makes of the counts."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.home import Action, Hand
from game.home.betting import WAGERS
from game.home.equity import Z_95


class Rotation(NamedTuple):
    order: Sequence[int]  # the player in each seat
    hand: Hand  # finished
    luck: NDArray[np.float64]  # by seat, in cents


class Tally:
    """Counts for one block of deals, by player. Money is in bets."""

    def __init__(self, players: int) -> None:
        self.timings: list[Counter[int]] = [Counter() for _ in range(players)]  # microseconds
        self.counts: list[Counter[str]] = [Counter() for _ in range(players)]
        # Sums over deals of the average over rotations, by [player, as played or luck-adjusted].
        self.won, self.won_squared = np.zeros((2, players, 2))
        self.deals = 0
        self.showdowns = 0
        self.pots = 0.0

    def add_deal(self, rotations: Sequence[Rotation]) -> None:
        cents = np.zeros_like(self.won)
        for order, hand, luck in rotations:
            results = np.subtract(hand.stacks, hand.starting_stacks)
            cents[list(order)] += np.stack([results, results - luck], axis=1)
            self.showdowns += bool(hand.shown)
            self.pots += sum(pot.amount for pot in hand.pots) / hand.rules.bet
            for seat, player in enumerate(order):
                self.counts[player].update(_habits(hand, seat))
        won = cents / hand.rules.bet / len(rotations)
        self.won += won
        self.won_squared += won**2
        self.deals += 1


def _habits(hand: Hand, seat: int) -> list[str]:
    habits: list[str] = []
    for actions in hand.history:
        own = [action for actor, action in actions if actor == seat]
        habits += own
        if own[:2] == [Action.CHECK, Action.RAISE]:
            habits.append("check-raise")
    if {*WAGERS, Action.CALL}.intersection(habits):
        habits.append("played")
    return [*habits, "shown"] if seat in hand.shown else habits


class PlayerResult(Struct, frozen=True):
    name: str
    bets_per_hand: float
    ci95: float | None  # one deal gives no interval
    adjusted_bets_per_hand: float  # with the luck of the turned cards taken out
    adjusted_ci95: float | None
    median_ms: float
    p99_ms: float
    play_rate: float  # hands in which it paid more than the ante
    aggression: float  # bets and raises among its decisions
    fold_rate: float  # folds among its folds, calls and raises
    check_raise_rate: float  # checks that it followed with a raise
    showdown_rate: float


class MatchResult(Struct, frozen=True):
    players: tuple[PlayerResult, ...]
    hands: int
    showdown_rate: float
    average_pot: float  # in bets

    @classmethod
    def from_tallies(cls, names: Sequence[str], tallies: Sequence[Tally]) -> Self:
        hands = sum(tally.deals for tally in tallies) * len(names)
        return cls(
            tuple(_player_result(name, player, tallies, hands) for player, name in enumerate(names)),
            hands,
            sum(tally.showdowns for tally in tallies) / hands,
            sum(tally.pots for tally in tallies) / hands,
        )


def _player_result(name: str, player: int, tallies: Sequence[Tally], hands: int) -> PlayerResult:
    deals = sum(tally.deals for tally in tallies)
    means = np.sum([tally.won[player] for tally in tallies], axis=0) / deals
    variances = np.sum([tally.won_squared[player] for tally in tallies], axis=0) / deals - means**2
    margins = [Z_95 * math.sqrt(max(0, each) / (deals - 1)) if deals > 1 else None for each in variances]
    counts = sum((tally.counts[player] for tally in tallies), Counter[str]())
    timings = sum((tally.timings[player] for tally in tallies), Counter[int]()) or Counter([0])
    median, slowest = np.percentile(
        list(timings), (50, 99), weights=list(timings.values()), method="inverted_cdf"
    ).tolist()

    def rate(among: Sequence[str], *habits: str) -> float:
        return sum(counts[habit] for habit in habits) / max(1, sum(counts[habit] for habit in among))

    return PlayerResult(
        name=name,
        bets_per_hand=float(means[0]),
        ci95=margins[0],
        adjusted_bets_per_hand=float(means[1]),
        adjusted_ci95=margins[1],
        median_ms=median / 1000,
        p99_ms=slowest / 1000,
        play_rate=counts["played"] / hands,
        aggression=rate(tuple(Action), *WAGERS),
        fold_rate=rate((Action.FOLD, Action.CALL, Action.RAISE), Action.FOLD),
        check_raise_rate=rate((Action.CHECK,), "check-raise"),
        showdown_rate=counts["shown"] / hands,
    )
