"""A virtual X screen with a window manager, a keyboard, and nothing else on it."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageGrab
from project import TITLE

from checks.waiting import expect, wait_for

_TOOLS = ("Xvfb", "openbox", "xdotool")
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

    def _xdotool(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.run(["xdotool", *arguments], env=environment, capture_output=True, text=True)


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
