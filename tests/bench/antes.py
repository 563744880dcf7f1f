"""How often a pot is bet and called among strong bots, by the ante: python -m tests.bench.antes

Expert has the player's seat, at Iron Cross with a $5 bet.
"""

from game.bots import CHARACTERS
from game.home import Rules
from game.play.plan import Plan, bot_for
from tests.bench.circuit_visits import PERSON, Seat, is_bet_and_called

HANDS = 40


def main():
    for level in ("regular", "expert"):
        bots = [bot_for(each) for each in CHARACTERS if each.level == level][:3]
        for ante in (50, 1_00, 2_00):
            seat = Seat(Plan(Rules(ante=ante), (PERSON, *bots), 500_00), "expert", 1)
            called = sum(is_bet_and_called(seat.play_hand()[-1].after.view()) for _ in range(HANDS))
            print(f"Three {level}s, ante {ante} cents: {called} of {HANDS}", flush=True)


if __name__ == "__main__":
    main()
