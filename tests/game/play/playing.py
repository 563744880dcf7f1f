"""Plays tables at random, for tests and benchmarks."""

import random

import pytest

from game.casino import Stakes
from game.home import PRESETS, Action
from game.home.seating import Player
from game.play import opponents
from game.play.commands import HOST, CallGame, DealOn, Rebuy
from game.play.dealer import SECOND_THOUGHTS
from game.play.home import HomeTable
from game.play.plan import Plan
from game.play.snapshot import Cursor
from game.play.turns import command_for

PLAYERS = [
    Player("me", "Me", 1),
    *(Player(name.lower(), name, 2, "novice") for name in ("Ann", "Bo", "Cy", "Di", "Ed")),
]
STAKES = Stakes(ante=50, bonus=100)


def whim(view, rng):
    """Any legal decision, of any size, but seldom a fold."""
    if view.picks:
        return rng.choice(view.picks)
    action = rng.choices(view.legal, [1 if action is Action.FOLD else 4 for action in view.legal])[0]
    least, most = view.raise_range
    if action in (Action.BET, Action.RAISE) and least < most:
        return action, rng.randrange(least, min(most, 3 * least) + 1, view.chip)
    return action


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


def catch_up(table):
    """Show everything at once, at a table whose pace a window has set."""
    if table.cursor.played < len(table.steps):
        table.pace(Cursor(table.cursor.edition, len(table.steps)))


def send(table, sender, command):
    """A command that must be accepted."""
    catch_up(table)
    assert table.send(sender, table.snapshot(sender).revision, command) is None
    catch_up(table)


def decider(table):
    """The first person with a decision to make, if any has one."""
    catch_up(table)
    return next((each for each in table.seating.players if table.snapshot(each.id).may.decide), None)


def decide(table, decision):
    """For that person. Any card that follows is turned."""
    person = decider(table)
    send(table, person.id, command_for(decision, table.snapshot(person.id).may))
    if not table._dealer.script.all_shown:
        wait(table)


def wait(table):
    catch_up(table)
    table.tick(SECOND_THOUGHTS)
    catch_up(table)


def deal(table, game=None, rng=random):
    send(table, HOST, DealOn())
    if caller := table.snapshot().caller:
        send(table, caller, CallGame(game or rng.choice(table.snapshot(caller).may.call_game)))
        if not table._dealer.script.all_shown:
            wait(table)


def move(table, rng):
    """Make the one next change at a table of either game."""
    if isinstance(table, HomeTable):
        if table.between_hands and table.evening.busted:
            send(table, table.evening.busted[0].id, Rebuy(table.plan.buy_in))
        elif table.between_hands:
            deal(table, rng=rng)
        elif person := decider(table):
            decide(table, whim(table.snapshot(person.id).view, rng))
        else:
            wait(table)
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
