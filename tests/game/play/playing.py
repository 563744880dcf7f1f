"""Plays tables at random, for tests and benchmarks."""

import random

import pytest

from game.casino import Stakes
from game.home import PRESETS, Action
from game.home.seating import Player
from game.play import opponents
from game.play.home import HomeTable
from game.play.plan import Plan

PLAYERS = [
    Player("me", "Me", 1),
    *(Player(name.lower(), name, 2, "novice") for name in ("Ann", "Bo", "Cy", "Di", "Ed")),
]
STAKES = Stakes(ante=50, bonus=100)


def whim(view, rng):
    """Any legal decision, but seldom a fold."""
    if view.picks:
        return rng.choice(view.picks)
    return rng.choices(view.legal, [1 if action is Action.FOLD else 4 for action in view.legal])[0]


class Whimsical:
    def __init__(self):
        self.seen = []

    def act(self, view, rng):
        return whim(view, rng)

    def hand_over(self, view):
        self.seen.append(view)


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setattr(opponents, "table_bot", lambda *_: Whimsical())


def sit_down(club, preset="iron-cross", seats=3, buy_in=200_00):
    return club.start_home(Plan(PRESETS[preset], tuple(PLAYERS[:seats]), buy_in))


def move(table, rng):
    """Make the one next change at a table of either game."""
    if isinstance(table, HomeTable):
        if table.between_hands and table.evening.busted:
            table.rebuy(table.evening.busted[0].id)
        elif table.between_hands:
            table.deal()
        elif table.waiting_for_bot:
            table.poll()
        else:
            table.decide(whim(table.private_view(table.decider.id), rng))
    elif table.between_hands:
        table.deal(STAKES)
    else:
        table.decide(rng.choice(table.steps[-1].after.legal))


def play(table, hands, seed=0):
    """Finish this many hands, and return the steps of each."""
    rng, finished = random.Random(seed), []
    while len(finished) < hands:
        before = table.between_hands, table.hand_number
        move(table, rng)
        if table.between_hands and before != (True, table.hand_number):
            finished.append(tuple(table.steps))
    return finished
