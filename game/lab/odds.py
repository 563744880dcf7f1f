"""`ironcross-lab odds`: each hand's chances if nobody folds."""

from typing import Annotated

import msgspec
import typer

from game.cards import format_cards, parse_cards_or_unknown, refuse_typed_repeats
from game.chances import percent
from game.home import equity
from game.home.rules import DEFAULT_PRESET
from game.lab.cards import BOARD_HELP, read_board, read_holes
from game.lab.options import RulesOption, count_option
from game.lab.output import JsonFlag, show, show_json, table_of
from game.lab.progress import progress_bar
from game.plurals import counted
from game.records import load_rules

_ONE_WINNER = {"Equity": "equity", "Wins": "win", "Ties": "tie"}
_HIGH_LOW = {"Equity": "equity", "High": "high", "Low": "low", "Scoops": "scoop"}


def odds(
    hands: Annotated[
        list[str], typer.Argument(metavar="HAND…", help='Hole cards, such as "Ah Kc Qh 9s"; ? is unknown.')
    ],
    cross: Annotated[
        str | None, typer.Option(help=f"{BOARD_HELP} ? is face down, as all are unless given.")
    ] = None,
    opponents: Annotated[int, count_option("Unknown hands to add.")] = 0,
    rules: RulesOption = DEFAULT_PRESET,
    deals: Annotated[
        int, count_option("The size of the sample, where there are too many deals to count them all.")
    ] = equity.DEFAULT_DEALS,
    seed: Annotated[int | None, typer.Option(help="Makes the sample repeatable.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show each hand's share of the pot if nobody folds. Cards speak: nobody declares."""
    game = load_rules(rules)
    holes = read_holes(game, hands, parse_cards_or_unknown)
    board = [None] * len(game.places) if cross is None else read_board(game, cross, parse_cards_or_unknown)
    refuse_typed_repeats(cross or "", *hands)
    with progress_bar("Dealing", deals) as advance:
        result = equity.odds(game, holes, board, opponents, deals, seed, advance)
    if as_json:
        show_json(msgspec.to_builtins(result))
        return
    labels = [*map(format_cards, holes), *["unknown"] * opponents]
    figures = _HIGH_LOW if game.plays_both else _ONE_WINNER
    rows = (
        (
            number,
            label,
            *(percent(getattr(hand, field), 2, certain=result.exact) for field in figures.values()),
        )
        for number, (label, hand) in enumerate(zip(labels, result.hands, strict=True), 1)
    )
    covered = counted(result.deals, "deal")
    sampled = f"Estimated from {covered}, to within {equity.margin_percent(result)} (95% confidence)."
    show(
        table_of(("Player", "Hand", *figures), rows, figures),
        f"Exact, over {covered}." if result.exact else sampled,
    )
