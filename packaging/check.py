"""Tries the game as it reaches players: from an archive in dist/, or installed by pip. Runs on Linux."""

import argparse
import hashlib
import os
import pwd
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from dataclasses import replace
from pathlib import Path

from checks import trials
from checks.desktop import Desktop, virtual_desktop
from checks.product import Product
from checks.waiting import CheckError, expect
from project import DIST, GAME, NAME, ROOT, VERSION

_MOST_MEGABYTES = 45
_AWKWARD_NAME = "Jeux d’été à Zoë"


def linux(scratch: Path, desktop: Desktop) -> None:
    """The Linux archive, from a read-only folder, with no Python on the path."""
    archive = _archive("linux-*.tar.xz")
    expect(archive.stat().st_size <= _MOST_MEGABYTES * 1e6, f"The archive is over {_MOST_MEGABYTES} MB.")
    folder = _unpack(archive, scratch)
    for name in ("README.txt", f"{GAME}.png", f"{GAME}.desktop", "licenses/font-source-sans-pro"):
        expect((folder / name).exists(), f"The archive has no {name}.")
    subprocess.run(["chmod", "-R", "a+rX,a-w", folder.parent], check=True)
    product = _as_player(folder, scratch / "home", desktop)
    product = replace(product, environment=product.environment | {"PATH": str(product.home)})
    if os.geteuid() == 0:  # no folder is read-only to root
        product = replace(product, account=pwd.getpwnam("nobody").pw_uid)
        shutil.chown(product.home, "nobody")
    _try_everything(product, desktop)
    trials.look_the_same_with_alpha(product, desktop)
    installed = replace(product, folder=Path(sysconfig.get_path("scripts")), account=None)
    expect(installed.lab("history") == product.lab("history"), "The pip install sees other saved data.")
    print("  shares its saved data with the pip install")


def windows(scratch: Path, desktop: Desktop) -> None:
    """The Windows archive, in the Wine prefix that wine.sh has set up."""
    expect("WINEPREFIX" in os.environ, "Run this through packaging/wine.sh.")
    product = _as_player(_unpack(_archive("windows-*.zip"), scratch), scratch / "home", desktop)
    environment = product.environment | {"IRONCROSS_HOME": f"Z:{product.home}"}
    _try_everything(replace(product, environment=environment, under_wine=True), desktop)


def installs(scratch: Path, desktop: Desktop) -> None:
    """A wheel of the checkout, and its last commit by git URL, each in a new environment."""
    pip = ["-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([sys.executable, *pip, "wheel", "--no-deps", f"--wheel-dir={scratch}", ROOT], check=True)
    sources = {"wheel": str(next(scratch.glob("*.whl"))), "git URL": f"git+{ROOT.as_uri()}"}
    for kind, source in sources.items():
        print(f"Installed from a {kind}")
        programs = scratch / kind / "bin"
        subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
        subprocess.run([programs / "python", *pip, "install", source], cwd=scratch, check=True)
        product = _as_player(programs, scratch / f"home of {kind}", desktop)
        trials.tell_version(product)
        trials.solve_casino(product)
        trials.play_both_games(product, desktop)
        trials.serve_a_phone(product, desktop)


def _try_everything(product: Product, desktop: Desktop) -> None:
    trials.tell_version(product)
    trials.play_both_games(product, desktop)
    if not product.under_wine:  # where the game has no console to print its address to
        trials.serve_a_phone(product, desktop)
    trials.solve_casino(product)
    trials.play_match(product)


def _archive(ending: str) -> Path:
    archives = list(DIST.glob(f"{NAME}-{VERSION}-{ending}"))
    expect(len(archives) == 1, f"dist/ should hold one {NAME}-{VERSION}-{ending}. Build it first.")
    archive, content = archives[0], archives[0].read_bytes()
    print(f"{archive.name}, {len(content) / 1e6:.1f} MB")
    stated = Path(f"{archive}.sha256").read_text().split()
    expect(stated == [hashlib.sha256(content).hexdigest(), archive.name], "The checksum does not match.")
    return archive


def _unpack(archive: Path, scratch: Path) -> Path:
    shutil.unpack_archive(archive, scratch / _AWKWARD_NAME)
    return next((scratch / _AWKWARD_NAME).iterdir())


def _as_player(folder: Path, home: Path, desktop: Desktop) -> Product:
    """With a new home folder, and nothing that points at our own Python, screen or saved data."""
    home.mkdir()
    ours = ("IRONCROSS_", "LC_", "LD_", "PYTHON", "SDL_", "TMPDIR", "VIRTUAL_ENV", "WAYLAND_", "XDG_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)} | {
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "DISPLAY": desktop.display,
        "SDL_AUDIODRIVER": "dummy",  # loads and plays the sounds, unheard
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }
    return Product(folder, home, environment)


def main() -> None:
    checks = {check.__name__: check for check in (linux, windows, installs)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=checks, help=" ".join(f"{k}: {c.__doc__}" for k, c in checks.items()))
    check = checks[parser.parse_args().what]
    # Not in $TMPDIR, which another account may be unable to enter.
    with tempfile.TemporaryDirectory(prefix=f"{GAME}-", dir="/tmp") as name:
        scratch = Path(name)
        scratch.chmod(0o755)
        try:
            with virtual_desktop(scratch) as desktop:
                check(scratch, desktop)
        except (CheckError, subprocess.CalledProcessError) as error:
            sys.exit(f"Failed: {error}")


if __name__ == "__main__":
    main()
