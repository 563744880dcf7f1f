"""Holds the coach's estimates against what the cards then do. The tests and the benchmark share it."""

import random
from itertools import chain

import numpy as np

from game.bots import CHARACTERS, table_bot
from game.cross import PLACES
from game.home import Hand
from game.home.equity import pot_shares, unseen_cards
from tests.game.home.playing import random_deal


def decisions(rules, hands, seed, seats=(2, 3, 4, 6)):
    """Each hand in play at each decision, with a random mix of the characters in the seats."""
    rng = random.Random(seed)
    for _ in range(hands):
        bots = [table_bot(each.level, each.name) for each in rng.sample(CHARACTERS, rng.choice(seats))]
        hand, _ = Hand.start(rules, [200 * rules.bet] * len(bots), random_deal(rules, len(bots), rng))
        yield [(before, bots) for before in _play(hand, bots, rng) if before.to_act is not None]


def result_of(hand, action, bots, seed):
    """What the seat to act ends up with, if it takes this action and Expert plays on for it."""
    seat = hand.to_act
    bots = [table_bot("expert") if other == seat else bot for other, bot in enumerate(bots)]
    *_, last = _play(hand.apply(action)[0], bots, random.Random(seed))
    return last.stacks[seat]


def share_at_a_showdown(hand):
    """What the seat to act takes of the pot against the real hands, over 300 ways to finish the cross."""
    live, face_up = hand.betting.live, hand.face_up()
    unseen = unseen_cards([*face_up.values(), *chain(*hand.deal.holes)])
    crosses = np.random.default_rng(0).permuted(np.tile(unseen, (300, 1)), axis=1)[:, : len(PLACES)]
    for place, card in face_up.items():
        crosses[:, PLACES.index(place)] = card
    holes = [np.array(hand.deal.holes[seat], np.uint8) for seat in live]
    return pot_shares(hand.rules, holes, crosses)[live.index(hand.to_act)].mean()


def bands(said, got, edges):
    """For each band of estimates: how many, their mean, and the mean outcome with its standard error."""
    said, got = np.array(said), np.array(got)
    within = (np.digitize(said, edges) == band for band in range(len(edges) + 1))
    return [
        (kept.sum(), said[kept].mean(), got[kept].mean(), got[kept].std() / kept.sum() ** 0.5)
        for kept in within
        if kept.any()
    ]


def _play(hand, bots, rng):
    yield hand
    while not hand.over:
        seat = hand.to_act
        hand, _ = hand.apply(rng.choice(hand.picks) if hand.picks else bots[seat].act(hand.view(seat), rng))
        yield hand
