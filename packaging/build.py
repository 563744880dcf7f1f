"""Builds the game for the system that it runs on, into dist/."""

import argparse
import os
import plistlib
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from appimage import build_appimage, missing_for_appimage
from artifacts import add_checksum, draw_icon
from floors import oldest_glibc
from project import DIST, GAME, HERE, ICON, LAB, LICENSES, RELEASE, ROOT, SYSTEM, TITLE, VERSION, WORK

_FROZEN = WORK / "frozen"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--python", default=sys.executable, help="the Python to bundle; by default this one")
    which.add_argument(
        "--as-installed", action="store_true", help="bundle this Python's packages, not uv.lock's"
    )
    options = parser.parse_args()
    if SYSTEM not in _SYSTEMS:
        sys.exit(f"There is no build for {SYSTEM}, only for {', '.join(_SYSTEMS)}.")
    if WORK.exists():
        shutil.rmtree(WORK)
    WORK.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    draw_icon(ICON)
    _freeze(Path(sys.executable) if options.as_installed else _locked_python(options.python))
    add_checksum(_SYSTEMS[SYSTEM](WORK / RELEASE))
    if SYSTEM == "linux" and (missing := missing_for_appimage()):
        print(f"No AppImage was built. It needs these of Debian’s packages: {' '.join(missing)}")
    elif SYSTEM == "linux":
        add_checksum(build_appimage(WORK / RELEASE))


def _locked_python(python: str) -> Path:
    """That Python, in a new environment that holds exactly what uv.lock names."""
    folder = WORK / "locked"
    options = ["--quiet", "--locked", "--no-install-project", "--group=freeze", f"--python={python}"]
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
    # Both programs hold mostly the same modules, which this preset looks far enough back to store once.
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
