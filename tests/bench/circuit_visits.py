"""Plays visits to the Circuit with bots in the player's seat: python -m tests.bench.circuit_visits 0 5

It records those with seeds 0 to 4, hand by hand, for `tests.bench.circuit` and `tests.bench.rating` to read.
"""

import argparse
import gzip
import random
from pathlib import Path

import msgspec

from game.bots import LEVELS, Reads, table_bot
from game.bots.baselines import BASELINES
from game.bots.bot import giving_up
from game.bots.declaring import PlainDeclarer
from game.coach.home.mistakes import Judgement, judgements
from game.home import Action
from game.home.seating import Player
from game.play.circuit.rooms import ROOMS
from game.play.dealer import Dealer
from game.play.evening import Evening
from game.play.feats import Feat, marks_of
from game.play.work import InlineExecutor

VISITS = Path(__file__).parents[2] / "build" / "circuit_visits.jsonl.gz"
PERSON = Player("me", "Me", 1)
MINDLESS = ("folder", "caller", "raiser")


class PlayedHand(msgspec.Struct, array_like=True):
    net: int
    is_bet_and_called: bool
    marks: dict[Feat, list[str]]  # of every feat, so that a room can be given another
    judgements: tuple[Judgement, ...]


class Visit(msgspec.Struct):
    room: str
    player: str
    seed: int
    bet: int
    hands: list[PlayedHand]


class Folder(PlainDeclarer):
    """Checks when that is free, which is the best that always folding can do."""

    def bet(self, view, rng):
        return giving_up(view)


class Seat:
    """A bot in the person's place, at the game's own dealer."""

    def __init__(self, plan, player, seed):
        self._bot = table_bot(player) if player in LEVELS else {**BASELINES, "folder": Folder}[player]()
        self._dealer = Dealer(Evening.of(plan, button=0), InlineExecutor(), seed, None)
        self._rng = random.Random(seed)

    def play_hand(self):
        """Returns its steps."""
        dealer = self._dealer
        if dealer.evening.busted:
            dealer.rearrange(dealer.evening.with_rebuy(PERSON.id, dealer.evening.plan.buy_in))
        dealer.deal_on()
        if dealer.caller:
            games = dealer.evening.games
            dealer.deal(games[dealer.evening.hand_number % len(games)])
        seat = dealer.script.hand.players.index(PERSON.id)
        while not (hand := dealer.script.hand).over:
            if seat in hand.due:
                dealer.decide(PERSON.id, self._bot.act(hand.view(seat), self._rng))
            else:
                dealer.tick(0)
        self._bot.hand_over(hand.view(seat))
        return dealer.script._steps


def is_bet_and_called(view):
    return any(action in (Action.CALL, Action.RAISE) for actions in view.history for _, action in actions)


def _graded(steps, reads):
    hand = steps[-1].after
    view, seat = hand.view(), hand.players.index(PERSON.id)
    marks = {feat: found for feat in Feat if (found := marks_of(feat, view, seat))}
    graded = PlayedHand(view.result(seat), is_bet_and_called(view), marks, judgements(steps, seat, reads))
    reads.learn(view)
    return graded


def visits(room, players, seed):
    """All get the same cards, and play each hand in turn, so that its boards are ranked only once."""
    plan, table_seed = room.plan(PERSON), 100 * seed + ROOMS.index(room)
    played = [Visit(room.key, player, seed, room.rules.bet, []) for player in players]
    seats = [(visit, Seat(plan, visit.player, table_seed), Reads()) for visit in played]
    for _ in range(room.hands):
        for visit, seat, reads in seats:
            visit.hands.append(_graded(seat.play_hand(), reads))
    return played


def recorded(path=VISITS):
    return msgspec.json.Decoder(Visit).decode_lines(gzip.decompress(Path(path).read_bytes()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int)
    parser.add_argument("end", type=int)
    parser.add_argument("--players", nargs="+", default=LEVELS + MINDLESS, choices=LEVELS + MINDLESS)
    parser.add_argument("--rooms", nargs="+", choices=[room.key for room in ROOMS])
    parser.add_argument("--file", type=Path, default=VISITS, help="the visits are added to it")
    options = parser.parse_args()
    options.file.parent.mkdir(exist_ok=True)
    for seed in range(options.first, options.end):
        for room in (room for room in ROOMS if not options.rooms or room.key in options.rooms):
            lines = msgspec.json.Encoder().encode_lines(visits(room, options.players, seed))
            with options.file.open("ab") as file:
                file.write(gzip.compress(lines, mtime=0))


if __name__ == "__main__":
    main()
