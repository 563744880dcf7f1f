"""What Expert has learned of one player."""

from collections.abc import Sequence

import numpy as np

from game.bots.balanced import balanced_likelihoods, is_balanced_game
from game.bots.blueprint import Floats, blueprint_for
from game.bots.habits import CURVES, FIRST_IMPRESSION, STRANGER, Habit, answers, expected_habits
from game.bots.ranges import in_hindsight, likelihoods, narrowed
from game.bots.strength import cross_in_round, share_against
from game.bots.turns import Turn
from game.home import View

_MEMORY = 0.997  # what is left of the evidence after each hand
# No curve is ever ruled out by more than this log-likelihood, so a change of habit soon shows.
_MOST_DOUBT = 12
_BORROWING = 0.7  # how far a spot's prior can lean on the spots like it
# How much each habit says of each other: bets, raises and calls are three families.
_FAMILY = np.searchsorted([Habit.RAISE, Habit.CALL_TINY], list(Habit), "right")
_ALIKE = (0.15 * np.equal.outer(_FAMILY, _FAMILY) + 0.85 * np.eye(len(Habit))).astype(np.float32)
_MOST_SURE = 12.0  # log-odds, of balance or of its lack
_BENEFIT_OF_DOUBT = 0.06  # a hand: there are many ways to be balanced, and the blueprint is only one


class Read:
    def __init__(self) -> None:
        self.habits = STRANGER
        self._evidence = np.zeros_like(FIRST_IMPRESSION)  # log-likelihoods, by [*spot, curve]
        self._balance = 0.0

    @property
    def balance(self) -> float:
        """The chance that this player is a balanced one, with no habit to exploit."""
        return float(1 / (1 + np.exp(-self._balance)))

    def learn(self, view: View, own_turns: Sequence[Turn]) -> None:
        """`own_turns` are this player's, in the finished hand `view`."""
        shown = _shown_buckets(view, own_turns[0].seat)
        chances = likelihoods(view, own_turns, self.habits) * shown
        if is_balanced_game(view):
            _, if_balanced = narrowed(view, balanced_likelihoods(view, own_turns) * shown)
            balance = self._balance + if_balanced - narrowed(view, chances)[1] + _BENEFIT_OF_DOUBT
            self._balance = min(max(balance, -_MOST_SURE), _MOST_SURE)
        ranges = in_hindsight(view, chances)
        self._evidence *= _MEMORY
        for turn in own_turns:
            for spot, went_ahead in answers(turn, len(view.rules.rounds)):
                # The range without this answer, which must not be evidence for itself.
                held = ranges[turn.round] / (self.habits[spot] if went_ahead else 1 - self.habits[spot])
                chance = CURVES[spot] @ (held / held.sum()).astype(np.float32)
                evidence = self._evidence[spot] + np.log(chance if went_ahead else 1 - chance)
                self._evidence[spot] = np.maximum(evidence - evidence.max(), -_MOST_DOUBT)
        self.habits = self._expected_habits()

    def _expected_habits(self) -> Floats:
        likelihood = np.exp(self._evidence)
        alone = _normalized(FIRST_IMPRESSION * likelihood)
        # Spots count by how much has been learned in them.
        learned = np.abs(alone - FIRST_IMPRESSION).sum(axis=-1, keepdims=True) ** 2
        borrowed = (_ALIKE @ (learned * alone).sum(axis=(1, 2)))[:, None, None] + FIRST_IMPRESSION
        prior = FIRST_IMPRESSION + _BORROWING * (_normalized(borrowed) - FIRST_IMPRESSION)
        return expected_habits(_normalized(prior * likelihood))


def _shown_buckets(view: View, seat: int) -> Floats | float:
    """What a showdown says of the bucket in each round."""
    if seat not in view.shown:
        return 1.0
    blueprint, rounds = blueprint_for(view.rules), range(len(view.history))
    measured = [share_against(view.rules, view.shown[seat], cross_in_round(view, at), 1) for at in rounds]
    return np.array([blueprint.blend(index, measured[index]) for index in rounds]) + 1e-4


def _normalized(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
