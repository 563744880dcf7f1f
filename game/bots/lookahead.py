"""The value of each action, from a search of the rest of the hand against the opponents' ranges and habits.

The search has up to three stages: this round, the rounds between as one, and the last. All the lines of play
that reach a stage are searched in one batch.
"""

from collections.abc import Callable
from functools import reduce

import numpy as np
from msgspec.structs import replace

from game.bots.blueprint import BUCKETS, PERCENTILES, Floats, blueprint_for
from game.bots.bot import aggressive
from game.bots.field import Asked, Field, Lines, Stakes
from game.bots.habits import phase
from game.bots.turns import FOLD, PASS, WAGER, Turn, choice_of
from game.home import Action, View

Value = Callable[[], Floats]  # by [line, own bucket]; it can be called once the stage is settled

_BEATS = (np.tri(BUCKETS, k=-1) + np.eye(BUCKETS) / 2).T.astype(np.float32)  # [their bucket, own bucket]
_DEPTH = 3  # further wagers searched in a stage; the field always gets the last word
# One stage stands for n rounds with bets of n to this power, since not every round is bet.
_STAGE_POWER = 0.8
# Hands that share a cross tend to improve together, so one that is behind catches up less often than the
# search finds by moving each on its own. Playing on against a wager is charged this share of the pot.
_CATCHING_UP = 0.04


def action_values(
    view: View, turn: Turn, strength: float, ranges: Floats, habits: Floats
) -> dict[Action, float]:
    """What each legal action gains over folding, in bets. `ranges` and `habits` are by live opponent."""
    stakes = Stakes(view)
    lines = stakes.line_so_far(ranges)
    stage = _Stage(view, stakes, habits, lines, turn.round, 1, turn.wagers)
    acted = {seat for seat, _ in view.history[-1]}
    waiting = np.array([seat not in acted for seat in stakes.others]) | (lines.paid < lines.level)
    options = {PASS: stage.fields_turn(lines, turn.wagers, waiting) if waiting.any() else stage.end(lines)}
    if aggressive(view):
        options[WAGER] = stage.wager(lines, turn.wagers)
    stage.settle(_own_hand(view, turn.round, strength)[:, None])
    is_chasing = view.to_call and turn.round < len(view.rules.rounds) - 1
    offset = stakes.own - (_CATCHING_UP * stakes.pot if is_chasing else 0)
    gains = {FOLD: 0.0, **{choice: value().item() + offset for choice, value in options.items()}}
    return {action: gains[choice_of(action)] for action in map(Action, view.legal)}


def _own_hand(view: View, index: int, strength: float) -> Floats:
    """In the last round, how much of each bucket it beats; before that, how much it is of each."""
    if index < len(view.rules.rounds) - 1:
        return blueprint_for(view.rules).blend(index, strength)
    return np.asarray(((100 * strength - PERCENTILES[:-1]) / np.diff(PERCENTILES)).clip(0, 1), np.float32)


class _Stage:
    """The betting of `span` rounds from `index` on, played as one."""

    def __init__(
        self, view: View, stakes: Stakes, habits: Floats, lines: Lines, index: int, span: int, wagers: int = 0
    ) -> None:
        rules = view.rules
        self._view, self._stakes, self._habits, self._rounds = (
            view,
            stakes,
            habits,
            range(index, index + span),
        )
        self._size = np.float32(rules.bet_size(index + span // 2) / rules.bet * span**_STAGE_POWER)
        self._cap = min(rules.max_raises + 1, wagers + _DEPTH)
        self._own_cap = min(rules.max_raises + 1, wagers + _DEPTH - 1)
        self._field = Field(stakes, habits[:, :, phase(index, len(rules.rounds))], lines)
        self._endings: list[Lines] = []
        self._values: Floats

    def end(self, lines: Lines) -> Value:
        number = len(self._endings)
        self._endings.append(lines)
        return lambda: self._values[number]

    def wager(self, lines: Lines, wagers: int) -> Value:
        return self.fields_turn(replace(lines, level=lines.level + self._size), wagers + 1)

    def own_turn(self, lines: Lines, wagers: int, opens: bool = False) -> Value:
        passing = self.fields_turn(lines, wagers) if opens else self.end(lines)
        wagering = self.wager(lines, wagers) if wagers < self._own_cap else passing
        folding = -np.minimum(lines.level - (self._size if wagers else 0), self._stakes.own_limit)
        return lambda: np.maximum(np.maximum(passing(), wagering()), folding)

    def fields_turn(self, lines: Lines, wagers: int, asked: Asked = True, opens: bool = False) -> Value:
        if wagers >= self._cap:
            return self.end(self._field.call_or_fold(lines, wagers, asked))
        calm, quiet, raised = self._field.answer(lines, wagers, asked, self._size)
        if_quiet = self.own_turn(quiet, 0) if opens else self.end(quiet)
        if_raised = self.own_turn(raised, wagers + 1)
        return lambda: calm * if_quiet() + (1 - calm) * if_raised()

    def settle(self, own: Floats | None = None) -> None:
        """Value every ending of this stage, for the hand `own` or else for every bucket."""
        rules, lines, index = self._view.rules, Lines.joined(self._endings), self._rounds.stop
        if index == len(rules.rounds):
            values = self._stakes.showdown(lines, _BEATS if own is None else own)
        else:
            moves = reduce(np.matmul, blueprint_for(rules).moves[self._rounds.start : index])
            lines = replace(lines, ranges=lines.times(moves))
            span = max(1, len(rules.rounds) - 1 - index)
            stage = _Stage(self._view, self._stakes, self._habits, lines, index, span)
            if self._stakes.field_opens:
                opening = stage.fields_turn(lines, 0, opens=True)
            else:
                opening = stage.own_turn(lines, 0, opens=True)
            stage.settle()
            values = opening() @ (moves.T if own is None else moves.T @ own)
        self._values = values.reshape(len(self._endings), -1, values.shape[-1])
