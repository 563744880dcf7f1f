import tomllib
from pathlib import Path

import pytest

from game.cards import DECK, format_cards, parse_cards, parse_cards_or_unknown
from game.cross import PLACES, Line
from game.home.rules import PRESETS
from game.ranking import (
    Category,
    Use,
    Wild,
    best_hand,
    best_values,
    categories,
    rank_hand,
    rank_name,
    wild_cards,
)
from tests.game.ranking import oracle
from tests.game.ranking.deals import VARIANTS, assert_same_order, deals, draws

SHOWDOWNS = tomllib.loads((Path(__file__).parents[2] / "cases/showdowns.toml").read_text("utf-8"))["case"]


def face_up(text):
    return {place: card for place, card in zip(PLACES, parse_cards_or_unknown(text), strict=True) if card}


@pytest.mark.parametrize("case", SHOWDOWNS, ids=lambda case: case["why"])
def test_showdown(case):
    rules = PRESETS[case["rules"]]
    wild = Wild(case.get("wild", rules.wild))
    holes = [parse_cards(hole) for hole in case["hands"]]
    hands = [best_hand(hole, face_up(case["cross"]), rules.use, wild) for hole in holes]
    values = [hand.value for hand in hands]
    assert [hand.category.label for hand in hands] == case["categories"]
    assert [number for number, value in enumerate(values, 1) if value == max(values)] == case["winners"]
    assert best_values(holes, parse_cards(case["cross"]), rules.use, wild).tolist() == values


@pytest.mark.parametrize(("use", "wild", "hole_size"), VARIANTS)
def test_singles_agree_with_batches(use, wild, hole_size):
    holes, crosses = deals(360, hole_size)
    values = best_values(holes, crosses, use, wild)
    for hole, cross, value, category in zip(holes, crosses, values, categories(values), strict=True):
        hand = best_hand(hole, dict(zip(PLACES, cross, strict=True)), use, wild)
        assert (hand.value, hand.category) == (value, category)


@pytest.mark.parametrize(("use", "wild", "hole_size"), VARIANTS)
def test_the_cards_given_are_a_best_playable_five_with_the_fewest_wilds(use, wild, hole_size):
    for hole, cross in zip(*deals(48, hole_size), strict=True):
        places = dict(zip(PLACES, cross, strict=True))
        wilds = oracle.wilds_of(hole, cross, wild)
        assert wild_cards(hole, places, wild) == wilds
        for line in Line:
            hand = best_hand(hole, places, use, wild, line)
            best = oracle.best_on_line(hole, cross, use, wild, line)
            fives = oracle.playable_fives(hole, cross, use, line)
            ways = [set(five) for five in fives if oracle.score(five, wilds) == best]
            assert hand.line == line
            assert set(hand.cards) in ways
            assert hand.wilds == tuple(card for card in hand.cards if card in wilds)
            assert len(hand.wilds) == min(len(way & wilds) for way in ways)
            assert best_hand(hole[::-1], places, use, wild, line) == hand


@pytest.mark.parametrize(
    ("cards", "wilds", "name", "short_name", "used"),
    [
        ("2c Kd 9h 7s 4c 3d", "", "King high", "King high", "Kd 9h 7s 4c 3d"),
        ("2c Kd Kh 7s Ac 3d", "", "Pair of Kings", "Pair of Kings", "Kh Kd Ac 7s 3d"),
        ("9c Kd Kh 9s 4c 4d 2s", "", "Kings and Nines", "Two pair", "Kh Kd 9s 9c 4d"),
        ("6c 6d 6h As 2c", "", "Three Sixes", "Three Sixes", "6h 6d 6c As 2c"),
        ("Ac 2d 3h 4s 5c", "", "Straight, Five high", "Straight", "5c 4s 3h 2d Ac"),
        ("Ah 2h 9h 7h Jh 3h", "", "Flush, Ace high", "Flush", "Ah Jh 9h 7h 3h"),
        ("4c 4d 4h 9s 9c 9d", "", "Nines full of Fours", "Full house", "9s 9d 9c 4h 4d"),
        ("4c 4d 4h 4s 9c 9d Kd", "", "Four Fours", "Four Fours", "4s 4h 4d 4c Kd"),
        ("8s 9s Ts Js Qs Kd", "", "Straight flush, Queen high", "Straight flush", "Qs Js Ts 9s 8s"),
        ("As Ks Ts Js Qs 2d", "2d", "Royal flush", "Royal flush", "As Ks Qs Js Ts"),
        ("Kc Kd Kh 2s 2c", "2s 2c", "Five Kings", "Five Kings", "Kh Kd Kc 2s 2c"),
        ("Ah 9h 7h 2h 3c", "3c", "Flush, Ace high", "Flush", "Ah 3c 9h 7h 2h"),
        ("9c 8d 6h 5s 2c", "2c", "Straight, Nine high", "Straight", "9c 8d 2c 6h 5s"),
        ("9c 9d 4h 4s 2c", "2c", "Nines full of Fours", "Full house", "9d 9c 2c 4s 4h"),
        ("2c", "", "Two high", "Two high", "2c"),
        ("2c", "2c", "Ace high", "Ace high", "2c"),
        ("2c 7d", "2c", "Pair of Sevens", "Pair of Sevens", "7d 2c"),
        ("Ah Kh Qh Jh", "", "Ace high", "Ace high", "Ah Kh Qh Jh"),
        ("Ah Kh Qh Jh", "Jh", "Pair of Aces", "Pair of Aces", "Ah Jh Kh Qh"),
        ("3h 3c Qh Qd", "", "Queens and Threes", "Two pair", "Qh Qd 3h 3c"),
        ("3h 3c 3d 3s", "", "Four Threes", "Four Threes", "3s 3h 3d 3c"),
    ],
)
def test_names_and_the_order_of_cards(cards, wilds, name, short_name, used):
    hand = rank_hand(parse_cards(cards), parse_cards(wilds))
    assert (hand.name, hand.short_name, format_cards(hand.cards), hand.line) == (name, short_name, used, None)


def test_unfinished_hands_take_their_place_among_finished_ones():
    rising = [
        "2c",
        "7c 5d 4h 3s 2c",
        "Kc",
        "Kc 2d",
        "Kc Qd",
        "Ac",
        "2c 2d",
        "2c 2d 3h",
        "2c 2d 5h 4s 3c",
        "3c 3d",
    ]
    rising += ["Ac Ad Kh Qs Jc", "3c 3d 2c 2d", "2c 2d 2h", "Ac Ad Ah Kc Kd", "2c 2d 2h 2s"]
    assert_same_order([rank_hand(parse_cards(cards)).value for cards in rising], range(len(rising)))


def test_another_card_never_makes_a_hand_worse():
    for cards in draws(200, 8):
        wilds = [card for card in cards if card % 5 == 0]
        hands = [rank_hand(cards[:size], wilds) for size in range(1, 9)]
        assert [hand.value for hand in hands] == sorted(hand.value for hand in hands)
        assert [len(hand.cards) for hand in hands] == [1, 2, 3, 4, 5, 5, 5, 5]
        assert all(len(hand.short_name) <= 16 for hand in hands)


@pytest.mark.parametrize(
    ("cross", "use", "name", "line", "used"),
    [
        ("? ? ? ? ?", Use.TWO, "Pair of Kings", Line.ACROSS, "Kh Kd"),
        ("? ? ? ? ?", Use.ANY, "Kings and Nines", Line.ACROSS, "Kh Kd 9s 9c"),
        ("9h ? ? ? ?", Use.TWO, "Three Nines", Line.DOWN, "9s 9h 9c"),
        ("9h ? ? ? ?", Use.ANY, "Nines full of Kings", Line.DOWN, "9s 9h 9c Kh Kd"),
        ("9h Ks 2c 3d ?", Use.TWO, "Three Kings", Line.ACROSS, "Ks Kh Kd 3d"),
        ("2c 2d 5c 5d Ah", Use.TWO, "Three Kings", Line.ACROSS, "Kh Kd Ah 5d 2d"),
    ],
)
def test_only_what_is_face_up_counts_and_across_takes_a_tie(cross, use, name, line, used):
    hand = best_hand(parse_cards("Kh 9c Kd 9s"), face_up(cross), use, Wild.MIDDLE_RANK)
    assert (hand.name, hand.line, format_cards(hand.cards)) == (name, line, used)


@pytest.mark.parametrize("wild", Wild)
def test_nothing_is_wild_before_the_middle_is_turned(wild):
    assert wild_cards(parse_cards("7c 7d 2h 3h"), face_up("7h 8c 9c Tc ?"), wild) == frozenset()


@pytest.mark.parametrize("size", [0, 9])
def test_too_few_or_too_many_cards_are_refused(size):
    with pytest.raises(ValueError, match="1 to 8 cards"):
        rank_hand(DECK[:size])


def test_words():
    assert [rank_name(rank) for rank in (2, 7, 10, 14)] == ["Two", "Seven", "Ten", "Ace"]
    assert [rank_name(rank, plural=True) for rank in (2, 6, 12)] == ["Twos", "Sixes", "Queens"]
    assert ", ".join(category.label for category in Category) == (
        "high card, pair, two pair, three of a kind, straight, flush, full house, four of a kind, "
        "straight flush, royal flush, five of a kind"
    )
