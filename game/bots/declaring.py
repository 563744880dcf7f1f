"""The plain way to declare: the stronger side, or both with a hand that is nearly sure of each."""

import random
from abc import abstractmethod

import numpy as np

from game.bots.bot import Bot, rivals
from game.bots.buckets import Floats, Ints
from game.bots.strength import board_now, half_strengths
from game.home import View
from game.home.decisions import Decision
from game.home.showdown import DECLARED
from game.home.sides import Side

_SURE_OF_BOTH = 0.88


def must_declare(view: View) -> bool:
    return Side.HIGH in view.legal


def plain_declares(strengths: Floats, opponents: int = 1) -> Ints:
    """As the showdown numbers them, from strengths by [half, ...]."""
    high, low = strengths
    one_way = np.where(high >= low, DECLARED[Side.HIGH], DECLARED[Side.LOW])
    return np.where(high * low > _SURE_OF_BOTH ** (1 / opponents), DECLARED[Side.BOTH], one_way)


class PlainDeclarer(Bot):
    """A bot that declares plainly, and has only its betting to decide."""

    def act(self, view: View, rng: random.Random) -> Decision:
        if not must_declare(view):
            return self.bet(view, rng)
        number = plain_declares(half_strengths(view.rules, view.hole, board_now(view)), len(view.live) - 1)
        return next(side for side in Side if DECLARED[side] == number)

    @abstractmethod
    def bet(self, view: View, rng: random.Random) -> Decision: ...


def is_alone_on_a_side(view: View) -> bool:
    """Whether this seat declared one way, and everyone else still in the other."""
    if view.seat is None or not view.declared:
        return False
    others = {view.declared[seat] for seat in rivals(view)}
    return len(others) == 1 and others | {view.declared[view.seat]} == {Side.HIGH, Side.LOW}
