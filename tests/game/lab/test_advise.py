from pathlib import Path

import pytest

CASES = Path(__file__).parents[2] / "cases"
DRAW = CASES / "coach" / "priced-draw.toml"


def test_the_last_action_is_weighed_in_dollars(lab):
    told = lab.json("advise", DRAW)
    assert (told["action"], told["player"], told["best"], told["played"]) == (17, 1, "call", "fold")
    assert told["values"]["fold"] == 0
    assert 2.5 < told["values"]["call"] == told["mistakes"]["fold"] == told["cost"] < 5.5
    assert (told["outs"], told["pot"], told["to_call"]) == (4, 86, 5)
    assert "played, a mistake of $" in lab.text("advise", DRAW)


def test_any_action_is_seen_from_its_own_seat(lab, tmp_path):
    hidden = tmp_path / "hidden.toml"
    hidden.write_text(DRAW.read_text().replace("Js Ts 3d 2c", "? ? ? ?"))
    told = lab.json("advise", DRAW, "--action", 16)
    assert (told["player"], list(told["values"])) == (2, ["fold", "check", "bet"])
    assert lab.json("advise", hidden, "--action", 16) == told
    assert "player 1 could see" in lab.refusal("advise", hidden)


@pytest.mark.parametrize("last", ["p1 raise", "p1 call"])
def test_a_hand_may_stop_at_the_action_in_question(lab, tmp_path, last):
    spot = tmp_path / "spot.toml"
    spot.write_text(
        'stacks = [200, 200]\nholes = ["Js Jc Kh 4h", "? ? ? ?"]\ncross = "7d 2c ? ? ?"\n'
        f'actions = ["p1 check", "p2 bet", "{last}"]'
    )
    told = lab.json("advise", spot)
    assert (told["action"], f"p1 {told['played']}", told["to_call"]) == (3, last, 5)


def test_a_declare_is_an_action(lab):
    told = lab.json("advise", CASES / "family" / "both-ways-succeeds.toml")
    assert list(told["values"]) == ["high", "low", "both"]


@pytest.mark.parametrize("number", [0, 18])
def test_an_action_that_the_file_lacks_is_refused(lab, number):
    assert "from 1 to 17" in lab.refusal("advise", DRAW, "--action", number)
