"""Makes `frozen/`. Run it only in a checkout of ae0ca33, with this folder copied in."""

import contextlib
import gzip
import io
import json
import os
import random
import tempfile
import time
from pathlib import Path
from unittest import mock

from game.casino import STANDARD, Stakes
from game.home import PRESETS
from game.lab.cli import app
from game.play.club import Club
from game.play.plan import Options, Plan, default_plan, new_person
from game.play.rehearsal import Rehearsal
from game.play.work import InlineExecutor
from game.records import load_paytable, load_rules
from game.records.tables import TableKind
from tests.game.play.playing import move, play
from tests.released import program, saves


def lab(*arguments):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        app([*map(str, arguments), "--json"], standalone_mode=False)
    return json.loads(printed.getvalue())


def write(name, value):
    (program.FROZEN / name).write_text(json.dumps(value, separators=(",", ":")) + "\n", "utf-8")


def into_a_hand(table, until):
    rng = random.Random(5)
    move(table, rng)
    while table.between_hands or not until(table.steps[-1].after):
        move(table, rng)


def night(club, names, seats, options):
    people = []
    for name in names:
        people.append(new_person(people))
        people[-1] = type(people[-1])(name, name, people[-1].avatar)
    plan = default_plan(people, seats)
    return club.start_home(Plan(plan.rules, plan.players, 60_00, options))


def household(club):
    """Three evenings, two of them on one night, and then every kind of table left in mid-hand."""
    house = load_rules(program.rules_argument("middle-rank"))
    club.save_house_rules(house)
    club.edit_profile(club.profile.id, name="Zoë")
    for hour, names, seats, options in (
        (0, ("Zoë", "Al", "李"), 3, Options(dealer_calls_wild=True)),
        (2, ("Zoë", "Al"), 4, Options(freeze_out=True)),
        (24 * 7, ("Al", "李", "=Bo"), 4, Options(games=(*PRESETS.values(), house))),
    ):
        with mock.patch.object(time, "time", return_value=1_790_000_000 + 3600 * hour):
            table = night(club, names, seats, options)
            while table.hand_number < 4 and not table.evening.decided:
                play(table, 1, table.hand_number)
            club.close_table(TableKind.GAME_NIGHT)
    table = night(club, ("Zoë", "Al"), 3, Options(games=(PRESETS["criss-cross-wild"],), curtain=True))
    play(table, 1)
    into_a_hand(table, lambda view: view.picks and view.turned)
    solo = club.start_home(default_plan([club.profile.player], 4))
    play(solo, 6)
    into_a_hand(solo, lambda view: view.to_call and view.legal)
    casino = club.casino()
    play(casino, 5)
    Path("pays.toml").write_text("[pays]\nflush = 6", "utf-8")
    casino.change_paytable(load_paytable("pays.toml"))
    play(casino, 3, 1)
    casino.deal(Stakes(5_00, 1_00))
    casino.decide("1x")
    play(Rehearsal(club, STANDARD, 5_00, 200_00, InlineExecutor()), 3)
    club.switch_profile(club.profiles[1].id)
    plan = default_plan([club.profile.player], 3)
    play(club.start_home(Plan(plan.rules, plan.players, 300_00, Options(freeze_out=True))), 4)
    for _ in range(200):
        club.reviews.poll()


if __name__ == "__main__":
    os.chdir(tempfile.mkdtemp())
    fields = {}
    write("hands.json", {game: list(program.home_hands(game, fields, lab)) for game in program.GAMES})
    write("casino.json", list(program.casino_hands(fields)))
    write("fields.json", fields)
    write("commands.json", program.other_commands(lab))
    write("surface.json", program.public_surface())
    write("results.json", program.result_fields())
    os.environ["IRONCROSS_HOME"] = "saved"
    with contextlib.closing(Club(Path("saved"), InlineExecutor(), 4)) as club:
        household(club)
        names = [profile.name for profile in club.profiles]
    write("household.json", {name: saves.history_of(name, lab) for name in names})
    (program.FROZEN / "household.db.gz").write_bytes(gzip.compress(Path("saved/ironcross.db").read_bytes()))
