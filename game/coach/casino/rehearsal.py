"""A rehearsal for a real casino: what to expect beforehand, and what to work on afterwards."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.casino import Bet, Choice, PayTable, Stakes
from game.casino.solver import analyze
from game.chances import roughly
from game.coach.casino.advice import advise
from game.coach.casino.card import rule_for
from game.coach.casino.grades import Accuracy, Grade, accuracy
from game.coach.casino.prospects import outlook
from game.coach.casino.spot import MOST_ANTES, parse_spot
from game.coach.casino.words import choice_name, small_amount
from game.money import dollars, short_dollars

REHEARSAL_HANDS = 50


class Briefing(Struct, frozen=True):
    """What a hand really puts on the table, in cents, under perfect play and without the bonus."""

    average: int
    lines: tuple[str, ...]


class Lesson(Struct, frozen=True):
    """One kind of mistake. `spots` are costliest first, and `tip` is about the first."""

    bet: Bet
    title: str
    tip: str
    cost: int
    spots: tuple[str, ...]


class Report(Struct, frozen=True):
    """`lessons` are costliest first."""

    summary: str
    accuracy: Mapping[Bet, Accuracy]
    lessons: tuple[Lesson, ...]


def briefing(paytable: PayTable, ante: int, budget: int) -> Briefing:
    broke = outlook(paytable, ante, budget, REHEARSAL_HANDS).chance_broke
    analysis = analyze(paytable)
    needed, most = Stakes(ante).bankroll_needed, MOST_ANTES * ante
    average = round(analysis.average_wager * ante)
    result = round(analysis.expected_value * ante * REHEARSAL_HANDS)
    lines = (
        f"At a {short_dollars(ante)} table, a hand played to the end puts {short_dollars(needed)} to "
        f"{short_dollars(most)} on the table. The average, with folds, is {dollars(average)}.",
        f"Played perfectly, {REHEARSAL_HANDS} hands {'win' if result > 0 else 'lose'} "
        f"{dollars(abs(result))} on average.",
        f"The chance that {short_dollars(budget)} runs out on the way is {roughly(broke)}."
        if budget >= needed
        else f"A budget of {short_dollars(budget)} does not cover one hand.",
    )
    return Briefing(average, lines)


def report(paytable: PayTable, ante: int, grades: Sequence[Grade]) -> Report:
    mistakes = sorted((grade for grade in grades if not grade.correct), key=lambda grade: -grade.cost)
    by_fault: dict[str, list[Grade]] = defaultdict(list)
    for mistake in mistakes:
        by_fault[f"{mistake.bet.capitalize()} bet: {_fault(mistake)}"].append(mistake)
    lessons = [
        Lesson(
            made[0].bet,
            title,
            _tip(paytable, ante, made[0]),
            round(sum(grade.cost for grade in made)),
            tuple(grade.spot for grade in made),
        )
        for title, made in by_fault.items()
    ]
    summary = f"{len(grades) - len(mistakes)} of {len(grades)} decisions right."
    if mistakes:
        summary += f" Mistakes cost {small_amount(sum(grade.cost for grade in mistakes))}."
    return Report(summary, accuracy(grades), tuple(sorted(lessons, key=lambda lesson: -lesson.cost)))


def _fault(mistake: Grade) -> str:
    if mistake.choice is Choice.FOLD:
        return "folding hands worth playing"
    if mistake.best is Choice.FOLD:
        return "playing hands worth folding"
    return "betting too little" if mistake.choice.antes < mistake.best.antes else "betting too much"


def _tip(paytable: PayTable, ante: int, mistake: Grade) -> str:
    """The card's rule, where it names the best play and stands on its own; or else the coach's reason."""
    view = parse_spot(mistake.spot, paytable, ante)
    rule = rule_for(view)
    if rule and rule.choice is mistake.best and not rule.catch_all:
        return rule.text
    advice = advise(view)
    if advice.best is not mistake.best:
        return f"{choice_name(mistake.best)} here when your bankroll limits the bets."
    return f"{choice_name(advice.best)}. {advice.reasons[mistake.choice]}"
