import random
from itertools import combinations_with_replacement

import numpy as np
import pytest

from game.cards import DECK, parse_cards
from game.casino import STANDARD, Choice, PayTable, Row
from game.casino.paytable import row_of
from game.casino.solver import STARTING_HANDS, StartingHand, best_choice, choice_values
from game.casino.solver.rows import rows_by_ranks
from game.casino.solver.spots import spots_of
from game.casino.solver.spreads import CELLS, spreads_of
from tests.game.casino.solver.plain import PAYTABLES, UPSIDE_DOWN, plain_values, random_paytable

FOLD, ONE, TWO, THREE = Choice


@pytest.mark.parametrize(
    ("cards", "bets", "expected"),
    [
        ("Qs Js", [], (-2, 1.934856, 1.969448)),
        ("Ks Qs", [], (-2, 1.744847, 1.731480)),
        ("5c 4d", [], (-2, -2.219236, -3.419025)),
        ("9h 8h Kc 4d", [ONE], (-3, -1.644773, -2.008904)),
        ("Kh Qh 2c 7d", [ONE], (-3, -0.538641, -0.449372)),
        ("Qs Js Jh Qd", [THREE], (-5, 17.871762, 17.536309)),
        ("9h 8h Kc 4d 7h 2h", [ONE, ONE], (-4, 0.108696, 2.195652)),
        ("7c 2d 4h 3s 5d 9c", [ONE, ONE], (-4, -4.478261, -6.217391)),
    ],
)
def test_known_spots(cards, bets, expected):
    cards = parse_cards(cards)
    values = choice_values(STANDARD, cards[:2], cards[2:], bets)
    assert [float(values[choice]) for choice in (FOLD, ONE, THREE)] == pytest.approx(expected, abs=5e-7)


@pytest.mark.parametrize("seed", range(16))
def test_later_decisions_match_a_plain_enumeration(seed):
    rng = random.Random(seed)
    # Half the deals come from a deck rich in one suit, where merging cards could go wrong.
    deck = DECK if seed % 2 else DECK[::4] + DECK[-11::4]
    hole = rng.sample(deck, 2)
    for paytable in (*PAYTABLES, random_paytable(rng), random_paytable(rng)):
        for made in (1, 2):
            turned = rng.sample([card for card in deck if card not in hole], 2 * made)
            spot = paytable, hole, turned, rng.choices((ONE, TWO, THREE), k=made), rng.choice((0, 1, 2, 3, 6))
            assert choice_values(*spot) == plain_values(*spot)


@pytest.mark.slow
def test_the_first_decision_matches_a_plain_enumeration():
    spot = UPSIDE_DOWN, parse_cards("8d 6d"), (), (), 4
    assert choice_values(*spot) == plain_values(*spot)


@pytest.mark.slow
def test_every_spot_has_the_middle_cards_of_its_spread():
    """Counts that differed would give another total of these 64-bit numbers."""
    marks = np.random.default_rng(1).integers(2**63, size=CELLS)
    for hand in STARTING_HANDS:
        spots, spreads = spots_of(hand), spreads_of(hand)
        total = sum(
            marks.reshape(len(Row), -1)[rows].take(rows, axis=1) * (left[:, None] - used)
            for rows, left, used in zip(spots.rows, spots.left, spots.used, strict=True)
        )
        by_spread = marks[spreads.cells] @ spreads.counts().astype(np.int64)
        assert (by_spread[spreads.of_spot] == total).all(), hand


def test_the_middle_bet_settles_on_the_higher_hand_even_where_it_pays_less():
    paytable = PayTable(pays=(-1, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0))
    values = choice_values(paytable, parse_cards("Kc Kd"), parse_cards("Kh 2c 7d 7s"), [ONE, ONE])
    assert values[ONE] == values[THREE]
    assert best_choice(values) is THREE


def test_every_set_of_ranks_has_the_engines_row():
    for ranks in combinations_with_replacement(range(13), 5):
        if len(set(ranks)) > 1:
            mixed = [DECK[4 * rank + place % 4] for place, rank in enumerate(ranks)]
            assert rows_by_ranks(flush=False)[ranks[::-1]] == row_of(mixed)
        if len(set(ranks)) == 5:
            assert rows_by_ranks(flush=True)[ranks] == row_of([DECK[4 * rank] for rank in ranks])


def test_the_starting_hands_cover_every_deal_once():
    assert len(set(STARTING_HANDS)) == 169
    assert sum(hand.ways for hand in STARTING_HANDS) == 1326
    assert all(StartingHand.of(hand.cards) == hand for hand in STARTING_HANDS)
    assert [STARTING_HANDS[place].label for place in (0, 1, 13, 168)] == ["AA", "AKs", "AKo", "22"]


@pytest.mark.parametrize(("turned", "bets"), [("2c 3c", []), ("", [ONE]), ("2c 3c", [FOLD])])
def test_cards_and_bets_must_make_a_decision(turned, bets):
    with pytest.raises(ValueError, match="no decision"):
        choice_values(STANDARD, parse_cards("Ah Kh"), parse_cards(turned), bets)
