"""The `ironcross-lab` command."""

import multiprocessing
import sys

import typer

from game.errors import InputError
from game.lab.output import complain

app = typer.Typer(
    help="Iron Cross Poker's engine, without a window.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def main() -> None:
    multiprocessing.freeze_support()
    try:
        app()
    except InputError as error:
        complain(str(error))
        sys.exit(2)
