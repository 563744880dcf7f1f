from itertools import combinations

import pytest
from msgspec.structs import replace

from game.cards import parse_cards
from game.casino import STANDARD
from game.casino.paytable import row_of
from game.home import PRESETS, Rules
from game.ranking import Category, rank_hand
from scenes.help.casino import ROW_EXAMPLES
from scenes.help.home import line_examples, use_examples, wild_examples
from scenes.help.page import SHEET
from scenes.help.rankings import RANKINGS, WILD_CARD
from scenes.help.scene import HelpScene


def read(game, topic, page=None):
    game.app.stack.push(HelpScene(game.app, topic))
    if page:
        game.click(page)
    return " ".join(game.texts(SHEET))


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_examples_show_what_their_words_say_under_every_preset(rules):
    assert [each.hand.category for each in use_examples(rules)] == [Category.PAIR, Category.FLUSH]
    assert [each.hand.name for each in wild_examples(rules)] == [
        "Kings full of Sevens",
        "Four Kings",
        "Five Kings",
    ]
    across, down = line_examples(rules)
    assert across.hand.category is not down.hand.category
    assert [each.rules.use for each in use_examples(rules) if each.in_play] == [rules.use]


def test_each_pictured_hand_is_of_its_rank_and_row():
    assert list(RANKINGS) == sorted(Category, reverse=True)
    for category, (cards, _) in RANKINGS.items():
        assert rank_hand(parse_cards(cards), [WILD_CARD]).category is category
    for row, cards in ROW_EXAMPLES.items():
        assert row_of(parse_cards(cards)) is row


def test_help_tells_the_rules_in_play(game):
    words = read(game, PRESETS["criss-cross-wild"])
    assert "5 hole cards" in words
    assert "the dealer picks" in words
    words = read(game, Rules("Friday", bet=2_00, max_raises=1, big_bet_rounds=2), "Betting")
    assert "is $2, and $4 in the last 2 rounds. A round allows a bet and one raise." in words


def test_help_tells_the_pay_table_in_play(game):
    generous = replace(STANDARD, pays=(*STANDARD.pays[:3], 7, *STANDARD.pays[4:-1], 1_234))
    assert "pays 7 to 1" in read(game, generous)
    assert "1,234" in read(game, generous, "The pay table")


def test_five_of_a_kind_is_listed_only_where_it_can_happen(game):
    assert "Five of a kind" in read(game, PRESETS["iron-cross-wild"], "Hand rankings")
    assert "Five of a kind" not in read(game, PRESETS["iron-cross"], "Hand rankings")


def test_every_page_is_reached_by_keyboard_and_fits_in_larger_text(new_game):
    game = new_game(size=(1024, 576))
    game.app.change_settings(larger_text=True)
    below = game.scene
    read(game, PRESETS["criss-cross-wild"])
    titles = []
    while game.scene.page.title not in titles:
        titles.append(game.scene.page.title)
        written = [each for each in game.look().written if each.area.right > SHEET.left]
        assert [text for text, area in written if "…" in text or not SHEET.contains(area)] == []
        assert [(a.text, b.text) for a, b in combinations(written, 2) if a.area.colliderect(b.area)] == []
        game.press("page down")
    assert [*titles, "Close"] == game.labels()
    game.press("f1")
    assert game.scene is below
