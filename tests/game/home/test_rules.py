import msgspec
import pytest

from game.cards import DECK
from game.cross import Place
from game.errors import InputError, RulesError
from game.home import GAMES, PRESETS, Rules
from game.home.rules import MAX_HOLE_CARDS, MAX_SEATS, Limit, Split
from game.layouts import CROSS, MAX_PLACES, line_title
from game.ranking import Use, Wild

ONE_BY_ONE = "top, right, bottom, left, middle"


def rounds_of(text):
    return tuple(tuple(Place(word) for word in part.split() if word != "deal") for part in text.split(","))


def test_a_choice_given_as_text_is_the_choice_itself():
    rules = Rules(use="two", wild="middle", split="low", limit="pot")
    assert [*map(type, (rules.use, rules.wild, rules.split, rules.limit))] == [Use, Wild, Split, Limit]
    with pytest.raises(ValueError, match="three"):
        Rules(use="three")


def test_a_program_that_encodes_rules_gets_every_field():
    assert msgspec.to_builtins(Rules()).keys() == {*Rules.__struct_fields__}


def test_the_six_presets():
    table = {
        "iron-cross": ("Iron Cross", 4, "two", "none", ONE_BY_ONE),
        "iron-cross-five": ("Five-card", 5, "two", "none", ONE_BY_ONE),
        "iron-cross-wild": ("Wild middle", 4, "two", "middle", ONE_BY_ONE),
        "iron-cross-four-round": ("Four rounds", 4, "two", "none", "deal, left right, top bottom, middle"),
        "criss-cross": ("Criss Cross", 4, "any", "none", f"deal, {ONE_BY_ONE}"),
        "criss-cross-wild": ("Criss Cross wild", 5, "any", "middle-and-hole", f"deal, {ONE_BY_ONE}"),
    }
    assert {
        key: Rules(*row, rounds_of(rounds), key == "criss-cross-wild", 5_00, 50, 3, 0)
        for key, (*row, rounds) in table.items()
    } == PRESETS


@pytest.mark.parametrize(("bet", "ante"), [(5_00, 50), (25, 3), (11, 2), (10, 1), (1, 1)])
def test_the_ante_defaults_to_a_tenth_of_the_bet_rounded_up(bet, ante):
    assert Rules().at_stakes(bet) == Rules(bet=bet, ante=ante)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hole_cards": 1}, "2 to 5"),
        ({"hole_cards": 6}, "2 to 5"),
        ({"bet": 0}, "above zero"),
        ({"ante": 0}, "above zero"),
        ({"max_raises": -1}, "max_raises"),
        ({"max_raises": 21}, "max_raises"),
        ({"big_bet_rounds": -1}, "big_bet_rounds"),
        ({"big_bet_rounds": 6}, "big_bet_rounds"),
        ({"rounds": rounds_of("top right, deal, bottom left, middle")}, "only come first"),
        ({"rounds": rounds_of("top right, bottom, middle")}, "left is missing"),
        ({"rounds": rounds_of("top right, top bottom left, middle")}, "top is listed twice"),
        ({"rounds": rounds_of("top right bottom, left middle")}, "last, and alone"),
        ({"rounds": rounds_of("middle, top right bottom left")}, "last, and alone"),
    ],
)
def test_impossible_rules_are_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        Rules(**change)


def test_the_seven_other_games():
    games = {
        key: (rules.name, rules.layout, rules.hole_cards, rules.use, [len(each) for each in rules.rounds])
        for key, rules in GAMES.items()
        if key not in PRESETS
    }
    assert games == {
        "high-low": ("High-low", "cross", 4, "two", [1] * 5),
        "declare": ("Declare", "cross", 4, "two", [1] * 5),
        "deuces-wild": ("Deuces wild", "cross", 4, "two", [1] * 5),
        "southern-cross": ("Southern Cross", "southern-cross", 5, "any", [2, 2, 2, 2, 1]),
        "elevator": ("Elevator", "elevator", 4, "any", [2, 2, 2, 1]),
        "tic-tac-toe": ("Tic-tac-toe", "tic-tac-toe", 2, "two", [0, 3, 3, 2, 1]),
        "cincinnati": ("Cincinnati", "row", 5, "any", [0, 1, 1, 1, 1, 1]),
    }
    assert [rules.at_stakes(25, limit="pot").game for rules in GAMES.values()] == list(GAMES)


def test_only_the_layout_named_cross_keeps_its_own_order_and_the_names_of_its_lines():
    drawn = Rules(layout=list(CROSS.rows), lines=[list(line) for line in CROSS.lines])
    assert (Rules().places, Rules().board.line_names) == (tuple(Place), ("across", "down"))
    assert drawn.places == ("top", "left", "middle", "right", "bottom")
    assert drawn.rounds == rounds_of("top, left, right, bottom, middle")
    assert [line_title(name) for name in drawn.board.line_names] == [
        "Left, middle, right",
        "Top, middle, bottom",
    ]
    assert drawn.board.cell("right") == CROSS.cell("right") == (2, 1)


def test_a_refusal_tells_an_editor_the_key_the_cause_and_the_places():
    with pytest.raises(RulesError) as refusal:
        Rules(lines=CROSS.lines[:1])
    error = refusal.value
    assert (error.key, error.places, str(error)) == ("lines", ("top", "bottom"), f"lines: {error.cause}")


def test_new_stakes_keep_the_limit_and_the_proportion_of_a_spread():
    spread = Rules(limit="spread", max_bet=15_00)
    assert (spread.at_stakes(1_00).max_bet, spread.at_stakes(1_00, limit="spread").max_bet) == (3_00, 4_00)
    assert spread.at_stakes(5_00, limit="pot") == Rules(limit="pot")


def test_the_deck_serves_a_full_table_under_any_rules():
    assert len(DECK) >= MAX_SEATS * MAX_HOLE_CARDS + MAX_PLACES
