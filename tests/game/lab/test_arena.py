import subprocess
import sys

import pytest
from msgspec.structs import replace

from game.lab.arena import command
from game.lab.arena.workers import worker_count

TIMINGS = ("median_ms", "p99_ms")


@pytest.fixture
def plug_in(tmp_path):
    def write(body):
        path = tmp_path / "mine.py"
        path.write_text("class Mine:\n" + "".join(f"    {line}\n" for line in body.splitlines()))
        return f"{path}:Mine"

    return write


def without_timings(result):
    return [{key: value for key, value in each.items() if key not in TIMINGS} for each in result["players"]]


def test_rotating_the_seats_cancels_the_cards(lab):
    result = lab.json("arena", "caller", "caller", "caller", "--hands", 20, "--seed", 1)
    assert (result["hands"], result["showdown_rate"]) == (21, 1)
    assert [(each["bets_per_hand"], each["ci95"]) for each in result["players"]] == [(0, 0)] * 3


def test_a_bot_that_always_folds_loses_its_ante(lab, plug_in):
    folder = plug_in('def act(self, view, rng):\n    print("chatter")\n    return "Fold"')
    result = lab.json("arena", folder, "caller", "--hands", 10)
    assert [each["bets_per_hand"] for each in result["players"]] == pytest.approx([-0.1, 0.1])
    assert result["showdown_rate"] == 0


def test_the_seed_settles_the_result_and_the_jobs_do_not(lab):
    def match(seed, jobs):
        options = ("--hands", 24, "--restart", 4, "--seed", seed, "--jobs", jobs)
        return without_timings(lab.json("arena", "random", "raiser", *options))

    assert match(1, 1) == match(1, 2) != match(2, 1)


def test_no_bot_sees_a_deal_twice_or_outlives_a_restart(lab, plug_in):
    watcher = plug_in(
        "def __init__(self):\n    self.seen = []\n"
        "def act(self, view, rng):\n    return 'check'\n"
        "def hand_over(self, view):\n"
        "    assert view.cross not in self.seen\n    self.seen.append(view.cross)\n    print(len(self.seen))"
    )
    output = lab.run("arena", watcher, "caller", "--hands", 8, "--restart", 3, "--jobs", 1, "--seed", 1)
    assert output.err.split() == ["1", "1", "2", "2", "3", "3", "1", "1"]


def test_the_table_names_each_bot(lab):
    text = lab.text("arena", "Walter", "novice", "--hands", 2, "--seed", 1, "--rules", "criss-cross-wild")
    assert all(part in text for part in ("Criss Cross wild: 2 hands, seed 1", "1 Walter", "2 novice"))


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("def act(self, view, rng):\n    return 1 / 0", "raised ZeroDivisionError in act (mine.py, line 3)"),
        (
            "def act(self, view, rng):\n    return 'raise'",
            "chose 'raise'; the legal actions were fold, check",
        ),
        ("def act(self, view, rng):\n    return None", "chose None"),
        (
            "def act(self, view, rng):\n    return 'bet', 7",
            "chose to bet to 7; the legal amounts were 500 to 500",
        ),
        ("def act(self, view, rng):\n    return 'bet', '500'", "chose to bet to '500'"),
        ("def act(self, view, rng):\n    return 'check', 500", "gave an amount with check"),
        ("def __init__(self):\n    raise SystemExit", "raised SystemExit while being built"),
        ("pass", "has no act(view, rng) method"),
    ],
)
def test_a_faulty_bot_is_named(lab, plug_in, body, complaint):
    bot = plug_in(body)
    assert f"Bot 2 ({bot}) {complaint}" in lab.refusal("arena", "caller", bot, "--hands", 2)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("expret caller", "Did you mean expert?"),
        ("caller", "2 to 8 bots, not 1"),
        ("caller missing.py:Bot", "no bot file missing.py"),
        ("caller caller --hands 0", "from 1 to"),
        ("caller caller --jobs 0", "at least 1"),
        ("caller caller --hands 1,000,000,000", "from 1 to 100,000,000"),
        ("caller caller --restart 0", "restart every 1 or more deals"),
        ("yardstick caller caller", "only for heads-up iron-cross"),
    ],
)
def test_refusals(lab, arguments, complaint):
    assert complaint in lab.refusal("arena", *arguments.split())


def test_counts_may_have_separators(lab):
    assert (
        lab.json("arena", "caller", "caller", "--hands", 2, "--restart", "1,000", "--jobs", "1,000")["hands"]
        == 2
    )


def test_windows_gets_no_more_workers_than_it_allows():
    assert [worker_count(128, 100, platform) for platform in ("win32", "linux")] == [61, 100]


def test_workers_end_when_the_arena_is_killed(plug_in):
    stuck = plug_in(
        "def act(self, view, rng):\n    print('playing', flush=True)\n    __import__('time').sleep(60)"
    )
    arguments = ["arena", stuck, "caller", "--hands=4", "--restart=1", "--jobs=2"]
    command = [sys.executable, "-c", "from game.lab.cli import main; main()", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as arena:
        assert b"playing" in arena.stderr.readline()
        arena.kill()
        # The workers hold the pipe too, so it closes only once they are gone.
        arena.communicate(timeout=40)


@pytest.mark.parametrize("amount", ["2000", "2000.0", "__import__('numpy').int64(2000)"])
def test_a_plug_in_may_give_amounts_and_declares(lab, plug_in, tmp_path, amount):
    (rules := tmp_path / "rules.toml").write_text('base = "declare"\nlimit = "none"')
    bot = plug_in(
        f"def act(self, view, rng):\n    return 'Low' if 'low' in view.legal else ('bet', {amount})"
    )
    assert lab.json("arena", bot, "caller", "--hands", 2, "--rules", rules)["average_pot"] == 40.2


def test_nearly_every_hand_is_not_rounded_to_all(lab, monkeypatch):
    play = command.play_match
    monkeypatch.setattr(command, "play_match", lambda *a, **k: replace(play(*a, **k), showdown_rate=0.999))
    assert ">99% of hands" in lab.text("arena", "caller", "raiser", "--hands", 4, "--jobs", 1)
