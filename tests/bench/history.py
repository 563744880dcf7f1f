"""Start-up and saving with 100,000 saved hands, beside 100: python -m tests.bench.history

Each save holds that many hands of each game, at a six-seat table. The large one is made by copying the
small one's rows. Each figure is the median of nine turns, in wall time, with the file in the system's cache.
"""

import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from game.play import opponents
from game.play.club import Club
from game.play.work import InlineExecutor
from game.records.folder import SAVE
from tests.game.play.playing import STAKES, Whimsical, play, sit_down

PLAYED = 100
SIZES = (PLAYED, 100_000)
TURNS = 9


def make_save(folder, hands):
    with patch.object(opponents, "table_bot", lambda *_: Whimsical()):
        club = Club(folder, InlineExecutor(), 1)
        play(sit_down(club, seats=6), PLAYED)
        play(club.casino(), PLAYED)
        club.close()
    with closing(sqlite3.connect(folder / SAVE)) as file, file:
        # In place of the home coach's reviews: some luck in every hand, and a mistake in one of ten.
        file.execute("UPDATE results SET luck = net / 3.0 WHERE game = 'home'")
        file.execute(
            "INSERT INTO grades SELECT hand_id, 0, profile_id, '[\"top\"]', 'call', 'fold', 380.5, 'mistake' "
            "FROM results WHERE game = 'home' AND number % 10 = 0"
        )
        for copy in range(1, hands // PLAYED):
            shifts = 2 * PLAYED * copy, PLAYED * copy, 2 * PLAYED
            file.execute(
                "INSERT INTO hands SELECT id + ?1, table_id, number + ?2, status, record "
                "FROM hands WHERE id <= ?3",
                shifts,
            )
            file.execute(
                "INSERT INTO results SELECT profile_id, game, number + ?2, hand_id + ?1, seat, ended, net, "
                "showdown, luck, summary, judgements, stars, split_id FROM results WHERE hand_id <= ?3",
                shifts,
            )
            file.execute(
                "INSERT INTO grades SELECT hand_id + ?1, decision, profile_id, stage, choice, best, cost, "
                "verdict FROM grades WHERE hand_id <= ?3",
                shifts,
            )
        file.execute("UPDATE tables SET state = json_set(state, '$.hand_number', ?)", (hands,))


def median_ms(work):
    times = []
    for _ in range(TURNS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def measure(folder):
    def start_up(then=Club.open_tables):
        club = Club(folder, InlineExecutor())
        then(club)
        club.close()

    def casino_hand():
        table.deal(STAKES)
        table.forfeit()

    figures = {"Start-up, to the menu": median_ms(start_up)}
    figures["Start-up, then Continue"] = median_ms(lambda: start_up(Club.resume_home))
    club = Club(folder, InlineExecutor())
    table = club.casino()
    figures["Commit a deal and a fold"] = median_ms(casino_hand)
    start = time.perf_counter()
    club.close()
    return figures | {"Quit (once)": 1000 * (time.perf_counter() - start)}


def compare(measure):
    columns, megabytes = [], []
    for hands in SIZES:
        with tempfile.TemporaryDirectory() as name:
            make_save(Path(name), hands)
            megabytes.append(Path(name, SAVE).stat().st_size / 1e6)
            columns.append(measure(Path(name)))
    print(f"{'Hands of each game':32}", *(f"{hands:10,}   " for hands in SIZES))
    for title in columns[0]:
        print(f"{title:32}", *(f"{column[title]:10.1f} ms" for column in columns))
    print(f"{'File':32}", *(f"{size:10.1f} MB" for size in megabytes))


if __name__ == "__main__":
    compare(measure)
