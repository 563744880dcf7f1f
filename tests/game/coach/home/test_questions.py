import random
from itertools import combinations

import pytest

from game.cards import parse_cards
from game.coach.home.holes import described
from game.coach.home.questions import better_hole, which_cards, which_line, who_wins
from game.coach.home.reading import mirage, plays_best, showdown
from game.cross import Line
from game.home import PRESETS, Rules
from game.home.equity import odds
from game.ranking import Use, Wild, best_hand
from tests.game.coach.home.spots import IRON_CROSS, cross_of
from tests.game.home.playing import Table, deal_of

EVERY_KIND = [
    *PRESETS.values(),
    Rules("Wild ranks", 5, Use.ANY, Wild.MIDDLE_RANK),
    Rules("Two", wild=Wild.MIDDLE_RANK),
]
any_rules = pytest.mark.parametrize("rules", EVERY_KIND, ids=lambda rules: rules.name)


def asked(maker, rules, count):
    return [maker(rules, random.Random(seed)) for seed in range(count)]


@any_rules
def test_the_right_line_is_strictly_better(rules):
    for question in asked(which_line, rules, 5):
        values = {
            line.title(): best_hand(question.holes[0], question.cross, rules.use, rules.wild, line).value
            for line in Line
        }
        assert [line for line in values if values[line] == max(values.values())] == list(question.right)


@any_rules
def test_the_cards_that_play_are_accepted(rules):
    for question in asked(which_cards, rules, 5):
        (hole,), (best,) = question.holes, question.hands
        assert question.accepts([card for card in hole if card in best.cards])
        assert not question.accepts(hole[:1])


@any_rules
def test_the_winner_is_the_one_whom_the_table_pays(rules):
    for question in asked(who_wins, rules, 5):
        *holes, cross = (" ".join(map(str, cards)) for cards in (*question.holes, question.cross.values()))
        winners = Table([100_00] * 2, rules, deal_of(holes, cross)).check_down().hand.awards[0].winners
        assert question.right == ({(0,): "Hand A", (1,): "Hand B", (0, 1): "Split"}[winners],)


@any_rules
def test_the_better_hole_cards_are_better_in_another_sample(rules):
    for question in asked(better_hole, rules, 1):
        a, b = (odds(rules, [hole], [None] * 5, 3, 5000, seed=99).hands[0].equity for hole in question.holes)
        assert question.right == ("Hand A" if a > b else "Hand B",)
        assert abs(a - b) > 0.04


def test_any_cards_that_make_as_good_a_hand_are_accepted():
    hole, cross = parse_cards("Jd Jc Qh 3s"), cross_of("8c 2d 9h Ks Ts")
    accepted = [pair for pair in combinations(hole, 2) if plays_best(IRON_CROSS, hole, cross, pair)]
    assert accepted == [parse_cards("Jd Qh"), parse_cards("Jc Qh")]


def test_a_wrong_choice_of_cards_is_told_what_it_makes():
    question = which_cards(IRON_CROSS, random.Random(1))
    assert (question.holes, question.answer) == ((parse_cards("As Ac 3c 6c"),), "Two Aces")
    assert question.explained(parse_cards("As Ac")) == question.explanation
    assert question.explained(parse_cards("As 3c")).endswith(
        "Your choice: Pair of Nines. Two pair beats a pair."
    )


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("Jd Qd 3c 4h", "Tc Td 2h 3h", "A straight beats three of a kind."),
        ("Jd Qd 3c 4h", "6d 7d 3d 4d", "Both make a straight, and Queen high beats Ten high."),
        ("Ac Ah 4c 5c", "Qc Qh 4d 5d", "Both make a pair, and Aces beat Queens."),
        ("Kc Ah 4c 5c", "Kd Qh 4d 5d", "Both make a pair, so the kicker decides: Ace beats Queen."),
        (
            "Ac Qh 4c 5c",
            "Ad Jh 4d 5d",
            "Neither makes a pair, so the first card that differs decides: Queen beats Jack.",
        ),
    ],
)
def test_a_showdown_says_why(first, second, reason):
    result = showdown(IRON_CROSS, [parse_cards(second), parse_cards(first)], cross_of("8c 2d 9h Ks Ts"))
    assert (result.verdict("AB"), result.reason) == ("B wins", reason)


@pytest.mark.parametrize(
    ("hole", "words"),
    [
        ("As Qs 4s 5c", "A flush would take more than two hole cards, and exactly two play."),
        ("Kc Kd 4c 5h", ""),
    ],
)
def test_a_hand_that_is_not_there_is_explained(hole, words):
    assert mirage(IRON_CROSS, parse_cards(hole), cross_of("8c 2d 9h Ks Ts")) == words


def test_mixing_the_lines_is_explained():
    words = mirage(IRON_CROSS, parse_cards("Ah Qh 4c 4d"), cross_of("8h 2h 9c Ks Th"))
    assert words == "A flush would take cards from both lines, which never mix."


def test_hole_cards_are_described_by_the_rules_in_play():
    hole = parse_cards("7c 7d 7h 2s")
    assert described(IRON_CROSS, hole).startswith("three Sevens (only two can play), no two of a suit")
    assert described(PRESETS["criss-cross"], hole).startswith("three Sevens, ")
    assert described(IRON_CROSS, parse_cards("Ah Kh Kd Qd")) == (
        "a pair of Kings, two diamonds, two hearts with the Ace, three cards to a straight "
        "and four high cards"
    )
