"""The single form, the batch form and brute force agree.

A long run: python -m tests.game.home.test_showdown [RULES_OF_A_KIND]
"""

import random
import sys
from itertools import product

import numpy as np
import pytest

from game.cards import parse_cards
from game.home import GAMES, Rules, showdown
from game.home.showdown import Verdict
from game.home.sides import Reason, Side
from game.layouts import LAYOUTS
from game.ranking import Use, Wild, names_among, rank_hand
from game.ranking.values import reverse, unpack
from tests.game.ranking import oracle
from tests.game.ranking.deals import DECKS

DRAWN = {
    "layout": ("a b c d", "e middle f g"),
    "lines": (("a", "b", "c", "d"), ("e", "middle", "f"), ("a", "b", "middle", "f", "g")),
}
SHAPES = [*({"layout": name} for name in LAYOUTS), DRAWN]
SPLITS = [
    {"split": "high"},
    {"split": "low"},
    {"split": "high-low"},
    {"split": "high-low", "qualifier": True},
]


def random_rules(rng, shape, use):
    rules = Rules(**shape, use=use, hole_cards=rng.randint(2, 5), **rng.choice(SPLITS))
    wild = rng.choice([Wild.NONE, *Wild]) if rules.board.has_middle else Wild.NONE
    return rules.changed(wild=wild, wild_ranks=rng.choice([(), (), (2,), (14,), (2, 13)]))


def deal(rng, rules, seats=1):
    size, places = rules.hole_cards, len(rules.places)
    needed = seats * size + places
    cards = rng.sample(rng.choice([deck for deck in DECKS if len(deck) >= needed]), needed)
    return [tuple(cards[seat * size : (seat + 1) * size]) for seat in range(seats)], tuple(cards[-places:])


def check_against_brute_force(rng, rules, count):
    deals = [deal(rng, rules) for _ in range(count)]
    batch = showdown.claims(rules, [hole for (hole,), _ in deals], [board for _, board in deals])
    for ((hole,), board), claims in zip(deals, batch.T.tolist(), strict=True):
        at = dict(zip(rules.places, board, strict=True))
        high, low = showdown.best_high(rules, hole, at), showdown.best_low(rules, hole, at)
        best_high, best_low = oracle.under(rules, hole, board)
        category, ranks = unpack(high.value)
        assert (category, ranks[:4]) == (best_high[0], best_high[1][:4])
        assert ranks[4] in (best_high[1][4], best_high[1][4] + 13)
        assert (low and unpack(reverse(low.value))) == (best_low if rules.plays_low else None)
        assert claims == [high.value] * rules.plays_high + [(low or high).value] * rules.plays_low
        for hand, score, best in ((high, oracle.score, best_high), (low, oracle.low_score, best_low)):
            if hand:
                assert score(hand.cards, hand.wilds) == best
                assert {*hand.cards} <= {*hole, *(at[place] for place in rules.board.line(hand.line))}
                assert rules.use == Use.ANY or len({*hand.cards} & {*hole}) == 2


@pytest.mark.parametrize(("shape", "use"), list(product(SHAPES, Use)))
def test_highs_and_lows_agree_with_brute_force(shape, use):
    rng = random.Random(f"{shape}{use}")
    for _ in range(5):
        check_against_brute_force(rng, random_rules(rng, shape, use), 6)


@pytest.mark.parametrize(("shape", "use"), list(product(SHAPES, Use)))
def test_a_grid_is_every_hole_on_every_board(shape, use):
    rng = random.Random(f"{use}{shape}")
    for hole_count, board_count in ((40, 30), (1, 30), (40, 1), (1, 1)):
        rules = random_rules(rng, shape, use)
        holes = np.array([deal(rng, rules)[0][0] for _ in range(hole_count)])
        boards = np.array([deal(rng, rules)[1] for _ in range(board_count)])
        rows = showdown.claims(rules, np.tile(holes, (board_count, 1)), boards.repeat(hole_count, axis=0))
        assert np.array_equal(showdown.grid_claims(rules, holes, boards).reshape(rows.shape), rows)


def test_verdicts_and_shares_agree_with_and_without_declares():
    rng, reasons = random.Random(1), set()
    for _ in range(200):
        rules = random_rules(rng, SHAPES[0], rng.choice(list(Use)))
        declared = {}
        if rng.random() < 0.6:
            rules = rules.changed(split="high-low", declare=True)
            declared = {seat: rng.choice([*Side, Side.BOTH]) for seat in range(4)}
        holes, board = deal(rng, rules, 4)
        live = sorted(rng.sample(range(4), rng.randint(2, 4)))
        at = dict(zip(rules.places, board, strict=True))
        verdicts = showdown.verdicts(rules, {seat: holes[seat] for seat in live}, at, declared)
        expected = np.zeros(4)
        for verdict in verdicts:
            expected[list(verdict.winners)] += 1 / len(verdicts) / len(verdict.winners)
            reasons.add(verdict.reason)
        codes = [[showdown.DECLARED[declared[seat]]] for seat in live] if declared else None
        shares = showdown.shares(showdown.seat_claims(rules, holes, board)[:, live], codes)
        assert shares[:, 0] == pytest.approx(expected[live])
    assert reasons == set(Reason) - {Reason.ALONE}


def settle(rules, board, *holes):
    at = dict(zip(rules.places, parse_cards(board), strict=True))
    return showdown.verdicts(rules, dict(enumerate(map(parse_cards, holes))), at)


def test_a_counterfeited_or_paired_low_does_not_qualify():
    verdicts = settle(GAMES["high-low"], "2h Kd 5c Qs 7d", "Ah 2c Ks Kc", "3h 3c 9s 9c")
    assert verdicts == (Verdict(Side.HIGH, (0,), Reason.NO_LOW),)


def test_each_side_has_its_own_line_cards_and_wilds():
    rules, hole = GAMES["high-low"].changed(wild_ranks=(2,)), parse_cards("2c Kc Ah 9s")
    at = dict(zip(rules.places, parse_cards("3h Kd 5c Ks 7d"), strict=True))
    high, low = showdown.best_high(rules, hole, at), showdown.best_low(rules, hole, at)
    assert (high.name, high.line, high.wilds) == ("Four Kings", "across", hole[:1])
    assert (low.name, low.short_name, low.line, low.wilds) == ("7-5-3-2-A", "7-5 low", "down", hole[:1])


@pytest.mark.parametrize(
    ("game", "hole", "face_up", "name"),
    [
        ("high-low", "Ah 2c Ks Kc", {"top": "7d", "right": "Qd"}, "7-2-A-?-?"),
        ("high-low", "Ah 2c Ks Kc", {"top": "9d", "right": "2d"}, None),
        ("high-low", "Ah 9c Ks Kc", {"top": "7d"}, None),
        ("high-low", "Ah 2c 3s Kc", {"top": "2d", "bottom": "8d"}, "8-3-2-A-?"),
        ("declare", "Ah 9c Ks Kc", {"top": "Td"}, "10-9-A-?-?"),
    ],
)
def test_a_low_in_the_making(game, hole, face_up, name):
    board = {place: parse_cards(card)[0] for place, card in face_up.items()}
    draw = showdown.low_draw(GAMES[game], parse_cards(hole), board)
    assert (draw and draw.name) == name


def test_the_kicker_that_decides_is_named():
    (verdict,) = settle(GAMES["iron-cross"], "Kh 3d 7c 2s 9d", "Kc Qh 4s 4c", "Kd Jh 5s 5c", "Ks Th 6s 6d")
    assert (verdict.winners, verdict.kicker) == ((0,), 12)


@pytest.mark.parametrize(
    ("cards", "rivals", "name"),
    [
        ("Kc Kd Ah 9s 2c", ["Kh Ks Qh 9c 2d"], "Pair of Kings, Ace kicker"),
        ("Kc Kd Ah Ts 2c", ["Kh Ks Qh 9c 2d", "Kh Ks As 9c 2d"], "Pair of Kings, A-10 kickers"),
        ("Kc Kd Ah 9s 2c", ["Kh Ks Ad 9c 2d", "Qh Qs Ad 9c 2d"], "Pair of Kings"),
        ("Kc Kd 9h 9s 2c", ["Kh Ks 9d 9c 3d"], "Kings and Nines, Two kicker"),
        ("Ac Qc 9c 4c 2c", ["Ah Jh 9h 4h 2h"], "Flush, A-Q high"),
    ],
)
def test_hands_of_one_name_are_told_apart(cards, rivals, name):
    assert (
        names_among(rank_hand(parse_cards(cards)), [rank_hand(parse_cards(each)) for each in rivals])[0]
        == name
    )


if __name__ == "__main__":
    generator, rules_of_a_kind = random.Random(0), int(sys.argv[1]) if sys.argv[1:] else 60
    for each_shape, each_use, _ in product(SHAPES, Use, range(rules_of_a_kind)):
        check_against_brute_force(generator, random_rules(generator, each_shape, each_use), 50)
    print(f"{len(SHAPES) * len(Use) * rules_of_a_kind * 50:,} hands agree with brute force.")
