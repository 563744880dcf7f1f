"""How a visit measures up to its room's three goals."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from statistics import fmean

from msgspec import Struct

from game.bots.bot import AGGRESSIVE
from game.home import Action
from game.play.attempts import Attempt, Judged
from game.play.circuit.rooms import Room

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
        return self.reached is not None and self.reached >= self.needed


def needed(room: Room, goal: Goal) -> int:
    return {Goal.RESULT: room.ahead * room.rules.bet, Goal.DECISIONS: room.sound, Goal.FEAT: room.feats}[goal]


def marks(room: Room, visit: Attempt) -> list[GoalStanding]:
    """A feat's star comes with its hand. The other two wait for the end of the visit."""
    decisions = visit.decisions
    reached = {
        Goal.RESULT: _result(visit),
        Goal.DECISIONS: soundness(decisions),
        Goal.FEAT: _feats(room, visit, decisions),
    }
    is_final = visit.is_complete and visit.is_graded
    found = []
    for goal, figure in reached.items():
        is_met = figure is not None and figure >= needed(room, goal)
        found.append(
            GoalStanding(goal, figure, needed(room, goal), is_met and (is_final or goal is Goal.FEAT))
        )
    return found


def soundness(decisions: Iterable[Judged]) -> int | None:
    """The percentage that were sound, with betting and holding back counted alike.

    Most decisions are easy checks and folds, so on a plain count never betting at all would score well.
    For the same reason there is no grade until a bet has been made or missed.
    """
    halves = defaultdict[bool, list[bool]](list)
    for each in decisions:
        called_for = each.judgement.best if each.judgement.cost else each.judgement.choice
        halves[called_for in AGGRESSIVE].append(each.is_sound)
    return round(100 * fmean(map(fmean, halves.values()))) if True in halves else None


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
