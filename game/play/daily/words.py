"""A Daily deal in words."""

from datetime import date

from game.money import dollars, signed_dollars
from game.play.daily.deal import HANDS, day_of, rules_of
from game.play.daily.diary import Diary
from game.play.daily.scorecard import Scorecard
from game.plurals import counted

_MARKS = {1: "▲", 0: "=", -1: "▼"}


def sign(margin: int) -> int:
    return (margin > 0) - (margin < 0)


def long_day(day: date) -> str:
    return f"{day:%A, %B} {day.day}"


def short_day(day: date) -> str:
    return f"{day:%b} {day.day}"


def standing(margin: int) -> str:
    return f"{dollars(abs(margin))} {'above' if margin > 0 else 'below'} par" if margin else "Level with par"


def verdict(card: Scorecard) -> str:
    if card.against_par is None:
        return "Par is not in yet"
    if not card.is_final:
        return f"After {len(card.nets)} of {HANDS}"
    return {1: "You beat par", 0: "You made par", -1: "Short of par"}[sign(card.against_par)]


def tally(card: Scorecard) -> str:
    above, level, below = map([sign(margin) for margin in card.margins].count, _MARKS)
    return f"{counted(above, 'hand')} above, {level} level, {below} below"


def result_in_parts(card: Scorecard) -> tuple[str, str]:
    """What comes before the ten marks, and what comes after."""
    attempt, grade = card.attempt, card.grade.percent
    hints = sum(each.hinted for each in attempt.decisions)
    facts = (
        f"{signed_dollars(card.against_par or 0)} against par",
        "" if grade is None else f"grade {grade}%",
        counted(hints, "hint") if hints else "",
        "" if attempt.is_complete else f"left after {len(attempt.hands)}",
    )
    title = f"Iron Cross daily, {short_day(card.day)}{' (practice)' * card.is_practice}"
    return title, " · ".join(filter(None, facts))


def result_to_share(card: Scorecard) -> str:
    title, facts = result_in_parts(card)
    return f"{title} {''.join(_MARKS[sign(margin)] for margin in card.margins)} {facts}"


def menu_note(diary: Diary) -> str:
    if attempt := diary.unfinished:
        return f"{short_day(day_of(attempt.challenge))}: {len(attempt.hands)} of {HANDS} hands played"
    if attempt := diary.counted.get(diary.today):
        margin = diary.scorecard(attempt).against_par
        return "Played today" if margin is None else f"Today: {standing(margin).lower()}"
    return f"Ten hands of {rules_of(diary.today).title}"
