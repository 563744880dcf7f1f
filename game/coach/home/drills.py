"""Asking a drill's next question, and keeping score."""

import random
from typing import Self

from msgspec import Struct

from game.coach.home.betting import betting_spot
from game.coach.home.questions import Drill, Question, better_hole, which_cards, which_line, who_wins
from game.home import Rules

_MAKERS = {
    Drill.LINE: which_line,
    Drill.CARDS: which_cards,
    Drill.WINNER: who_wins,
    Drill.HOLES: better_hole,
    Drill.BETTING: betting_spot,
}


class Score(Struct, frozen=True):
    asked: int = 0
    right: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, right: bool) -> Self:
        streak = self.streak + 1 if right else 0
        return type(self)(self.asked + 1, self.right + right, streak, max(streak, self.best_streak))


def question_for(drill: Drill | None, rules: Rules, seed: int) -> Question:
    """With no drill given, a question from any."""
    rng = random.Random(seed)
    return _MAKERS[drill or rng.choice(list(_MAKERS))](rules, rng)
