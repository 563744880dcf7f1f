import pytest

SPOT = ("casino", "advise", "--hole", "9h 8h", "--across", "Kc 4d", "--down", "7h 2h")


def test_analyze(lab):
    result = lab.json("casino", "analyze")
    figures = "expected_value house_edge element_of_risk average_wager standard_deviation bonus_house_edge"
    assert [result[key] for key in figures.split()] == pytest.approx(
        [-0.0865707, 0.0432853, 0.01476, 5.86529, 4.802, 0.035336], rel=1e-4
    )
    assert result["counts"]["across"]["royal flush"] == {"1x": 116_748, "3x": 12_972}
    assert list(result["counts"]["middle"])[-3:] == ["high pair", "low pair", "nothing"]
    assert "outcomes" not in result
    assert "4.3285%" in lab.text("casino", "analyze")


def test_the_outcome_table(lab):
    outcomes = lab.json("casino", "analyze", "--outcomes")["outcomes"]
    assert sum(outcome["deals"] * outcome["net"] for outcome in outcomes) == -7_296_546_600
    assert outcomes[0] == {
        "choices": ["fold"],
        "across": None,
        "down": None,
        "deals": 4_576_521_600,
        "net": -2,
    }
    assert "1x 1x fold" in lab.text("casino", "analyze", "--outcomes")


def test_a_pay_table_file(lab, tmp_path):
    file = tmp_path / "short.toml"
    file.write_text('name = "[red]Short"\n[pays]\nstraight = 4\nflush = 6\nfull_house = 10')
    assert round(lab.json("casino", "analyze", "--paytable", file)["expected_value"], 9) == -0.166104552
    assert "[red]Short pay table" in lab.text("casino", "analyze", "--paytable", file)
    assert lab.json(*SPOT, "--paytable", file)["values"]["3x"] < 2
    assert "missing.toml" in lab.refusal("casino", "strategy", "--paytable", tmp_path / "missing.toml")


@pytest.mark.parametrize("bets", ["1,1", "1x 1X", " 1×, 1 ", ""])
def test_advise(lab, bets):
    result = lab.json(*SPOT, "--bets", bets)
    assert result["values"] == pytest.approx(
        {"fold": -4, "1x": 0.108696, "2x": 1.152174, "3x": 2.195652}, abs=1e-6
    )
    assert result["best"] == "3x"


@pytest.mark.parametrize("unknown", ["??", "?? ??", "[Xx Xx]"])
def test_unknown_cards_are_still_face_down(lab, unknown):
    assert lab.json(*SPOT[:-1], unknown) == lab.json(*SPOT[:-2])


def test_advise_in_words(lab):
    assert "11 of 46 middle cards win" in lab.text(*SPOT)


@pytest.mark.parametrize(("hole", "bets"), [("Q♠,J♠", ["3x"]), ("5c 4d", ["1x"])])
def test_bets_default_to_the_best_that_go_on(lab, hole, bets):
    assert lab.json("casino", "advise", "--hole", hole, "--across", "Jh Qd")["bets"] == bets


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--across", "Kc ?"), "--across: Every card is needed"),
        (("--across", "Kc zz"), "--across: 'zz' is not a card"),
        (("--hole", "9h"), "--hole takes two cards, not 1"),
        (("--hole", "9h 8z"), "'8z' is not a card"),
        (("--across", "Kc 4d 3d"), "--across takes two cards, not 3"),
        (("--across", "9H 4d"), "'9h' is given twice, the second time as '9H'"),
        (("--across", "? 4d"), "none can be '?'"),
        (("--down", "Kc 4d"), "--down needs --across"),
        (("--bets", "1"), "--bets lists 1, but these cards come after 0"),
        (("--across", "Kc 4d", "--bets", "4"), "1, 2 or 3"),
        (("--across", "Kc 4d", "--bets", "fold"), "1, 2 or 3"),
    ],
)
def test_refusals(lab, options, cause):
    assert cause in lab.refusal("casino", "advise", "--hole", "9h 8h", *options)


def test_strategy(lab):
    result = lab.json("casino", "strategy")
    assert [result["across"][hand] for hand in ("QJs", "KQs", "54o")] == ["3x", "1x", "fold"]
    group = {"hands": ["T4o", "94o"], "rules": ["Fold if left and right are unpaired and both 2/3/5."]}
    assert group in result["down_exceptions"]
    assert round(result["down_exceptions_worth"], 5) == 0.00102
    assert "Bet 1× if left or right is 5." in lab.text("casino", "strategy")
