"""The Windows installer, in a Wine prefix that is only for these checks."""

import shutil
import subprocess
from pathlib import Path

from project import GAME, NAME, TITLE, VERSION

from checks.waiting import PATIENCE, expect, wait_for

_ENTRY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"


class Installation:
    def __init__(self, installer: Path, environment: dict[str, str]) -> None:
        self._installer, self._environment = installer, environment
        local, roaming = map(self._windows_folder, ("LOCALAPPDATA", "APPDATA"))
        self.folder, self.saved_data = local / "Programs" / TITLE, local / GAME
        self._shortcut = roaming / "Microsoft/Windows/Start Menu/Programs" / f"{TITLE}.lnk"
        for left_by_the_last_check in (self.folder, self.saved_data):
            shutil.rmtree(left_by_the_last_check, ignore_errors=True)
        self._shortcut.unlink(missing_ok=True)
        self.saved_data.mkdir()

    def install(self) -> None:
        expect(self._wine(self._installer, "/S").returncode == 0, "The installer failed.")
        expect(self._shortcut.exists(), "The Start menu has no entry.")
        expect(f"{GAME}.exe".encode() in self._shortcut.read_bytes(), "The Start menu leads elsewhere.")
        expect(VERSION in self._listed_version(), "Windows does not list this version as installed.")
        print("  installed itself, with a Start menu entry")

    def refuse_while_playing(self) -> None:
        files = self._files()
        expect(self._wine(self._installer, "/S").returncode == 2, "It installed over a running game.")
        expect(self._files() == files, "It changed the files of a running game.")
        print("  left a running game alone")

    def upgrade(self) -> None:
        """Over what an older version would have left: other files, and another number."""
        files = self._files()
        (self.folder / "_internal" / "python310.dll").touch()
        (self.folder / f"{GAME}.exe").write_bytes(b"older")
        self._wine("reg", "add", _ENTRY, "/v", "DisplayVersion", "/d", "0.0.1", "/f")
        self.install()
        expect(self._files() == files, "An upgrade left older files behind.")
        print("  took the place of an older version")

    def uninstall(self) -> None:
        self._wine(self.folder / "uninstall.exe", "/S")
        wait_for("the uninstaller", lambda: not self._listed_version(), pause=1)  # it goes on in a copy
        expect(not (self.folder.exists() or self._shortcut.exists()), "The uninstaller left files behind.")
        print("  removed itself")

    def _files(self) -> dict[Path, int]:
        return {path: path.stat().st_size for path in self.folder.rglob("*") if path.is_file()}

    def _listed_version(self) -> str:
        asked = self._wine("reg", "query", _ENTRY, "/v", "DisplayVersion")
        return "" if asked.returncode else asked.stdout

    def _windows_folder(self, variable: str) -> Path:
        folder = self._wine("cmd", "/c", f"echo %{variable}%").stdout.strip()
        expect(folder.startswith("C:\\users\\"), f"Wine’s {variable} is {folder!r}.")
        return Path(self._environment["WINEPREFIX"], "drive_c", *folder.split("\\")[1:])

    def _wine(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            ["wine", *command],
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # Wine's own services would hold it open
            text=True,
            timeout=PATIENCE,
        )
