"""Runs every `ironcross-lab` command that the manual gives."""

import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[3] / "docs"
MANUAL = "\n".join(page.read_text("utf-8") for page in sorted(DOCS.glob("*.md")))
COMMANDS = dict(
    re.findall(
        r"^(?:\$ )?ironcross-lab (.*?)(?: +#.*)?\n((?<=\n)(?:(?!ironcross|```|\$ ).*\n)*)",
        MANUAL,
        re.MULTILINE,
    )
)


@pytest.fixture(autouse=True)
def example_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [hand] = (block for block in re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL) if "stacks" in block)
    Path("hand.toml").write_text(hand, "utf-8")
    scripts = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    for name, bot in re.findall(r"(\w+\.py):(\w+)", " ".join(COMMANDS)):
        [script] = (script for script in scripts if f"class {bot}" in script)
        Path(name).write_text(script, "utf-8")


@pytest.mark.parametrize("command", [command for command in COMMANDS if "[" not in command])
def test_a_command_runs_and_prints_what_the_manual_shows(lab, command):
    # A full match takes minutes, so each is cut short.
    short = re.sub(r"--hands \d+", "--hands 12 --jobs 1", re.sub(r" --jobs \d+", "", command))
    printed = lab.text(*shlex.split(short))
    assert printed.strip()
    if "--hands" not in command:
        assert " ".join(COMMANDS[command].split()) in " ".join(printed.split())
