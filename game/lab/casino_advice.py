"""`ironcross-lab casino advise`: the coach's view of one decision."""

import re
import unicodedata
from typing import Annotated

import typer

from game.cards import Card, format_cards, parse_cards, parse_cards_or_unknown, refuse_typed_repeats
from game.casino import CasinoView, Choice, PayTable
from game.casino.solver import best_choice, choice_values
from game.coach.casino.advice import advise
from game.coach.casino.card import rule_for
from game.coach.casino.spot import DEFAULT_ANTE, spot_view, turned_cards
from game.coach.casino.words import choice_name
from game.errors import InputError
from game.lab.options import PayTableFile, paytable_in
from game.lab.output import JsonFlag, show, show_json, table_of
from game.money import short_dollars, signed_dollars
from game.records.typed import about


def show_advice(
    hole: Annotated[str, typer.Option(metavar="CARDS", help='Your two cards, such as "9h 8h".')],
    across: Annotated[str, typer.Option(metavar="CARDS", help="Left and right, once turned.")] = "",
    down: Annotated[str, typer.Option(metavar="CARDS", help="Top and bottom, once turned.")] = "",
    bets: Annotated[
        str, typer.Option(metavar="ANTES", help="The bets so far, such as 1,3. By default, the best ones.")
    ] = "",
    file: PayTableFile = None,
    as_json: JsonFlag = False,
) -> None:
    """The value of each choice at one decision."""
    view = _read_decision(paytable_in(file), hole, across, down, bets)
    advice = advise(view)
    values = choice_values(view.paytable, view.hole, turned_cards(view), view.choices)
    if as_json:
        show_json(
            {
                "decision": advice.bet,
                "bets": view.choices,
                "values": {choice: float(value) for choice, value in values.items()},
                "best": advice.best,
            }
        )
        return
    figures = ("Antes", f"At {short_dollars(DEFAULT_ANTE)} an ante")
    rows = [
        (choice_name(choice), f"{float(value):+,.6f}", signed_dollars(advice.values[choice]), grade.label)
        for (choice, value), grade in zip(values.items(), advice.grades.values(), strict=True)
    ]
    after = f", after {' and '.join(view.choices)}" if view.choices else ""
    show(
        f"The {advice.bet.capitalize()} bet with {format_cards(view.hole)}{after}\n",
        table_of(("Choice", *figures, ""), rows, right=figures),
        f"\n{advice.reason}",
        f"Strategy card: {rule_for(view).quoted}",
        "Values are for the whole hand, bonus aside, with perfect play afterwards.",
    )


def _read_decision(paytable: PayTable, hole: str, across: str, down: str, bets: str) -> CasinoView:
    held = _two_cards("--hole", hole)
    across, down = _unless_face_down("--across", across), _unless_face_down("--down", down)
    if down.strip() and not across.strip():
        raise InputError("--down needs --across: left and right are turned before top and bottom.")
    lines = [_two_cards(*given) for given in (("--across", across), ("--down", down)) if given[1].strip()]
    turned = [card for line in lines for card in line]
    refuse_typed_repeats(hole, across, down)
    choices = [_bet(word) for word in re.findall(r"[^\s,;\uff0c\uff1b]+", bets)]
    if choices and len(choices) != len(lines):
        raise InputError(
            f"--bets lists {len(choices)}, but these cards come after {len(lines)}: "
            "one bet for --across, and one more for --down."
        )
    for made in range(len(choices), len(lines)):
        values = choice_values(paytable, held, turned[: 2 * made], choices)
        del values[Choice.FOLD]  # the next cards are showing, so the hand went on
        choices.append(best_choice(values))
    return spot_view(paytable, DEFAULT_ANTE, held, turned, choices)


def _unless_face_down(option: str, typed: str) -> str:
    """Two unknown cards have not been turned, which is the same as leaving them out."""
    with about(option):
        return "" if parse_cards_or_unknown(typed, 2) == (None, None) else typed


def _two_cards(option: str, typed: str) -> tuple[Card, ...]:
    with about(option):
        cards = parse_cards(typed)
    if len(cards) != 2:
        raise InputError(f"{option} takes two cards, not {len(cards)}.")
    return cards


def _bet(word: str) -> Choice:
    bet = unicodedata.normalize("NFKC", word).lower().removesuffix("x").removesuffix("×") + "x"
    if bet not in tuple(Choice):
        raise InputError(f"--bets takes 1, 2 or 3 for each bet, not {word[:20]!r}.")
    return Choice(bet)
