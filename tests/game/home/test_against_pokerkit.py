"""PokerKit has no wilds and no half-bet rule, so stacks here are the ante plus whole bets."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace
from pokerkit import Automation, BettingStructure, Card, Deck, Mode, Opening, StandardHighHand, State, Street

from game.cross import PLACES, Line
from game.home import PRESETS
from tests.game.home.playing import Table, random_deal

# Any pot of these chips splits exactly among up to eight winners, so PokerKit's shares are the fair ones.
CHIP = 840
BET = 10 * CHIP
BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
WEIGHTS = {"fold": 1, "check": 8, "call": 8, "bet": 3, "raise": 5}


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
            rules.max_raises + 1,
        )
        for index, places in enumerate(rules.rounds)
    )
    automations = tuple(each for each in Automation if each not in BY_HAND)
    structure = automations, Deck.STANDARD, (CrossHand,), streets, BettingStructure.FIXED_LIMIT
    state = State(*structure, True, rules.ante, 0, 0, stacks, len(stacks), mode=Mode.CASH_GAME)
    for seat, hole in enumerate(deal.holes):
        state.deal_hole("".join(map(str, hole)), seat)
    return state, [str(deal.cross[PLACES.index(place)]) for place in order]


def turn_cards(state, face_down):
    while state.can_deal_board():
        state.deal_board("".join(face_down.pop(0) for _ in range(state.board_dealing_count)))


def is_alone_with_nothing_to_call(state):
    """PokerKit still asks the only player left with chips, where our rules do not."""
    with_chips = [stack for stack, live in zip(state.stacks, state.statuses, strict=True) if live and stack]
    return len(with_chips) == 1 and not state.checking_or_calling_amount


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
        assert bool({"bet", "raise"} & set(view.legal)) == state.can_complete_bet_or_raise_to()
        (action,) = rng.choices(view.legal, [WEIGHTS[action] for action in view.legal])
        table.decide(action)
        if action == "fold":
            state.fold()
            if state.actor_index is not None and is_alone_with_nothing_to_call(state):
                state.check_or_call()
        elif action in ("check", "call"):
            state.check_or_call()
        else:
            assert view.raise_to == state.complete_bet_or_raise_to().amount
        turn_cards(state, face_down)
    assert not state.status
    return table.hand, state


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
        for seat, (ours, fair) in enumerate(zip(hand.stacks, state.stacks, strict=True)):
            uneven = [award for award in hand.awards if seat in award.winners and len(set(award.shares)) > 1]
            assert ours == fair or abs(ours - fair) < CHIP * len(uneven)
    assert with_side_pots or rules.big_bet_rounds
