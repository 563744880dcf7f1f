"""The clear mistakes of a finished hand."""

from collections.abc import Sequence

from msgspec import Struct

from game.coach.home.advice import advise
from game.events import Step
from game.home import Action, Hand
from game.home.events import TurnBegan
from game.home.story import round_titles


class Mistake(Struct, frozen=True):
    decision: int  # an index into the hand's decisions
    stage: str  # the round's title
    choice: Action
    best: Action
    cost: float  # a rough figure, in cents


def clear_mistakes(steps: Sequence[Step[Hand]], seat: int) -> tuple[Mistake, ...]:
    """Each decision is judged by what the seat could see then, never by how the hand came out."""
    decisions, found = steps[-1].after.decisions, []
    for step in steps:
        if step.event == TurnBegan(seat):
            view, index = step.after.view(seat), len(step.after.decisions)
            advice, choice = advise(view), Action(decisions[index])
            if choice in advice.mistakes:
                stage = round_titles(view)[len(view.history) - 1]
                found.append(Mistake(index, stage, choice, advice.pick, advice.mistakes[choice]))
    return tuple(found)
