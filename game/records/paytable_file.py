"""A pay table, as the keys of a file."""

import re
from collections.abc import Mapping

from game.casino import STANDARD, PayTable, Row
from game.casino.paytable import MAX_PAY
from game.errors import InputError
from game.records.typed import Section, as_name, as_text, as_whole

PAYTABLE_KEYS = ("name", "pays", "bonus")

_Rows = Mapping[str, tuple[Row, ...]]
_ABOVE_A_PAIR = {row.name.lower(): (row,) for row in reversed(Row) if row > Row.HIGH_PAIR}
_PAYS_ROWS: _Rows = _ABOVE_A_PAIR | {"high_pair": (Row.HIGH_PAIR,)}
_BONUS_ROWS: _Rows = _ABOVE_A_PAIR | {"sixes_or_better": (Row.HIGH_PAIR, Row.LOW_PAIR)}


def parse_pay(typed: object) -> int:
    """Read a pay such as `6`, `1,000`, `6 to 1` or `6:1`. Zero is a push."""
    words = " ".join(as_text(typed).split())
    if re.fullmatch(r"(?i)\d+ ?(?:to|:) ?(?!1$)\d+", words):
        raise InputError(f"{words[:30]!r} is not a whole number to 1. Write a pay such as 6, or 6 to 1.")
    pay = as_whole(re.sub(r"(?i)(?:to|:) ?1$", "", words))
    if pay > MAX_PAY:
        raise InputError(f"{as_text(typed).strip()[:30]!r} is over the limit of {MAX_PAY:,} to 1.")
    return pay


def _column(table: object, keys: _Rows, standard: tuple[int, ...]) -> tuple[int, ...]:
    with Section(table, keys) as section:
        given = {row: section.need(key, parse_pay) for key in keys if key in section for row in keys[key]}
    return tuple(given.get(row, standard[row]) for row in Row)


def read_paytable(table: object) -> PayTable:
    with Section(table, PAYTABLE_KEYS) as section:
        pays = section.get("pays", lambda value: _column(value, _PAYS_ROWS, STANDARD.pays), STANDARD.pays)
        bonus = section.get(
            "bonus", lambda value: _column(value, _BONUS_ROWS, STANDARD.bonus), STANDARD.bonus
        )
        unnamed = STANDARD.name if (pays, bonus) == (STANDARD.pays, STANDARD.bonus) else "Custom"
        return PayTable(section.get("name", as_name, unnamed), pays, bonus)


def written_paytable(paytable: PayTable) -> dict[str, object]:
    return {
        "name": paytable.name,
        "pays": {key: paytable.pays[rows[0]] for key, rows in _PAYS_ROWS.items()},
        "bonus": {key: paytable.bonus[rows[0]] for key, rows in _BONUS_ROWS.items()},
    }
