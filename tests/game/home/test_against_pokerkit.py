"""PokerKit has no wilds and no half-bet rule, so under a fixed limit stacks are the ante plus whole bets.

It differs from our rules in three more ways. It hands out odd chips differently. It lets a player who checked
raise an opening all-in of less than a bet. And a low in the main pot makes it halve
side pots that have none.
"""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace
from pokerkit import (
    Automation,
    BettingStructure,
    Card,
    Deck,
    Mode,
    OmahaEightOrBetterLowHand,
    OmahaHoldemHand,
    Opening,
    StandardHighHand,
    State,
    Street,
)

from game.cross import Line
from game.home import PRESETS, Rules
from tests.game.home.playing import Table, random_deal

# Any pot of these chips splits exactly among up to eight winners, so PokerKit's shares are the fair ones.
CHIP = 840
BET = 10 * CHIP
BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
WEIGHTS = {"fold": 1, "check": 8, "call": 8, "bet": 3, "raise": 5}
STRUCTURES = {
    "fixed": BettingStructure.FIXED_LIMIT,
    "pot": BettingStructure.POT_LIMIT,
    "none": BettingStructure.NO_LIMIT,
}
OMAHA_HIGH_LOW = Rules(
    layout="row",
    rounds=((), ("first", "second", "third"), ("fourth",), ("fifth",)),
    split="high-low",
    qualifier=True,
    bet=2 * BET,
    ante=2 * CHIP,
)


def start_pokerkit(rules, stacks, deal):
    order = [place for places in rules.rounds for place in places]

    class CrossHand(StandardHighHand):
        @classmethod
        def from_game(cls, hole_cards, board_cards=()):
            hole, cross = tuple(Card.clean(hole_cards)), dict(zip(order, board_cards, strict=False))
            lines = [tuple(cross[place] for place in line.places if place in cross) for line in Line]
            if rules.use == "two":
                return max(cls(pair + line) for line in lines for pair in combinations(hole, 2))
            return max(cls(five) for line in lines for five in combinations(hole + line, 5))

    streets = tuple(
        Street(
            False,
            (False,) * rules.hole_cards if index == 0 else (),
            len(places),
            False,
            Opening.POSITION,
            rules.bet * (2 if len(rules.rounds) - index <= rules.big_bet_rounds else 1),
            rules.max_raises + 1 if rules.limit == "fixed" else None,
        )
        for index, places in enumerate(rules.rounds)
    )
    automations = tuple(each for each in Automation if each not in BY_HAND)
    hands = (OmahaHoldemHand, OmahaEightOrBetterLowHand) if rules.qualifier else (CrossHand,)
    structure = automations, Deck.STANDARD, hands, streets, STRUCTURES[rules.limit]
    state = State(*structure, True, rules.ante, 0, 0, stacks, len(stacks), mode=Mode.CASH_GAME)
    for seat, hole in enumerate(deal.holes):
        state.deal_hole("".join(map(str, hole)), seat)
    return state, [str(deal.cross[rules.places.index(place)]) for place in order]


def turn_cards(state, face_down):
    while state.can_deal_board():
        state.deal_board("".join(face_down.pop(0) for _ in range(state.board_dealing_count)))


def is_alone_with_nothing_to_call(state):
    """PokerKit still asks the only player left with chips, where our rules do not."""
    with_chips = [stack for stack, live in zip(state.stacks, state.statuses, strict=True) if live and stack]
    return len(with_chips) == 1 and not state.checking_or_calling_amount


def faces_a_short_opening_after_acting(view):
    return view.seat in dict(view.history[-1]) and 0 < max(view.wagers) < view.rules.bet


def play_both(rules, stacks, rng):
    deal = random_deal(rules, len(stacks), rng)
    table = Table(stacks, rules, deal)
    state, face_down = start_pokerkit(rules, stacks, deal)
    turn_cards(state, face_down)
    while not table.hand.over:
        view = table.view
        assert view.seat == state.actor_index
        assert (list(view.stacks), list(view.wagers)) == (state.stacks, state.bets)
        assert (view.pot, view.to_call) == (state.total_pot_amount, state.checking_or_calling_amount)
        assert len(view.cross) == len(state.board_cards)
        if not faces_a_short_opening_after_acting(view):
            assert bool({"bet", "raise"} & set(view.legal)) == state.can_complete_bet_or_raise_to()
        (action,) = rng.choices(view.legal, [WEIGHTS[action] for action in view.legal])
        least, most = view.raise_range
        wager = rng.choice([most, *range(least, most + 1, view.chip)[:20:4]])
        table.decide((action, wager) if action in ("bet", "raise") else action)
        if action == "fold":
            state.fold()
            if state.actor_index is not None and is_alone_with_nothing_to_call(state):
                state.check_or_call()
        elif action in ("check", "call"):
            state.check_or_call()
        else:
            assert most == state.max_completion_betting_or_raising_to_amount
            assert least == state.min_completion_betting_or_raising_to_amount
            state.complete_bet_or_raise_to(wager)
        turn_cards(state, face_down)
    assert not state.status
    return table.hand, state


def assert_same_but_for_odd_chips(hand, state):
    for seat, (ours, fair) in enumerate(zip(hand.stacks, state.stacks, strict=True)):
        won = [award for award in hand.awards if seat in award.winners]
        uneven = [
            each
            for each in won
            if len({*each.shares}) > 1 or (each.half and 2 * each.amount != hand.pots[each.index].amount)
        ]
        assert ours == fair or abs(ours - fair) < hand.betting.chip * len(uneven)


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        ("iron-cross", {}),
        ("iron-cross-five", {"max_raises": 1}),
        ("iron-cross-four-round", {}),
        ("iron-cross-four-round", {"big_bet_rounds": 2}),
        ("criss-cross", {}),
    ],
)
def test_random_hands_go_as_in_pokerkit(preset, changes):
    rules = replace(PRESETS[preset], bet=BET, ante=CHIP, **changes)
    rng = random.Random(f"{preset}{changes}")
    # An odd number of small bets would be half of a big one.
    depths = [60] if rules.big_bet_rounds else [1, 2, 3, 5, 8, 30]
    with_side_pots = 0
    for _ in range(25):
        stacks = [CHIP + BET * rng.choice(depths) for _ in range(rng.randint(2, 8))]
        hand, state = play_both(rules, stacks, rng)
        with_side_pots += len(hand.pots) > 1
        assert_same_but_for_odd_chips(hand, state)
    assert with_side_pots or rules.big_bet_rounds


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
@pytest.mark.parametrize("limit", ["pot", "none"])
def test_omaha_high_low_goes_as_in_pokerkit(limit):
    rules, rng = replace(OMAHA_HIGH_LOW, limit=limit), random.Random(limit)
    halved = with_side_pots = 0
    for _ in range(15):
        stacks = [rules.ante * rng.randint(2, rng.choice([15, 60, 400])) for _ in range(rng.randint(2, 6))]
        hand, state = play_both(rules, stacks, rng)
        is_halved = any(award.half for award in hand.awards)
        if is_halved and any(award.reason == "no-low" for award in hand.awards):
            continue
        halved += is_halved
        with_side_pots += len(hand.pots) > 1
        assert_same_but_for_odd_chips(hand, state)
    assert halved
    assert with_side_pots
