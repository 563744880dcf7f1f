"""What a build is called and where it goes. Names and the version come from pyproject.toml."""

import platform
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME: str = _PROJECT["name"]
VERSION: str = _PROJECT["version"]
COMMANDS: dict[str, str] = _PROJECT["scripts"]

TITLE = "Iron Cross Poker"
GAME, LAB = "ironcross", "ironcross-lab"

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_MACHINE = platform.machine().lower().replace("amd64", "x86_64")
RELEASE = f"{NAME}-{VERSION}-{SYSTEM}-{_MACHINE}"

# Wine shares the checkout with Linux, so each system has its own folder to work in.
WORK, DIST = ROOT / "build" / SYSTEM, ROOT / "dist"
ICON = WORK / f"{GAME}.{ {'windows': 'ico', 'macos': 'icns'}.get(SYSTEM, 'png') }"
LICENSES = WORK / "licenses"
