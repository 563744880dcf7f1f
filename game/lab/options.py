"""Options of the lab, read as people type them."""

from typing import Any

import typer

from game.errors import InputError
from game.records.typed import as_whole


def count_option(help: str) -> Any:
    """For `Annotated[int, ...]`: a count that may have separators, as in `1,000`."""
    return typer.Option(help=help, metavar="N", parser=_count)


def _count(typed: str | int) -> int:
    try:
        return int(typed)
    except ValueError:
        pass
    try:
        return as_whole(typed)
    except InputError as error:
        raise typer.BadParameter(str(error)) from None
