"""Layouts, splits, limits, declares and customs, in rules files and hand files."""

import random

import pytest
from msgspec.structs import replace

from game.errors import InputError
from game.home import GAMES, Hand, Rules
from game.home.customs import Customs
from game.records import HomeRecord, edit_rules, load_hand, load_rules, open_file, save_file
from tests.game.home.house_rules import random_rules

ROWS = 'layout = ["far-top . b", "c middle d"]\n'
DRAWN = ROWS + 'lines = ["far-top middle d", "b middle c"]\n'
HAND = """stacks = [100, 100]
holes = ["Jh 9h As 3c", "Kc Kd Ts Td"]
cross = "Kh 4c Qh 7d 2h"
rules = {base = "declare", limit = "none", rounds = ["top right bottom left", "middle"]}
actions = ["p1 bet 7.50", "p2 raise 20", "p1 call", "p1 check", "p2 check", "p2 high", "p1 both"]
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "typed.toml").write_text(text, "utf-8")
        return open_file(tmp_path / "typed.toml")

    return read


@pytest.fixture
def saved(tmp_path):
    def saved(contents):
        save_file(tmp_path / "saved.toml", contents)
        return tmp_path / "saved.toml"

    return saved


def test_any_rules_survive_a_file(saved):
    for rules in (*GAMES.values(), *(random_rules(random.Random(seed)) for seed in range(40))):
        assert load_rules(saved(rules)) == rules
    assert load_rules("Southern Cross") == GAMES["southern-cross"]


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (
            'layout = "elevator"',
            {"rounds": GAMES["elevator"].board.one_by_one, "lines": GAMES["elevator"].lines},
        ),
        ('base = "elevator"\nlayout = "Elevator"', {"rounds": GAMES["elevator"].rounds}),
        ('base = "deuces-wild"\nwild_ranks = ["J"]', {"wild_ranks": (11,)}),
        ('base = "deuces-wild"\nwild_ranks = []', {"wild_ranks": (), "name": "Iron Cross"}),
        ('base = "high-low"\nsplit = "low"', {"qualifier": False}),
        ('base = "high-low"\nsplit = "high-low"', {"qualifier": True}),
        ('base = "high-low"\ndeclare = true', {"qualifier": False, "name": "Declare"}),
        ('base = "declare"\nsplit = "high"', {"declare": False}),
        ('base = "declare"\ndeclare = false\nqualifier = true', {"name": "High-low"}),
        ('limit = "spread"\nbet = 2', {"max_bet": 8_00, "name": "Iron Cross"}),
        ('limit = "pot"\nmax_bet = 20\nmax_raises = 3', {"max_bet": None}),
        ("hole_cards = 3", {"name": "House rules"}),
        ('hole_cards = 3\nname = "Trey"', {"name": "Trey"}),
    ],
)
def test_what_comes_from_the_base(read, text, fields):
    rules = read(text)
    assert {field: getattr(rules, field) for field in fields} == fields


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ('layout = " Tic Tac Toe"', 'layout = "tic-tac-toe"'),
        (DRAWN.replace(ROWS, 'layout = ["  Far_Top  -  B", ["c", "MIDDLE", "d"]]\n'), DRAWN),
        (DRAWN.replace(ROWS, 'layout = """\nfar-top . b\nc middle d\n"""\n'), DRAWN),
        (ROWS + 'lines = "Far Top middle d, b + middle + c"', DRAWN),
        (ROWS + 'lines = ["far top, middle and d", ["b", "middle", "c"]]', DRAWN),
        ('rounds = """\ntop, \nright,\nbottom, left, middle\n"""', "hole_cards = 4"),
        ('lines = ["Across", "down"]', "hole_cards = 4"),
        ('wild_ranks = "Deuces and jacks"', 'wild_ranks = ["2", "J"]'),
        ('wild_ranks = [10, "a\'s"]', 'wild_ranks = ["A", "T"]'),
        ("wild_ranks = 2", 'base = "deuces-wild"'),
        ('split = "Hi/Lo"\nqualifier = "yes"', 'base = "high-low"'),
        ('limit = "No Limit"', 'limit = "none"'),
        ('limit = "spread-limit"\nmax_bet = "$20.00"', 'limit = "spread"'),
        (HAND.replace("p2 raise 20", "P2: Raises to $20.00"), HAND),
        (HAND.replace("p1 bet 7.50", "player 1 bets $7.5"), HAND),
        (HAND.replace("p2 high", "p2 declares High").replace("p1 both", "p1 goes both ways"), HAND),
    ],
)
def test_values_as_people_type_them(read, typed, clean):
    assert read(typed) == read(clean)


REFUSALS = {
    "layout: 'crosss' is not a known layout; the nearest is 'cross'": 'layout = "crosss"',
    "layout: A layout has 3 to 10 places, not 2": 'layout = ["a b"]',
    "layout: A layout has 3 to 10 places, not 12": 'layout = ["a b c d", "e f g h", "i j k l"]',
    "layout: Row 1 is 6 wide": 'layout = ["a b c d e f"]',
    "layout: A layout has at most 5 rows": 'layout = ["a", "b", "c", "d", "e", "f"]',
    "layout: Row 2 is 3 wide, but row 1 is 1": 'layout = ["top", "left middle right"]',
    "layout: Two places are called a": 'layout = ["a b A"]',
    "layout: A place cannot be called 'deal'": 'layout = ["a b deal"]',
    "layout: '<b>' cannot name a place": 'layout = ["a c <b>"]',
    "layout: 5,000 entries are far more": f"layout = {['a'] * 5000}",
    "lines: A drawn layout needs at least one line": ROWS,
    "lines: At least one line": "lines = []",
    "lines: line 2: 'midle' is not a known place": 'lines = ["across", "top midle left"]',
    "lines: A line has 3 to 5 places, and line 1 has 2": 'lines = ["top left"]',
    "lines: Line 1 has top twice": 'lines = ["top left top"]',
    "lines: Lines 1 and 3 have the same places": 'lines = ["across", "down", "right middle left"]',
    "lines: Every place must be on a line. On none: top, bottom": 'lines = ["across"]',
    "lines: A layout has at most 12 lines": f"lines = {['across'] * 13}",
    "rounds: 'top' is not a known place": 'layout = "row"\nrounds = ["top"]',
    "rounds: fifth is missing": 'layout = "row"\nrounds = ["first second third fourth"]',
    "rounds: At least one round": "rounds = []",
    "wild: This wild needs a place called middle": 'base = "iron-cross-wild"\nlayout = "row"',
    "wild_ranks: At most 2 ranks are wild, not 3": "wild_ranks = [2, 3, 4]",
    "wild_ranks: '2h' is not a rank": 'wild_ranks = ["2h"]',
    "qualifier: Eight or better needs a high-low split": 'split = "low"\nqualifier = true',
    "qualifier: Eight or better does not go with a declare": 'base = "declare"\nqualifier = true',
    "declare: A declare needs a high-low split": "declare = true",
    "bet_after_declare: There is no declare": "bet_after_declare = true",
    "max_bet: The top of the spread is below the bet of $5": 'limit = "spread"\nmax_bet = 4',
    'max_bet: This is the top of a spread. Add limit = "spread"': "max_bet = 20",
    "cross: The board has 7 cards (top-left, top-right, left,": HAND.replace(
        "rules = {", 'rules = "elevator"\n#'
    ),
    "action 2 (p2 raise 10): the wager must be from $15 to $99.50": HAND.replace("raise 20", "raise 10"),
    "in whole chips of $0.50, not $20.25": HAND.replace("raise 20", "raise 20.25"),
    "action 1: '7,50' is unclear": HAND.replace("7.50", "7,50"),
    "action 2: 'by 20' is not an amount": HAND.replace("raise 20", "raise by 20"),
    "'p2 all in': write an all-in as a call, or with its amount": HAND.replace("raise 20", "all in"),
    "'p2 goes all-in': write an all-in": HAND.replace("raise 20", "goes all-in"),
    "only a bet or a raise takes an amount": HAND.replace("p1 call", "p1 call 20"),
    "action 4 (p1 low): this is not the time to declare": HAND.replace("p1 check", "p1 low"),
    "action 7 (p2 both): this player has already declared": HAND.replace("p1 both", "p2 both"),
    "action 7 is missing: the list stops early, with p1 still to declare": HAND.replace(', "p1 both"', ""),
    "mucked: Player 1 has a hand that must be shown": HAND + "mucked = [1]",
    "every hand in one of the pots is mucked": HAND.replace("Jh", "?").replace("Kc", "?") + "mucked = [1, 2]",
    "rest_shown: only a hand that ended early": HAND + "rest_shown = true",
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_key_and_the_cause(read, cause):
    with pytest.raises(InputError) as refusal:
        read(REFUSALS[cause])
    assert cause in str(refusal.value)


def test_an_editor_changes_a_layout_with_its_lines_and_rounds():
    assert edit_rules(GAMES["elevator"], "layout", "row").rounds == Rules(layout="row").rounds


def test_a_file_says_that_a_hand_was_mucked_and_keeps_its_cards_out(read, saved):
    record = replace(read(HAND), customs=Customs(mucking=(0, 1)), viewer=1)
    text = saved(record).read_text("utf-8")
    assert "Kc" not in text
    again = read(text)
    assert (again.deal.holes[1], again.customs.mucking) == ((None,) * 4, (1,))
    assert again.play()[0].view() == record.play()[0].view()


def test_what_would_have_come_is_in_an_export_only_once_it_was_seen(read, saved):
    folded = HAND.replace(HAND.splitlines()[-1], 'actions = ["p1 fold"]')
    assert "2h" not in saved(read(folded).as_seen()).read_text("utf-8")
    assert (
        str(load_hand(saved(read(folded + "rest_shown = true").as_seen())).play()[0].view().rest["middle"])
        == "2h"
    )


def test_a_wager_past_the_largest_amount_survives_saving(read, saved):
    small = read(HAND)
    hand, _ = Hand.start(small.rules, [3_000_000_00] * 2, small.deal)
    record = HomeRecord.of(hand.apply(("bet", 2_500_000_50))[0].apply("fold")[0], small.players, None)
    assert load_hand(saved(record)) == record
