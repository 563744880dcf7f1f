"""A profile's way through the Circuit, from all of its visits. Stars add up from one visit to the next."""

import math
from collections.abc import Sequence

from game.play.attempts import Attempt
from game.play.circuit.goals import STARS_TO_PASS, Goal, GoalStanding, needed, standings
from game.play.circuit.rooms import ROOMS, Room, room_of

ALL_STARS = len(ROOMS) * len(Goal)


class Progress:
    def __init__(self, visits: Sequence[Attempt]) -> None:
        self.visits = visits
        self._best = {
            room.key: {goal: GoalStanding(goal, None, needed(room, goal)) for goal in Goal} for room in ROOMS
        }
        for visit in visits:
            if room := room_of(visit.evening.plan):
                best = self._best[room.key]
                for mark in standings(room, visit):
                    if visit.is_complete or (mark.goal is Goal.FEAT and visit.hands):
                        best[mark.goal] = max(best[mark.goal], mark, key=_merit)

    def best(self, room: Room) -> list[GoalStanding]:
        return list(self._best[room.key].values())

    def stars(self, room: Room) -> int:
        return sum(mark.starred for mark in self.best(room))

    def has_passed(self, room: Room) -> bool:
        """Then its felt and card back are won."""
        return self.stars(room) >= STARS_TO_PASS

    def is_open(self, room: Room) -> bool:
        return all(map(self.has_passed, ROOMS[: ROOMS.index(room)]))

    def has_visited(self, room: Room) -> bool:
        return any(visit.challenge.key == room.key for visit in self.visits)

    @property
    def all_stars(self) -> int:
        return sum(map(self.stars, ROOMS))

    @property
    def is_finished(self) -> bool:
        return all(map(self.has_passed, ROOMS))

    @property
    def open_visit(self) -> Attempt | None:
        return next((visit for visit in self.visits if visit.is_open), None)

    @property
    def next_room(self) -> Room:
        """That of the open visit, or the first not passed, or else the first with a star to spare."""
        visiting = self.open_visit and room_of(self.open_visit.evening.plan)
        return visiting or min(ROOMS, key=lambda room: (self.has_passed(room), self.stars(room) == len(Goal)))


def _merit(mark: GoalStanding) -> tuple[bool, float]:
    return mark.starred, -math.inf if mark.reached is None else mark.reached
