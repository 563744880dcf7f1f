"""`ironcross-lab replay`: a hand file, told action by action."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from game.cards import format_cards
from game.casino import story as casino_story
from game.home import story as home_story
from game.home import wording
from game.lab.output import JsonFlag, show, show_json, table_of
from game.money import dollars, signed_dollars
from game.play.replay import CasinoReplay, HomeReplay, replay_of
from game.records import load_hand


def replay(
    file: Annotated[Path, typer.Argument(help="A hand file of either game.", readable=False)],
    as_json: JsonFlag = False,
) -> None:
    """Check a hand against the rules, and tell it action by action."""
    hand = replay_of(load_hand(file))
    if isinstance(hand, HomeReplay):
        _home(hand, as_json)
    else:
        _casino(hand, as_json)


def _home(hand: HomeReplay, as_json: bool) -> None:
    end = hand.steps[-1].after
    names = [player.name for player in hand.players]
    results = [end.result(seat) for seat in range(len(names))]
    if as_json:
        stacks, net = [stack / 100 for stack in end.stacks], [result / 100 for result in results]
        show_json({"game": "home", "players": names, "stacks": stacks, "results": net})
        return
    show(f"{end.rules.name}, {wording.betting_limit(end.rules)}", "")
    _tell((chapter.title, chapter.sentences) for chapter in home_story.tell(hand.steps, names, cards=True))
    holes = [
        format_cards(hole if hand.cards_up else end.hole_of(seat) or [None] * len(hole))
        for seat, hole in enumerate(hand.holes)
    ]
    rows = zip(names, holes, map(dollars, end.stacks), map(signed_dollars, results), strict=True)
    show(table_of(("Player", "Hole", "Stack", "Result"), rows, right=("Stack", "Result")))


def _casino(hand: CasinoReplay, as_json: bool) -> None:
    end = hand.steps[-1].after
    if as_json:
        bets = {
            str(each.bet): {
                "stake": each.stake / 100,
                "net": each.net / 100,
                "hand": None if each.row is None else each.row.label,
            }
            for each in end.settled
        }
        show_json(
            {"game": "casino", "stacks": [end.bankroll / 100], "results": [end.net / 100], "bets": bets}
        )
        return
    show(f"Criss Cross Casino, pay table: {end.paytable.name}", "")
    _tell(casino_story.tell(hand.steps, cards=True).items())
    show(f"Bankroll {dollars(end.bankroll)}")


def _tell(chapters: Iterable[tuple[str, Sequence[str]]]) -> None:
    for title, sentences in chapters:
        show(title, *(f"  {sentence}" for sentence in sentences))
    show("")
