"""How a visit measures up to its room's three goals."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from game.home import Action
from game.play.attempts import Attempt, Judged
from game.play.circuit.rooms import Room
from game.play.grade import ChallengeGrade

STARS_TO_PASS = 2


class Goal(StrEnum):
    RESULT = "result"
    DECISIONS = "decisions"
    FEAT = "feat"


class GoalStanding(Struct, frozen=True):
    """Where a visit stands on one goal, in cents, percent or times. None is nothing to go by yet."""

    goal: Goal
    reached: int | None
    needed: int
    starred: bool = False

    @property
    def is_met(self) -> bool:
        return self.starred or (self.reached is not None and self.reached >= self.needed)


def needed(room: Room, goal: Goal) -> int:
    return {Goal.RESULT: room.ahead * room.rules.bet, Goal.DECISIONS: room.sound, Goal.FEAT: room.feats}[goal]


def standings(room: Room, visit: Attempt) -> list[GoalStanding]:
    decisions, stars = visit.decisions, {star for hand in visit.hands for star in hand.stars}
    reached = {
        Goal.RESULT: _result(visit),
        Goal.DECISIONS: ChallengeGrade.of(decisions).percent,
        Goal.FEAT: _feats(room, visit, decisions),
    }
    return [GoalStanding(goal, figure, needed(room, goal), goal in stars) for goal, figure in reached.items()]


def new_stars(room: Room, visit: Attempt) -> list[Goal]:
    """A feat's comes at once. The others wait for the end of the visit."""
    result, grade, feat = standings(room, visit)
    if not visit.is_graded or (grade.reached or 0) <= room.floor:
        return []
    due = [result, grade] * visit.is_complete + [feat]
    return [each.goal for each in due if each.is_met and not each.starred]


def voids_a_feat(made: Judged) -> bool:
    """Chasing one must never pay. Mere timidity is left to the grade."""
    judged = made.judgement
    is_timid = judged.choice == Action.CHECK or (judged.choice, judged.best) == (Action.CALL, Action.RAISE)
    return made.hinted or bool(judged.cost and not is_timid)


def _result(visit: Attempt) -> int:
    """A hand with a hint in it can lose, but not win."""
    hinted = {number for number, _ in visit.evening.hinted}
    return sum(min(0, hand.net) if hand.number in hinted else hand.net for hand in visit.hands)


def _feats(room: Room, visit: Attempt, decisions: Iterable[Judged]) -> int:
    sound = {hand.number for hand in visit.hands if hand.judgements is not None}
    sound -= {each.hand.number for each in decisions if voids_a_feat(each)}
    found = [mark for number, mark in visit.evening.feats if number in sound]
    return len(set(found) if room.feat.wants_variety else found)
