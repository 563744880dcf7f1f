"""How the lab prints. Players' text is never read as markup."""

import codecs
import errno
import io
import json
import os
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, TextIO

import typer
from rich import box
from rich.console import Console, RenderableType
from rich.table import Table

from game.errors import InputError
from game.names import visible_text

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object instead of a table.")]

_IN_ASCII = str.maketrans({"−": "-", "–": "-", "·": "-", "×": "x", "’": "'", "‘": "'", "±": "+/-"})


def show(*parts: RenderableType) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    for part in parts:
        console.print(part)


def show_json(result: dict[str, object]) -> None:
    print(json.dumps(result))


def complain(message: str) -> None:
    try:
        print(f"Error: {visible_text(message)}", file=sys.stderr)
    except OSError:
        _discard(sys.stderr)


@contextmanager
def delivering_output() -> Iterator[None]:
    """End quietly if the reader has gone, as `head` does, and with a message if the output cannot be kept."""
    try:
        try:
            yield
        finally:
            print(end="", flush=True)
    except OSError as error:
        if error.filename:
            raise
        _discard(sys.stdout)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives the second for a closed pipe
            sys.exit(1)
        raise InputError(f"Cannot write the output: {error.strerror}.") from None


def _discard(stream: TextIO) -> None:
    """Python flushes once more as it exits, and would report the same fault again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def table_of(headings: Sequence[str], rows: Iterable[Sequence[object]], right: Collection[str] = ()) -> Table:
    """`right` lists the headings of the columns that hold figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(heading, justify="right" if heading in right else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    return table


def suit_any_console() -> None:
    """Print a plain sign, or `?`, for any character that the console's encoding lacks."""
    codecs.register_error("plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def _plain(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return lacking.translate(_IN_ASCII).encode("ascii", "replace").decode(), error.end
