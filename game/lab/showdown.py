"""`ironcross-lab showdown`: who wins, and with what."""

from collections.abc import Sequence
from typing import Annotated

import typer

from game.cards import Card, format_cards, parse_cards, refuse_typed_repeats
from game.errors import InputError
from game.home.rules import DEFAULT_PRESET, MAX_SEATS, Rules
from game.home.showdown import Verdict, best_high, best_low, verdicts
from game.home.sides import Reason, Side
from game.lab.cards import BOARD_HELP, read_board, read_holes
from game.lab.options import RulesOption
from game.lab.output import JsonFlag, show, show_json, table_of
from game.layouts import line_title
from game.ranking import RankedHand, names_among
from game.records import load_rules


def showdown(
    hands: Annotated[list[str], typer.Argument(help='Each player\'s hole cards, such as "Ah Kc Qh 9s".')],
    cross: Annotated[str, typer.Option(help=BOARD_HELP)],
    rules: RulesOption = DEFAULT_PRESET,
    as_json: JsonFlag = False,
) -> None:
    """Name each player's best hand, and say who wins. Cards speak: nobody declares."""
    game = load_rules(rules)
    shared, holes = read_board(game, cross, _all_known), read_holes(game, hands, _all_known)
    if len(holes) > MAX_SEATS:
        raise InputError(f"A table has at most {MAX_SEATS} players, not {len(holes)}.")
    refuse_typed_repeats(cross, *hands)

    board = dict(zip(game.places, shared, strict=True))
    highs = [best_high(game, hole, board) for hole in holes]
    lows = [best_low(game, hole, board) for hole in holes]
    result = verdicts(game, dict(enumerate(holes, 1)), board)
    if not as_json:
        _show(game, holes, {Side.HIGH: highs, Side.LOW: lows}, result)
        return
    winners = {verdict.side: verdict.winners for verdict in result}
    described = [
        {"category": high.category.label, **_described(high), "low": low and _described(low)}
        for high, low in zip(highs, lows, strict=True)
    ]
    show_json(
        {"hands": described, "winners": winners.get(Side.HIGH, ()), "low_winners": winners.get(Side.LOW, ())}
    )


def _all_known(typed: str, _count: int) -> tuple[Card, ...]:
    return parse_cards(typed)


def _described(hand: RankedHand) -> dict[str, object]:
    return {
        "name": hand.name,
        "line": hand.line,
        "cards": [str(card) for card in hand.cards],
        "wilds": [str(card) for card in hand.wilds],
    }


def _show(
    rules: Rules,
    holes: Sequence[Sequence[Card]],
    best: dict[Side, Sequence[RankedHand | None]],
    result: Sequence[Verdict],
) -> None:
    """A table for each side that is played."""
    for verdict in result:
        hands, is_high = best[verdict.side], verdict.side is Side.HIGH
        outcome = "Wins" if len(verdict.winners) == 1 else "Splits"
        rows = []
        for number, (hole, hand) in enumerate(zip(holes, hands, strict=True), 1):
            cells = ["No low", "", ""]
            if hand:
                cards = " ".join(f"{card}{'*' if card in hand.wilds else ''}" for card in hand.cards)
                name = names_among(hand, filter(None, hands))[0] if is_high else hand.name
                cells = [name, line_title(hand.line or ""), cards]
            rows.append((number, format_cards(hole), *cells, outcome if number in verdict.winners else ""))
        heading = f"Best {verdict.side}" if rules.plays_low else "Best hand"
        show(
            *[""] * (verdict is not result[0]),
            table_of(("#", "Hole", heading, "Line", "Cards", "Result"), rows),
        )
        if verdict.reason is Reason.NO_LOW:
            show("No low qualifies, so high takes the pot.")
    if any(hand and hand.wilds for verdict in result for hand in best[verdict.side]):
        show("* wild")
