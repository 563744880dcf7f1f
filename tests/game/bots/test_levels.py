import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots import CHARACTERS, LEVELS, table_bot
from game.home import GAMES, Action
from game.home.rules import Limit, Split
from game.lab.arena.match import Match, play_match
from tests.game.bots.playing import IRON_CROSS, JUNK, OTHERS, ROYAL, evening, last_round, play, rate
from tests.game.home.house_rules import any_rules
from tests.game.home.playing import Table, random_deal


@settings(max_examples=10)
@given(any_rules(), st.integers(2, 8), st.integers(0, 10**6))
@pytest.mark.filterwarnings("error")
def test_every_character_plays_any_rules_at_any_level_and_stack(rules, seats, seed):
    rng = random.Random(seed)
    bots = {each.name: table_bot(rng.choice(LEVELS), each.name) for each in rng.sample(CHARACTERS, seats)}
    stacks = [rng.randint(1, rules.bet * rng.choice([1, 4, 100])) for _ in bots]
    # The engine refuses an illegal action.
    assert sum(play(bots, rng, rules, stacks).stacks) == sum(stacks)


@pytest.mark.parametrize("preset", ["iron-cross", "declare"])
def test_a_pickled_expert_plays_the_same(preset):
    bots = {"a": table_bot("expert"), "b": table_bot("expert")}
    play(bots, random.Random(0), GAMES[preset])
    copies = pickle.loads(pickle.dumps(bots))
    first, second = (play(each, random.Random(1), GAMES[preset]) for each in (bots, copies))
    assert first.decisions == second.decisions


def test_what_expert_remembers_stays_small():
    expert, rng = table_bot("expert"), random.Random(0)
    for number in range(14):
        evening({"expert": expert, f"guest {number}": table_bot("regular")}, 1, rng)
    assert len(pickle.dumps(expert)) < 1_200_000


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_raises_the_best_hand_and_folds_the_worst(level):
    best, worst = (last_round(*OTHERS, hole).play("0 bet, 1 call").view for hole in (ROYAL, JUNK))
    assert rate(None, level, [best] * 5, random.Random(0)) == 1
    assert rate(None, level, [worst] * 5, random.Random(0), [Action.FOLD]) == 1


LOWS_FOR_THE_POT = GAMES["elevator"].changed(split=Split.HIGH_LOW, qualifier=True, limit=Limit.POT)


@pytest.fixture(
    scope="module",
    params=[IRON_CROSS, pytest.param(LOWS_FOR_THE_POT, marks=pytest.mark.slow)],
    ids=["classic", "lows"],
)
def spots(request):
    """Random hands in the second round, first with no bet to face and then with one."""
    rng, rules = random.Random(0), request.param
    tables = [Table([10_000] * 3, rules, random_deal(rules, 3, rng)) for _ in range(40)]
    unbet = [table.play("0 check, 1 check, 2 check").view for table in tables]
    return unbet, [table.play("0 check, 1 bet, 2 call").view for table in tables]


@pytest.mark.parametrize(
    ("level", "more", "less"),
    [("novice", "Sal", "Mabel"), ("novice", "Tess", "Walter"), ("regular", "Marcus", "Ingrid"),
     ("expert", "Samira", "Odette")],
)  # fmt: skip
def test_bold_characters_bet_more(spots, level, more, less):
    rng = random.Random(0)
    assert rate(more, level, spots[0], rng) > rate(less, level, spots[0], rng) + 0.05


@pytest.mark.parametrize(
    ("more", "less"),
    [((None, "regular"), (None, "novice")), (("Ingrid", "regular"), ("Declan", "regular")),
     (("Tess", "novice"), ("Walter", "novice"))],
)  # fmt: skip
def test_tight_players_fold_more(spots, more, less):
    tight, loose = (rate(*who, spots[1], random.Random(0), [Action.FOLD]) for who in (more, less))
    assert tight > loose + 0.1


@pytest.mark.slow
def test_the_default_table_is_lively():
    table = ("regular", *(character.name for character in CHARACTERS[:5]))
    result = play_match(Match(table, IRON_CROSS, 12, seed=1))
    assert result.showdown_rate > 0.5
    assert result.average_pot > 5


@pytest.mark.slow
@pytest.mark.parametrize(("winner", "loser", "hands"), [("expert", "caller", 40), ("regular", "novice", 160)])
def test_a_short_seeded_match(winner, loser, hands):
    result, _ = play_match(Match((winner, loser), IRON_CROSS, hands, seed=1)).players
    assert result.adjusted_bets_per_hand > result.adjusted_ci95
