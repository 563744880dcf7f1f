"""The `ironcross-lab` command."""

import multiprocessing
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from game.errors import InputError
from game.lab.advise import advise
from game.lab.arena import arena
from game.lab.casino_advice import show_advice
from game.lab.casino_analysis import show_analysis
from game.lab.casino_strategy import show_strategy
from game.lab.daily import daily
from game.lab.history import history
from game.lab.ledger import ledger
from game.lab.odds import odds
from game.lab.output import complain, delivering_output, suit_any_console
from game.lab.replay import replay
from game.lab.showdown import showdown

app = typer.Typer(
    help="Iron Cross Poker's engine, without a window.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (showdown, odds, replay, advise, arena, history, ledger, daily):
    app.command()(command)
casino = typer.Typer(help="Casino Criss Cross, solved exactly.", no_args_is_help=True)
casino.command("analyze")(show_analysis)
casino.command("advise")(show_advice)
casino.command("strategy")(show_strategy)
app.add_typer(casino, name="casino")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"ironcross-lab {version('iron-cross-poker')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    multiprocessing.freeze_support()
    suit_any_console()
    try:
        with delivering_output():
            app()
    except InputError as error:
        complain(str(error))
        sys.exit(2)
