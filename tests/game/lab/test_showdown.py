import tomllib
from pathlib import Path

import pytest

CASES = tomllib.loads((Path(__file__).parents[2] / "cases" / "showdowns.toml").read_text("utf-8"))["case"]
CROSS, HANDS = "Kh 9d 7h 2c 3h", ("Ah Kc Qh 9s", "7c 7d 2d 4s")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_cases(lab, tmp_path, case):
    rules = case["rules"]
    if "wild" in case:
        rules = tmp_path / "rules.toml"
        rules.write_text(f'base = "{case["rules"]}"\nwild = "{case["wild"]}"')
    result = lab.json("showdown", "--rules", rules, "--cross", case["cross"], *case["hands"])
    assert [hand["category"] for hand in result["hands"]] == case["categories"]
    assert result["winners"] == case["winners"]


def test_a_hand_is_described_however_it_was_typed(lab):
    result = lab.json("showdown", "--cross", "K♥,9D 7h2c3H", "ahkcqh9s", HANDS[1])
    assert result["hands"][0] == {
        "category": "flush",
        "name": "Flush, Ace high",
        "line": "down",
        "cards": ["Ah", "Kh", "Qh", "7h", "3h"],
        "low": None,
        "wilds": [],
    }


def test_the_table_marks_the_winner_and_the_wild_cards(lab):
    lines = lab.text("showdown", "--rules", "iron-cross-wild", "--cross", CROSS, *HANDS).splitlines()
    assert ["Wins" in line for line in lines[2:4]] == [False, True]
    assert "Four Sevens" in lines[3]
    assert "3h*" in lines[3]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--cross", "Kh 9d 7h 2c", *HANDS), "5 cards"),
        (("--cross", "Kh 9d 7h 2c ?", *HANDS), "'?'"),
        (("--cross", CROSS, "Ah K♥ Qh 9s"), "the second time as 'K♥'"),
        (("--cross", CROSS, "Ah", "Kc", "Qh", "9s"), "player 1: The rules deal 4 hole cards, not 1"),
        (("--cross", CROSS, HANDS[0], "7c 7x 2d 4s"), "player 2: '7x' is not a card"),
        (("--cross", CROSS, *HANDS * 5), "at most 8"),
        (("--cross", CROSS, "--rules", "iron-cros", *HANDS), "nearest is 'iron-cross'"),
        (("--cross", CROSS, "--rules", "gone.toml", *HANDS), "gone.toml: Cannot read"),
    ],
)
def test_bad_input_is_refused_with_its_cause(lab, arguments, cause):
    assert cause in lab.refusal("showdown", *arguments)


def test_high_low_gives_each_side_its_winners(lab, tmp_path):
    cards = "--cross", "3h Kd 5c Ks 7d", "Ah 2c 9s 9c", "Kc Kh Qs Jc"
    result = lab.json("showdown", "--rules", "high-low", *cards)
    assert (result["winners"], result["low_winners"], result["hands"][1]["low"]) == ([2], [1], None)
    low = result["hands"][0]["low"]
    assert (low["name"], low["line"], low["cards"]) == ("7-5-3-2-A", "down", ["7d", "5c", "3h", "2c", "Ah"])
    assert "No low" in lab.text("showdown", "--rules", "high-low", *cards)
    (tmp_path / "low.toml").write_text('split = "low"')
    result = lab.json("showdown", "--rules", tmp_path / "low.toml", *cards)
    assert (result["winners"], result["low_winners"]) == ([], [1])


def test_another_layout_takes_its_own_cards(lab):
    hands = "--rules", "tic-tac-toe", "Ah Ad", "7c 7d"
    result = lab.json("showdown", "--cross", "2c 9d 7h Js 7s 3d Kc Qd 4h", *hands)
    assert (result["hands"][1]["name"], result["winners"]) == ("Four Sevens", [2])
    assert "9 cards (top-left, top," in lab.refusal("showdown", "--cross", CROSS, *hands)
