"""`ironcross-lab ledger`: every game night's results and payments. It never changes the saved file."""

from pathlib import Path
from typing import Annotated

import typer

from game.lab.output import JsonFlag, show, show_json, table_of
from game.money import signed_dollars
from game.play.ledger import LedgerEvening, Payment, read_ledger
from game.play.ledger_words import evening_text, export_ledger, iso_day, record
from game.play.season import careers
from game.plurals import counted
from game.records import data_folder
from game.records.reader import reading


def ledger(
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each result and payment.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List every game night's evening, with who pays whom."""
    with reading(data_folder()) as read:
        evenings = read_ledger(read)
    if csv:
        export_ledger(evenings, csv)
    if as_json:
        show_json({"evenings": [_as_json(evening) for evening in evenings]})
        return
    for evening in evenings:
        show(evening_text(evening), "")
    people = careers([evening.results for evening in evenings])
    rows = ((each.player.name, record(each), signed_dollars(each.net)) for each in people)
    show(
        table_of(("All evenings", "Record", "Net"), rows, ("Net",))
        if people
        else "No game night has ended yet."
    )
    if csv:
        show("", f"Wrote {counted(len(evenings), 'evening')} to {csv}.")


def _as_json(evening: LedgerEvening) -> dict[str, object]:
    return {
        "date": iso_day(evening.began),
        "games": evening.games,
        "tables": len(evening.tables),
        "hands": evening.hands,
        "players": [
            {
                "name": each.player.name,
                "bot": not each.player.is_person,
                "net": each.net / 100,
                "paid_in": each.paid_in / 100,
                "settles": evening.shares.get(each.player.id, 0) / 100,
            }
            for each in evening.results
        ],
        "brought_forward": [_payment(each) for each in evening.brought_forward],
        "payments": [_payment(each) | {"status": each.status} for each in evening.payments],
    }


def _payment(payment: Payment) -> dict[str, object]:
    return {"from": payment.payer.name, "to": payment.payee.name, "amount": payment.amount / 100}
