"""Visits to the Circuit that go as a test needs, and cost little."""

import random

from msgspec.structs import replace

from game.bots.bot import aggressive, passive
from game.cards import shuffled_deck
from game.coach.home.mistakes import Judgement, moves
from game.home import Deal, Hand
from game.home.sides import Side
from game.play import dealer, opponents, review
from game.play.circuit.rooms import ROOMS
from game.play.commands import TakeHint
from game.records.tables import TableKind
from tests.game.play.playing import deal, decide, decider, send, wait


class Follower:
    """Never bets, never folds, and always goes high."""

    def act(self, view, rng):
        return Side.HIGH if view.declaring else passive(view)

    def hand_over(self, view):
        pass


def is_ours(player_id):
    return player_id.startswith("profile-")


def lucky_deck(rules, chairs, rng):
    """The first on which the person makes a profit, if everyone checks it down."""
    ids = [chair.player.id for chair in chairs]
    seat = next(seat for seat, each in enumerate(ids) if is_ours(each))
    while True:
        deck = shuffled_deck(rng)
        hand, _ = Hand.start(
            rules, [chair.stack for chair in chairs], Deal.for_rules(rules, deck, len(ids)), ids
        )
        while not hand.over:
            hand, _ = hand.apply(Follower().act(hand.view(hand.decider), rng))
        if hand.view().result(seat) > 0:
            return deck


def rig(monkeypatch, hands=2):
    """Short visits with lucky cards, against followers. The coach takes checking and folding for mistakes."""
    real_deal, real_plan, rng = dealer.Dealer.deal, type(ROOMS[0]).plan, random.Random(0)

    def lucky_deal(self, rules, **options):
        deck = lucky_deck(rules, self.evening.with_next_hand().dealt_in, rng)
        monkeypatch.setattr(dealer, "shuffled_deck", lambda _: deck)
        real_deal(self, rules, **options)

    def judge(steps, seat, reads):
        own = [move for move in moves(steps) if move.view.seat == seat]
        costs = [100 * (move.choice in ("check", "fold")) for move in own]
        return tuple(
            Judgement(move.index, move.choice, "bet" if cost else move.choice, cost, 100 - 2 * cost, 100)
            for move, cost in zip(own, costs, strict=True)
        )

    monkeypatch.setattr(dealer.Dealer, "deal", lucky_deal)
    monkeypatch.setattr(
        type(ROOMS[0]), "plan", lambda room, person: real_plan(replace(room, hands=hands), person)
    )
    monkeypatch.setattr(opponents, "table_bot", lambda *_: Follower())
    monkeypatch.setattr(review, "judgements", judge)
    monkeypatch.setattr(review, "luck", lambda steps: ())


def boldly(view):
    return Side.HIGH if view.declaring else aggressive(view) or passive(view)


def play_a_hand(club, table, choose=boldly, hints=False):
    if table.between_hands:
        deal(table, rng=random.Random(0))
    while not table.between_hands:
        if person := decider(table):
            if hints:
                send(table, person.id, TakeHint())
            decide(table, choose(table.snapshot(person.id).view))
        else:
            wait(table)
    while club.reviews.poll() or club.reviews.busy:
        pass


def visit(club, room, choose=boldly, hints=False, close=True):
    table = club.start_home(room.plan(club.profile.player))
    while not table.evening.obstacle:
        play_a_hand(club, table, choose, hints)
    if close:
        club.close_table(TableKind.CIRCUIT)
    return table
