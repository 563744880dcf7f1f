import pytest

from game.cross import Place
from game.errors import InputError
from game.home import PRESETS, Rules

ONE_BY_ONE = "top, right, bottom, left, middle"


def rounds_of(text):
    return tuple(tuple(Place(word) for word in part.split() if word != "deal") for part in text.split(","))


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
