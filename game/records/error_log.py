"""The log of unexpected errors."""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

LOG = "ironcross.log"
_LARGEST = 1_000_000  # bytes


def log_error(folder: Path, error: BaseException) -> Path | None:
    """Add to the folder's log, or failing that write a temporary one. Returns where it went, if anywhere."""
    from importlib.metadata import version  # at the top, it would slow every launch by 10 ms

    entry = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S}  Iron Cross Poker {version('iron-cross-poker')}, "
        f"Python {platform.python_version()}, {platform.platform()}\n"
        f"{''.join(traceback.format_exception(error))}\n"
    ).encode(errors="backslashreplace")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / LOG
        if path.exists() and path.stat().st_size > _LARGEST:
            path.replace(path.with_suffix(".old.log"))
        with path.open("ab") as file:
            file.write(entry)
        return path
    with suppress(OSError):
        handle, name = tempfile.mkstemp(".log", "ironcross-")
        with os.fdopen(handle, "wb") as file:
            file.write(entry)
        return Path(name)
    return None
