import pickle
import random
import re
import textwrap
from itertools import combinations
from math import sqrt

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from game.cards import DECK, parse_cards
from game.casino import STANDARD, Bet, CasinoHand, Choice, PayTable, Stakes
from game.casino.solver import analyze
from game.coach.casino.advice import advise
from game.coach.casino.grades import Grade, GradeVerdict, accuracy, edges
from game.coach.casino.rules import RULES
from game.coach.casino.spot import parse_spot, spot_text, spot_view
from game.errors import IllegalDecisionError, InputError
from tests.bench.casino_run import follow_the_coach
from tests.game.casino.solver.plain import PAYTABLES, rows

FOLD, ONE, TWO, THREE = Choice


def test_values_are_in_cents():
    advice = advise(parse_spot("9h 8h/1x/Kc 4d"))
    assert advice.values == {FOLD: -1500, ONE: -822, TWO: -913, THREE: -1004}
    assert (advice.bet, advice.best, advice.suggestion, advice.bankroll_note) == (Bet.DOWN, ONE, ONE, None)
    assert advice.reason.endswith("Folding gives up $15; 1× is $6.78 better.")


@pytest.mark.parametrize(
    ("spot", "words"),
    [
        ("9h 8h/1x/Kc 4d/1x/7h 2h", "11 of 46 middle cards win (hearts, K); 9 push (9, 8, 7)."),
        (
            "7c 2d/1x/4h 3s/1x/5d 9c",
            "No middle card wins; 6 push (9, 7). Folding gives up $20; 1× loses",
        ),
        ("Jh 9d/1x/Jc 6c/1x/Ad 8c", "Across has a pair of Jacks, so the Middle bet is sure to win."),
        ("Qh 9c/1x/3s Tc/1x/9d 6c", "Down has a pair of Nines: the Middle bet cannot lose"),
        ("Ac 7d/1x/Ad Kd", "Across is safe, but this bet rides on Down"),
        ("Qs Js/3x/Ks As", "With fewer spades left, Down wins 37%"),
        ("5c 5d/3x/5h Kd", "Across is safe"),
        ("6h 6s", "With a pair of Sixes on both lines, no bet can lose."),
    ],
)
def test_reasons_come_from_the_cards(spot, words):
    assert words in advise(parse_spot(spot)).reason


@pytest.mark.parametrize(
    ("spot", "choice", "words"),
    [
        ("9h 8h/1x/Kc 4d", THREE, "1× is enough: 3× costs $1.82."),
        ("9h 8h/1x/Kc 4d/1x/7h 2h", FOLD, "Folding gives up $20; 3× is $30.98 better."),
        ("9h 8h/1x/Kc 4d/1x/7h 2h", TWO, "Betting 3× gains $5.22 over 2×."),
        ("7c 2d/1x/4h 3s/1x/5d 9c", THREE, "Folding gives up $20; 3× loses $11.09 more."),
    ],
)
def test_a_reason_answers_the_choice_that_was_made(spot, choice, words):
    assert advise(parse_spot(spot)).reasons[choice].endswith(words)


def test_the_chances_in_a_reason_are_those_of_the_cards():
    seen = parse_cards("9h 8h Kh 9d")
    made = rows(np.array([(*seen[:2], *line) for line in combinations(set(DECK) - set(seen), 3)]))
    expected = f"wins {(made > 1).mean():.0%} and pushes {(made == 1).mean():.0%}"
    assert expected in advise(parse_spot("9h 8h/1x/Kh 9d")).reason


@pytest.mark.parametrize("paytable", PAYTABLES, ids=lambda paytable: paytable.name)
def test_reasons_fit_the_panel_and_count_the_middle_cards_as_the_engine_pays_them(paytable, monkeypatch):
    monkeypatch.setattr("game.coach.casino.card.fitted_rules", lambda pays: RULES)  # fitting takes seconds
    rng = random.Random(1)
    for _ in range(12):
        cards, ante = rng.sample(DECK, 6), rng.choice((50, 5_00, 500_00))
        for made in range(3):
            bets = rng.choices((ONE, TWO, THREE), k=made)
            view = spot_view(paytable, ante, cards[:2], cards[2 : 2 + 2 * made], bets)
            assert parse_spot(spot_text(view), paytable, ante) == view
            advice = advise(view)
            assert all(len(textwrap.wrap(reason, 42)) <= 3 for reason in advice.reasons.values())
        ends = [replace(view, cross={**view.cross, "middle": card}) for card in DECK if card not in cards]
        wins = sum(paytable.pays[end.row(Bet.MIDDLE)] > 0 for end in ends)
        if counted := re.search(r"(\d+) of 46", advice.reason):
            assert int(counted[1]) == wins
        assert ("sure to win" in advice.reason) <= (wins == 46)


def test_grades():
    view = parse_spot("9h 8h/1x/Kc 4d")
    assert grade(view, ONE) == Grade("9h 8h/1x/Kc 4d", Bet.DOWN, ONE, ONE, GradeVerdict.BEST, 0)
    assert grade(view, FOLD).label == "Mistake, costs $6.78"
    assert not grade(view, TWO).correct
    assert msgspec.json.decode(msgspec.json.encode(grade(view, TWO)), type=Grade) == grade(view, TWO)


def test_following_the_card_is_fine_under_the_pays_that_it_was_written_for():
    fine = grade(parse_spot("As Ks/1x/2c 7d"), ONE)
    assert (fine.verdict, fine.best, fine.correct) == (GradeVerdict.FINE, THREE, True)
    assert re.fullmatch(r"Fine, costs \d+¢", fine.label)
    richer = PayTable(pays=(*STANDARD.pays[:-1], 1000))
    assert grade(parse_spot("As Ks/1x/2c 7d", richer), ONE).verdict is GradeVerdict.MISTAKE


def test_equal_choices_are_never_mistakes():
    no_pay = PayTable(pays=(-1, *[0] * 10))
    grades = advise(parse_spot("Kc Kd/3x/2c 7d/3x/9h 4s", no_pay)).grades
    assert [grades[choice].verdict for choice in (ONE, TWO, THREE)] == [GradeVerdict.BEST] * 3
    assert grades[ONE].label == "As good as the best play"


def grade(view, choice):
    return advise(view).grades[choice]


def dealt(bankroll, cards):
    return CasinoHand.start(STANDARD, Stakes(5_00), bankroll, parse_cards(cards))[0]


def test_the_bankroll_rules_out_the_best_bet():
    view = dealt(30_00, "Ah Ad 2c 3c 4c 5c 9d").view()
    advice = advise(view)
    assert (advice.best, list(advice.grades), len(advice.values)) == (THREE, [FOLD, ONE, TWO], 4)
    assert advice.bankroll_note == "The best bet is 3×, but your bankroll does not cover it."
    assert grade(view, advice.suggestion).verdict is GradeVerdict.BEST


def test_a_short_bankroll_is_saved_for_the_middle_bet():
    advice = advise(dealt(35_00, "Qs Js 2c 3c 4c 5c 9d").view())
    assert (advice.best, advice.suggestion) == (THREE, ONE)
    assert "limits the bets to come" in advice.bankroll_note


def test_a_finished_hand_has_no_advice():
    with pytest.raises(IllegalDecisionError):
        advise(dealt(100_00, "Qs Js 2c 3c 4c 5c 9d").apply(FOLD)[0].view())


def test_advice_crosses_to_a_worker_and_back():
    function, view = pickle.loads(pickle.dumps((advise, parse_spot("Qs Js/3x/Jh Qd"))))
    assert pickle.loads(pickle.dumps(function(view))) == advise(parse_spot("Qs Js/3x/Jh Qd"))


@pytest.mark.parametrize(
    "text", ["", "Ah", "Ah Kh/1x", "Ah Kh/fold/2c 3c", "Ah Kh/4x/2c 3c", "Ah Kh/1x/Ah 3c"]
)
def test_bad_spots_are_refused(text):
    with pytest.raises(InputError):
        parse_spot(text)


def test_accuracy_and_worth():
    grades = [grade(parse_spot("Qs Js"), THREE), grade(parse_spot("Qs Js/3x/Jh Qd"), THREE)]
    found = accuracy(grades)
    assert [(each.label, each.cost) for each in found.values()] == [("100%", 0), ("0%", 168), ("—", 0)]
    assert edges(STANDARD).worth(Stakes(5_00, 1_00), grades) == pytest.approx(
        -43.285 - 3.534 - 167.727, abs=0.01
    )


@pytest.mark.slow
def test_the_real_engine_following_the_coach_lands_on_the_exact_edge():
    rng, hands = random.Random(5), 4_000
    nets, antes_bet, luck = follow_the_coach(hands, rng)
    exact = analyze(STANDARD)
    assert abs(sum(nets) / hands - exact.expected_value) < 1.96 * 2 * exact.standard_deviation / sqrt(hands)
    assert abs(sum(luck)) < 1.96 * sqrt(sum(each**2 for each in luck))
    assert antes_bet / hands == pytest.approx(exact.average_wager, abs=0.06)
