"""Holds the coach's estimates against what the cards then do. The tests and the benchmark share it."""

from itertools import chain

import numpy as np

from game.bots import Reads, table_bot
from game.cards import shuffled_deck
from game.home import Deal, Hand, showdown
from game.home.equity import unseen_cards


def sitting(rules, characters, hands, rng):
    """For each hand at one table: the hand at each decision, and the reads from the hands before it."""
    bots, reads = {each.name: table_bot(each.level, each.name) for each in characters}, Reads()
    names = list(bots)
    for _ in range(hands):
        names = names[1:] + names[:1]
        deal = Deal.for_rules(rules, shuffled_deck(rng), len(names))
        hand, spots = Hand.start(rules, [200 * rules.bet] * len(names), deal, names)[0], []
        while not hand.over:
            if hand.picks:
                hand, _ = hand.apply(rng.choice(hand.picks))
            else:
                spots.append(hand)
                hand, _ = hand.apply(bots[names[hand.to_act]].act(hand.view(hand.to_act), rng))
        yield spots, reads
        reads.learn(hand.view())
        for seat, name in enumerate(names):
            bots[name].hand_over(hand.view(seat))


def share_at_a_showdown(hand):
    """What the seat to act takes of the pot against the real hands, over 300 ways to finish the board."""
    live, face_up, places = hand.betting.live, hand.face_up(), hand.rules.places
    unseen = unseen_cards([*face_up.values(), *chain(*hand.deal.holes)])
    down = [at for at, place in enumerate(places) if place not in face_up]
    boards = np.tile(np.array([face_up.get(place, 0) for place in places], np.uint8), (300, 1))
    boards[:, down] = np.random.default_rng(0).permuted(np.tile(unseen, (300, 1)), axis=1)[:, : len(down)]
    holes = [np.array(hand.deal.holes[seat], np.uint8) for seat in live]
    return showdown.shares(showdown.seat_claims(hand.rules, holes, boards))[live.index(hand.to_act)].mean()


def compared(pairs):
    """How many, the mean estimate, the mean outcome, and the standard error of their difference."""
    said, got = np.array(pairs).T
    return len(said), said.mean(), got.mean(), (got - said).std() / len(said) ** 0.5
