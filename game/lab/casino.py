"""The `ironcross-lab casino` commands. The work is imported only when one of them runs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.lab.output import JsonFlag

if TYPE_CHECKING:
    from game.casino import PayTable

app = typer.Typer(help="Casino Criss Cross, solved exactly.", no_args_is_help=True)

PayTableFile = Annotated[
    Path | None,
    typer.Option("--paytable", metavar="FILE", help="A pay table to use in place of the standard."),
]


@app.command()
def analyze(
    paytable: PayTableFile = None,
    outcomes: Annotated[bool, typer.Option("--outcomes", help="Add the full outcome table.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """What perfect play gives: house edge, risk and how the deals end."""
    from game.lab.casino_analysis import show_analysis

    show_analysis(_load(paytable), with_outcomes=outcomes, as_json=as_json)


@app.command()
def advise(
    hole: Annotated[str, typer.Option(metavar="CARDS", help='Your two cards, such as "9h 8h".')],
    across: Annotated[str, typer.Option(metavar="CARDS", help="Left and right, once turned.")] = "",
    down: Annotated[str, typer.Option(metavar="CARDS", help="Top and bottom, once turned.")] = "",
    bets: Annotated[
        str, typer.Option(metavar="ANTES", help="The bets so far, such as 1,3. By default, the best ones.")
    ] = "",
    paytable: PayTableFile = None,
    as_json: JsonFlag = False,
) -> None:
    """The value of each choice at one decision."""
    from game.lab.casino_advice import read_decision, show_advice

    show_advice(read_decision(_load(paytable), hole, across, down, bets), as_json=as_json)


@app.command()
def strategy(paytable: PayTableFile = None, as_json: JsonFlag = False) -> None:
    """The Across chart, every Down exception and the strategy card."""
    from game.lab.casino_strategy import show_strategy

    show_strategy(_load(paytable), as_json=as_json)


def _load(path: Path | None) -> "PayTable":
    from game.casino import STANDARD

    if path is None:
        return STANDARD
    from game.records import load_paytable

    return load_paytable(path)
