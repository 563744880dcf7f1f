"""Flips single bits of a saved file, then plays and quits: python -m tests.game.play.flips [FLIPS]

A third of them, up to all 800, are in the header. After each, the game must play and save, or else
offer a backup that restores; and a backup with everything in it must be left.
"""

import random
import shutil
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from game.play import opponents
from game.play.club import Club
from game.play.work import InlineExecutor
from game.records.folder import BACKUP, SAVE
from game.records.results import Game
from game.records.splits import Selection
from tests.game.play.playing import Whimsical, play, sit_down

HEADER_BITS = 800


def use(club):
    play(club.resume_home() or sit_down(club), 1)
    for game in Game:
        history = club.history(game, selection=Selection())
        history.totals(), history.coaching(), [history.marking(row) for row in history.rows()]


def outcome_of(sound, folder, bit):
    shutil.copytree(sound, folder)
    data = bytearray((folder / SAVE).read_bytes())
    data[bit // 8] ^= 1 << bit % 8
    (folder / SAVE).write_bytes(data)
    with closing(Club(folder, InlineExecutor(), 1)) as club:
        use(club)
        told = {notice.trouble for notice in club.notices}
    with closing(Club(folder, InlineExecutor(), 1)) as club:
        told |= {notice.trouble for notice in club.notices}
        assert (sound / BACKUP).read_bytes() in [each.path.read_bytes() for each in club.backups]
        if club.backup_time:
            club.restore_backup()
        assert club.saving
        use(club)
    with closing(sqlite3.connect(folder / BACKUP)) as backup:
        assert backup.execute("SELECT * FROM pragma_integrity_check").fetchall() == [("ok",)]
        assert backup.execute("PRAGMA foreign_key_check").fetchall() == []
    shutil.rmtree(folder)
    return " and ".join(sorted(told)) or "played on"


def main(flips):
    with tempfile.TemporaryDirectory() as name, patch.object(opponents, "table_bot", lambda *_: Whimsical()):
        with closing(Club(sound := Path(name, "sound"), InlineExecutor(), 1)) as club:
            play(sit_down(club, seats=2), 3)
            play(club.casino(), 3)
        used = [at for at, byte in enumerate((sound / SAVE).read_bytes()) if byte]
        rng, outcomes = random.Random(1), Counter()
        bits = rng.sample(range(HEADER_BITS), min(HEADER_BITS, flips // 3))
        bits += [8 * at + rng.randrange(8) for at in rng.sample(used, flips - len(bits))]
        for bit in reversed(bits):
            folder = Path(tempfile.mkdtemp(dir=name), "flipped")
            try:
                outcomes[outcome_of(sound, folder, bit)] += 1
            except Exception as error:
                outcomes["FAILED"] += 1
                print(f"Bit {bit % 8} of byte {bit // 8}: {error!r}", flush=True)
    print(dict(outcomes))
    sys.exit(outcomes["FAILED"] > 0)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2400)
