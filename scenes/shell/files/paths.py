"""Folders and file names, as they are listed, suggested and typed."""

import os
import re
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.errors import InputError
from game.names import visible_text

_LONGEST_STEM = 60
_CHARACTERS_TO_A_LINE = 56
_FORBIDDEN = r'[<>:"/\\|?*]'  # by Windows, to which a file may be passed on
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


class FolderEntry(NamedTuple):
    path: Path
    is_folder: bool


def is_folder(path: Path | str) -> bool:
    # Unlike Path.is_dir, this does not raise for a name that is too long or a folder that is closed.
    return os.path.isdir(path)  # noqa: PTH112


def documents() -> Path:
    folder = platformdirs.user_documents_path()
    return folder if is_folder(folder) else Path.home()


def entries_of(folder: Path, suffix: str) -> list[FolderEntry]:
    """Folders, then files of this kind, without the hidden ones."""
    try:
        found = [
            FolderEntry(path, is_folder(path)) for path in folder.iterdir() if not path.name.startswith(".")
        ]
    except OSError as error:
        raise InputError(f"Cannot open that folder: {error.strerror}.") from None
    wanted = [entry for entry in found if entry.is_folder or has_suffix(entry.path, suffix)]
    return sorted(wanted, key=lambda entry: (not entry.is_folder, entry.path.name.casefold()))


def has_suffix(path: Path, suffix: str) -> bool:
    return path.name.casefold().endswith(suffix.casefold())


def typed_path(typed: str, folder: Path) -> Path:
    """File managers put quotes around a path that is copied."""
    text = re.sub(r"""^(["'])(.*)\1$""", r"\2", typed.strip())
    if not text:
        raise InputError("Choose a file, or type its name.")
    # Unlike Path.expanduser, this leaves alone a name that only starts with a tilde.
    return Path(os.path.normpath(folder / os.path.expanduser(text)))  # noqa: PTH111


def safe_file_name(suggested: str) -> str:
    """A name that every system takes as one plain file. The suffix is kept, and is `.toml` if missing."""
    parts = re.fullmatch(r"(.*?)(\.[A-Za-z]{2,4})?", visible_text(suggested))
    stem, suffix = parts.groups(".toml") if parts else ("", ".toml")
    stem = " ".join(re.sub(_FORBIDDEN, " ", stem).split())[:_LONGEST_STEM].strip(" .~-'") or "Untitled"
    return f"{'_' if _DEVICE.match(stem) else ''}{stem}{suffix}"


def in_lines(path: Path) -> str:
    """A path for a dialog, which breaks lines only at spaces and would cut a long one short."""
    lines = [""]
    for part in re.findall(r"[^/\\]{1,40}[/\\]?|[/\\]", str(path)):
        if len(lines[-1] + part) > _CHARACTERS_TO_A_LINE:
            lines.append("")
        lines[-1] += part
    return "\n".join(lines)
