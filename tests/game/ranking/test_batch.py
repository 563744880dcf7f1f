from itertools import combinations

import numpy as np
import pytest
from phevaluator import evaluate_cards

from game.cards import DECK
from game.cross import Line
from game.ranking import Use, Wild, best_values, categories, hand_values, rank_hand
from tests.game.ranking import oracle
from tests.game.ranking.deals import VARIANTS, assert_same_order, deals, draws


def every_five_card_hand():
    """Each set of three lowest cards, followed by each pair of higher ones."""
    pairs = np.array(list(combinations(range(52), 2)), np.uint8)
    threes = np.array(list(combinations(range(52), 3)), np.uint8)
    three, pair = np.nonzero(threes[:, 2:] < pairs[:, 0])
    return np.hstack([threes[three], pairs[pair]])


def test_all_five_card_hands_give_the_known_counts_and_7462_values():
    hands = every_five_card_hand()
    assert len(hands) == 2_598_960
    values = hand_values(hands)
    counts = np.bincount(categories(values)).tolist()
    assert counts == [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]
    distinct, first = np.unique(values, return_index=True)
    assert len(distinct) == 7_462
    examples = [[DECK[number] for number in hand] for hand in hands[first]]
    assert [evaluate_cards(*map(str, hand)) for hand in examples] == list(range(7_462, 0, -1))
    assert [rank_hand(hand).value for hand in examples] == distinct.tolist()
    assert_same_order(distinct, map(oracle.score, examples))


@pytest.mark.parametrize(("use", "wild", "hole_size"), VARIANTS)
def test_every_variant_agrees_with_brute_force(use, wild, hole_size):
    holes, crosses = deals(300, hole_size)
    values = best_values(holes, crosses, use, wild)
    scores = [oracle.best(hole, cross, use, wild) for hole, cross in zip(holes, crosses, strict=True)]
    assert categories(values).tolist() == [category for category, _ in scores]
    assert_same_order(values, scores)


@pytest.mark.parametrize("use", Use)
@pytest.mark.parametrize("hole_size", [4, 5])
def test_without_wilds_agrees_with_phevaluator(use, hole_size):
    holes, crosses = deals(300, hole_size)
    scores = [
        -min(evaluate_cards(*five) for line in Line for five in oracle.playable_fives(hole, cross, use, line))
        for hole, cross in zip(holes, crosses, strict=True)
    ]
    assert_same_order(best_values(holes, crosses, use, Wild.NONE), scores)


@pytest.mark.parametrize("size", [5, 6, 7, 8])
def test_any_cards_may_be_wild(size):
    hands = draws(400, size)
    mask = np.random.default_rng(size).random((400, size)) < np.linspace(0, 1.05, 400)[:, None] ** 4
    wilds = [
        {card for card, is_wild in zip(*row, strict=True) if is_wild} for row in zip(hands, mask, strict=True)
    ]
    assert {len(each) for each in wilds} == set(range(size + 1))
    cases = list(zip(hands, wilds, strict=True))
    values = hand_values(hands, mask)
    assert values.tolist() == [rank_hand(*case).value for case in cases]
    scores = [max(oracle.score(five, wild) for five in combinations(hand, 5)) for hand, wild in cases]
    assert_same_order(values, scores)


@pytest.mark.parametrize(("use", "wild", "hole_size"), VARIANTS)
def test_a_single_row_stands_for_every_row(use, wild, hole_size):
    clubs_and_hearts = [card for card in DECK if card.suit in "ch"]
    holes, crosses = deals(60, hole_size, [clubs_and_hearts])
    holes = [hole for hole in holes if not {*hole} & {*crosses[0]}]
    expected = best_values(holes, [crosses[0]] * len(holes), use, wild).tolist()
    assert len(set(expected)) > 1
    assert best_values(holes, crosses[0], use, wild).tolist() == expected
    assert best_values(holes, crosses[:1], use, wild).tolist() == expected
    expected = best_values([holes[0]] * len(crosses), crosses, use, wild).tolist()
    assert best_values(holes[0], crosses, use, wild).tolist() == expected
    assert best_values(holes[0], crosses[0], use, wild).tolist() == expected[:1]


def test_a_long_batch_is_its_parts_put_together():
    holes, crosses = map(np.array, deals(301, 5))
    rules = Use.TWO, Wild.MIDDLE_RANK
    long = best_values(np.tile(holes, (100, 1)), np.tile(crosses, (100, 1)), *rules)
    assert np.array_equal(long, np.tile(best_values(holes, crosses, *rules), 100))
    mask = holes % 7 == 0
    long = hand_values(np.tile(holes, (100, 1)), np.tile(mask, (100, 1)))
    assert np.array_equal(long, np.tile(hand_values(holes, mask), 100))


@pytest.mark.parametrize("dtype", [np.uint8, np.int8, np.int16, np.int64])
def test_any_integer_array_will_do_and_is_left_as_it_was(dtype):
    drawn = draws(50, 9)
    cards = np.array(drawn, dtype, order="F")
    values = best_values(cards[:, :4], cards[:, 4:], Use.ANY, Wild.MIDDLE_RANK)
    assert np.array_equal(values, best_values(*deals(50, 4), Use.ANY, Wild.MIDDLE_RANK))
    assert np.array_equal(cards, drawn)


def test_no_hands_give_no_values():
    assert best_values(np.empty((0, 4), int), range(5), Use.TWO, Wild.NONE).shape == (0,)
    assert hand_values(np.empty((0, 7), int)).shape == (0,)


@pytest.mark.parametrize(
    ("holes", "crosses", "cause"),
    [
        (range(6), range(10, 15), "4 or 5 cards"),
        (range(4), range(10, 14), "5 cards"),
        ([0, 1, 2, 52], range(10, 15), "0 to 51"),
        ([0, 1, 2, -1], range(10, 15), "0 to 51"),
        ([range(4)] * 2, [range(10, 15)] * 3, "as many holes as crosses"),
    ],
)
def test_wrong_arrays_are_refused(holes, crosses, cause):
    with pytest.raises(ValueError, match=cause):
        best_values(holes, crosses, Use.TWO, Wild.NONE)
