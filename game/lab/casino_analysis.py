"""`ironcross-lab casino analyze`: the figures of perfect play."""

from typing import Annotated

import typer
from rich.console import RenderableType

from game.casino import Bet, Choice, Row
from game.casino.bets import DECISIONS
from game.casino.solver import DEALS, Analysis, analyze
from game.lab.options import PayTableFile, paytable_in
from game.lab.output import JsonFlag, show, show_json, table_of


def show_analysis(
    file: PayTableFile = None,
    with_outcomes: Annotated[bool, typer.Option("--outcomes", help="Add the full outcome table.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """What perfect play gives: house edge, risk and how the deals end."""
    analysis = analyze(paytable := paytable_in(file))
    if as_json:
        show_json(_as_json(analysis) | ({"outcomes": _outcomes_as_json(analysis)} if with_outcomes else {}))
        return
    show(f"{paytable.name} pay table: perfect play over all {DEALS:,} deals\n", _figures(analysis))
    for bet in DECISIONS:
        show("", _counts(analysis, bet))
    if with_outcomes:
        show("", _outcomes(analysis))


def _as_json(analysis: Analysis) -> dict[str, object]:
    return {
        "paytable": analysis.paytable.name,
        "deals": DEALS,
        "expected_value": float(analysis.expected_value),
        "house_edge": analysis.house_edge,
        "element_of_risk": analysis.element_of_risk,
        "average_wager": analysis.average_wager,
        "standard_deviation": analysis.standard_deviation,
        "bonus_house_edge": analysis.bonus_house_edge,
        "value_by_bet": {bet: float(analysis.value_of(bet)) for bet in DECISIONS},
        "folds": {bet: analysis.deals_with(bet, Choice.FOLD) for bet in DECISIONS},
        "counts": {
            bet: {row.label: counts for row, counts in analysis.counts(bet).items()} for bet in DECISIONS
        },
    }


def _outcomes_as_json(analysis: Analysis) -> list[dict[str, object]]:
    return [
        {
            "choices": outcome.choices,
            "across": _label(outcome.across),
            "down": _label(outcome.down),
            "deals": outcome.deals,
            "net": outcome.net,
        }
        for outcome in analysis.outcomes
    ]


def _figures(analysis: Analysis) -> RenderableType:
    rows = [
        ("Expected result", f"{float(analysis.expected_value):+,.6f}", "antes a hand"),
        *((f"  {bet.capitalize()}", f"{float(analysis.value_of(bet)):+,.6f}", "") for bet in DECISIONS),
        ("House edge", f"{analysis.house_edge:,.4%}", "of the two antes"),
        ("Element of risk", f"{analysis.element_of_risk:,.4%}", "of everything bet"),
        ("Average wager", f"{analysis.average_wager:.5f}", "antes"),
        ("Standard deviation", f"{analysis.standard_deviation:,.3f}", "per two antes"),
        ("Bonus house edge", f"{analysis.bonus_house_edge:,.4%}", "of the bonus bet"),
    ]
    return table_of(("Figure", "Value", ""), rows, right=("Value",))


def _counts(analysis: Analysis, bet: Bet) -> RenderableType:
    figures = ("Pays", "Deals at 1x", "Deals at 3x")
    rows = [
        (
            row.label.capitalize(),
            _pay(analysis.paytable.pays[row]),
            *(f"{deals:,}" for deals in counts.values()),
        )
        for row, counts in analysis.counts(bet).items()
    ]
    table = table_of((f"{bet.capitalize()} bet", *figures), rows, right=figures)
    table.caption = f"Folded at this decision: {analysis.deals_with(bet, Choice.FOLD):,} deals"
    return table


def _outcomes(analysis: Analysis) -> RenderableType:
    figures = ("Deals", "Net antes")
    rows = [
        (
            " ".join(outcome.choices),
            _label(outcome.across) or "",
            _label(outcome.down) or "",
            f"{outcome.deals:,}",
            f"{outcome.net:+,}",
        )
        for outcome in analysis.outcomes
    ]
    return table_of(("Bets", "Across", "Down", *figures), rows, right=figures)


def _label(row: Row | None) -> str | None:
    return None if row is None else row.label


def _pay(pay: int) -> str:
    return f"{pay:,}" if pay > 0 else "lose" if pay else "push"
