import random
from itertools import combinations
from types import SimpleNamespace

import pytest
from msgspec.structs import asdict

from game.cards import parse_cards
from game.coach.home.drills import drills_for, question_for
from game.coach.home.holes import described
from game.coach.home.questions import Drill, better_hole, which_cards, which_line, who_wins
from game.coach.home.reading import mirage, plays_best, showdown
from game.home import GAMES, PRESETS, Rules
from game.home.equity import odds
from game.home.sides import Side
from game.layouts import line_title
from game.ranking import Use, Wild
from tests.game.coach.home.spots import IRON_CROSS, cross_of
from tests.game.ranking import oracle

EVERY_KIND = [
    *(rules for key, rules in GAMES.items() if key not in ("iron-cross-five", "iron-cross-four-round")),
    Rules("Wild ranks", 5, Use.ANY, Wild.MIDDLE_RANK, wild_ranks=(2, 14)),
    Rules("Lowball", 3, Use.ANY, layout="elevator", split="low"),
    Rules("Tiny", 2, layout=("a b c",), lines=(("a", "b", "c"),), split="high-low", qualifier=True),
]
any_rules = pytest.mark.parametrize("rules", EVERY_KIND, ids=lambda rules: rules.name)


def asked(maker, rules, count):
    return [maker(rules, random.Random(seed)) for seed in range(count)]


def score(question, hole, rules=None):
    """By brute force, on the side asked about. The greater is the better."""
    high, low = oracle.under(rules or question.rules, hole, tuple(question.cross.values()))
    return high if question.side is Side.HIGH else (-low[0], [-rank for rank in low[1]]) if low else (-99,)


@any_rules
def test_the_right_line_is_strictly_better(rules):
    for question in asked(which_line, rules, 3 * (Drill.LINE in drills_for(rules))):
        scores = {
            line_title(name): score(question, question.holes[0], SimpleNamespace(**asdict(rules) | only))
            for name, line in rules.board.named_lines.items()
            if (only := {"lines": [line], "places": rules.places})
        }
        best = [option for option in question.options if scores[option] == max(scores.values())]
        assert best == list(question.right)
        assert len(question.options) > 1


@any_rules
def test_the_cards_that_play_are_accepted(rules):
    for question in asked(which_cards, rules, 3):
        (hole,), (best,) = question.holes, question.hands
        assert question.accepts([card for card in hole if card in best.cards])
        assert not question.accepts([])


@any_rules
def test_the_winner_has_the_better_hand(rules):
    for question in asked(who_wins, rules, 3):
        a, b = (score(question, hole) for hole in question.holes)
        assert question.right == ("Split" if a == b else "Hand A" if a > b else "Hand B",)


def test_a_drill_with_no_choice_gives_way_to_another():
    assert Drill.LINE not in drills_for(GAMES["cincinnati"])
    assert Drill.CARDS not in drills_for(GAMES["tic-tac-toe"])
    assert question_for(Drill.LINE, GAMES["cincinnati"], 1).drill is not Drill.LINE


def test_a_low_says_why():
    holes = parse_cards("Ah 4c Ks Kc"), parse_cards("2h 3c 9s Qc")
    result = showdown(GAMES["high-low"], holes, cross_of("8c Jd 7h Js 5d"))
    assert result.outcome(Side.LOW, "AB") == "B wins the low half"
    assert result.reason(Side.LOW) == "Lows compare from the highest card down, and Three is lower than Four."


@any_rules
def test_the_better_hole_cards_are_better_in_another_sample(rules):
    for question in asked(better_hole, rules, 1):
        a, b = (
            odds(rules, [hole], [None] * len(rules.places), 3, 5000, seed=99).hands[0].equity
            for hole in question.holes
        )
        assert question.right == ("Hand A" if a > b else "Hand B",)
        assert abs(a - b) > 0.04


def test_any_cards_that_make_as_good_a_hand_are_accepted():
    hole, cross = parse_cards("Jd Jc Qh 3s"), cross_of("8c 2d 9h Ks Ts")
    accepted = [
        pair for pair in combinations(hole, 2) if plays_best(Side.HIGH, IRON_CROSS, hole, cross, pair)
    ]
    assert accepted == [parse_cards("Jd Qh"), parse_cards("Jc Qh")]


def test_a_wrong_choice_of_cards_is_told_what_it_makes():
    question = which_cards(IRON_CROSS, random.Random(1))
    (hole,), (best,) = question.holes, question.hands
    assert question.explained([card for card in hole if card in best.cards]) == question.explanation
    wrong = next(pair for pair in combinations(hole, 2) if not question.accepts(pair))
    assert question.explained(wrong).startswith(f"{question.explanation}\n\nYour choice: ")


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
    assert (result.outcome(Side.HIGH, "AB"), result.reason(Side.HIGH)) == ("B wins", reason)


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
