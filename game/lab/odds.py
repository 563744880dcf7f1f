"""`ironcross-lab odds`: each hand's chances if nobody folds."""

from typing import Annotated

import msgspec
import typer

from game.cards import format_cards, parse_cards_or_unknown
from game.home import equity
from game.home.rules import DEFAULT_PRESET
from game.lab.output import JsonFlag, show, show_json, table_of
from game.lab.progress import progress_bar
from game.plurals import counted
from game.records import load_rules


def odds(
    hands: Annotated[
        list[str], typer.Argument(metavar="HAND…", help='Hole cards, such as "Ah Kc Qh 9s"; ? is unknown.')
    ],
    cross: Annotated[
        str, typer.Option(help="Top, right, bottom, left, middle; ? is face down.")
    ] = "? ? ? ? ?",
    opponents: Annotated[int, typer.Option(help="Unknown hands to add.")] = 0,
    rules: Annotated[str, typer.Option(help="A preset or a house rules file.")] = DEFAULT_PRESET,
    deals: Annotated[
        int, typer.Option(help="The size of the sample, where there are too many deals to count them all.")
    ] = equity.DEFAULT_DEALS,
    seed: Annotated[int | None, typer.Option(help="Makes the sample repeatable.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show each hand's share of the pot if nobody folds."""
    holes = [parse_cards_or_unknown(hand) for hand in hands]
    with progress_bar("Dealing", deals) as advance:
        result = equity.odds(
            load_rules(rules), holes, parse_cards_or_unknown(cross), opponents, deals, seed, advance
        )
    if as_json:
        show_json(msgspec.to_builtins(result))
        return
    labels = [*map(format_cards, holes), *["unknown"] * opponents]
    rows = (
        (number, label, *(f"{share:.2%}" for share in (hand.equity, hand.win, hand.tie)))
        for number, (label, hand) in enumerate(zip(labels, result.hands, strict=True), 1)
    )
    figures = ("Equity", "Wins", "Ties")
    table = table_of(("Player", "Hand", *figures), rows, figures)
    covered = counted(result.deals, "deal")
    sampled = f"Estimated from {covered}, to within {result.margin:.2%} (95% confidence)."
    show(table, f"Exact, over {covered}." if result.exact else sampled)
