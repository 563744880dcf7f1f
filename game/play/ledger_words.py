"""The ledger as sentences, as plain text and as a spreadsheet."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

from game.home.rules import title_of
from game.home.story import does
from game.money import dollars, short_dollars, signed_dollars
from game.play.ledger import LedgerEvening, Payment
from game.play.season import Career
from game.plurals import counted, ordinal
from game.records.export import as_number, never_a_formula, spreadsheet
from game.records.payments import Status

STATUSES = {Status.OPEN: "", Status.PAID: "paid", Status.CARRIED: "carried forward"}
_COLUMNS = (
    "date",
    "games",
    "row",
    "player",
    "bot",
    "paid_in",
    "paid_out",
    "net",
    "settles",
    "to",
    "amount",
    "status",
)


def day(began: datetime | None) -> str:
    return f"{began:%a} {began.day} {began:%b %Y}" if began else "Undated"


def iso_day(began: datetime | None) -> str | None:
    return began.date().isoformat() if began else None


def who_pays(payment: Payment) -> str:
    return f"{does(payment.payer.name, 'pay')} {payment.payee.name}"


def how_it_settles(evening: LedgerEvening) -> list[str]:
    """Each way in which the payments differ from one table's nets."""
    notes = []
    if len(evening.tables) > 1:
        notes.append(f"{len(evening.tables)} tables settle together.")
    if any(not each.player.is_person for each in evening.results):
        people, won = len(evening.shares), evening.from_bots
        about = "about " if won % people else ""
        notes.append(
            "Bots neither pay nor are paid, so each person settles their net less the people’s average, "
            f"{about}{signed_dollars(round(won / people))}."
        )
    if brought := sum(payment.amount for payment in evening.brought_forward):
        notes.append(f"This includes {short_dollars(brought)} carried forward.")
    return notes


def record(career: Career, noun: str = "evening") -> str:
    wins = career.places.count(1)
    best = counted(wins, "win") if wins else f"best {ordinal(min(career.places))}"
    return f"{counted(len(career.places), noun)} · {best}"


def evening_text(evening: LedgerEvening) -> str:
    """For a chat, where columns would not line up."""
    results = (
        f"{each.player.name}{'' if each.player.is_person else ' (bot)'}: {signed_dollars(each.net)} "
        f"(in {dollars(each.paid_in)}, out {dollars(each.paid_out)})"
        for each in evening.results
    )
    payments = [
        f"{who_pays(each)} {dollars(each.amount)}{f' ({STATUSES[each.status]})' if each.marked else ''}"
        for each in evening.payments
    ]
    heading = f"Game night, {day(evening.began)} (play money)"
    played = f"{', '.join(map(title_of, evening.games))} · {counted(evening.hands, 'hand')}"
    return "\n".join(
        (heading, played, "", *results, "", *how_it_settles(evening), *(payments or ["All square."]))
    )


def season_text(title: str, careers: Sequence[Career]) -> str:
    lines = (f"{each.player.name}: {signed_dollars(each.net)} ({record(each)})" for each in careers)
    return "\n".join((f"{title} (play money)", "", *lines))


def export_ledger(evenings: Iterable[LedgerEvening], path: str | Path) -> None:
    with spreadsheet(path, _COLUMNS) as file:
        csv.DictWriter(file, _COLUMNS).writerows(row for evening in evenings for row in _rows(evening))


def _rows(evening: LedgerEvening) -> Iterator[dict[str, object]]:
    common = {"date": iso_day(evening.began), "games": never_a_formula(", ".join(evening.games))}
    for each in evening.results:
        yield {
            **common,
            "row": "result",
            "player": never_a_formula(each.player.name),
            "bot": "no" if each.player.is_person else "yes",
            "paid_in": as_number(each.paid_in),
            "paid_out": as_number(each.paid_out),
            "net": as_number(each.net),
            "settles": as_number(evening.shares.get(each.player.id, 0)),
        }
    for payment in evening.payments:
        yield {
            **common,
            "row": "payment",
            "player": never_a_formula(payment.payer.name),
            "to": never_a_formula(payment.payee.name),
            "amount": as_number(payment.amount),
            "status": payment.status,
        }
