"""Gathers the license of everything that PyInstaller bundles."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Sequence
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from project import HERE, NAME

_LICENSE_FILE = re.compile(r"(.*[-_])?(licen[cs]e|copying|notice|lgpl)([-.].*)?(?<!\.py)(?<!\.pyc)", re.I)

# Wheels and Python bring these libraries without their licenses: how a file's name starts, and its notice.
_NOTICES = {
    "asound": "alsa",
    "mpdec": "mpdecimal",
    "ogg": "ogg-vorbis",
    "sharpyuv": "webp",
    "vorbis": "ogg-vorbis",
    "z.": "zlib",
    **{path.stem: path.stem for path in (HERE / "notices").glob("*.txt")},
}
_COVERED_ELSEWHERE = {
    "python": "python",
    **dict.fromkeys(("gcc_s", "gfortran", "quadmath", "scipy_openblas"), "numpy"),
    **dict.fromkeys(("msvcp", "vcruntime"), "Microsoft's redistributable Visual C++ runtime"),
}


def gather_licenses(bundled: Sequence[tuple[str, str, str]], folder: Path) -> None:
    """`bundled` holds PyInstaller's entries: name, source and kind. A missing license stops the build."""
    shutil.copytree(HERE / "notices", folder / "native")
    (folder / "python").mkdir()
    shutil.copy(_python_license(), folder / "python" / "LICENSE.txt")
    packages = _distributions(name for name, _, _ in bundled)
    for package in packages:
        _copy_licenses(package, folder / package.name.lower())
    libraries = sorted({Path(name).name for name, _, kind in bundled if kind == "BINARY"}, key=str.lower)
    lines = [
        "This program includes the software below. Each license is in the folder or file named.",
        "The LGPL libraries are unchanged; their source comes with the pygame-ce and NumPy releases named,",
        "or from the projects that those credit. The native ones are separate files, which you may replace.",
        "",
        f"Python {sys.version.split()[0]}: python",
        *(f"{package.name} {package.version}: {package.name.lower()}" for package in packages),
        "",
        *(f"{library}: {notice_for(library)}" for library in libraries),
    ]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", "utf-8")


def notice_for(library: str) -> str:
    name = library.lower().removeprefix("lib")
    places = {start: f"native/{notice}.txt" for start, notice in _NOTICES.items()} | _COVERED_ELSEWHERE
    if starts := [start for start in places if name.startswith(start)]:
        return places[max(starts, key=len)]
    raise SystemExit(f"No license is known for {library}. Add it to packaging/notices, or leave it out.")


def _distributions(bundled: Iterable[str]) -> list[Distribution]:
    owners = packages_distributions()
    names = {owner for name in bundled for owner in owners.get(re.split(r"[./\\]", name)[0], ())}
    # PyInstaller's own code starts both programs.
    return [distribution(name) for name in sorted((names | {"pyinstaller"}) - {NAME}, key=str.lower)]


def _copy_licenses(package: Distribution, folder: Path) -> None:
    files = [file for file in package.files or () if _LICENSE_FILE.fullmatch(file.name)]
    if not files:
        raise SystemExit(f"{package.name} {package.version} comes without a license file.")
    folder.mkdir()
    for file in files:
        # One flat folder keeps paths short enough for Windows.
        parts = [part for part in file.parts[1:] if part != "licenses"]
        shutil.copy(file.locate(), folder / "-".join(parts[-3:]))


def _python_license() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for folder in folders:
        for path in folder.glob("LICENSE*.txt"):
            return path
    raise SystemExit(f"Python's LICENSE.txt is in neither {folders[0]} nor {folders[1]}.")
