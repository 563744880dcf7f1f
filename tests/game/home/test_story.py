from game.events import Step
from game.home import PRESETS
from game.home.story import Teller, listed, round_titles, tell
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
