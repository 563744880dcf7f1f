"""The oldest system that a build runs on, read from what it bundles."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path


def oldest_glibc(paths: Iterable[Path]) -> str:
    """The newest version that any bundled binary asks for."""
    binaries = [path for path in paths if path.is_file() and path.read_bytes().startswith(b"\x7fELF")]
    headers = subprocess.run(["objdump", "-p", *binaries], capture_output=True, check=True).stdout
    return "2." + str(max(int(minor) for minor in re.findall(rb"GLIBC_2\.(\d+)", headers)))


def oldest_macos(platforms: Iterable[str]) -> str:
    """Each text names the platforms of Python or of one wheel, any of which will do for it."""
    named = (re.findall(r"macosx[-_](\d+)(?:[._](\d+))?", text) for text in platforms)
    major, minor = max(min((int(major), int(minor or 0)) for major, minor in each) for each in named if each)
    return f"{major}.{minor}"
