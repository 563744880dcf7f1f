"""`ironcross-lab showdown`: who wins, and with what."""

from itertools import chain
from typing import Annotated

import typer

from game.cards import format_cards, parse_cards, refuse_repeats
from game.cross import PLACES
from game.errors import InputError
from game.home.rules import DEFAULT_PRESET, MAX_SEATS
from game.lab.output import JsonFlag, show, show_json, table_of
from game.ranking import best_hand
from game.records import load_rules
from game.records.typed import about


def showdown(
    hands: Annotated[list[str], typer.Argument(help='Each player\'s hole cards, such as "Ah Kc Qh 9s".')],
    cross: Annotated[str, typer.Option(help="Top, right, bottom, left and middle.")],
    rules: Annotated[str, typer.Option(help="A preset or a house rules file.")] = DEFAULT_PRESET,
    as_json: JsonFlag = False,
) -> None:
    """Name each player's best hand, and say who wins."""
    variant = load_rules(rules)
    with about("--cross"):
        shared = parse_cards(cross)
        if len(shared) != len(PLACES):
            raise InputError(f"Give five cards (top, right, bottom, left, middle), not {len(shared)}.")
    holes = []
    for number, typed in enumerate(hands, 1):
        with about(f"player {number}"):
            holes.append(hole := parse_cards(typed))
            if len(hole) != variant.hole_cards:
                raise InputError(
                    f"The rules deal {variant.hole_cards} hole cards, not {len(hole)}. "
                    "Put each player's cards in one pair of quotes."
                )
    if len(holes) > MAX_SEATS:
        raise InputError(f"A table has at most {MAX_SEATS} players, not {len(holes)}.")
    refuse_repeats(chain(shared, *holes))

    face_up = dict(zip(PLACES, shared, strict=True))
    best = [best_hand(hole, face_up, variant.use, variant.wild) for hole in holes]
    highest = max(hand.value for hand in best)
    winners = [number for number, hand in enumerate(best, 1) if hand.value == highest]
    if as_json:
        described = [
            {
                "category": hand.category.label,
                "name": hand.name,
                "line": hand.line,
                "cards": [str(card) for card in hand.cards],
                "wilds": [str(card) for card in hand.wilds],
            }
            for hand in best
        ]
        show_json({"hands": described, "winners": winners})
        return
    verdict = "Wins" if len(winners) == 1 else "Splits"
    rows = (
        (
            number,
            format_cards(hole),
            hand.name,
            str(hand.line).title(),
            " ".join(f"{card}{'*' if card in hand.wilds else ''}" for card in hand.cards),
            verdict if number in winners else "",
        )
        for number, (hole, hand) in enumerate(zip(holes, best, strict=True), 1)
    )
    show(table_of(("#", "Hole", "Best hand", "Line", "Cards", "Result"), rows))
    if any(hand.wilds for hand in best):
        show("* wild")
