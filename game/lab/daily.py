"""`ironcross-lab daily`: a day's game and par, and its cards once the day is over."""

import re
import unicodedata
from datetime import date, timedelta
from typing import Annotated

import typer

from game.cards import format_cards
from game.errors import InputError
from game.home.wording import stakes
from game.lab.output import JsonFlag, show, show_json, table_of
from game.money import signed_dollars
from game.play.daily.deal import game_of, rules_of
from game.play.daily.par import ParHand, play_for_par
from game.play.daily.words import long_day

_DAYS_AGO = {"today": 0, "yesterday": 1}
_YEAR_FIRST = re.compile(r"(\d{4})[-/. –](\d\d?)[-/. –](\d\d?)|(\d{4})(\d\d)(\d\d)")


def daily(
    typed: Annotated[
        str, typer.Option("--date", metavar="DATE", help="Such as 2026-12-01, today or yesterday.")
    ] = "today",
    as_json: JsonFlag = False,
) -> None:
    """Give a Daily deal's game and par. Cards are shown for past dates only."""
    day = _parse_day(typed)
    par, rules, is_past = play_for_par(day), rules_of(day), day < date.today()
    total = sum(hand.net for hand in par)
    if as_json:
        hands = [{"par": hand.net / 100} | (_cards(hand) if is_past else {}) for hand in par]
        show_json({"date": day.isoformat(), "game": game_of(day), "par": total / 100, "hands": hands})
        return
    headings = ("Hand", "Par", *("Your cards", "Board") * is_past)
    rows = []
    for number, hand in enumerate(par, 1):
        deal, seat = hand.record.deal, hand.record.viewer or 0
        cards = format_cards(deal.holes[seat]), format_cards(deal.cross)
        rows.append((number, signed_dollars(hand.net), *cards * is_past))
    show(
        f"{long_day(day)}, {day.year} · {rules.title} · {stakes(rules)}",
        "",
        table_of(headings, rows, ("Hand", "Par")),
        "",
        f"Par is {signed_dollars(total)}." + " The cards are shown once the day is over." * (not is_past),
    )


def _cards(hand: ParHand) -> dict[str, object]:
    """As a hand file has them."""
    deal = hand.record.deal
    holes = [format_cards(hole) for hole in deal.holes]
    return {"you": (hand.record.viewer or 0) + 1, "holes": holes, "cross": format_cards(deal.cross)}


def _parse_day(typed: str) -> date:
    text, quoted = unicodedata.normalize("NFKC", typed).strip().lower(), repr(typed.strip()[:20])
    if text in _DAYS_AGO:
        return date.today() - timedelta(_DAYS_AGO[text])
    if not (match := _YEAR_FIRST.fullmatch(text)):
        raise InputError(f"{quoted} is not a date. Write the year, month and day, as in 2026-12-01.")
    try:
        return date(*map(int, filter(None, match.groups())))
    except ValueError:
        raise InputError(f"The calendar has no {quoted}. Write the year, month and day.") from None
