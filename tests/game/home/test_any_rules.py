"""What holds for any rules, any stacks and any play.

`python -m tests.game.home.test_any_rules [HANDS]` tries many more hands.
"""

import math
import random
import sys
import tomllib
from decimal import Decimal
from itertools import pairwise

import pytest
import tomli_w

from game.cards import DECK
from game.errors import IllegalDecisionError
from game.events import CardsTurned, HandEnded, Step
from game.home import Action, Deal, events
from game.home.customs import Customs
from game.home.seating import Player
from game.home.sides import Reason, Side
from game.home.story import tell
from game.records import HomeRecord
from game.records.codec import decode, encode
from game.records.home_file import read_home_hand, written_home_hand
from tests.game.home.house_rules import random_rules
from tests.game.home.playing import Table, random_deal
from tests.game.ranking import oracle

WEIGHTS = {"fold": 1, "check": 6, "call": 6, "bet": 4, "raise": 6}


def played_hand(seed):
    rng = random.Random(seed)
    rules, seats = random_rules(rng), rng.randint(2, 8)
    stacks = [
        rng.randint(1, rules.ante + rng.choice([0, 2, 2, 5, 5, 40, 40]) * rules.bet) for _ in range(seats)
    ]
    # One stack sits at a number of half bets, or a chip off it, where the half-bet rules turn.
    stacks[0] = max(1, rules.ante + rules.bet * rng.randint(1, 5) // 2 + rng.choice([-1, 0, 0, 1]))
    if rng.random() < 0.3:  # so that the smallest chip is more than a cent
        stacks = [rules.bet * -(-stack // rules.bet) for stack in stacks]
    rng.shuffle(stacks)
    customs = Customs(rng.random() < 0.5, tuple(seat for seat in range(seats) if rng.random() < seed % 3 / 2))
    table = Table(stacks, rules, random_deal(rules, seats, rng), customs)
    weights = WEIGHTS | {"fold": rng.choice([1, 1, 8]), "both": rng.choice([1, 6])}
    while not table.hand.over:
        assert len(table.hand.decisions) < 2000
        view = table.hand.view(rng.choice(table.hand.due))
        legal = view.picks or view.legal
        (decision,) = rng.choices(legal, [weights.get(each, 1) for each in legal])
        if decision in ("bet", "raise") and rng.random() < 0.6:
            least, most = view.raise_range
            decision = decision, rng.choice([most, *range(least, most + 1, view.chip)[:5]])
        table.decide(decision, view.seat)
    return table


@pytest.fixture(scope="module")
def tables():
    return [played_hand(seed) for seed in range(120)]


def chips_are_conserved_at_every_step(table):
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


def smallest_chip(hand):
    return math.gcd(hand.rules.ante, hand.rules.bet, hand.rules.max_bet or 0, *hand.starting_stacks)


class Round:
    """The betting rules, written out again."""

    def __init__(self, rules, index):
        self.rules, self.acted, self.full = rules, [], []
        self.times = 2 if len(rules.rounds) - min(index, len(rules.rounds) - 1) <= rules.big_bet_rounds else 1
        self.rise = rules.bet * self.times
        self.enough = self.rise / 2 if rules.limit == "fixed" else self.rise

    def base(self, current):
        return max(self.full, default=0) if self.rules.limit == "fixed" else current

    def wager(self, wager, current):
        if wager - self.base(current) >= self.enough:
            self.full.append(wager)
            if self.rules.limit != "fixed":
                self.rise = self.enough = wager - current

    def range(self, view):
        mine, current = view.wagers[view.seat], max(view.wagers)
        least, reach = self.base(current) + self.rise, mine + view.stacks[view.seat]
        most = {
            "fixed": least,
            "spread": current + (self.rules.max_bet or 0) * self.times,
            "pot": current + view.pot + current - mine,
            "none": reach,
        }[self.rules.limit]
        return min(least, reach), min(max(most, least), reach)

    def allowed(self, view):
        mine, current = view.wagers[view.seat], max(view.wagers)
        reach = {seat: view.stacks[seat] + view.wagers[seat] for seat in view.live}
        actions = {"fold", "call" if current > mine else "check"}
        if (
            (len(self.full) <= self.rules.max_raises or self.rules.limit in ("pot", "none"))
            and reach.pop(view.seat) > current
            and max(reach.values()) > current
            and (view.seat not in self.acted or current - mine >= self.enough)
        ):
            actions.add("raise" if current else "bet")
        return actions


def turns_choices_and_amounts_follow_the_rules(table):
    rules, seats = table.hand.rules, len(table.hand.players)
    round_, amounts, current = Round(rules, 0), [], 0
    for step, following in pairwise(table.steps):
        view = step.after.view(step.after.to_act)
        with_chips = [seat for seat in view.live if view.stacks[seat]]
        owing = [seat for seat in with_chips if view.wagers[seat] < max(view.wagers)]
        due = {*owing, *(seat for seat in with_chips if seat not in round_.acted and len(with_chips) > 1)}
        match event := step.event:
            case events.RoundBegan():
                round_ = Round(rules, event.index)
                amounts.append(())
            case events.TurnBegan():
                first, current = round_.acted[-1] + 1 if round_.acted else 0, max(view.wagers)
                assert event.seat == min(due, key=lambda seat: (seat - first) % seats)
                assert set(view.legal) == round_.allowed(view)
                assert view.to_call == min(current - view.wagers[view.seat], view.stacks[view.seat])
                assert (view.raise_range, view.chip) == (round_.range(view), smallest_chip(table.hand))
            case events.Acted():
                round_.acted.append(event.seat)
                amounts[-1] += (event.wager,)
                if event.action in ("bet", "raise"):
                    assert event.wager > current
                    round_.wager(event.wager, current)
                elif event.action == "call":
                    assert event.wager == current or event.all_in
                else:
                    assert event.paid == 0
                still_due = due - {event.seat} and len(view.live) > 1
                assert isinstance(following.event, events.TurnBegan) == bool(still_due)
        assert view.amounts == tuple(amounts)


def is_accepted(hand, decision, seat):
    try:
        hand.apply(decision, seat)
    except IllegalDecisionError:
        return False
    return True


def what_is_offered_is_accepted_and_nothing_else(table):
    resting = {len(step.after.decisions): step.after for step in table.steps}
    for hand in list(resting.values())[::-3]:
        assert bool(hand.legal) == bool(hand.due) != hand.over
        for seat in {*hand.due, 0}:
            view = hand.view(seat)
            offered = (view.picks or view.legal) if seat in view.due else ()
            assert view.due == hand.due
            assert bool(view.legal) == (seat in hand.due and not hand.picks)
            for decision in (*Action, *Side, *hand.rules.places[:3], "", "all in"):
                assert is_accepted(hand, decision, seat) == (decision in offered)
            (least, most), chip = view.raise_range, view.chip
            for wager in {0, least - chip, least, least + 1, least + chip, most - 1, most, most + chip}:
                in_range = least <= wager <= most and not wager % chip
                for action in ("bet", "raise"):
                    assert is_accepted(hand, (action, wager), seat) == (action in offered and in_range)
            assert all(view.pot_raise(share) in range(least, most + 1, chip) for share in (0, 1 / 3, 1, 9))


def best(scores, pick, seats):
    scores = {seat: scores[seat] for seat in seats if scores[seat] is not None}
    return [seat for seat in scores if scores[seat] == pick(scores.values())]


def sides_that_win(rules, highs, lows, declared, seats):
    def going(*sides):
        return [seat for seat in seats if declared.get(seat) in sides]

    if len(seats) == 1:
        return [seats]
    for seat in going("both"):
        if best(highs, max, going("high", "both")) == best(lows, min, going("low", "both")) == [seat]:
            return [[seat]]
    if going("high", "low"):
        sides = [best(highs, max, going("high")), best(lows, min, going("low"))]
    else:
        sides = [
            best(highs, max, seats) * (rules.split != "low"),
            best(lows, min, seats) * (rules.split != "high"),
        ]
    return [side for side in sides if side]


def each_pot_goes_to_the_best_hands_that_paid_for_it(table):
    hand, rules, view, chip = table.hand, table.hand.rules, table.hand.view(), smallest_chip(table.hand)
    paid = [sum(each) for each in zip(*(e.wagers for e in table.events(events.WagersCollected)), strict=True)]
    highs, lows = {}, {}
    for seat in view.live if len(view.live) > 1 else ():
        highs[seat], lows[seat] = oracle.under(rules, hand.deal.holes[seat], hand.deal.cross)
    results = [-amount for amount in paid]
    for floor, ceiling in pairwise(sorted({0, *(paid[seat] for seat in view.live)})):
        contenders = [seat for seat in view.live if paid[seat] >= ceiling]
        sides = sides_that_win(rules, highs, lows, view.declared, contenders)
        chips = sum(max(0, min(amount, ceiling) - floor) for amount in paid) // chip
        for half, winners in enumerate(sides):
            in_half = len(range(half, chips, len(sides)))
            for place, seat in enumerate(winners):
                results[seat] += chip * len(range(place, in_half, len(winners)))
    assert [view.result(seat) for seat in range(len(paid))] == results
    assert sorted([*view.shown, *view.mucked]) == (list(view.live) if len(view.live) > 1 else [])
    assert {*view.mucked} <= {*hand.customs.mucking} - {
        seat for award in view.awards for seat in award.winners
    }


def with_unseen_shuffled(deal, seen, rng):
    unseen = [card for card in DECK if card not in seen]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    *holes, cross = (tuple(swap.get(card, card) for card in cards) for cards in (*deal.holes, deal.cross))
    return Deal(tuple(holes), cross)


def seen_by(seat, steps):
    return [(step.event, step.after.view(seat)) for step in steps]


def nothing_told_depends_on_a_card_not_yet_seen(table):
    rng, hand = random.Random(len(table.steps)), table.hand
    seat = rng.choice([None, *range(len(hand.players))])
    # That a hand is mucked tells that it lost; what else could follow from its cards is checked on files.
    kinds = [type(step.event) for step in table.steps]
    may_muck = hand.customs.mucking and events.HandShown in kinds
    most = (
        min(map([*kinds, events.HandMucked].index, (events.HandShown, events.HandMucked)))
        if may_muck
        else len(kinds)
    )
    for length in (1, rng.randint(1, most), most):
        steps = table.steps[:length]
        seen = set() if seat is None or length == 1 else set(hand.deal.holes[seat])
        for step in steps:
            if isinstance(step.event, CardsTurned):
                seen |= {hand.deal.cross[hand.rules.places.index(place)] for place in step.event.places}
            elif isinstance(step.event, events.HandShown):
                seen |= set(hand.deal.holes[step.event.seat])
            elif isinstance(step.event, events.HandsTurnedUp):
                seen |= {card for live in step.after.betting.live for card in hand.deal.holes[live]}
        twin = Table(
            hand.starting_stacks, hand.rules, with_unseen_shuffled(hand.deal, seen, rng), hand.customs
        )
        for decision in steps[-1].after.decisions:
            twin.decide(decision)
        assert seen_by(seat, steps) == seen_by(seat, twin.steps[:length])


def nothing_told_depends_on_a_hidden_declare(table):
    hand = table.hand
    if not table.events(events.DeclareBegan):
        return
    began = next(step.after for step in table.steps if step.event == events.DeclareBegan())
    revealed = [step.event for step in table.steps].index(events.DeclaresRevealed())
    for seat in (None, *began.declaring):
        twin = Table(hand.starting_stacks, hand.rules, hand.deal, hand.customs)
        for decision in began.decisions:
            twin.decide(decision)
        for other, side in hand.declares:
            twin.decide(
                side if other == seat else {"high": "low", "low": "both", "both": "high"}[side], other
            )
        secret = slice(revealed - len(hand.declares), revealed)
        assert seen_by(seat, table.steps[secret]) == seen_by(seat, twin.steps[secret])


def through_a_file(record):
    return read_home_hand(tomllib.loads(tomli_w.dumps(written_home_hand(record)), parse_float=Decimal))


def records_and_files_replay_the_same(table):
    hand = table.hand
    players = tuple(Player(each, each.upper(), 1) for each in hand.players)
    record = HomeRecord.of(hand, players, viewer=len(hand.decisions) % len(players))
    assert decode(encode(record), HomeRecord).play() == (hand, table.steps)
    told = seen_by(None, table.steps)
    for each in (record, record.as_seen()):
        assert seen_by(None, through_a_file(each).play()[1]) == told


def the_story_pays_every_award(table):
    steps = [Step(event, view) for event, view in seen_by(None, table.steps)]
    told = [each for chapter in tell(steps, table.hand.players, cards=True) for each in chapter.sentences]
    paying = [each for each in told if " wins " in each or " split " in each]
    assert len(paying) == len(table.hand.awards)


PROPERTIES = (
    chips_are_conserved_at_every_step,
    turns_choices_and_amounts_follow_the_rules,
    what_is_offered_is_accepted_and_nothing_else,
    each_pot_goes_to_the_best_hands_that_paid_for_it,
    nothing_told_depends_on_a_card_not_yet_seen,
    nothing_told_depends_on_a_hidden_declare,
    records_and_files_replay_the_same,
    the_story_pays_every_award,
)


@pytest.mark.parametrize("holds", PROPERTIES)
def test_in_every_hand(tables, holds):
    is_slow = holds in (records_and_files_replay_the_same, each_pot_goes_to_the_best_hands_that_paid_for_it)
    for table in tables[:: 3 if is_slow else 1]:
        holds(table)


def test_the_hands_reach_every_event_and_reason(tables):
    happened = [step.event for table in tables for step in table.steps]
    assert {event.reason for event in happened if isinstance(event, events.PotAwarded)} == set(Reason)
    assert {events.PickAsked, events.HandsTurnedUp, events.HandMucked} <= set(map(type, happened))


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 10_000
    for seed in range(count):
        table = played_hand(seed)
        for holds in PROPERTIES:
            try:
                holds(table)
            except Exception as error:
                error.add_note(f"in played_hand({seed})")
                raise
    print(f"All {len(PROPERTIES)} properties hold in {count:,} hands.")
