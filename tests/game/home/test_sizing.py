"""The amounts on offer for a bet."""

import random

import pytest

from game.cards import DECK
from game.home import Deal, Hand, Rules
from game.home.rules import Limit
from game.home.sizing import action_label, is_overbet, presets, stops
from tests.game.home.house_rules import random_rules


def started(rules, stacks):
    return Hand.start(rules, stacks, Deal.for_rules(rules, DECK, len(stacks)))[0]


def facing_ten(limit, stack=200_00):
    """Four antes of $5 and a bet of $10 are in the middle."""
    return started(Rules().at_stakes(5_00, 5_00, limit), [stack] * 4).apply(("bet", 10_00))[0].view(1)


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        (Limit.POT, {20_00: "Min", 30_00: "Half pot", 50_00: "Pot"}),
        (Limit.NONE, {20_00: "Min", 30_00: "Half pot", 50_00: "Pot", 195_00: "All in"}),
        (Limit.SPREAD, {20_00: "Min", 30_00: "Max"}),
    ],
)
def test_presets_count_the_call_in_the_pot(limit, expected):
    assert presets(facing_ten(limit)) == expected


def test_only_an_all_in_of_over_two_pots_is_an_overbet():
    assert is_overbet(facing_ten(Limit.NONE), 195_00)
    assert not is_overbet(facing_ten(Limit.NONE), 190_00)
    assert not is_overbet(facing_ten(Limit.NONE, 95_00), 90_00)


def test_the_label_says_the_amount():
    view = facing_ten(Limit.NONE)
    labels = [action_label(view, view.legal[-1], to) for to in (None, 35_00, 195_00)]
    assert labels == ["Raise to $20", "Raise to $35", "All in $195"]


def test_every_stop_is_a_legal_amount():
    rng, sized = random.Random(1), 0
    for _ in range(60):
        rules = random_rules(rng)
        hand = started(rules, [rules.ante + rules.bet * rng.choice([3, 40, 9000]) for _ in range(3)])
        if "bet" in hand.legal:
            view = hand.view(hand.decider)
            amounts = stops(view)
            sized += len(amounts) > 1
            assert (amounts[0], amounts[-1]) == view.raise_range
            assert len(amounts) < 120
            for amount in amounts:
                assert hand.apply(("bet", amount))[0].view().wagers[view.seat] == amount
    assert sized > 10
