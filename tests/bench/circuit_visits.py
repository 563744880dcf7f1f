"""Plays visits to the Circuit with a bot in the player's seat, and adds their raw figures to a file.

    python -m tests.bench.circuit_visits expert kitchen,firehouse 0 5

plays that bot's visits with seeds 0 to 4. `tests.bench.circuit` reads the file.
"""

import json
import random
import sys
from pathlib import Path

import msgspec

from game.bots import LEVELS, Reads, table_bot
from game.bots.baselines import BASELINES
from game.bots.bot import giving_up
from game.bots.declaring import PlainDeclarer
from game.coach.home.mistakes import judgements
from game.home import Action
from game.home.seating import Player
from game.play.circuit.rooms import ROOMS
from game.play.home import HomeTable
from game.play.turns import command_for
from game.play.work import InlineExecutor
from tests.game.play.playing import decider, move, send

VISITS = Path(__file__).with_suffix(".jsonl")
PERSON = Player("me", "Me", 1)


class Folder(PlainDeclarer):
    """Checks when that is free, which is the best that always folding can do."""

    def bet(self, view, rng):
        return giving_up(view)


def play_hand(table, bot, rng):
    """Returns the bot's view of how it ended."""
    number = table.hand_number
    while table.hand_number == number:
        move(table, rng)
    while not table.between_hands:
        if person := decider(table):
            seen = table.snapshot(person.id)
            send(table, person.id, command_for(bot.act(seen.view, rng), seen.may))
        else:
            move(table, rng)
    bot.hand_over(table.steps[-1].after)
    return table.steps[-1].after


def is_bet_and_called(view):
    return any(action in (Action.CALL, Action.RAISE) for actions in view.history for _, action in actions)


def visit(room, player, seed):
    bot = table_bot(player) if player in LEVELS else {**BASELINES, "folder": Folder}[player]()
    table = HomeTable(room.plan(PERSON), InlineExecutor(), 100 * seed + ROOMS.index(room))
    rng, reads, hands = random.Random(seed), Reads(), []
    for number in range(1, room.hands + 1):
        view = play_hand(table, bot, rng)
        steps = table._dealer.script._steps
        hands.append(
            {
                "net": view.result(view.seat),
                "called": is_bet_and_called(view),
                "pot": sum(award.amount for award in view.awards),
                "shown": view.best_hand(view.seat).category if view.seat in view.shown else None,
                "stayed": view.seat in view.live,
                "marks": [mark for at, mark in table.evening.feats if at == number],
                "judgements": msgspec.to_builtins(judgements(steps, view.seat, reads)),
            }
        )
        reads.learn(steps[-1].after.view())
    return {"room": room.key, "player": player, "seed": seed, "bet": room.rules.bet, "hands": hands}


def main(players, keys, first, last):
    for seed in range(int(first), int(last)):
        for room in (room for room in ROOMS if keys == "all" or room.key in keys.split(",")):
            for player in players.split(","):
                line = json.dumps(visit(room, player, seed), separators=(",", ":"))
                with VISITS.open("a", encoding="utf-8") as file:
                    print(line, file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
