"""What holds for any rules, any stacks and any play."""

import math
import random
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cards import DECK
from game.cross import OUTER_PLACES, PLACES, Place
from game.errors import IllegalDecisionError
from game.events import CardsTurned, HandEnded
from game.home import Action, Deal, events
from tests.game.home.house_rules import house_rules
from tests.game.home.playing import Table, random_deal
from tests.game.ranking import oracle

WEIGHTS = {"fold": 1, "check": 6, "call": 6, "bet": 4, "raise": 6}


@st.composite
def played_hands(draw):
    rules, rng = draw(house_rules()), random.Random(draw(st.integers(0, 1 << 32)))
    depths = [rng.choice([0, 2, 2, 5, 5, 40]) for _ in range(draw(st.integers(2, 8)))]
    stacks = [rng.randint(1, rules.ante + depth * rules.bet) for depth in depths]
    # One stack sits at a number of half bets, or a chip off it, where the half-bet rules turn.
    stacks[0] = max(1, rules.ante + rules.bet * rng.randint(1, 5) // 2 + rng.choice([-1, 0, 0, 1]))
    rng.shuffle(stacks)
    table = Table(stacks, rules, random_deal(rules, len(stacks), rng))
    # Each round allows a turn for every seat after each full wager or short all-in; and there are the picks.
    most = len(rules.rounds) * len(stacks) * (rules.max_raises + 2 + len(stacks)) + len(OUTER_PLACES)
    while not table.hand.over:
        assert len(table.hand.decisions) < most
        legal = table.hand.legal
        table.decide(*rng.choices(legal, [WEIGHTS.get(decision, 1) for decision in legal]))
    return table


@settings(max_examples=100)
@given(played_hands())
def test_chips_are_conserved_at_every_step(table):
    start = table.hand.starting_stacks
    stacks, wagers, collected = list(start), [0] * len(start), 0
    for step in table.steps:
        view, moved = step.after.view(), {}
        match event := step.event:
            case events.AntesPosted():
                moved = {seat: min(view.rules.ante, stack) for seat, stack in enumerate(start)}
            case events.Acted():
                moved = {event.seat: event.paid}
                assert (event.wager, event.all_in) == (view.wagers[event.seat], not view.stacks[event.seat])
            case events.WagerReturned():
                moved = {event.seat: -event.amount}
            case events.WagersCollected():
                assert list(event.wagers) == wagers
                collected, wagers = collected + sum(wagers), [0] * len(start)
            case events.PotAwarded():
                collected -= event.amount
                for seat, share in zip(event.winners, event.shares, strict=True):
                    stacks[seat] += share
        for seat, amount in moved.items():
            stacks[seat] -= amount
            wagers[seat] += amount
        assert (list(view.stacks), list(view.wagers), view.pot) == (stacks, wagers, collected + sum(wagers))
        assert sum(view.stacks) + view.pot == sum(start)
        assert min(*stacks, *wagers, collected) >= 0
    assert view.pot == 0
    assert table.events(HandEnded) == [event]


def allowed(view, acted, full_wagers, size):
    """The betting rules, written out again."""
    mine, current = view.wagers[view.seat], max(view.wagers)
    reach = {seat: view.stacks[seat] + view.wagers[seat] for seat in view.live}
    actions = {"fold", "call" if current > mine else "check"}
    if (
        len(full_wagers) <= view.rules.max_raises
        and reach.pop(view.seat) > current
        and max(reach.values()) > current
        and (view.seat not in acted or current - mine >= size / 2)
    ):
        actions.add("raise" if current else "bet")
    return actions


@settings(max_examples=100)
@given(played_hands())
def test_turns_choices_and_amounts_follow_the_rules(table):
    rules, seats = table.hand.rules, len(table.hand.players)
    acted, full_wagers, size = [], [], 0
    for step in table.steps:
        view = step.after.view(step.after.to_act)
        with_chips = [seat for seat in view.live if view.stacks[seat]]
        owing = [seat for seat in with_chips if view.wagers[seat] < max(view.wagers)]
        due = {*owing, *(seat for seat in with_chips if seat not in acted and len(with_chips) > 1)}
        last_full = full_wagers[-1] if full_wagers else 0
        match event := step.event:
            case events.RoundBegan():
                acted, full_wagers = [], []
                size = rules.bet * (2 if len(rules.rounds) - event.index <= rules.big_bet_rounds else 1)
            case events.TurnBegan():
                first = acted[-1] + 1 if acted else 0
                assert event.seat == min(due, key=lambda seat: (seat - first) % seats)
                assert set(view.legal) == allowed(view, acted, full_wagers, size)
                assert view.to_call == min(max(view.wagers) - view.wagers[view.seat], view.stacks[view.seat])
            case events.Acted():
                acted.append(event.seat)
                if event.action in ("bet", "raise"):
                    assert event.wager == last_full + size or (
                        event.all_in and event.wager < last_full + size
                    )
                    if event.wager - last_full >= size / 2:
                        full_wagers.append(event.wager)
                elif event.action == "call":
                    assert event.wager == max(view.wagers) or event.all_in
                else:
                    assert event.paid == 0
                still_due = due - {event.seat} and len(view.live) > 1
                following = table.steps[table.steps.index(step) + 1].event
                assert isinstance(following, events.TurnBegan) == bool(still_due)


@settings(max_examples=40)
@given(played_hands())
def test_every_legal_decision_applies_and_every_other_is_refused(table):
    for step in table.steps:
        if not isinstance(step.event, events.TurnBegan | events.PickAsked | HandEnded):
            continue
        hand = step.after
        assert bool(hand.legal) != hand.over
        assert [seat for seat in range(len(hand.players)) if hand.view(seat).legal] in ([], [hand.decider])
        for decision in (*Action, *Place, "", "all in"):
            if decision in hand.legal:
                assert hand.apply(str(decision))[0].decisions == (*hand.decisions, decision)
            else:
                with pytest.raises(IllegalDecisionError, match=r"\w+"):
                    hand.apply(decision)


@settings(max_examples=80)
@given(played_hands())
def test_each_layer_goes_to_the_best_hand_that_paid_for_it(table):
    hand, rules, view = table.hand, table.hand.rules, table.hand.view()
    paid = [sum(each) for each in zip(*(e.wagers for e in table.events(events.WagersCollected)), strict=True)]
    chip = math.gcd(rules.ante, rules.bet, *hand.starting_stacks)
    scores = {
        seat: oracle.best(hand.deal.holes[seat], hand.deal.cross, rules.use, rules.wild) for seat in view.live
    }
    results = [-amount for amount in paid]
    for floor, ceiling in pairwise(sorted({0, *(paid[seat] for seat in view.live)})):
        contenders = [seat for seat in view.live if paid[seat] >= ceiling]
        winners = [seat for seat in contenders if scores[seat] == max(map(scores.get, contenders))]
        chips = sum(max(0, min(amount, ceiling) - floor) for amount in paid) // chip
        for place, seat in enumerate(winners):
            results[seat] += chip * len(range(place, chips, len(winners)))
    assert [view.result(seat) for seat in range(len(paid))] == results
    assert sorted(view.shown) == (list(view.live) if len(view.live) > 1 else [])


def with_unseen_shuffled(deal, seen, rng):
    unseen = [card for card in DECK if card not in seen]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    *holes, cross = (tuple(swap.get(card, card) for card in cards) for cards in (*deal.holes, deal.cross))
    return Deal(tuple(holes), cross)


@settings(max_examples=80)
@given(played_hands(), st.integers(0, 1 << 32))
def test_no_view_or_event_depends_on_a_card_not_yet_seen(table, seed):
    rng, hand = random.Random(seed), table.hand
    seat = rng.choice([None, *range(len(hand.players))])
    for length in (1, rng.randint(1, len(table.steps)), len(table.steps)):
        steps = table.steps[:length]
        seen = set() if seat is None or length == 1 else set(hand.deal.holes[seat])
        for event in (step.event for step in steps):
            if isinstance(event, CardsTurned):
                seen |= {hand.deal.cross[PLACES.index(place)] for place in event.places}
            elif isinstance(event, events.HandShown):
                seen |= set(hand.deal.holes[event.seat])
        twin = Table(hand.starting_stacks, hand.rules, with_unseen_shuffled(hand.deal, seen, rng))
        for decision in steps[-1].after.decisions:
            twin.decide(decision)
        told, twin_told = ([(s.event, s.after.view(seat)) for s in t.steps[:length]] for t in (table, twin))
        assert told == twin_told
