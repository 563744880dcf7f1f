"""Start-up and History with 100,000 saved hands, beside 100: python -m tests.bench.history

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
from game.play.club import Club, Period
from game.play.work import InlineExecutor
from game.records.folder import SAVE
from game.records.history import Only
from game.records.results import Game
from tests.game.play.playing import STAKES, Whimsical, play, sit_down

PLAYED = 100
SIZES = (PLAYED, 100_000)
TURNS = 9
PAGE = 20


def make_save(folder, hands):
    with patch.object(opponents, "table_bot", lambda *_: Whimsical()):
        club = Club(folder, InlineExecutor(), 1)
        play(sit_down(club, seats=6), PLAYED)
        play(club.casino(), PLAYED)
        club.close()
    with closing(sqlite3.connect(folder / SAVE)) as file, file:
        for copy in range(1, hands // PLAYED):
            shifts = 2 * PLAYED * copy, PLAYED * copy, 2 * PLAYED
            file.execute(
                "INSERT INTO hands SELECT id + ?1, table_id, number + ?2, status, record "
                "FROM hands WHERE id <= ?3",
                shifts,
            )
            file.execute(
                "INSERT INTO results SELECT profile_id, game, number + ?2, hand_id + ?1, seat, ended, net, "
                "showdown, luck, summary FROM results WHERE hand_id <= ?3",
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

    def open_history(game, period):
        history = club.history(game, period)
        return history.totals(), history.graph(), history.count(), history.page(0, PAGE)

    def casino_hand():
        table.deal(STAKES)
        table.forfeit()

    figures = {"Start-up, to the menu": median_ms(start_up)}
    figures["Start-up, then Continue"] = median_ms(lambda: start_up(Club.resume_home))
    club = Club(folder, InlineExecutor())
    home, table = club.history(Game.HOME), club.casino()
    last_page = max(0, home.count(Only.SHOWDOWNS) - PAGE)
    latest = home.page(0, 1)[0].id
    figures |= {
        "Open History, Iron Cross": median_ms(lambda: open_history(Game.HOME, Period.ALL_TIME)),
        "Open History, casino": median_ms(lambda: open_history(Game.CASINO, Period.ALL_TIME)),
        "Open History, this sitting": median_ms(lambda: open_history(Game.HOME, Period.SITTING)),
        "Last page of a filtered list": median_ms(lambda: home.page(last_page, PAGE, Only.SHOWDOWNS)),
        "Open a replay": median_ms(lambda: club.replay(latest)),
        "Commit a deal and a fold": median_ms(casino_hand),
    }
    start = time.perf_counter()
    club.close()
    return figures | {"Quit, with the backup (once)": 1000 * (time.perf_counter() - start)}


def main():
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
    main()
