"""Set up home hands and play them from a short script."""

import random

from game.cards import parse_cards_or_unknown, shuffled_deck
from game.home import Deal, Hand, Rules

RULES = Rules(bet=10, ante=1)

# On this cross the holes rank, best first: straight (three that tie), three tens, aces, fives.
CROSS = "8c 2d 9h Ks Ts"
STRAIGHTS = ["Jd Qd 3c 4h", "Jc Qh 3s 4s", "Jh Qc 3d 4d"]
TRIPS, ACES, FIVES = "Tc Td 2h 3h", "Ac Ah 4c 5c", "5d 5h 6s Ad"


def deal_of(holes, cross=CROSS):
    return Deal(tuple(map(parse_cards_or_unknown, holes)), parse_cards_or_unknown(cross))


def random_deal(rules, seats, rng):
    return Deal.from_deck(shuffled_deck(rng), seats, rules.hole_cards)


class Table:
    """A hand in play, and every step so far."""

    def __init__(self, stacks, rules=RULES, deal=None):
        deal = deal or random_deal(rules, len(stacks), random.Random(0))
        self.hand, self.steps = Hand.start(rules, stacks, deal)

    def decide(self, decision):
        self.hand, steps = self.hand.apply(decision)
        self.steps += steps

    def play(self, script):
        """Play `0 bet, 1 call`, checking that each seat is the one to decide."""
        for move in filter(None, script.split(",")):
            seat, decision = move.split()
            assert self.hand.decider == int(seat), move
            self.decide(decision)
        return self

    def check_until(self, done):
        while not done(self.hand):
            self.decide(self.hand.picks[0] if self.hand.picks else "check")
        return self

    def check_down(self):
        return self.check_until(lambda hand: hand.over)

    def events(self, kind):
        return [step.event for step in self.steps if isinstance(step.event, kind)]

    @property
    def view(self):
        """The view of the seat to decide, or the onlooker's."""
        return self.hand.view(self.hand.decider)
