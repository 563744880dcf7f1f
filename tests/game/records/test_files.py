import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.casino import STANDARD, PayTable, Row, Stakes
from game.cross import Place
from game.errors import InputError
from game.home import PRESETS, Rules
from game.ranking import Use, Wild
from game.records import (
    CasinoRecord,
    HomeRecord,
    data_folder,
    edit_rules,
    load_hand,
    load_paytable,
    load_rules,
    open_file,
    save_file,
)
from game.records.rules_file import RULES_KEYS

RULES = """name = "Friday night"
base = "iron-cross"
hole_cards = 5
use = "any"
wild = "middle-rank"
rounds = ["deal", "left right", "top bottom", "middle"]
dealer_picks = false
bet = 5
ante = 0.50
max_raises = 3
big_bet_rounds = 0
"""
PAYTABLE = 'name = "Short pay"\n[pays]\nflush = 6\n[bonus]\nroyal_flush = 500\nsixes_or_better = 2\n'
HOME = """players = ["North", "South"]
stacks = [100, 100]
holes = ["Ah Kc Qh 9s", "7c 7d 2d 4s"]
cross = "Kh 9d 7h 2c 3h"
actions = ["p1 check", "p2 bet", "p1 raise", "p2 fold"]
"""
CASINO = 'ante = 5\nbonus = 1\nhole = "9h 8h"\ncross = "7h 4d 2h Kc Ah"\nactions = ["1x", "1x", "3x"]\n'
KINDS = {RULES: Rules, PAYTABLE: PayTable, HOME: HomeRecord, CASINO: CasinoRecord}
each_kind = pytest.mark.parametrize("text", KINDS, ids=["rules", "pay table", "home", "casino"])


@pytest.fixture
def file(tmp_path):
    def file(text):
        (tmp_path / "typed.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / "typed.toml"

    return file


def changed(text, *lines):
    """The text with these `key = value` lines in place of any that it has."""
    keys = tuple(line.split("=")[0] for line in lines)
    return "\n".join([*(line for line in text.splitlines() if not line.startswith(keys)), *lines])


def test_house_rules(file):
    rounds = ((), (Place.LEFT, Place.RIGHT), (Place.TOP, Place.BOTTOM), (Place.MIDDLE,))
    assert load_rules(str(file(RULES))) == Rules("Friday night", 5, Use.ANY, Wild.MIDDLE_RANK, rounds)
    assert load_rules(file("")) == Rules()
    based = load_rules(file('base = "Criss Cross Wild"\nbet = 0.25'))
    assert based == replace(PRESETS["criss-cross-wild"], bet=25, ante=3)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_loaded_by_name_and_survives_a_file(tmp_path, preset):
    assert load_rules(f" {preset.upper()} ") == PRESETS[preset]
    save_file(tmp_path / "saved.toml", PRESETS[preset])
    assert load_rules(tmp_path / "saved.toml") == PRESETS[preset]


def test_a_pay_table_keeps_the_standard_value_of_keys_left_out(file):
    paytable = load_paytable(file(PAYTABLE))
    differences = [
        {row: ours[row] for row in Row if ours[row] != standard[row]}
        for ours, standard in ((paytable.pays, STANDARD.pays), (paytable.bonus, STANDARD.bonus))
    ]
    assert differences == [{Row.FLUSH: 6}, {Row.ROYAL_FLUSH: 500, Row.HIGH_PAIR: 2, Row.LOW_PAIR: 2}]
    assert load_paytable(file("[pays]\nflush = 6")).name == "Custom"


@each_kind
def test_each_kind_is_told_apart_and_survives_saving(file, tmp_path, text):
    contents = open_file(file(text))
    assert type(contents) is KINDS[text]
    save_file(tmp_path / "saved.toml", contents)
    assert open_file(tmp_path / "saved.toml") == contents


def test_the_examples_in_the_manual_are_one_of_each_kind(file):
    manual = (Path(__file__).parents[3] / "docs" / "files.md").read_text("utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert [type(open_file(file(example))) for example in examples] == list(KINDS.values())


RESAVINGS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "loud keys": lambda text: re.sub(r"(?m)^(\w+) =", lambda key: f'" {key[1].upper()} " =', text),
    "dashed keys": lambda text: text.replace("_", "-"),
    "quoted numbers": lambda text: re.sub(r"(?m)= ([\d.]+)$", r'= " \1 "', text),
}


@each_kind
@pytest.mark.parametrize("resaving", RESAVINGS)
def test_a_resaved_file_reads_as_the_clean_one(file, text, resaving):
    assert open_file(file(RESAVINGS[resaving](text))) == open_file(file(text))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (RULES, 'wild = " Middle Rank"'),
        (RULES, 'use = "\uff21\uff2e\uff39"'),
        (RULES, 'rounds = ["Deal", "left and right", ["top", "bottom"], "MIDDLE"]'),
        (RULES, 'rounds = "deal, left right, top bottom, middle"'),
        (RULES, 'bet = "$5"'),
        (RULES, "bet = 5.00"),
        (RULES, 'ante = ".50"'),
        (RULES, 'dealer_picks = "No"'),
        (HOME, 'actions = ["P1 Check", " p2  bets", "p1: raises", "player 2 fold"]'),
        (HOME, 'holes = ["A♥,K♣,Q♥,9♠", ["7c", "7D", "2d", "4s"]]'),
        (HOME, 'rules = "iron-cross"'),
        (CASINO, 'actions = [1, "1X", "3 ×"]'),
        (CASINO, 'bankroll = "$1,000"'),
    ],
)
def test_values_as_people_type_them(file, text, line):
    assert open_file(file(changed(text, line))) == open_file(file(text))


@pytest.mark.parametrize("typed", ['"1,000"', '"1000 to 1"', '"1000:1"', "1000.0"])
def test_pays_as_people_type_them(file, typed):
    assert load_paytable(file(f"[pays]\nflush = {typed}")).pays[Row.FLUSH] == 1000


ALL_CHECK = "actions = [" + '"p1 check", "p2 check", ' * 5 + "]"
REFUSALS = [
    ("Hole-Cards = 6", "Hole-Cards: A player gets 2 to 5"),
    ('[PAYS]\nFull-House = "9999999 to 1"', "PAYS: Full-House: '9999999 to 1' is over the limit"),
    ('layout = ["A b Far_Top!", "d e f"]', "layout: 'Far_Top!' cannot name a place"),
    ('Rounds = "TOP, TOP, left right bottom middle"', "Rounds: TOP is listed twice"),
    (changed(HOME, 'actions = ["p1 bet", "Player 2: Checks"]'), "action 2 (Player 2: Checks): there is"),
    (changed(HOME, 'cross = "A♥️9d7h2c3h"'), "'Ah' is given twice, the second time as 'A♥️'"),
    (changed(HOME, 'viewer = "P9"'), "so there is no 'P9'"),
    (changed(CASINO, 'actions = ["fold", "1 ×"]'), "action 2 (1 ×): The hand is over"),
    ("hole_card = 5", "'hole_card' is not a known key; the nearest is 'hole_cards'"),
    ("bet = 5\nBET = 6", "'bet' is given twice, the second time as 'BET'"),
    ("hole_cards = 6", "hole_cards: A player gets 2 to 5"),
    ("hole_cards = 4.5", "hole_cards: '4.5' is not a whole number"),
    ("max_raises = true", "max_raises: 'true' is not a whole number"),
    ("max_raises = 21", "max_raises: A round allows from 0 to 20"),
    ("big_bet_rounds = 6", "big_bet_rounds: The bet can double in from 0 to 5"),
    ('wild = "midle"', "wild: 'midle' is not a known choice; the nearest is 'middle'"),
    ('base = "holdem"', "base: 'holdem' is not a known preset"),
    ('dealer_picks = "maybe"', "dealer_picks: 'maybe' is neither"),
    ('rounds = ["top", "deal", "left right bottom", "middle"]', 'rounds: "deal" can only come first'),
    ('rounds = ["top", "left right", "middle"]', "rounds: bottom is missing"),
    ('rounds = ["", "top left right bottom", "middle"]', "rounds: A round is empty"),
    ("ante = 0,50", "Cannot read 'ante = 0,50'"),
    ('ante = "0,50"', "ante: '0,50' is unclear"),
    ("ante = 0.505", "ante: '0.505' has a fraction of a cent"),
    ("bet = 0", "bet: The amount must be above zero"),
    ("bet = nan", "bet: 'NaN' is not an amount"),
    ("bet = [5]", "bet: One value is needed"),
    ("bet = 1000000.01", "over the limit of $1,000,000"),
    ("bet = 1e999999999", "bet: '1E+999999999' is not an amount"),
    ("bet = 1e" + "9" * 30, "far too large"),
    ("bet = " + "9" * 5000, "far too large"),
    ("bet = 0x" + "f" * 5000, "over the limit"),
    ("rounds = " + "[" * 5000, "nested far too deep"),
    (f'name = "{"x" * 21}"', "name: A name has at most 20"),
    ("name = “Friday”", "straight quotes"),
    ("#" * (64 * 1024 + 1), "over the limit of 64 KB"),
    (RULES.encode("utf-16"), "not UTF-8"),
    ("# nothing", "The file is empty"),
    ("[pay]\nflush = 6", "the nearest is 'pays'"),
    ("pays = 6", "pays: A section is needed"),
    ("[pays]\nflush = 100001", "pays: flush: '100001' is over the limit"),
    ("[pays]\nflush = -1", "pays: flush: '-1' is not a whole number"),
    ('[pays]\nflush = "3 to 2"', "pays: flush: '3 to 2' is not a whole number"),
    ('[pays]\nflush = "1.000"', "pays: flush: '1.000' is not a whole number"),
    ("[bonus]\nhigh_pair = 2", "bonus: 'high_pair' is not a known key"),
    (HOME.replace("stacks", "#"), "stacks is missing"),
    (changed(HOME, "stacks = 100"), "stacks: A list in square brackets"),
    (changed(HOME, "stacks = [100, 0]"), "stacks: player 2: The amount must be above zero"),
    (changed(HOME, "stacks = [1,500, 100]"), "3 stacks but 2 sets of hole cards"),
    (changed(HOME, "stacks = [1000001, 9]"), "stacks: player 1: '1000001' is over the limit"),
    (changed(HOME, ALL_CHECK, "winner_shows = true"), "winner_shows: only an uncontested winner"),
    (changed(HOME, 'holes = ["? ? ? ?", "? ? ? ?"]', "winner_shows = true"), "The winner's cards are needed"),
    (changed(HOME, "avatars = [1, 13]"), "avatars: player 2: Avatars are numbered from 1 to 12"),
    (changed(HOME, "millions = [1]"), "millions: One number is needed for each of the 2 stacks"),
    (changed(CASINO, "millions = 100001"), "millions: '100001' is over the limit"),
    (changed(HOME, 'players = ["North"]'), "2 stacks but 1 names"),
    (changed(HOME, 'cross = "Ah 9d 7h 2c 3h"'), "'Ah' is given twice"),
    (changed(HOME, 'viewer = "Player One"'), "viewer: 'Player One' is not a player"),
    (changed(HOME, "viewer = -1"), "viewer: '-1' is not a player"),
    (changed(HOME, 'actions = ["P1 Passes"]'), "'Passes' is not a known action"),
    (changed(HOME, 'actions = ["P1 BETS Five"]'), "'Five' is not an amount"),
    (changed(HOME, "viewer = 0"), "viewer: The players are numbered from 1 to 2"),
    (changed(HOME, 'actions = ["p2 bet"]'), "action 1 (p2 bet): it is the turn of p1"),
    (changed(HOME, 'actions = ["p1 bet", "p2 check"]'), "action 2 (p2 check): there is a wager"),
    (changed(HOME, 'actions = ["p1 bet"]'), "action 2 is missing"),
    (changed(HOME, 'actions = ["p1 fold", "p2 bet"]'), "action 2 (p2 bet): the hand is over"),
    (changed(HOME, 'actions = ["p1 bet", "p2 cal"]'), "action 2: 'cal' is not a known action"),
    (changed(HOME, 'actions = ["p1 bet 10"]'), "action 1 (p1 bet 10): the wager must be $5, not $10"),
    (changed(HOME, 'actions = ["check"]'), "action 1: 'check' is not a player and an action"),
    (changed(HOME, ALL_CHECK, 'cross = "Kh 9d 7h 2c ?"'), "depends on the whole cross"),
    (changed(HOME, 'order = "left top right bottom"'), "order: The dealer does not pick"),
    (changed(HOME, 'order = "left left"', "rules.dealer_picks = true"), "order: left is listed twice"),
    (changed(HOME, 'order = "middle"', "rules.dealer_picks = true"), "order: The middle is turned last"),
    (HOME + "[rules]\nbett = 5", "rules: 'bett' is not a known key"),
    (changed(CASINO, 'hole = "9h"'), "hole: 2 cards are needed, not 1"),
    (changed(CASINO, 'hole = "9h Ah"'), "'Ah' is given twice"),
    (changed(CASINO, 'actions = ["1x"]'), "action 2 is missing: the list stops early, before the Down bet"),
    (changed(CASINO, 'actions = ["fold", "1x"]'), "action 2 (1x): The hand is over"),
    (changed(CASINO, 'actions = ["4x"]'), "action 1: '4x' is not a known action"),
    (changed(CASINO, "bankroll = 26"), "action 3 (3x): The bankroll does not cover"),
    (changed(CASINO, "bankroll = 25"), "does not cover the bonus, both antes"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_names_the_file_the_key_and_the_cause(file, text, cause):
    with pytest.raises(InputError, match=f"^typed.toml: .*{re.escape(cause)}"):
        open_file(file(text))


def test_a_file_of_the_wrong_kind_or_none_at_all(file, tmp_path):
    with pytest.raises(InputError, match="holds a home-game hand, not house rules"):
        load_rules(file(HOME))
    with pytest.raises(InputError, match="holds house rules, not a pay table"):
        load_paytable(file(RULES))
    for path in (tmp_path, tmp_path / "gone.toml", tmp_path / ("x" * 5000)):
        with pytest.raises(InputError, match="Cannot read the file"):
            load_rules(path)
    with pytest.raises(InputError, match="Cannot write"):
        save_file(tmp_path, Rules())


@pytest.mark.parametrize(
    ("order", "turned"),
    [('order = "left bottom top right"', "left bottom top right"), ("", "top right bottom left")],
)
def test_the_dealer_picks_in_the_order_given(file, order, turned):
    record = load_hand(file(changed(HOME, ALL_CHECK) + f"\n{order}\nrules.dealer_picks = true"))
    assert " ".join(record.play()[0].turned) == f"{turned} middle"


def test_a_winner_who_chose_to_show_still_does_in_an_export(file, tmp_path):
    save_file(tmp_path / "saved.toml", load_hand(file(HOME + "winner_shows = true")).as_seen())
    end = load_hand(tmp_path / "saved.toml").play()[0].view()
    assert [" ".join(map(str, end.hole_of(seat))) for seat in (0, 1)] == ["Ah Kc Qh 9s", ""]


def test_a_casino_hand_carries_its_pay_table(file, tmp_path):
    record = load_hand(file(CASINO + "[paytable.pays]\nflush = 6"))
    assert (record.stakes, record.play()[0].bankroll) == (Stakes(5_00, 1_00), 1_114_00)
    save_file(tmp_path / "saved.toml", record)
    assert load_hand(tmp_path / "saved.toml") == record


@pytest.mark.parametrize("cents", [1_000_000_00, 1_000_000_01, 2_000_000_00, 987_654_321_09])
def test_a_stack_that_has_grown_past_the_largest_amount_survives_saving(file, tmp_path, cents):
    home, casino = load_hand(file(HOME)), load_hand(file(CASINO))
    for record in (replace(home, stacks=(100_00, cents)), replace(casino, bankroll=cents)):
        save_file(tmp_path / "saved.toml", record)
        assert load_hand(tmp_path / "saved.toml") == record


@each_kind
def test_a_mangled_file_is_read_or_refused_but_never_crashes(file, text):
    rng, read = random.Random(0), 0
    values = ["[]", "{}", '""', "-1", "0", "1.5", "true", "2026-01-01", '"?"', "[[]]", '["?"]', "[1, 1]", "9"]
    for _ in range(60):
        lines = text.splitlines()
        at = rng.randrange(len(lines))
        lines[at] = rng.choice([f"{lines[at].split('=')[0].strip('[]')}= {rng.choice(values)}", ""])
        with suppress(InputError):
            read += type(open_file(file("\n".join(lines)))) in KINDS.values()
    assert 0 < read < 60


def test_an_editor_reads_one_key_from_text():
    assert edit_rules(Rules(), "bet", " $1,000") == Rules(bet=1_000_00)
    assert edit_rules(Rules(), "rounds", "deal · top right bottom left · middle").rounds[1][3] is Place.LEFT
    with pytest.raises(InputError, match=r"^rounds: The middle comes last"):
        edit_rules(Rules(), "rounds", "middle, top right bottom left")
    with pytest.raises(InputError, match=r"^hole_cards: A player gets"):
        edit_rules(Rules(), "hole_cards", "6")


@given(st.sampled_from(RULES_KEYS[1:]), st.text("0459.,$- \0\u200b\ud800é٣²topdeal"))
def test_an_editor_takes_any_text_or_names_the_key(key, typed):
    try:
        outcome = key if isinstance(edit_rules(Rules(), key, typed), Rules) else None
    except InputError as error:
        outcome = re.match(r"\w+", str(error))[0]
    assert outcome == key


def test_the_data_folder_can_be_chosen(monkeypatch, tmp_path):
    monkeypatch.setenv("IRONCROSS_HOME", str(tmp_path))
    assert data_folder() == tmp_path
    monkeypatch.setenv("IRONCROSS_HOME", "")
    assert data_folder().name == "ironcross"
