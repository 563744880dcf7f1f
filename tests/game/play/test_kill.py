import gc
import os
import random
import signal
import time
import traceback
import zlib
from contextlib import closing

import pytest

from game.play.club import Club
from game.play.work import InlineExecutor
from game.records.results import Game
from tests.game.play.playing import move, play, sit_down

KILLS = 200
KILLS_TO_A_FOLDER = 20  # so that some land in the making of a new file


def tables_of(club):
    return club.resume_home() or sit_down(club, "criss-cross-wild", buy_in=30_00), club.casino()


def fingerprint(steps):
    return zlib.crc32(repr(steps[-1:]).encode())


def play_until_killed(folder, pipe, rng):
    """Deals from the operating system's randomness, and reports all that a screen would have shown."""
    gc.disable()  # a collection would copy every page of the forked process
    while True:
        club = Club(folder, InlineExecutor())
        tables = tables_of(club)
        for _ in range(rng.randrange(1, 30)):
            table = tables[which := rng.random() < 0.3]
            move(table, rng)
            shown = f"{which:d} {table.hand_number} {len(table.steps)} {fingerprint(table.steps)}\n"
            os.write(pipe, shown.encode())
        club.close()


def killed_after(delay, moves, folder, rng):
    """Kill a player this long after this many moves. Returns what it last showed at each table."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            play_until_killed(folder, writer, rng)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        try:
            lines = [pipe.readline() for _ in range(moves)]
            time.sleep(delay)
        finally:
            os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return {int(line[0]): tuple(map(int, line.split()[1:])) for line in (*lines, *pipe)}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
@pytest.mark.slow
def test_a_kill_at_any_moment_loses_no_money_and_no_card(tmp_path):
    # Solved here, once. Otherwise each child solves the casino afresh, and is killed there, not while saving.
    with closing(Club(tmp_path / "warm-up", InlineExecutor(), 1)) as club:
        play(club.casino(), 3)
    rng, mid_hand, finished = random.Random(1), 0, 0
    for kill in range(KILLS):
        folder = tmp_path / str(kill // KILLS_TO_A_FOLDER)
        moves = rng.randrange(5) if kill % KILLS_TO_A_FOLDER else 0
        shown = killed_after(rng.uniform(0, 0.005 if moves else 0.02), moves, folder, rng)

        club = Club(folder, InlineExecutor())
        home, casino = tables = tables_of(club)
        assert (club.saving, club.notices) == (True, ())
        for which, (number, steps, last_step) in shown.items():
            table = tables[which]
            if table is home and home.evening.reseated and home.hand_number == number:
                continue  # a rebuy has cleared that hand away, and may have been saved but not yet shown
            assert (table.hand_number, len(table.steps)) >= (number, steps)
            assert table.hand_number > number or fingerprint(table.steps[:steps]) == last_step
        totals = [club.history(game).totals() for game in (Game.HOME, Game.CASINO)]
        for table, total in zip(tables, totals, strict=True):
            assert total.hands == table.hand_number - (not table.between_hands)
        chairs, own = home.seating.chairs, home.seating.chair_of(club.profile.player.id)
        assert sum(chair.stack for chair in chairs) == sum(chair.bought_in for chair in chairs)
        assert own.stack - own.bought_in == totals[0].net
        assert casino.bankroll == 1_000_00 + totals[1].net
        mid_hand += not home.between_hands
        finished += all(total.hands for total in totals)
        club.close()
    assert min(mid_hand, finished) > KILLS // 4
