"""Tries the game as it reaches players: from a download in dist/, or installed by pip. Runs on Linux."""

import argparse
import hashlib
import os
import pwd
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
from dataclasses import replace
from pathlib import Path

from checks import trials
from checks.desktop import Desktop, virtual_desktop
from checks.installing import Installation
from checks.product import Product
from checks.waiting import CheckError, expect, wait_for
from project import DIST, GAME, LAB, NAME, ROOT, VERSION

_MOST_MEGABYTES = 45
_AWKWARD_NAME = "Jeux d’été à Zoë"


def linux(scratch: Path, desktop: Desktop) -> None:
    """The Linux archive, from a read-only folder, with no Python on the path."""
    folder = _unpack(_download("linux-*.tar.xz"), scratch)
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


def appimage(scratch: Path, desktop: Desktop) -> None:
    """The AppImage: mounted if this system allows that, or else unpacked."""
    (folder := scratch / _AWKWARD_NAME).mkdir()
    (mounts := scratch / "mounts").mkdir()
    image = Path(shutil.copy(_download("linux-*.AppImage"), folder / "The game.AppImage"))
    product = _as_player(folder, scratch / "home", desktop)
    product = replace(product, environment=product.environment | {"TMPDIR": str(mounts)})
    tried = subprocess.run([image, "--version"], env=product.environment, capture_output=True, text=True)
    if "needs FUSE" in tried.stderr:
        print(f"  is unpacked and NOT MOUNTED: {tried.stderr.splitlines()[0]}")
        offset = subprocess.check_output([image, "--appimage-offset"], text=True).strip()
        subprocess.run(["unsquashfs", "-q", "-n", "-o", offset, "-d", folder / "files", image], check=True)
        (folder / GAME).symlink_to(folder / "files" / "AppRun")
    else:
        (folder / GAME).symlink_to(image)
    (folder / LAB).symlink_to(Path(sysconfig.get_path("scripts"), LAB))  # to read what was saved
    trials.tell_version(product)
    trials.play_the_largest_game(product, desktop)
    trials.play_the_circuit(product, desktop)
    trials.play_on_phones(product, desktop)
    wait_for("its mounts to go", lambda: not any(mounts.glob(".mount*")))
    print("  left nothing mounted")


def windows(scratch: Path, desktop: Desktop) -> None:
    """The Windows archive, in the Wine prefix that wine.sh has set up."""
    product = _under_wine(_unpack(_download("windows-*.zip"), scratch), scratch, desktop)
    _try_everything(product.saving_to("saved"), desktop)


def installer(scratch: Path, desktop: Desktop) -> None:
    """The Windows installer, in that prefix, where it first deletes any install and saved data."""
    product = _under_wine(scratch, scratch, desktop)
    installation = Installation(_download("windows-*-setup.exe"), product.environment)
    product = replace(product, folder=installation.folder, home=installation.saved_data)
    installation.install()
    trials.play_iron_cross(product, desktop)
    history = product.lab("history")
    with trials.game_window(product.saving_to("running"), desktop):
        installation.refuse_while_playing()
    installation.upgrade()
    trials.play_the_largest_game(product, desktop)
    trials.play_the_circuit(product, desktop)
    trials.play_on_phones(product, desktop)
    installation.uninstall()
    installation.install()
    expect(product.lab("history") == history, "Saved data did not outlast the upgrade and the uninstaller.")
    print("  kept the saved data throughout")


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
        if kind == "wheel":  # the other is built by the same recipe
            trials.play_on_phones(product, desktop)


def _try_everything(product: Product, desktop: Desktop) -> None:
    trials.tell_version(product)
    trials.play_both_games(product, desktop)
    trials.play_the_largest_game(product, desktop)
    trials.play_the_circuit(product, desktop)
    trials.play_on_phones(product, desktop)
    trials.solve_casino(product)
    trials.play_match(product)


def _download(ending: str) -> Path:
    found = list(DIST.glob(f"{NAME}-{VERSION}-{ending}"))
    expect(len(found) == 1, f"dist/ should hold one {NAME}-{VERSION}-{ending}. Build it first.")
    download, content = found[0], found[0].read_bytes()
    print(f"{download.name}, {len(content) / 1e6:.1f} MB")
    expect(len(content) < _MOST_MEGABYTES * 1e6, f"It is not under {_MOST_MEGABYTES} MB.")
    stated = Path(f"{download}.sha256").read_text().split()
    expect(stated == [hashlib.sha256(content).hexdigest(), download.name], "The checksum does not match.")
    return download


def _under_wine(folder: Path, scratch: Path, desktop: Desktop) -> Product:
    expect("IRONCROSS_OWN_PREFIX" in os.environ, "Run this through packaging/wine.sh.")
    return replace(_as_player(folder, scratch / "home", desktop), under_wine=True)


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
    checks = {check.__name__: check for check in (linux, appimage, windows, installer, installs)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=checks, help=" ".join(f"{k}: {c.__doc__}" for k, c in checks.items()))
    check = checks[parser.parse_args().what]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the screen and the game end too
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
