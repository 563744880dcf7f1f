"""The two promises: programs written against a release keep working, and what it saved still opens."""

import gzip
import json
from contextlib import closing

import pytest

from game.play.club import Club
from game.play.work import InlineExecutor
from game.records.results import Game
from game.records.tables import TableKind
from tests.game.lab.conftest import lab
from tests.game.play.playing import play, quick_bots
from tests.released import program, saves

__all__ = ["lab", "quick_bots"]


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def household(data_folder):
    data_folder.mkdir()
    saved = gzip.decompress((program.FROZEN / "household.db.gz").read_bytes())
    (data_folder / "ironcross.db").write_bytes(saved)
    return data_folder


def frozen(name):
    return json.loads((program.FROZEN / f"{name}.json").read_text("utf-8"))


def differences(now, then, path=""):
    """Keys may be added, and so may optional arguments after the others. Nothing else may change."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [
            each for key in then for each in differences(now.get(key, "gone"), then[key], f"{path}/{key}")
        ]
    if path.endswith("/arguments") and isinstance(now, list):
        kept = [old if new == f"{old}=" else new for new, old in zip(now, then, strict=False)]
        now = kept + [added for added in now[len(then) :] if not added.endswith("=")]
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return [each for at, old in enumerate(then) for each in differences(now[at], old, f"{path}/{at}")]
    same = now == (pytest.approx(then, abs=1e-9) if isinstance(then, float) else then)
    return [] if same else [f"{path} was {then!r}, and is {now!r}"]


@pytest.mark.parametrize("game", program.GAMES)
def test_home_hands_have_the_same_events_views_and_lab_json(game, lab):
    assert (
        differences(list(program.home_hands(game, frozen("fields"), lab.json)), frozen("hands")[game]) == []
    )


def test_casino_hands_have_the_same_events_and_views():
    assert differences(list(program.casino_hands(frozen("fields"))), frozen("casino")) == []


def test_the_other_commands_give_the_same_json(lab):
    assert differences(program.other_commands(lab.json), frozen("commands")) == []


def test_public_names_keep_their_members_and_arguments():
    assert differences(program.public_surface(), frozen("surface")) == []


def test_the_coachs_results_keep_their_fields():
    assert differences(program.result_fields(frozen("results")), frozen("results")) == []


@pytest.mark.usefixtures("household")
def test_a_saved_folder_totals_and_exports_the_same(lab):
    then = frozen("household")
    assert differences({name: saves.history_of(name, lab.json) for name in then}, then) == []


@pytest.mark.parametrize("name", ["Zoë", "Al"])
def test_every_open_table_plays_on(household, name):
    with closing(Club(household, InlineExecutor())) as club:
        club.switch_profile(next(profile.id for profile in club.profiles if profile.name == name))
        totals = frozen("household")[name]["totals"]
        assert [table.kind for table in club.open_tables()] == [
            each["kind"] for each in totals["open_tables"]
        ]
        for kind in [table.kind for table in club.open_tables()]:
            play(club.casino() if kind is TableKind.CASINO else club.resume_home(kind), 1)
        assert sum(club.history(game).count() for game in Game) == totals["hands"] + len(
            totals["open_tables"]
        )
        assert club.notices == ()
