"""Asking a drill's next question, and keeping score."""

import random
from collections.abc import Callable
from typing import Self

from msgspec import Struct

from game.coach.home.betting import FACING_A_BET, NO_BET_YET, betting_spot
from game.coach.home.questions import Drill, Question, better_hole, which_cards, which_line, who_wins
from game.coach.home.reading import fewest_that_play
from game.coach.home.tendencies import Trait
from game.home import Rules

_MAKERS: dict[Drill, Callable[[Rules, random.Random], Question]] = {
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


def drills_for(rules: Rules) -> list[Drill]:
    """Those in which these rules leave a choice."""
    pointless = {Drill.LINE: len(rules.lines) == 1, Drill.CARDS: fewest_that_play(rules) == rules.hole_cards}
    return [drill for drill in Drill if not pointless.get(drill)]


def question_for(drill: Drill | None, rules: Rules, seed: int, trait: Trait | None = None) -> Question:
    """With no drill given, or one that these rules leave no choice in, a question from any.

    With `trait`, a betting spot of the kind in which that trait shows.
    """
    rng, drills = random.Random(seed), drills_for(rules)
    if trait:
        return betting_spot(
            rules, rng, FACING_A_BET if trait in (Trait.CALLING, Trait.RAISING) else NO_BET_YET
        )
    return _MAKERS[drill if drill and drill in drills else rng.choice(drills)](rules, rng)
