"""The two commands, however they were installed."""

import json
import os
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from project import LAB

from checks.waiting import PATIENCE, CheckError, expect


@dataclass(frozen=True)
class Product:
    folder: Path
    home: Path
    environment: dict[str, str]
    under_wine: bool = False
    account: int | None = None  # to run as, if not ours

    def saving_to(self, name: str) -> Self:
        """With saved data of its own, in this folder of its home."""
        folder = f"{'Z:' * self.under_wine}{self.home / name}"
        return replace(self, environment=self.environment | {"IRONCROSS_HOME": folder})

    @contextmanager
    def started(self, command: str, *arguments: str) -> Iterator[subprocess.Popen[str]]:
        program = (
            ["wine", f"{self.folder / command}.exe"] if self.under_wine else [str(self.folder / command)]
        )
        with subprocess.Popen(
            [*program, *arguments],
            cwd=self.home,
            env=self.environment,
            user=self.account,
            group=self.account,
            extra_groups=None if self.account is None else [],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        ) as process:
            try:
                yield process
            except BaseException:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                raise

    def run(self, command: str, *arguments: str) -> str:
        with self.started(command, *arguments) as process:
            return clean_exit(process)

    def lab(self, *arguments: str) -> Any:
        return json.loads(self.run(LAB, *arguments, "--json"))


def clean_exit(process: subprocess.Popen[str]) -> str:
    """Wait for the end, and return what was printed. A worker left behind would keep the pipes open."""
    try:
        output, errors = process.communicate(timeout=PATIENCE)
    except subprocess.TimeoutExpired:
        raise CheckError(f"{process.args!r}, or a process that it started, did not end.") from None
    complained = any(word in errors for word in ("Traceback", "Warning:"))
    expect(
        process.returncode == 0 and not complained, f"{process.args!r} exited {process.returncode}:\n{errors}"
    )
    return output
