"""Builds the game for the system that it runs on, into dist/."""

import argparse
import hashlib
import os
import plistlib
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pygame
from floors import oldest_glibc
from PIL import Image
from project import DIST, GAME, HERE, ICON, LAB, LICENSES, RELEASE, ROOT, SYSTEM, TITLE, VERSION, WORK

_FROZEN = WORK / "frozen"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--as-installed", action="store_true", help="bundle this Python's packages, not uv.lock's"
    )
    as_installed = parser.parse_args().as_installed
    if SYSTEM not in _SYSTEMS:
        sys.exit(f"There is no build for {SYSTEM}, only for {', '.join(_SYSTEMS)}.")
    if WORK.exists():
        shutil.rmtree(WORK)
    WORK.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    _draw_icon()
    _freeze(Path(sys.executable) if as_installed else _locked_python())
    archive = _SYSTEMS[SYSTEM](WORK / RELEASE)
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    print(f"Built {archive.relative_to(ROOT)}: {archive.stat().st_size / 1e6:.1f} MB")


def _draw_icon() -> None:
    side = 1024 if SYSTEM == "macos" else 256
    drawn = pygame.image.load_sized_svg(ROOT / "assets" / "art" / "app-icon.svg", (side, side))
    Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA")).crop((0, 0, side, side)).save(
        ICON
    )


def _locked_python() -> Path:
    """This Python, in a new environment that holds exactly what uv.lock names."""
    folder = WORK / "locked"
    options = ["--quiet", "--locked", "--no-install-project", "--group=freeze", f"--python={sys.executable}"]
    environment = os.environ | {"UV_PROJECT_ENVIRONMENT": str(folder)}
    if subprocess.call([sys.executable, "-m", "uv", "sync", *options], cwd=ROOT, env=environment):
        sys.exit("The packages of uv.lock could not be installed. If it is out of date, run: uv lock")
    return folder / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")


def _freeze(python: Path) -> None:
    options = ["--log-level=WARN", f"--workpath={WORK / 'pyinstaller'}", f"--distpath={_FROZEN}"]
    if subprocess.call([python, "-m", "PyInstaller", *options, HERE / f"{GAME}.spec"]):
        sys.exit("PyInstaller failed.")


def _for_linux(folder: Path) -> Path:
    (_FROZEN / GAME).rename(folder)
    for extra in (ICON, *(HERE / "linux").iterdir()):
        shutil.copy(extra, folder)
    needs = f"It needs glibc {oldest_glibc(folder.rglob('*'))} or later."
    print(needs)
    _add_papers(folder, f"Run ./{GAME} to play. ./add-to-menu.sh puts it in your applications menu.", needs)
    archive = DIST / f"{RELEASE}.tar.xz"
    # Both programs hold the same 10 MB of modules, which this preset looks far enough back to store once.
    with tarfile.open(archive, "w:xz", preset=8) as tar:
        tar.add(folder, folder.name, filter=_for_anyone)
    return archive


def _for_windows(folder: Path) -> Path:
    (_FROZEN / GAME).rename(folder)
    _add_papers(
        folder,
        f"Extract the whole folder, then open {GAME}.exe.",
        'It is unsigned: if Windows says that it protected your PC, choose "More info", then "Run anyway".',
    )
    return Path(shutil.make_archive(str(DIST / RELEASE), "zip", WORK, folder.name))


def _for_macos(folder: Path) -> Path:
    folder.mkdir()
    app = (_FROZEN / f"{TITLE}.app").rename(folder / f"{TITLE}.app")
    facts = plistlib.loads((app / "Contents" / "Info.plist").read_bytes())
    _add_papers(
        folder,
        f"Drag {TITLE} to Applications and open it. Its commands are in Contents/MacOS, inside the app.",
        f"It needs macOS {facts['LSMinimumSystemVersion']} or later.",
        'It is unsigned: if macOS refuses it, choose "Open Anyway" in System Settings, Privacy & Security.',
    )
    archive = DIST / f"{RELEASE}.zip"
    # Python's zipfile would drop the app's symbolic links.
    subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    return archive


def _add_papers(folder: Path, *advice: str) -> None:
    shutil.copytree(LICENSES, folder / LICENSES.name)
    lines = [
        f"{TITLE} {VERSION}. Play money only.",
        "",
        *advice,
        f"F1 opens the help. In a terminal, {LAB} --help lists what the engine can do without a window.",
        f"The {LICENSES.name} folder credits the software and fonts included.",
    ]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", "utf-8")


def _for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Leave out the builder's account and umask."""
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry


_SYSTEMS = {"linux": _for_linux, "windows": _for_windows, "macos": _for_macos}

if __name__ == "__main__":
    main()
