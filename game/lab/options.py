"""Options of the lab, read as people type them."""

from pathlib import Path
from typing import Annotated, Any

import typer

from game.casino import STANDARD, PayTable
from game.errors import InputError
from game.records import load_paytable
from game.records.typed import as_whole

RulesOption = Annotated[str, typer.Option(help="A game or a house rules file.")]
PayTableFile = Annotated[
    Path | None,
    typer.Option("--paytable", metavar="FILE", help="A pay table to use in place of the standard."),
]


def paytable_in(file: Path | None) -> PayTable:
    return STANDARD if file is None else load_paytable(file)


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
