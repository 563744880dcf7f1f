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
    return Deal.for_rules(rules, shuffled_deck(rng), seats)


class Table:
    """A hand in play, and every step so far."""

    def __init__(self, stacks, rules=RULES, deal=None, customs=None):
        deal = deal or random_deal(rules, len(stacks), random.Random(0))
        self.hand, self.steps = Hand.start(rules, stacks, deal, customs=customs)

    def decide(self, decision, seat=None):
        self.hand, steps = self.hand.apply(decision, seat)
        self.steps += steps

    def play(self, script):
        """Play `0 bet, 1 raise 30, 0 call, 1 high`; a seat out of turn is refused."""
        for move in filter(None, script.split(",")):
            seat, decision = move.split(maxsplit=1)
            self.decide(decision.strip(), int(seat))
        return self

    def check_until(self, done):
        while not done(self.hand):
            self.decide(self.hand.picks[0] if self.hand.picks else "check")
        return self

    def check_down(self):
        """To the end, or to the declare."""
        return self.check_until(lambda hand: hand.over or hand.declaring)

    def events(self, kind):
        return [step.event for step in self.steps if isinstance(step.event, kind)]

    @property
    def view(self):
        """The view of the seat to decide, or the onlooker's."""
        return self.hand.view(self.hand.decider)
