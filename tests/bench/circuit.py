"""How bots fare against the Circuit's goals: python -m tests.bench.circuit [FILE]

It plays nothing: the game's own code judges the visits that `tests.bench.circuit_visits` has recorded.
"""

import math
import statistics
import sys
from collections import defaultdict

from msgspec.structs import replace

from game.bots import LEVELS
from game.play.attempts import Attempt
from game.play.circuit.goals import STARS_TO_PASS, Goal, new_stars
from game.play.circuit.rooms import ROOMS
from game.play.evening import Evening
from game.play.grade import ChallengeGrade
from game.records.reviews import JudgedHand
from tests.bench.circuit_visits import MINDLESS, PERSON, recorded

AIM = 3  # visits


class JudgedVisit:
    """A recorded visit, with the stars that it earns under its room's present goals."""

    def __init__(self, room, visit):
        evening, hands, self.stars = Evening.of(room.plan(PERSON), 0), (), set()
        for number, hand in enumerate(visit.hands, 1):
            feats = ((number, mark) for mark in hand.marks.get(room.feat, ()))
            evening = replace(evening, feats=(*evening.feats, *feats))
            hands += (JudgedHand(number, number, hand.net, hand.judgements),)
            attempt = Attempt(evening, hands, is_open=True)
            self.stars.update(new_stars(room, attempt))
        self.grade, self.bets_won = ChallengeGrade.of(attempt.decisions).percent, attempt.net / visit.bet
        self.bet_and_called = statistics.mean(hand.is_bet_and_called for hand in visit.hands)


def outcomes(visits):
    """By room's key and player."""
    rooms, found = {room.key: room for room in ROOMS}, defaultdict(list)
    for visit in sorted(visits, key=lambda visit: visit.seed):
        found[visit.room, visit.player].append(JudgedVisit(rooms[visit.room], visit))
    return found


def careers(played):
    """How many visits each pass took. A career begins when the last has passed, so no visit is in two."""
    lengths, stars, length = [], set(), 0
    for visit in played:
        stars, length = stars | visit.stars, length + 1
        if len(stars) >= STARS_TO_PASS:
            lengths, stars, length = [*lengths, length], set(), 0
    # One that was cut short counts against the player, once it is as long as the aim allows.
    return lengths + [math.inf] * (length >= AIM)


def _cell(played):
    grade = statistics.median_high(each.grade or 0 for each in played)
    stars = " · ".join(str(sum(goal in each.stars for each in played)) for goal in Goal)
    visits = statistics.median_high(careers(played) or [math.inf])
    return f"{grade}%; {stars}; **{visits if visits < math.inf else '–'}**"


def main():
    found = outcomes(recorded(*sys.argv[1:]))
    print("| Room | Visits | Bet and called | Expert | Regular | Novice |\n|---|---|---|---|---|---|")
    for room in ROOMS:
        if experts := found[room.key, "expert"]:
            called = f"{statistics.mean(each.bet_and_called for each in experts):.0%}"
            cells = " | ".join(_cell(found[room.key, level]) for level in reversed(LEVELS))
            print(f"| {room.name} | {len(experts)} | {called} | {cells} |")
    print()
    for player in (*reversed(LEVELS), *MINDLESS):
        if played := [each for room in ROOMS for each in found[room.key, player]]:
            won, stars = [each.bets_won for each in played], [star for each in played for star in each.stars]
            margin = 1.96 * statistics.stdev(won) / len(won) ** 0.5
            print(
                f"{player}: {len(played)} visits; best grade {max(each.grade or 0 for each in played)}%;",
                *(f"{stars.count(goal)} {goal} stars;" for goal in Goal),
                f"{statistics.mean(won):+.1f} ± {margin:.1f} bets a visit",
            )


if __name__ == "__main__":
    main()
