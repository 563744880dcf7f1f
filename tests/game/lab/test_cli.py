import os
import subprocess
import sys
from importlib.metadata import version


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
