"""How bots fare against the Circuit's goals: python -m tests.bench.circuit

It plays nothing: `tests.bench.circuit_visits` has recorded the visits. Those are few, so whole careers in a
room are made up of hands drawn again from them, and are judged by the game's own code.
"""

import json
import random
import statistics
from collections import defaultdict

from msgspec.structs import replace

from game.coach.home.mistakes import Judgement
from game.play.attempts import Attempt
from game.play.circuit.goals import STARS_TO_PASS, Goal, marks
from game.play.circuit.rooms import ROOMS
from game.play.evening import Evening
from game.records.reviews import JudgedHand
from tests.bench.circuit_visits import PERSON, VISITS

CAREERS, MOST_VISITS = 60, 10
PLAYERS = ("expert", "regular", "novice", "folder", "caller", "raiser")


def recorded():
    """Each visit's hands, by room and player."""
    visits = defaultdict(list)
    for visit in map(json.loads, VISITS.read_text("utf-8").splitlines()):
        visits[visit["room"], visit["player"]].append(visit["hands"])
    return visits


def judged(room, hands):
    numbered = list(enumerate(hands, 1))
    feats = tuple((number, mark) for number, hand in numbered for mark in hand["marks"])
    played = tuple(
        JudgedHand(number, number, hand["net"], tuple(Judgement(*each) for each in hand["judgements"]))
        for number, hand in numbered
    )
    return marks(room, Attempt(replace(Evening.of(room.plan(PERSON), 0), feats=feats), played, False))


def careers(room, visits, count=CAREERS):
    """The median of the visits that it takes to pass, and the share of visits that earn each star."""
    hands, rng = [hand for visit in visits for hand in visit], random.Random(0)
    lengths, earned = [], []
    for _ in range(count):
        stars, length = set(), 0
        while len(stars) < STARS_TO_PASS and length <= MOST_VISITS:
            earned.append(
                {mark.goal for mark in judged(room, rng.choices(hands, k=room.hands)) if mark.starred}
            )
            stars, length = stars | earned[-1], length + 1
        lengths.append(length)
    return statistics.median_high(lengths), [
        sum(goal in each for each in earned) / len(earned) for goal in Goal
    ]


def main():
    visits = recorded()
    print("| Room | Player | Visits | Bet and called | Grades | Stars earned | Visits to pass |")
    print("|---|---|---|---|---|---|---|")
    for room in ROOMS:
        for player in PLAYERS:
            if played := visits[room.key, player]:
                called = statistics.mean(hand["called"] for hands in played for hand in hands)
                scores = [judged(room, hands)[1].reached or "none" for hands in played]
                median, shares = careers(room, played)
                cells = (
                    room.name,
                    player,
                    len(played),
                    f"{called:.0%}",
                    f"{', '.join(map(str, scores))} (needs {room.sound})",
                    ", ".join(f"{share:.0%}" for share in shares),
                    median if median <= MOST_VISITS else f"over {MOST_VISITS}",
                )
                print(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()
