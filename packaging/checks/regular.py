"""Saved data of a player who has been here before, so that Enter alone leads to their next table."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from game.home import GAMES
from game.home.seating import Player
from game.play.circuit.rooms import ROOMS
from game.play.club import Club
from game.play.commands import HOST, DealOn
from game.play.plan import Plan, default_plan
from game.play.work import InlineExecutor

# The largest board, with a low and a declare.
_LARGEST_GAME = GAMES["southern-cross"].changed(
    name="Southern declare", split=GAMES["declare"].split, declare=True
)


def after_the_largest_game(folder: Path) -> None:
    _play_and_leave(folder, lambda me: replace(default_plan([me], seats=3), rules=_LARGEST_GAME))


def after_a_circuit_visit(folder: Path) -> None:
    _play_and_leave(folder, ROOMS[0].plan)


def _play_and_leave(folder: Path, plan_for: Callable[[Player], Plan]) -> None:
    with closing(Club(folder, InlineExecutor(), seed=2)) as club:
        table = club.start_home(plan_for(club.profile.player))
        table.send(HOST, table.snapshot().revision, DealOn())
        club.close_table(table.plan.kind)
