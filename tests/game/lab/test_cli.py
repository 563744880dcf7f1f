import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest


def test_version(lab):
    assert lab.text("--version") == f"ironcross-lab {version('iron-cross-poker')}\n"


def test_help_lists_every_command(lab):
    assert {"showdown", "odds", "replay", "casino", "arena", "history"} <= set(lab.text("--help").split())


def test_it_prints_on_an_ascii_console_and_never_imports_pygame(tmp_path):
    hand = tmp_path / "hand.toml"
    hand.write_text(
        'players = ["Zoë", "Li"]\nstacks = [9, 9]\nholes = ["????", "????"]\ncross = "?????"\n'
        'actions = ["p1 fold"]',
        "utf-8",
    )
    script = "import sys; sys.modules['pygame'] = None; from game.lab.cli import main; main()"
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-c", script, "replay", hand]
    told = subprocess.run(command, env=environment, capture_output=True, check=True).stdout.decode("ascii")
    assert "Zo? folds." in told
    assert "-$0.50" in told


def run_into(output, *arguments):
    command = [sys.executable, "-c", "from game.lab.cli import main; main()", *arguments]
    ended = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, check=False)
    return ended.returncode, ended.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [["history"], ["history", "--json"]])
def test_a_full_disk_gets_a_message(arguments):
    with Path("/dev/full").open("w") as full:
        assert run_into(full, *arguments) == (2, "Error: Cannot write the output: No space left on device.\n")


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert run_into(pipe, "history", "--json") == (1, "")
