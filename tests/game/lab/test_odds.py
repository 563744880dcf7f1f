from itertools import permutations

import pytest

from game.cards import DECK, parse_cards
from game.cross import PLACES
from game.home import PRESETS
from game.ranking import best_hand

HANDS = ("Ah Kc Qh 9s", "7c 7d 2d 4s")


@pytest.mark.parametrize(
    ("preset", "cross"), [("iron-cross", "Kh 9d 7h ? ?"), ("iron-cross-wild", "Kh 9d 7h 2c ?")]
)
def test_exact_odds_match_a_plain_count(lab, preset, cross):
    rules, holes, up = PRESETS[preset], list(map(parse_cards, HANDS)), parse_cards(cross.replace("?", ""))
    shares = []
    for rest in permutations(set(DECK) - {*holes[0], *holes[1], *up}, len(PLACES) - len(up)):
        whole = dict(zip(PLACES, (*up, *rest), strict=True))
        first, second = (best_hand(hole, whole, rules.use, rules.wild).value for hole in holes)
        shares.append((first > second) + (first == second) / 2)
    result = lab.json("odds", "--rules", preset, "--cross", cross, *HANDS)
    assert (result["exact"], result["margin"]) == (True, 0)
    share = sum(shares) / len(shares)
    assert [hand["equity"] for hand in result["hands"]] == pytest.approx([share, 1 - share])


def test_a_sample_is_repeatable_and_within_its_margin(lab):
    def sample(deals, seed):
        return lab.json("odds", HANDS[0], "--opponents", 2, "--deals", deals, "--seed", seed)

    short, long = sample(2000, 1), sample(50_000, 2)
    assert short == sample(2000, 1)
    assert (short["exact"], short["deals"], len(short["hands"])) == (False, 2000, 3)
    assert long["margin"] < short["margin"] / 4
    assert short["hands"][0]["equity"] == pytest.approx(long["hands"][0]["equity"], abs=short["margin"])


def test_the_table_says_whether_it_is_exact(lab):
    assert "Exact, over 1 deal." in lab.text("odds", "--cross", "Kh 9d 7h 2c 3h", *HANDS)
    assert "Estimated from 100 deals" in lab.text("odds", HANDS[0], "--opponents", 1, "--deals", 100)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([HANDS[0]], "2 to 8 hands"),
        ([HANDS[0], "7c 7d"], "player 2: The rules deal 4 hole cards, not 2"),
        ([*HANDS, "--cross", "Ah ? ? ? ?"], "Ah"),
        ([*HANDS, "--cross", "Kh"], "5 cards"),
        ([*HANDS, "--deals", 0], "from 1 to"),
        ([*HANDS, "--opponents", -1], "negative"),
    ],
)
def test_refusals(lab, arguments, complaint):
    assert complaint in lab.refusal("odds", *arguments)


def test_high_low_odds_add_up(lab):
    cards = "--rules", "high-low", "--cross", "3h Kd 5c Ks ?", "Ah 2c 9s Tc", "Kc Kh Qs Jc"
    low, high = lab.json("odds", *cards)["hands"]
    makes_it = 16 / 40  # any Four, Six, Seven or Eight
    assert (low["low"], low["high"], low["equity"]) == pytest.approx((makes_it, 0, makes_it / 2))
    assert (high["high"], high["low"], high["scoop"]) == pytest.approx((1, 0, 1 - makes_it))
    assert " 100% " in lab.text("odds", *cards)


def test_a_sample_never_claims_certainty(lab):
    text = lab.text("odds", "--cross", "Kh 9d Jh 2c Th", "Ah Qh 3s 4s", "--opponents", 2, "--deals", 100)
    assert ">99.99%" in text
    assert not {"0%", "100%", "0.00%", "100.00%"} & set(text.split())
