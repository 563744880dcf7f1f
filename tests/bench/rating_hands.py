"""Has the coach judge each level's hands, for tests.bench.rating: python -m tests.bench.rating_hands FILE"""

import argparse
import random
from pathlib import Path

import msgspec

from game.bots import CHARACTERS, LEVELS, Reads, table_bot
from game.bots.bot import Bot, giving_up
from game.cards import shuffled_deck
from game.coach.home.mistakes import Judgement, judgements
from game.home import GAMES, Deal, Hand

MIX = ("iron-cross", "iron-cross-four-round", "iron-cross-wild", "high-low") * 2 + ("declare", "elevator")
SITTING = 20  # hands, so that one at each game of the mix makes 200
BET, ANTES = 5_00, (50, 1_00, 2_00)


class Sitting(msgspec.Struct):
    level: str
    number: int
    game: str
    ante: int
    seats: int
    hands: list[tuple[Judgement, ...]]


class Folder(Bot):
    def act(self, view, rng):
        return view.legal[0] if view.declaring else giving_up(view)


def sit(level, number):
    """Every level gets the same table, and cards of its own."""
    rng, game, reads, hands = random.Random(number), MIX[number % len(MIX)], Reads(), []
    rules = GAMES[game].at_stakes(BET, rng.choice(ANTES))
    company = rng.sample([each for each in CHARACTERS if each.level != "expert"], rng.choice((2, 3, 4)))
    if number % 3 == 0:
        company[0] = rng.choice([each for each in CHARACTERS if each.level == "expert"])
    rng, player = random.Random(f"{level} {number}"), Folder() if level == "folder" else table_bot(level)
    seated = [(level, player), *((each.name, table_bot(each.level, each.name)) for each in company)]
    for _ in range(SITTING):
        seated = seated[1:] + seated[:1]
        names, bots = zip(*seated, strict=True)
        deal = Deal.for_rules(rules, shuffled_deck(rng), len(bots))
        hand, steps = Hand.start(rules, [60 * BET] * len(bots), deal, names)
        while (seat := hand.decider) is not None:
            hand, more = hand.apply(bots[seat].act(hand.view(seat), rng), seat)
            steps += more
        hands.append(judgements(steps, names.index(level), reads))
        reads.learn(hand.view())
        for seat, bot in enumerate(bots):
            bot.hand_over(hand.view(seat))
    return Sitting(level, number, game, rules.ante, len(seated), hands)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a line is added for each sitting")
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--sittings", type=int, default=60, help="for each level")
    parser.add_argument("--levels", nargs="+", default=LEVELS, choices=(*LEVELS, "folder"))
    options = parser.parse_args()
    for number in range(options.first, options.first + options.sittings):
        for level in options.levels:
            line = msgspec.json.encode(sit(level, number))
            with options.file.open("ab") as file:
                file.write(line + b"\n")


if __name__ == "__main__":
    main()
