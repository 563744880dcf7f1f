"""Reopens a table of seven Experts after 300 hands: python -m tests.bench.resuming"""

import tempfile
import time
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from game.home import Action
from game.play.club import Club
from game.play.commands import HOST, DealOn
from game.play.opponents import REMEMBERED_HANDS
from game.play.plan import default_plan
from game.play.work import InlineExecutor, Worker
from game.records.tables import TableKind
from tests.game.play.playing import decide


def passive(view):
    return Action.CHECK if Action.CHECK in view.legal else Action.CALL


class Thoughtless(InlineExecutor):
    """Bets and calls in the bots' place, since 300 hands of real thinking would take minutes."""

    def submit(self, think, bot, lessons, view, seed):
        answer = Future()
        answer.set_result((Action.BET if Action.BET in view.legal else passive(view), bot))
        return answer


class Timing(Worker):
    def __init__(self):
        super().__init__()
        self.waits = {}  # by player: how long its first decision took

    def submit(self, work, *arguments):
        start, answer = time.perf_counter(), super().submit(work, *arguments)
        answer.result()
        if len(arguments) == 4:
            view = arguments[2]
            self.waits.setdefault(view.players[view.seat], 1000 * (time.perf_counter() - start))
        return answer


def play_on(table, me):
    seen = table.snapshot(me)
    if seen.may.decide:
        decide(table, passive(seen.view))
    elif seen.may.deal_on:
        table.send(HOST, table.snapshot().revision, DealOn())
    table.tick(2)


def main():
    with tempfile.TemporaryDirectory() as folder, Timing() as worker:
        with closing(Club(Path(folder), Thoughtless(), seed=1)) as club:
            me = club.profile.player
            plan = default_plan([me], seats=8)
            seats = tuple(each if each.is_person else replace(each, level="expert") for each in plan.players)
            table = club.start_home(replace(plan, players=seats, buy_in=100_000_00))
            while table.hand_number <= REMEMBERED_HANDS:
                play_on(table, me.id)
        worker.warm_up()
        with closing(Club(Path(folder), worker, seed=1)) as club:
            start = time.perf_counter()
            table = club.resume_home(TableKind.SOLO)
            print(f"Reading the table back: {1000 * (time.perf_counter() - start):.0f} ms")
            while len(worker.waits) < len(seats) - 1:
                play_on(table, me.id)
    print("Each Expert's first decision:", ", ".join(f"{wait:.0f}" for wait in worker.waits.values()), "ms")


if __name__ == "__main__":
    main()
