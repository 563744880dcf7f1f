"""Visits to the Circuit that go as a test needs, and cost little."""

import random
from itertools import starmap

from msgspec.structs import replace

from game.bots.bot import aggressive, passive
from game.cards import shuffled_deck
from game.coach.home.mistakes import Judgement, moves
from game.home import Deal, Hand
from game.home.sides import Side
from game.play import dealer, opponents, review
from game.play.attempts import Attempt
from game.play.circuit.rooms import ROOMS
from game.play.commands import TakeHint
from game.play.evening import Evening
from game.records.reviews import JudgedHand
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


def is_first(view):
    return len(set(view.starting_stacks)) == 1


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
    """Short visits with lucky cards, against followers. The coach wants the first hand bet."""
    real_deal, real_plan, rng = dealer.Dealer.deal, type(ROOMS[0]).plan, random.Random(0)

    def lucky_deal(self, rules, **options):
        deck = lucky_deck(rules, self.evening.with_next_hand().dealt_in, rng)
        monkeypatch.setattr(dealer, "shuffled_deck", lambda _: deck)
        real_deal(self, rules, **options)

    def judge(steps, seat, reads):
        own = [move for move in moves(steps) if move.view.seat == seat]
        costs = [100 * (is_first(move.view) and move.choice in ("check", "fold")) for move in own]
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


def soundly(view):
    """As that coach likes, with a hand of each kind for the grade."""
    return Side.HIGH if view.declaring else (is_first(view) and aggressive(view)) or passive(view)


def play_a_hand(club, table, choose=soundly, hints=False):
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


def visit(club, room, choose=soundly, hints=False, close=True):
    table = club.start_home(room.plan(club.profile.player))
    while not table.evening.obstacle:
        play_a_hand(club, table, choose, hints)
    if close:
        club.close_table(TableKind.CIRCUIT)
    return table


def attempt_of(plan, *hands, feats=0):
    """Each hand is its choices, a clear mistake with the better choice after ">". The first few are feats."""

    def judged(decision, written):
        choice, _, better = written.partition(">")
        return Judgement(decision, choice, better or choice, 5_00 * bool(better), 0, 0)

    played = (
        JudgedHand(number, number, -1_00, tuple(starmap(judged, enumerate(hand.split()))))
        for number, hand in enumerate(hands, 1)
    )
    marks = tuple((number, "down") for number in range(1, feats + 1))
    return Attempt(replace(Evening.of(plan, 0), feats=marks), tuple(played), True)
