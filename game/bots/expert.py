"""Expert: balanced against a balanced player, and otherwise the best reply to what it has learned."""

import math
import random
from collections.abc import Mapping, Sequence

import numpy as np

from game.bots.balanced import is_balanced_game, trained_mix
from game.bots.blueprint import blueprint_for
from game.bots.bot import AGGRESSIVE, Bot, Mix, pick
from game.bots.lookahead import action_values
from game.bots.ranges import likelihoods, narrowed
from game.bots.reads import Read
from game.bots.strength import strength_now
from game.bots.style import PLAIN, Style
from game.bots.turns import Turn, turns
from game.home import Action, View

_REMEMBERED_PLAYERS = 10
_CLOSE = 0.02  # actions within about this many bets of each other are mixed, in a pot of one bet
_OFF_BLUEPRINT = 0.02  # the weight of an action that the blueprint never takes
_STYLE_WORTH = 0.12  # the bets that a character gives up to indulge a trait, in a pot of one bet
_STRONG = 0.8


class Expert(Bot):
    def __init__(self, style: Style = PLAIN) -> None:
        self._style = style
        self._reads: dict[str, Read] = {}  # by player, the most lately seen last

    def act(self, view: View, rng: random.Random) -> Action:
        so_far = turns(view)
        if rng.random() < self._balance(view):
            return pick(trained_mix(blueprint_for(view.rules), view, so_far[-1]), rng)
        return pick(self._reply(view, so_far[-1], self._values(view, so_far)), rng)

    def weigh(self, view: View) -> tuple[dict[Action, float], Mix]:
        """What each action gains over folding, in bets, and how often `act` takes it."""
        so_far = turns(view)
        values = self._values(view, so_far)
        mix = self._reply(view, so_far[-1], values)
        if balance := self._balance(view):
            balanced = trained_mix(blueprint_for(view.rules), view, so_far[-1])
            mix = {action: share + balance * (balanced[action] - share) for action, share in mix.items()}
        return values, mix

    def hand_over(self, view: View) -> None:
        played = turns(view)
        for seat, player in enumerate(view.players):
            if seat != view.seat:
                read = self.read_of(player)
                self._reads.pop(player, None)
                self._reads[player] = read
                if own_turns := [turn for turn in played if turn.seat == seat]:
                    read.learn(view, own_turns)
        self._reads = dict(list(self._reads.items())[-_REMEMBERED_PLAYERS:])

    def read_of(self, player: str) -> Read:
        return self._reads.get(player) or Read()

    def _balance(self, view: View) -> float:
        return self.read_of(view.players[not view.seat]).balance if is_balanced_game(view) else 0.0

    def _values(self, view: View, so_far: Sequence[Turn]) -> dict[Action, float]:
        habits = {seat: self.read_of(view.players[seat]).habits for seat in view.live if seat != view.seat}
        ranges = [
            narrowed(view, likelihoods(view, (turn for turn in so_far if turn.seat == seat), each))[0][-1]
            for seat, each in habits.items()
        ]
        every_habit = np.array(list(habits.values()))
        return action_values(view, so_far[-1], strength_now(view), np.array(ranges, np.float32), every_habit)

    def _reply(self, view: View, turn: Turn, values: Mapping[Action, float]) -> Mix:
        """Close choices are mixed, in the blueprint's proportions where there is one."""
        scale = math.sqrt(view.pot / view.rules.bet)
        scores = {
            action: (value / scale + _STYLE_WORTH * self._liking(view, action)) / _CLOSE
            for action, value in values.items()
            if view.to_call or action != Action.FOLD
        }
        if is_balanced_game(view):
            balanced = trained_mix(blueprint_for(view.rules), view, turn)
            scores = {
                action: score + math.log(balanced[action] + _OFF_BLUEPRINT)
                for action, score in scores.items()
            }
        weights = {action: math.exp(score - max(scores.values())) for action, score in scores.items()}
        return {action: weights.get(action, 0) / sum(weights.values()) for action in map(Action, view.legal)}

    def _liking(self, view: View, action: Action) -> float:
        style = self._style
        if action not in AGGRESSIVE:
            return -style.loose if action == Action.FOLD else 0
        is_strong = strength_now(view) > _STRONG
        if action == Action.RAISE:
            return style.bold + style.trap if is_strong else 0
        may_trap = view.seat != view.live[-1]
        return style.bold + (-4 * style.trap * may_trap if is_strong else style.bluff)
