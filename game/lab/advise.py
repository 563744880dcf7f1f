"""`ironcross-lab advise`: the coach's view of one action in a hand file."""

from pathlib import Path
from typing import Annotated

import typer

from game.cards import format_cards
from game.chances import roughly
from game.coach.home import advice as coach
from game.coach.home.mistakes import ViewedMove, moves
from game.coach.home.outs import count_outs
from game.coach.home.words import action_name
from game.errors import InputError
from game.lab.options import count_option
from game.lab.output import JsonFlag, show, show_json, table_of
from game.money import dollars, signed_dollars
from game.records import HomeRecord, load_hand


def advise(
    file: Annotated[Path, typer.Argument(help="A hand file of the home game.", readable=False)],
    action: Annotated[
        int | None, count_option("Which of its actions, counted from 1. The last, unless given.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show what each choice was worth at one action, from that player's view."""
    record = load_hand(file, may_stop=True)
    if not isinstance(record, HomeRecord):
        raise InputError("That is a casino hand. For the casino's advice, use: ironcross-lab casino advise")
    made = list(moves(record.play()[1]))
    number = len(made) if action is None else action
    if not 1 <= number <= len(made):
        raise InputError(f"--action must be from 1 to {len(made)}." if made else "Nobody acts in that hand.")
    move = made[number - 1]
    view = move.view
    assert view.seat is not None
    if len(view.hole) < view.rules.hole_cards or len(view.cross) < len(view.turned):
        raise InputError(
            f"Advice needs every card that player {view.seat + 1} could see, so none can be '?'."
        )
    advice = coach.advise(view, amounts=move.amounts)
    if not as_json:
        _show(number, record.players[view.seat].name, move, advice)
        return
    show_json(
        {
            "action": number,
            "player": view.seat + 1,
            "chance": advice.chance,
            "best": advice.pick,
            "amount": advice.amount / 100 or None,
            "close": advice.close,
            "values": {choice: value / 100 for choice, value in advice.values.items()},
            "mistakes": {choice: cost / 100 for choice, cost in advice.mistakes.items()},
            "played": move.choice,
            "cost": advice.cost(move.decision) / 100,
            "pot": advice.price.pot / 100,
            "to_call": advice.price.call / 100,
            "outs": count_outs(advice.outs),
        }
    )


def _show(number: int, name: str, move: ViewedMove, advice: coach.Advice) -> None:
    view = move.view
    board = format_cards(map(view.cross.get, view.rules.places))
    hole, pot = format_cards(view.hole), dollars(advice.price.pot)
    show(f"Action {number}: {name} holds {hole} on {board}, with {pot} to win.")
    show(f"The chance to win is {roughly(advice.chance)}. {advice.reason} {advice.draw}".strip(), "")
    rows = []
    for choice in advice.values:
        sizes = advice.wagers if choice in ("bet", "raise") else {0: advice.values[choice]}
        for amount, gain in sizes.items():
            cost = advice.cost((choice, amount) if amount else choice)
            notes = [
                "best" * (choice == advice.pick and amount in (0, advice.amount)),
                "played" * (choice == move.choice and amount in (0, move.amount)),
                f"a mistake of {dollars(round(cost))}" * bool(cost),
            ]
            rows.append(
                (
                    action_name(view, choice, amount),
                    signed_dollars(round(gain)),
                    ", ".join(filter(None, notes)),
                )
            )
    show(table_of(("Choice", "Gain over folding", ""), rows, right=("Gain over folding",)))
