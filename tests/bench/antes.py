"""How often a pot is bet and called among strong bots, by the ante: python -m tests.bench.antes

Expert has the player's seat, at Iron Cross with a $5 bet.
"""

import random

from game.bots import CHARACTERS, table_bot
from game.home import Rules
from game.play.home import HomeTable
from game.play.plan import Plan, bot_for
from game.play.work import InlineExecutor
from tests.bench.circuit_visits import PERSON, is_bet_and_called, play_hand

HANDS = 40


def main():
    for level in ("regular", "expert"):
        bots = [bot_for(each) for each in CHARACTERS if each.level == level][:3]
        for ante in (50, 1_00, 2_00):
            table = HomeTable(Plan(Rules(ante=ante), (PERSON, *bots), 500_00), InlineExecutor(), 1)
            me, rng = table_bot("expert"), random.Random(1)
            called = sum(is_bet_and_called(play_hand(table, me, rng)) for _ in range(HANDS))
            print(f"Three {level}s, ante {ante} cents: {called} of {HANDS}", flush=True)


if __name__ == "__main__":
    main()
