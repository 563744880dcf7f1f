import random
from itertools import combinations

from msgspec.structs import replace

from game.cards import parse_cards
from game.casino import STANDARD
from game.casino.paytable import row_of
from game.home import GAMES, PRESETS, Rules
from game.home.rules import Limit
from game.play.plan import TableStakes
from game.ranking import Category, rank_hand
from scenes.help.betting import facing_a_bet
from scenes.help.casino import ROW_EXAMPLES
from scenes.help.home import use_exhibits, wild_exhibits, wild_rank_exhibits
from scenes.help.lows import DECLARES, OTHER_LOWS, QUALIFYING_LOWS, low_exhibits, outcome
from scenes.help.rankings import RANKINGS, WILD_CARD
from scenes.help.scene import HelpScene
from scenes.tables.home.example import Example
from scenes.widgets.form import BODY
from tests.game.home.house_rules import random_rules

SHEET = BODY.clip(BODY.move(290, 0))


def read(game, topic, page=None):
    game.app.stack.push(HelpScene(game.app, topic))
    if page:
        game.click(page)
    return " ".join(game.texts(SHEET))


def test_the_examples_show_what_their_words_say_in_every_game():
    for rules in (*GAMES.values(), *(random_rules(random.Random(seed)) for seed in range(25))):
        assert [each.hand.category for each in use_exhibits(rules)] == [Category.PAIR, Category.FLUSH]
        assert [each.example.rules.use for each in use_exhibits(rules) if each.in_play] == [rules.use]
        wilds = [each.hand.name for each in wild_exhibits(rules)]
        assert wilds == ["Kings full of Sevens", "Four Kings", "Five Kings"]
        high, low = wild_rank_exhibits(rules)
        assert (high.hand.category, len(high.hand.wilds), len(low.hand.wilds)) == (
            Category.FOUR_OF_A_KIND,
            2,
            1,
        )
        assert low.hand == low.example.low
        for each in (*use_exhibits(rules), high, low, *low_exhibits(rules)):
            cards = *each.example.hole, *each.example.board.values()
            assert (each.example.rules.board, len(set(cards))) == (rules.board, len(cards))
        assert low_exhibits(rules)[1].example.low


def test_the_ladder_of_lows_is_in_order_and_cut_at_the_qualifier():
    def low(cards, qualifier):
        rules = Rules(layout="row", hole_cards=2, split="high-low", qualifier=qualifier)
        first, second, *shared = parse_cards(cards)
        return Example(rules, (first, second), dict(zip(rules.places, shared, strict=False))).low

    values = [low(cards, False).value for cards in QUALIFYING_LOWS | OTHER_LOWS]
    assert values == sorted(values, reverse=True)
    assert [cards for cards in QUALIFYING_LOWS | OTHER_LOWS if low(cards, True)] == [*QUALIFYING_LOWS]


def test_the_declares_show_a_split_a_failed_both_a_won_both_and_one_side():
    assert [outcome(sides) for sides in DECLARES] == [
        ("North takes high, and East takes low", "The best of those who went each way."),
        ("West takes high, and East takes low", "North is not best both ways, and is out. "),
        ("North takes it all", "Best both ways among those who compete."),
        ("North takes it all", "Only one way has players left, so it takes all."),
    ]


def test_each_limit_is_shown_at_the_stakes_in_play():
    """Six antes of $1 and a bet of $10 are in the pot."""
    ranges = [facing_a_bet(TableStakes(10_00, 1_00, Limit.SPREAD, 30_00), limit)[2:] for limit in Limit]
    assert ranges == [(20_00, 20_00), (20_00, 40_00), (20_00, 36_00), (20_00, 120_00)]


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
    assert "A bet is $2, or $4 in the last two rounds. One raise a round." in words
    words = read(game, GAMES["tic-tac-toe"], "The lines")
    assert all(line in words for line in ("Top row", "Middle column", "Rising diagonal"))


def test_help_tells_the_pay_table_in_play(game):
    generous = replace(STANDARD, pays=(*STANDARD.pays[:3], 7, *STANDARD.pays[4:-1], 1_234))
    assert "pays 7 to 1" in read(game, generous)
    assert "1,234" in read(game, generous, "The pay table")


def test_five_of_a_kind_is_listed_only_where_it_can_happen(game):
    assert "Five of a kind" in read(game, PRESETS["iron-cross-wild"], "Hand rankings")
    assert "Five of a kind" in read(game, GAMES["deuces-wild"], "Hand rankings")
    assert "Five of a kind" not in read(game, PRESETS["iron-cross"], "Hand rankings")


def test_every_page_is_reached_by_keyboard_and_fits_in_larger_text(new_game):
    ways = {"wild": "middle-and-hole", "wild_ranks": (3, 7), "split": "high-low", "declare": True}
    far = "far-top top middle", "far-left left middle right far-right", "far-bottom bottom left far-left top"
    rules = GAMES["southern-cross"].changed(lines=tuple(tuple(line.split()) for line in far), **ways)
    game = new_game(size=(1024, 576))
    game.app.change_settings(larger_text=True)
    below = game.scene
    read(game, rules)
    titles = []
    while game.scene.page.title not in titles:
        titles.append(game.scene.page.title)
        written = [each for each in game.look().written if each.area.right > SHEET.left]
        assert [text for text, area in written if "…" in text or not SHEET.contains(area)] == []
        assert [(a.text, b.text) for a, b in combinations(written, 2) if a.area.colliderect(b.area)] == []
        game.press("page down")
    assert [*titles, "Close"] == [label for label in game.labels() if label != "Showdown"]
    game.press("f1")
    assert game.scene is below
