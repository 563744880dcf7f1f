import json
import re
from pathlib import Path

import pytest

CASES = sorted(
    path
    for path in (Path(__file__).parents[2] / "cases").rglob("*.toml")
    if "actions" in path.read_text("utf-8") and path.parent.name != "coach"  # those give advice, not stacks
)
HOME = """players = ["[bold]North", "South"]
stacks = [100, 100]
holes = ["Ah Kc Qh 9s", "7c 7d 2d 4s"]
cross = "Kh 9d 7h 2c 3h"
actions = ["p1 check", "p2 bet", "p1 raise", "p2 fold"]
"""
CASINO = 'ante = 5\nbonus = 1\nhole = "9h 8h"\ncross = "7h 4d 2h Kc Ah"\nactions = ["1x", "1x", "3x"]'


@pytest.fixture
def file(tmp_path):
    def file(text):
        (tmp_path / "hand.toml").write_text(text, "utf-8")
        return tmp_path / "hand.toml"

    return file


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)
def test_cases(lab, case):
    expected = re.search(r"# (?:Final stacks: (.*)|Refused at action (\d+))", case.read_text("utf-8"))
    if expected[1]:
        assert lab.json("replay", case)["stacks"] == json.loads(expected[1])
    else:
        assert f": action {expected[2]} (" in lab.refusal("replay", case)


def test_a_home_hand_is_told_action_by_action(lab, file):
    told = lab.text("replay", file(HOME))
    story = ["The top card is Kh.", "[bold]North checks.", "South bets $5.", "raises to $10.", "South folds."]
    assert sorted(story, key=told.index) == story
    assert re.search(r"South +7c 7d 2d 4s +\$94\.50 +−\$5\.50", told)


def test_a_viewer_sees_only_their_own_cards(lab, file):
    told = lab.text("replay", file(HOME + "viewer = 1"))
    assert "Ah Kc Qh 9s" in told
    assert "7c" not in told


def test_a_casino_hand_settles_each_bet(lab, file):
    result = lab.json("replay", file(CASINO))
    nets = {"ante across": -5, "across": -5, "ante down": 5, "down": 40, "middle": 120, "bonus": -1}
    assert {bet: settled["net"] for bet, settled in result["bets"].items()} == nets
    assert (result["stacks"], result["results"]) == ([1154], [154])
    told = lab.text("replay", file(CASINO))
    story = ["You hold 9h 8h.", "You bet 3×, $15.", "Middle wins $120: flush.", "comes to +$154.00."]
    assert sorted(story, key=told.index) == story


def test_another_kind_of_file_is_named(lab, file):
    assert "holds house rules, not a home-game hand or a casino hand" in lab.refusal(
        "replay", file("bet = 5\nuse = 'any'")
    )
