"""A drill's next question, with its answer ready."""

import random

from msgspec import Struct

from game.casino import Bet, CasinoView, PayTable
from game.casino.solver import StartingHand
from game.coach.casino.advice import CasinoAdvice, advise
from game.coach.casino.card import rule_for
from game.coach.casino.drills import drill_spot
from game.coach.casino.middle import MiddleCount, count
from game.coach.casino.schedule import Schedule
from game.coach.casino.spot import parse_spot


class CasinoQuestion(Struct, frozen=True):
    view: CasinoView
    advice: CasinoAdvice
    rule: str  # from the strategy card
    count: MiddleCount | None  # at the Middle bet
    review: bool = False  # whether it is a mistake come back


class Focus(Struct, frozen=True):
    """What a drill keeps to. `spots` come first, in order."""

    bet: Bet | None = None
    hand: StartingHand | None = None
    close: bool = False
    spots: tuple[str, ...] = ()
    paytable: PayTable | None = None  # that those were played under


def question_on(view: CasinoView, review: bool = False) -> CasinoQuestion:
    return CasinoQuestion(view, advise(view), rule_for(view).quoted, count(view), review)


def question(paytable: PayTable, ante: int, seed: int, schedule: Schedule, focus: Focus) -> CasinoQuestion:
    """A mistake that is due, or else a fresh spot. Close calls are all fresh."""
    due = focus.spots[0] if focus.spots else None if focus.close else schedule.due(focus.bet, focus.hand)
    if due:
        pays = focus.paytable if focus.spots and focus.paytable else paytable
        return question_on(parse_spot(due, pays, ante), review=True)
    return question_on(drill_spot(paytable, ante, random.Random(seed), focus.bet, focus.hand, focus.close))
