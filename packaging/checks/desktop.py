"""A virtual X screen with a window manager, a keyboard, and nothing else on it."""

import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageGrab
from project import TITLE

from checks.waiting import CheckError, expect, wait_for

_TOOLS = ("Xvfb", "openbox", "xdotool", "xdpyinfo", "xwininfo")
_STILL_SECONDS = 2
_MANY_COLORS = 2000  # an empty window and its frame have a few dozen
_KEY_PAUSE = 0.3  # a button that has just changed ignores presses for a quarter of a second


class Desktop:
    def __init__(self, display: str) -> None:
        self.display = display

    def press(self, key: str) -> None:
        pressed = self._xdotool("key", key)
        expect(pressed.returncode == 0, f"xdotool could not press {key}: {pressed.stderr}")
        time.sleep(_KEY_PAUSE)

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display)

    def shows_game(self) -> bool:
        """The game has drawn a frame and holds the keyboard."""
        has_focus = self._xdotool("getwindowfocus", "getwindowname").stdout.strip() == TITLE
        return has_focus and self.picture().getcolors(_MANY_COLORS) is None

    def alpha_visual(self) -> str:
        """The id of a kind of window whose pixels have alpha."""
        found = re.search(r"visual id: +(\w+)\s+class: +TrueColor\s+depth: +32", self._ask("xdpyinfo").stdout)
        if not found:
            raise CheckError("The virtual screen has no 32-bit visual.")
        return found[1]

    def game_facts(self) -> dict[str, int]:
        """Its `X`, `Y`, `Width`, `Height` and `Depth`."""
        window = self._xdotool("getwindowfocus").stdout.strip()
        facts = re.findall(
            r"(?:Absolute upper-left |  )(\w+): +(-?\d+)\n", self._ask("xwininfo", "-id", window).stdout
        )
        return {name: int(value) for name, value in facts}

    def game_at_rest(self, other_than: Image.Image | None) -> Image.Image:
        """What its window shows, once that has changed and then stopped moving."""
        facts = self.game_facts()
        area = facts["X"], facts["Y"], facts["X"] + facts["Width"], facts["Y"] + facts["Height"]

        def still() -> Image.Image | None:
            first = self.picture().crop(area)
            time.sleep(_STILL_SECONDS)
            return first if first != other_than and first == self.picture().crop(area) else None

        return wait_for("the picture to rest", still)

    def _xdotool(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return self._ask("xdotool", *arguments)

    def _ask(self, *command: str) -> subprocess.CompletedProcess[str]:
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=environment, capture_output=True, text=True)


@contextmanager
def virtual_desktop(folder: Path) -> Iterator[Desktop]:
    missing = [tool for tool in _TOOLS if not shutil.which(tool)]
    expect(not missing, f"Install {', '.join(missing)} first.")
    # It picks a free display and prints its number when ready. Without -r, a slow key press would repeat.
    options = ["-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset", "-r"]
    with _running(["Xvfb", *options]) as server:
        assert server.stdout
        number = server.stdout.readline().strip()
        expect(number, "Xvfb did not start.")
        desktop, ready = Desktop(f":{number}"), folder / "desktop-ready"
        environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": desktop.display}
        with _running(["openbox", "--startup", f"touch '{ready}'"], environment):
            wait_for("the window manager", ready.exists)
            yield desktop


@contextmanager
def _running(
    command: list[str], environment: dict[str, str] | None = None
) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()
