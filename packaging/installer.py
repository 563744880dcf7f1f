"""Makes the Windows installer from the Windows archive in dist/. Runs on Linux, with Debian's nsis."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from artifacts import add_checksum, draw_icon
from PIL import Image
from project import DIST, GAME, HERE, LAB, NAME, TITLE, VERSION

_RELEASE = f"{NAME}-{VERSION}-windows-x86_64"


def main() -> None:
    archive, installer = DIST / f"{_RELEASE}.zip", DIST / f"{_RELEASE}-setup.exe"
    if not archive.exists():
        sys.exit(f"dist/ has no {archive.name}. Build it first.")
    if not shutil.which("makensis"):
        sys.exit("Install nsis first.")
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(archive, scratch)
        draw_icon(icon := Path(scratch, f"{GAME}.ico"))
        _draw_side_picture(icon, side_picture := Path(scratch, "side.bmp"))
        facts = {
            "NAME": NAME,
            "TITLE": TITLE,
            "GAME": GAME,
            "LAB": LAB,
            "VERSION": VERSION,
            "FOUR_NUMBERS": ".".join([*re.findall(r"\d+", VERSION)[:3], "0", "0", "0"][:4]),
            "FILES": Path(scratch, _RELEASE),
            "ICON": icon,
            "SIDE_PICTURE": side_picture,
            "INSTALLER": installer,
        }
        defines = [f"-D{name}={value}" for name, value in facts.items()]
        command = ["makensis", "-V2", "-WX", *defines, str(HERE / "installer.nsi")]
        if subprocess.call(command, env=os.environ | {"LC_ALL": "C.UTF-8"}):
            sys.exit("NSIS failed.")
    add_checksum(installer)


def _draw_side_picture(icon: Path, path: Path) -> None:
    """At twice the size that the first and last pages give it, for sharp screens."""
    picture, emblem = Image.new("RGB", (328, 628), "#0D3D2B"), Image.open(icon)
    picture.paste(emblem, ((picture.width - emblem.width) // 2, 90), emblem)
    picture.save(path)


if __name__ == "__main__":
    main()
