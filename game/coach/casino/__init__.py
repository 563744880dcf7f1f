"""The casino coach, its drills and its charts. Every function is pure, and fit for a worker process."""

from game.coach.casino.advice import CasinoAdvice, advise
from game.coach.casino.card import CardScore, card_score, rule_for
from game.coach.casino.grades import Accuracy, Edges, Grade, GradeVerdict, accuracy, edges
from game.coach.casino.prospects import FEWEST_HANDS, MOST_HANDS, Outlook, outlook
from game.coach.casino.questions import CasinoQuestion, question
from game.coach.casino.rehearsal import MistakeKind, Report, report
from game.coach.casino.rules import GENERAL_RULE, POINTS_RULE, RULES
from game.coach.casino.schedule import Schedule
from game.coach.casino.spot import parse_spot
from game.coach.casino.starts import Chart, ChartEntry, chart
from game.coach.casino.words import choice_name

__all__ = [
    "FEWEST_HANDS",
    "GENERAL_RULE",
    "MOST_HANDS",
    "POINTS_RULE",
    "RULES",
    "Accuracy",
    "CardScore",
    "CasinoAdvice",
    "CasinoQuestion",
    "Chart",
    "ChartEntry",
    "Edges",
    "Grade",
    "GradeVerdict",
    "MistakeKind",
    "Outlook",
    "Report",
    "Schedule",
    "accuracy",
    "advise",
    "card_score",
    "chart",
    "choice_name",
    "edges",
    "outlook",
    "parse_spot",
    "question",
    "report",
    "rule_for",
]
