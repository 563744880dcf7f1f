"""The Iron Cross drills and Odds, through the real app."""

import pytest

from game.cards import format_cards, parse_cards
from game.chances import percent
from game.home import GAMES, Rules
from game.home.equity import odds
from game.ranking import Use, Wild
from scenes.practice.home.drills import HomeDrillTab
from scenes.practice.home.odds import OddsTab
from scenes.practice.scene import PracticeScene
from tests.game.lab.conftest import lab
from tests.game.play.slow_worker import SlowWorker

__all__ = ["lab"]


def open_tab(game, kind):
    game.app.stack.push(PracticeScene(game.app, kind))
    game.step()
    return game.scene.tab


def type_cards(game, cards):
    for key in cards.replace(" ", "").lower():
        game.tap(key)


def page(game):
    return " ".join(game.texts())


@pytest.mark.parametrize("drill", ["Who wins", "Hole cards", "Betting"])
def test_the_right_answer_scores_and_is_explained(game, drill):
    tab = open_tab(game, HomeDrillTab)
    game.click(drill)
    question = tab.question
    assert question.explanation.split("\n")[0].strip() not in page(game)
    game.press(game.cap(game.control(question.right[0])).lower())
    assert {"CORRECT", "1 of 1"} <= set(game.texts())
    assert " ".join(question.explanation.split()) in " ".join(page(game).split())


def test_the_cards_that_play_are_picked_by_key_or_click(game):
    tab = open_tab(game, HomeDrillTab)
    game.click("Which cards")
    (hole,), (best,) = tab.question.holes, tab.question.hands
    first, second = (card for card in hole if card in best.cards)
    game.press(str(hole.index(first) + 1))
    assert not game.offers("These play")
    game.click(str(second))
    game.press("space")
    assert "CORRECT" in game.texts()


def test_a_wrong_answer_ends_the_run_and_the_score_is_kept(new_game):
    game = new_game()
    tab = open_tab(game, HomeDrillTab)
    game.click("Which line")
    game.click(tab.question.answer)
    game.press("space")
    game.click(next(option for option in tab.question.options if option != tab.question.answer))
    assert f"NOT QUITE. THE ANSWER {tab.question.answer}" in page(game)
    game = new_game()
    open_tab(game, HomeDrillTab)
    assert "Correct 1 of 2 In a row 0 Best run 1" in page(game)


def test_drills_follow_house_rules(game):
    house = Rules("Friday <b>", 5, Use.ANY, Wild.MIDDLE_RANK)
    game.club.save_house_rules(house)
    tab = open_tab(game, HomeDrillTab)
    game.click("Who wins")
    game.click("Previous rules")
    assert tab.question.rules == house
    assert "Friday <b>" in game.texts()


@pytest.mark.parametrize(
    ("cross", "more", "rules"), [("Kh 9d 7h", 0, "iron-cross"), ("Kh 9d 7h 2c", 1, "iron-cross-wild")]
)
def test_odds_are_those_of_the_lab(game, lab, cross, more, rules):
    holes = "Ah Kc Qh 9s", "7c 7d Td 4s"
    game.app.executor = worker = SlowWorker()
    open_tab(game, OddsTab)
    game.click("Clear cards")
    type_cards(game, " ".join((*holes, cross)))
    if more:
        game.click("Middle wild")
        game.click("Add a hand")
    assert ("Working…" in game.texts(), len(worker.jobs)) == (True, 1)
    while game.scene.expecting:
        worker.finish()
        game.step()
    unknown = " ?" * (5 - len(cross.split()))
    told = lab.json(
        "odds", *holes, "--cross", cross + unknown, "--opponents", more, "--rules", rules, "--seed", 1
    )
    shown = game.texts()
    assert [text for text in shown if text.endswith("%") and " " not in text] == [
        percent(hand["equity"], 1) for hand in told["hands"]
    ]
    sampled = f"Estimated from 100,000 deals, within ±{told['margin']:.2%}"
    assert (sampled if more else "Exact, over 1,640 deals") in shown


def test_with_every_card_known_odds_say_who_wins_and_why(game):
    tab = open_tab(game, OddsTab)
    game.click("2c")
    game.click("3h")
    assert format_cards(tab.cards.board) == "Kh 9d 7h 2c 3h"
    assert {"Hand 1 wins", "A flush beats three of a kind.", "Flush, Ace high"} <= set(game.texts())
    assert "Every card is known" in game.texts()
    game.press("backspace")
    assert "Exact, over 40 deals" in game.texts()


def test_unknown_hands_have_the_same_chances():
    _, second, third = odds(Rules(), [parse_cards("Ah Kc Qh 9s")], [None] * 5, 2, deals=200, seed=1).hands
    assert second == third


def test_odds_take_two_to_eight_hands(game):
    game.app.executor = SlowWorker()
    tab = open_tab(game, OddsTab)
    assert not game.offers("Remove")
    while game.offers("Add a hand"):
        game.click("Add a hand")
    assert tab.cards.hands == 8
    game.click("Remove hand 1")
    assert (tab.cards.hands, format_cards(tab.cards.holes[0])) == (7, "7c 7d 2d 4s")


def test_every_kind_of_game_has_odds(game):
    game.app.executor = SlowWorker()
    tab = open_tab(game, OddsTab)
    for rules in list(GAMES.values())[:5:-1]:
        for label in ("Previous rules", "Deal the rest"):
            game.click_at(game.control(label).area.center)
        assert (tab.cards.rules, len(tab.cards.board)) == (rules, len(rules.places))
        assert " wins" in page(game) or " split" in page(game)


def test_high_low_odds_give_each_side(game):
    open_tab(game, OddsTab)
    game.click("Eight or better")
    assert "High 30.1% · Low 0% · Scoops 30.1%" in game.texts()


def test_a_drill_that_a_game_has_no_use_for_is_not_offered(game):
    tab = open_tab(game, HomeDrillTab)
    game.click("Which line")
    game.app.executor = SlowWorker()
    game.click("Previous rules")
    assert (tab.help_topic, game.offers("Which line")) == (GAMES["cincinnati"], False)
