import random
from itertools import product

import pytest

from game.home import GAMES, Rules, wording
from game.home.rules import Limit
from game.ranking import Wild
from tests.game.home.house_rules import random_rules
from tests.game.home.playing import Table

WILDS = [Rules(wild=wild, wild_ranks=ranks) for wild, ranks in product(Wild, [(), (2,), (2, 11)])]
SPLITS = [Rules(), Rules(split="low"), Rules(split="high-low"), GAMES["high-low"], GAMES["declare"]]
LIMITS = [Rules(limit=limit) for limit in Limit]


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        (wording.wild_label, WILDS),
        (wording.wild_sentence, WILDS),
        (wording.split_label, SPLITS),
        (wording.split_sentence, SPLITS),
        (wording.summary, WILDS + SPLITS[1:]),
        (wording.stakes, LIMITS),
        (wording.betting_sentence, LIMITS),
        (wording.tagline, GAMES.values()),
    ],
)
def test_two_rules_never_share_a_wording(words, rules):
    assert len(set(map(words, rules))) == len(rules)


def test_a_wild_has_one_wording_until_the_middle_names_its_rank():
    for rules in WILDS:
        assert wording.wild_reminder(Table([99_00] * 2, rules).view) == wording.wild_label(rules)
        assert wording.wild_label(rules) in wording.summary(rules)


@pytest.mark.parametrize(
    ("words", "rules", "said"),
    [
        (wording.use_sentence, GAMES["tic-tac-toe"], "Use both your cards, plus all three of one line."),
        (
            wording.use_sentence,
            Rules(layout="row"),
            "Use exactly two of your four cards, plus exactly three of the line.",
        ),
        (wording.lines_sentence, GAMES["southern-cross"], "A hand uses one line: Across or Down."),
        (wording.wild_label, WILDS[5], "Twos and Jacks wild, Middle wild"),
        (wording.stakes, LIMITS[1], "$5–$20 spread · $0.50 ante"),
    ],
)
def test_the_words_fit_the_rules(words, rules, said):
    assert words(rules) == said


def test_any_rules_can_be_said():
    sentences = (
        wording.rounds_sentence,
        wording.betting_sentence,
        wording.use_sentence,
        wording.lines_sentence,
    )
    for seed in range(100):
        rules = random_rules(random.Random(seed))
        assert all(words(rules).endswith(".") for words in sentences)
        assert wording.tagline(rules)
