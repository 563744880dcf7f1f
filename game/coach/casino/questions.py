"""A drill's next question, with its answer ready."""

from msgspec import Struct

from game.casino import Bet, CasinoView, PayTable
from game.casino.solver import StartingHand
from game.coach.casino.advice import Advice, advise
from game.coach.casino.card import rule_for
from game.coach.casino.drills import drill_spots
from game.coach.casino.schedule import Schedule
from game.coach.casino.spot import parse_spot


class Question(Struct, frozen=True):
    view: CasinoView
    advice: Advice
    rule: str  # from the strategy card; empty under pays that it was not written for
    review: bool  # whether it is a mistake come back


def question(
    paytable: PayTable,
    ante: int,
    seed: int,
    schedule: Schedule,
    bet: Bet | None = None,
    hand: StartingHand | None = None,
) -> Question:
    """A mistake that is due, or else a fresh spot."""
    due = schedule.due(bet, hand)
    view = parse_spot(due, paytable, ante) if due else drill_spots(paytable, ante, seed, 1, bet, hand)[0]
    rule = rule_for(view)
    return Question(view, advise(view), rule.quoted if rule else "", due is not None)
