"""The bot that plays a character at a level."""

import random

import numpy as np

from game.bots.bot import Bot
from game.cross import PLACES
from game.home import Action, View
from game.ranking import best_values

LEVELS = ("novice", "regular", "expert")
_DEALS = 500


class _OddsPlayer:
    def __init__(self, optimism: float) -> None:
        self._optimism = optimism

    def act(self, view: View, rng: random.Random) -> Action:
        unseen = np.setdiff1d(np.arange(52), [*view.hole, *view.cross.values()])
        cards = np.random.default_rng(rng.getrandbits(64)).permuted(np.tile(unseen, (_DEALS, 1)), axis=1)
        for column, place in enumerate(PLACES):
            if place in view.cross:
                cards[:, column] = view.cross[place]
        cross, other = cards[:, :5], cards[:, 5 : 5 + len(view.hole)]
        mine, theirs = (best_values(h, cross, view.rules.use, view.rules.wild) for h in (view.hole, other))
        strength = float(np.sign(mine - theirs).mean() + 1) / 2
        if Action.BET in view.legal and strength > 0.68:
            return Action.BET
        if Action.RAISE in view.legal and strength > 0.87:
            return Action.RAISE
        if not view.to_call:
            return Action.CHECK
        chance = self._optimism * strength ** (len(view.live) - 1)
        return Action.CALL if chance > view.to_call / (view.pot + view.to_call) else Action.FOLD

    def hand_over(self, view: View) -> None:
        pass


def table_bot(level: str, character: str | None = None) -> Bot:
    return _OddsPlayer(3.0 if level == "novice" else 1.2)
