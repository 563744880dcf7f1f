"""A rehearsal for a real casino: what to work on afterwards."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import Enum

from msgspec import Struct

from game.casino import Bet, Choice, PayTable
from game.coach.casino.advice import advise
from game.coach.casino.card import rule_for
from game.coach.casino.grades import Accuracy, Grade, accuracy
from game.coach.casino.spot import parse_spot
from game.coach.casino.words import choice_name, small_amount


class Fault(Enum):
    FOLDED = "folding hands worth playing"
    PLAYED = "playing hands worth folding"
    TOO_LITTLE = "betting too little"
    TOO_MUCH = "betting too much"


class MistakeKind(Struct, frozen=True):
    """One kind of mistake. `mistakes` are costliest first, and `tip` is about the first."""

    bet: Bet
    title: str
    tip: str
    cost: int
    mistakes: tuple[Grade, ...]


class Report(Struct, frozen=True):
    """`lessons` are costliest first."""

    summary: str
    accuracy: Mapping[Bet, Accuracy]
    lessons: tuple[MistakeKind, ...]


def report(paytable: PayTable, ante: int, grades: Sequence[Grade]) -> Report:
    mistakes = sorted((grade for grade in grades if not grade.correct), key=lambda grade: -grade.cost)
    by_fault: dict[tuple[Bet, Fault], list[Grade]] = defaultdict(list)
    for mistake in mistakes:
        by_fault[mistake.bet, _fault(mistake)].append(mistake)
    lessons = [
        MistakeKind(
            bet,
            f"{bet.capitalize()} bet: {fault.value}",
            _tip(paytable, ante, made[0]),
            round(sum(grade.cost for grade in made)),
            tuple(made),
        )
        for (bet, fault), made in by_fault.items()
    ]
    summary = f"{len(grades) - len(mistakes)} of {len(grades)} decisions right."
    if mistakes:
        summary += f" Mistakes cost {small_amount(sum(grade.cost for grade in mistakes))}."
    return Report(summary, accuracy(grades), tuple(sorted(lessons, key=lambda lesson: -lesson.cost)))


def _fault(mistake: Grade) -> Fault:
    if mistake.choice is Choice.FOLD:
        return Fault.FOLDED
    if mistake.best is Choice.FOLD:
        return Fault.PLAYED
    return Fault.TOO_LITTLE if mistake.choice.antes < mistake.best.antes else Fault.TOO_MUCH


def _tip(paytable: PayTable, ante: int, mistake: Grade) -> str:
    """The card's rule, where it names the best play and stands on its own; or else the coach's reason."""
    view = parse_spot(mistake.spot, paytable, ante)
    rule = rule_for(view)
    if rule.choice is mistake.best and not rule.catch_all:
        return rule.text
    advice = advise(view)
    if advice.best is not mistake.best:
        return f"{choice_name(mistake.best)} here when your bankroll limits the bets."
    return f"{choice_name(advice.best)}. {advice.reasons[mistake.choice]}"
