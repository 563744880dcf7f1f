"""The decisions of a finished hand as the coach judges them, and the clear mistakes among them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from game.bots import Reads
from game.bots.bot import Choice
from game.coach.home.advice import Advice, weigh
from game.events import Step
from game.home import Hand, View
from game.home.betting import WAGERS
from game.home.decisions import Decision
from game.home.events import Acted, Declared
from game.home.story import round_titles


class Mistake(Struct, frozen=True):
    decision: int  # an index into the hand's decisions
    stage: str  # the round's title
    choice: Choice
    best: Choice  # the same as `choice` if only the amount was wrong
    cost: float  # a rough figure, in cents


class Judgement(Struct, frozen=True, array_like=True):
    """Any decision, as it is stored. Figures are estimates, in cents."""

    decision: int  # an index into the hand's decisions
    choice: str
    best: str
    cost: int  # 0 unless it was a clear mistake
    edge: int  # what it gained over the best other choice: below zero if another was better
    stake: int  # what the worst sensible choice would have given up
    hinted: bool = False


class ViewedMove(Struct, frozen=True):
    """An action or a declare, and what its player could see."""

    index: int  # into the hand's decisions, which also hold the dealer's picks
    view: View
    choice: Choice
    amount: int | None = None  # of a bet or raise

    @property
    def decision(self) -> Decision:
        return self.choice if self.amount is None else (self.choice, self.amount)

    @property
    def amounts(self) -> tuple[int, ...]:
        return () if self.amount is None else (self.amount,)

    @property
    def stage(self) -> str:
        return "Declare" if self.view.declaring else round_titles(self.view)[len(self.view.history) - 1]


def moves(steps: Sequence[Step[Hand]]) -> Iterator[ViewedMove]:
    for last, step in pairwise(steps):
        before, event = last.after, step.event
        if isinstance(event, Acted):
            amount = event.wager if event.action in WAGERS else None
            yield ViewedMove(len(before.decisions), before.view(event.seat), event.action, amount)
        elif isinstance(event, Declared):
            yield ViewedMove(
                len(before.decisions), before.view(event.seat), dict(step.after.declares)[event.seat]
            )


def clear_mistakes(steps: Sequence[Step[Hand]], seat: int, reads: Reads | None = None) -> tuple[Mistake, ...]:
    """Each decision is judged by what the seat could see then, never by how the hand came out."""
    return tuple(
        Mistake(move.index, move.stage, move.choice, advice.pick, cost)
        for move, advice in _weighed(steps, seat, reads)
        if (cost := advice.cost(move.decision))
    )


def judgements(steps: Sequence[Step[Hand]], seat: int, reads: Reads | None = None) -> tuple[Judgement, ...]:
    return tuple(_judgement(move, advice) for move, advice in _weighed(steps, seat, reads))


def _weighed(
    steps: Sequence[Step[Hand]], seat: int, reads: Reads | None
) -> Iterator[tuple[ViewedMove, Advice]]:
    return ((move, weigh(move.view, reads, move.amounts)) for move in moves(steps) if move.view.seat == seat)


def _judgement(move: ViewedMove, advice: Advice) -> Judgement:
    gain, best = advice.gain(move.decision) or 0, advice.values[advice.pick]
    sensible = {each: value for each, value in advice.values.items() if move.view.to_call or each != "fold"}
    other = max((value for each, value in sensible.items() if each != move.choice), default=gain)
    cost, edge, stake = map(round, (advice.cost(move.decision), gain - other, best - min(sensible.values())))
    return Judgement(move.index, move.choice, advice.pick, cost, edge, stake)
