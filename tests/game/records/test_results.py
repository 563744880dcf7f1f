import random
from itertools import islice

from game.cards import known, shuffled_deck
from game.home import Deal, Hand
from game.home.customs import Customs
from game.home.sides import Side
from game.layouts import place_title
from game.records.codec import decode, encode
from game.records.results import Ending, HandSummary, home_result
from game.records.wording import outcome
from tests.game.home.house_rules import random_rules


def played_at_random(rng):
    rules = random_rules(rng)
    deal = Deal.for_rules(rules, shuffled_deck(rng), 3)
    hand, _ = Hand.start(rules, [500 * rules.bet] * 3, deal, customs=Customs(mucking=(0,)))
    while not hand.over:
        choices = hand.picks or hand.legal
        hand, _ = hand.apply(rng.choices(choices, [1 if each == "fold" else 9 for each in choices])[0])
    return hand


def test_a_summary_says_how_a_hand_of_any_rules_ended():
    rng, endings = random.Random(1), set()
    for _ in range(80):
        view = played_at_random(rng).view()
        for seat in range(3):
            summary = decode(encode(home_result(view, seat).summary), HandSummary)
            words, side = outcome(summary), view.declared.get(seat)
            assert (summary.hole, set(known(summary.cross))) == (view.hole_of(seat), set(view.cross.values()))
            if seat in view.shown:
                high, low = view.best_hand(seat), view.best_low(seat)
                assert (high.name in words) == (view.rules.plays_high and side is not Side.LOW)
                assert words.endswith(" low") == (low is not None and side is not Side.HIGH)
                assert summary.line_cards == tuple(map(view.cross.get, view.rules.board.line(summary.line)))
                assert set(summary.played) <= {*summary.hole, *summary.line_cards}
            elif seat in view.live:
                assert words == ("Mucked" if view.shown else "Won uncontested")
            else:
                last = max(at for at, actions in enumerate(view.history) if seat in dict(actions))
                turned = iter(view.turned)
                rounds = [", ".join(map(place_title, islice(turned, len(due)))) for due in view.rules.rounds]
                assert words == f"Folded after {[*rounds, 'Declare'][last] or 'Deal'}"
            endings.add(summary.ending)
    assert endings == set(Ending) - {Ending.UNREADABLE}
