from pathlib import Path

import pytest

from game.events import Step
from game.home import GAMES, PRESETS
from game.home.story import Teller, award_reason, listed, round_titles, tell
from game.records import load_hand
from tests.game.home.playing import ACES, STRAIGHTS, TRIPS, Table, deal_of


def story(table, names, **options):
    steps = [Step(step.event, step.after.view()) for step in table.steps]
    return {chapter.title: " ".join(chapter.sentences) for chapter in tell(steps, names, **options)}


def test_a_hand_with_a_side_pot_and_a_split():
    table = Table([2_50, 50_00, 50_00], PRESETS["iron-cross"], deal_of([STRAIGHTS[0], STRAIGHTS[1], TRIPS]))
    told = story(table.play("0 bet, 1 raise, 2 call").check_down(), ["You", "Sal", "Kit"])
    assert list(told) == ["Ante", "Top", "Right", "Bottom", "Left", "Middle", "Showdown"]
    assert told["Ante"] == "Kit deals. The ante is $0.50."
    assert told["Top"] == "You bet $2, all in. Sal raises to $5. Kit calls."
    assert told["Showdown"] == (
        "You show Straight, Queen high (Down). Sal shows Straight, Queen high (Down). "
        "Kit shows Three Tens (Across). Sal wins the side pot, $6. You and Sal split the main pot, $7.50."
    )


def test_an_uncontested_hand_names_only_the_cards_turned():
    table = Table([50_00, 50_00], PRESETS["iron-cross"], deal_of([ACES, TRIPS])).play("0 bet, 1 fold")
    assert story(table, ["Sal", "You"], cards=True) == {
        "Ante": "You deal. The ante is $0.50.",
        "Top": "The top card is 8c. Sal bets $5. You fold. "
        "Sal takes back $5 unmatched. Sal wins the pot, $1.",
    }


def test_a_picked_round_takes_the_name_of_its_card():
    table = Table([50_00, 50_00], PRESETS["criss-cross-wild"]).play("0 check, 1 check, 1 left")
    assert round_titles(table.view) == ["Deal", "Left", "Pick", "Pick", "Pick", "Middle"]


def test_you_is_a_capital_only_at_the_start():
    assert (listed(["You", "Sal"]), listed(["Sal", "You", "Al"])) == ("You and Sal", "Sal, you and Al")


def test_a_story_told_as_it_grows_is_the_story_told_at_once():
    def seen(script):
        table = Table([50_00] * 3).play(script).check_down()
        return [Step(step.event, step.after.view()) for step in table.steps]

    teller, first = Teller(), seen("0 bet, 1 call, 2 call")
    taken_back = seen("0 bet, 1 call, 2 fold")
    for steps, names in ((first, "ABC"), (taken_back, "ABC"), (taken_back, "XYZ")):
        for played in (*range(len(steps), 0, -5), *range(len(steps) + 1), len(steps) - 2):
            assert teller.tell(steps[:played], names) == tell(steps[:played], names)


@pytest.mark.parametrize(
    ("game", "titles"),
    [
        ("tic-tac-toe", "Deal; Top row; Bottom row; Left, Right; Middle"),
        ("southern-cross", "Down ends; Across ends; Top, Bottom; Left, Right; Middle"),
        ("elevator", "Corners; More corners; Left, Right; Middle"),
    ],
)
def test_a_round_has_a_short_title(game, titles):
    assert "; ".join(round_titles(Table([50_00] * 2, GAMES[game]).view)) == titles


def test_a_kicker_that_decides_is_named():
    deal = deal_of(["Kc Qd 3c 4h", "Kd 7c 3s 4s"])
    table = Table([50_00] * 2, GAMES["iron-cross"], deal).check_down()
    assert story(table, ["Sal", "Kit"])["Showdown"].endswith("Sal wins the pot, $1, with the Queen kicker.")
    assert award_reason(table.view.awards[0], ["Sal", "Kit"]) == "Queen kicker"


@pytest.mark.parametrize(
    ("case", "told", "reason"),
    [
        ("no-low", "There is no low. Kit wins the pot, $11.", "No low"),
        ("both-ways-succeeds", "Sal wins the pot both ways, $16.50.", "Best both ways"),
        (
            "both-ways-ties",
            "Sal fails to win both ways. Kit wins the high half, $8.50.",
            "Sal failed to win both",
        ),
        ("both-ways-ties", "Sal goes both ways.", "Sal failed to win both"),
        (
            "all-go-both-and-fail",
            "so cards speak. Sal wins the high half",
            "Every “both” failed, so cards speak",
        ),
        ("quartered", "Sal and Kit split the low half, $0.50.", ""),
        ("scoop-on-two-lines", "Sal shows Flush, King high (Down) and 7-4-3-2-A for low (Across).", ""),
        ("low-in-the-main-pot-only", "There is no low in the side pot. Kit wins the side pot, $10.", ""),
        ("low-in-the-main-pot-only", "Sal wins the low half of the main pot, $4.50.", ""),
    ],
)
def test_the_showdown_says_who_took_each_half_and_why(case, told, reason):
    hand, steps = load_hand(Path(__file__).parents[2] / "cases" / "family" / f"{case}.toml").play()
    names = ["Sal", "Kit", "Al"]
    chapters = tell([Step(step.event, step.after.view()) for step in steps], names)
    assert told in " ".join(sentence for chapter in chapters for sentence in chapter.sentences)
    assert award_reason(hand.awards[-1], names) == reason
