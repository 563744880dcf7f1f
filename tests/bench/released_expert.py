"""The first release's Expert, read from git, as a plug-in bot for the classic game.

ironcross-lab arena expert tests/bench/released_expert.py:ReleasedExpert
"""

import importlib
import io
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from pathlib import Path

from msgspec.structs import replace

RELEASE = "ae0ca33"
PACKAGES = ("game", "assets")


@cache
def released():
    """Its `table_bot` and classic rules, and the folder that they live in. Today's modules are put back."""
    command = ["git", "archive", "--format=zip", RELEASE, "game", "assets/bots", "assets/__init__.py"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], check=True, capture_output=True).stdout
    folder = tempfile.TemporaryDirectory()
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder.name)
    today = unload()
    sys.path.insert(0, folder.name)
    try:
        bots, home = importlib.import_module("game.bots"), importlib.import_module("game.home")
        assert Path(bots.__file__).is_relative_to(folder.name)
    finally:
        sys.path.remove(folder.name)
        unload()
        sys.modules.update(today)
    return bots.table_bot, home.PRESETS["iron-cross"], folder


def unload():
    return {name: sys.modules.pop(name) for name in list(sys.modules) if name.split(".")[0] in PACKAGES}


class ReleasedExpert:
    def __init__(self):
        table_bot, self._rules, _ = released()
        self._bot = table_bot("expert")

    def act(self, view, rng):
        return self._bot.act(replace(view, rules=self._rules), rng)

    def hand_over(self, view):
        self._bot.hand_over(replace(view, rules=self._rules))
