import json

import pygame
import pytest
from msgspec.structs import replace

from game.casino import STANDARD, Bet, Choice, PayTable, Row, Stakes
from game.casino.solver import StartingHand
from game.coach.casino.questions import Focus
from game.coach.casino.rules import RULES
from game.coach.casino.spot import spot_text
from game.coach.casino.trip import Trip, forecast
from game.money import short_dollars
from game.play.rehearsal import Rehearsal
from game.records import load_paytable
from game.records.results import Game
from game.records.splits import Selection, Venue
from game.records.tables import TableKind
from scenes.practice.drill import DrillTab
from scenes.practice.scene import TABS, PracticeScene
from scenes.practice.trip import TripTab
from scenes.stage.preferences import Speed
from scenes.tables.casino import pay_panel
from tests.game.play.playing import deal
from tests.scenes.casino.playing import NOTHING, ROYAL, play, screen, sit_down


def answer(game, correctly):
    asked = game.scene.tab.question
    choice = next(choice for choice, grade in asked.advice.grades.items() if grade.correct == correctly)
    game.press(choice[0])
    assert asked.advice.grades[choice].label in game.texts()
    game.press("space")
    return spot_text(asked.view)


def test_the_chart_gives_a_hands_values_and_exceptions(practice):
    game = practice
    game.click("Starting hands")
    game.press(*["up"] * 4, *["left"] * 3)
    assert {"Queen-Jack suited", "Bet 3× ($15)", "+$9.67", "+$9.85", "4.33%", "1.48%"} <= set(game.texts())
    game.click_at(game.scene.tab.grid.cell(11 * 14).center)
    assert "Bet 1× if left or right is 3." in game.texts()
    game.click("Drill this hand")
    assert StartingHand.of(game.scene.tab.question.view.hole) == StartingHand(3, 3)


def test_a_drill_keeps_to_one_bet_and_brings_a_mistake_back_until_it_is_right(practice):
    game = practice
    game.click("Casino drills")
    game.click("Middle")
    missed = answer(game, correctly=False)
    for correctly in (False, True):
        assert missed not in [answer(game, correctly=True) for _ in range(3)]
        assert "YOU MISSED THIS BEFORE" in game.texts()
        assert answer(game, correctly) == missed
    assert game.scene.tab.question.view.deciding is Bet.MIDDLE
    assert {"Mistakes to put right: 0", "7 of 9 right"} <= set(game.texts())


def test_a_mistake_at_the_table_is_drilled_another_day_by_its_maker_only(new_game, decks):
    decks(NOTHING)
    game = new_game()
    sit_down(game)
    play(game, "space 1 f")
    game = new_game()
    game.click("Practice")
    game.click("Casino drills")
    assert [answer(game, correctly=True) for _ in range(3)].count("9h 8h/1x/Kc 4d") == 0
    assert answer(game, correctly=False) == "9h 8h/1x/Kc 4d"
    game.club.switch_profile(game.club.add_profile("Al").id)
    assert game.club.casino().schedule.reviews == ()


def test_the_card_is_shown_with_its_edge_and_saved_as_a_picture(practice, documents):
    game = practice
    game.click("Strategy card")
    assert all(rule.text in screen(game) for rule in RULES)
    assert {"4.344%", "4.329%"} <= set(game.texts())
    assert "published estimate" in screen(game)
    game.click("Save as a picture")
    game.press("enter")
    game.until(lambda: game.offers("OK"))
    picture = pygame.image.load(documents / "Criss Cross strategy.png")
    assert picture.height > picture.width >= 1600
    game.press("enter")
    game.click("Save a wallet PDF")
    game.press("enter")
    game.until(lambda: game.offers("OK"))
    assert (documents / "Criss Cross wallet card.pdf").read_bytes().startswith(b"%PDF")
    assert 200 < pygame.transform.average_color(picture)[2] < 250


def test_a_rehearsal_is_unlabeled_hands_and_then_a_report(practice, decks):
    decks(NOTHING)
    game = practice
    game.app.change_settings(speed=Speed.INSTANT)
    game.click("Trip")
    game.type("Budget", "$2,000")
    game.type("Table minimum", "10")
    assert "This table takes antes of $10 to $100." in screen(game)
    game.type("Each ante", "10")
    game.type("Hands to rehearse", "3")
    assert "$58.65" in game.texts()
    play(game, "enter 1 h")
    assert not {"Coach", "ACROSS HAND", "Highlighted: what your two hands hold now."} & set(game.texts())
    assert "BUDGET LEFT" in game.texts()
    play(game, "f" + " space f" * 2)
    game.click("See the report")
    assert "1 of 4 decisions right." in screen(game)
    assert {"−$70.00", "Across bet: folding hands worth playing"} <= set(game.texts())
    assert (game.club.casino().bankroll, game.club.history(Game.CASINO).count()) == (1000_00, 0)
    game.click("Open")
    assert {"EXPECTED VALUE", "MISTAKE", "CHOSEN"} <= set(game.texts())
    game.press("r")
    play(game, "1")
    assert "Best play" in game.texts()
    game.press("esc", "esc")
    game.click("Drill my mistakes")
    assert {answer(game, correctly=True) for _ in range(2)} == {"9h 8h", "9h 8h/1x/Kc 4d"}
    game.click("Progress")
    assert {"2 kept", "From 3 hands at the table and in rehearsals, under standard pays"} <= set(game.texts())
    game.click("Report")
    assert "1 of 4 decisions right." in screen(game)
    cost = sum(grade.cost for grade in Rehearsal.kept(game.club, game.app.executor).all_grades)
    game.click("The plan")
    assert f"your mistakes would add ${cost / 3 * 40 // 100:.0f}." in screen(game)


@pytest.mark.parametrize("changes", [{"pays": (*STANDARD.pays[:-1], 1000)}, {"cap": 50}])
def test_a_rehearsal_under_other_pays_is_kept_but_adds_nothing_to_the_edge(game, changes):
    paytable = replace(STANDARD, **changes)
    rehearsal = Rehearsal(game.club, paytable, Stakes(5_00), 500_00, 1, game.app.executor)
    rehearsal.deal(rehearsal.stakes)
    rehearsal.decide(Choice.FOLD)
    game.click("Practice")
    game.click("Progress")
    assert "1 kept" in game.texts()
    assert "To find out, play a rehearsal" in screen(game)


def test_history_says_where_hands_under_home_made_pays_are(game):
    table = game.club.casino()
    table.change_paytable(replace(STANDARD, pays=(*STANDARD.pays[:-1], 1000)))
    table.deal(Stakes(5_00))
    table.decide(Choice.FOLD)
    game.click("History")
    assert "Hands under your own pays are kept apart. Choose them under Filter." in game.texts()


def test_a_trip_may_last_part_of_an_hour(practice):
    game = practice
    game.click("Trip")
    game.type("Hours", "0")
    assert "Hours: Write up to 24, such as 3 or 2.5." in screen(game)
    game.type("Hours", "2,5")
    needed = forecast(STANDARD, Trip(hours=1, pace=100)).budget_needed
    assert f"{short_dollars(needed)} to last 2.5 hours" in screen(game)


def test_under_a_cap_a_drill_says_that_the_card_ignores_it(practice):
    game = practice
    game.scene.show(DrillTab).keep_to(Focus(spots=("Qs Js",), paytable=PayTable(cap=3)))
    game.press("3")
    assert {"YOU CHOSE: BET 3× ($15) · CAP $15", "WITH NO CAP, THE CARD SAYS"} <= set(game.texts())
    assert "Mistake, costs" in screen(game)


def test_the_analyzer_values_typed_and_clicked_cards(practice):
    game = practice
    game.click("Analyzer")
    assert {"Bet 3× ($15)", "+$10.98", "5 points", "9 outs to a flush"} <= set(game.texts())
    game.type("Cards", "Q♠ Qs")
    assert "Cards: The card 'Q♠' is given twice, the second time as 'Qs'." in screen(game)
    for half_typed in ("qs js k", "qsjs10"):
        game.type("Cards", half_typed)
        assert "+$9.85" in game.texts()
    game.type("Cards", "qs")
    game.click("Js")
    assert {"+$9.67", "+$9.85"} <= set(game.texts())


def test_a_drill_can_hide_the_hand_names_until_the_answer(practice):
    game = practice
    game.click("Casino drills")
    game.click("Hand names")
    assert "ACROSS HAND" not in game.texts()
    game.press("1")
    assert "ACROSS HAND" in game.texts()


def test_a_rehearsal_and_then_its_report_outlast_the_sitting(new_game, decks):
    def come_back():
        game = new_game()
        game.app.stack.push(PracticeScene(game.app, TripTab))
        game.step()
        return game

    decks(NOTHING)
    game = come_back()
    play(game, "enter f space 3")
    before = game.texts()
    game = come_back()
    assert not game.club.open_tables()
    assert "1 of 50 hands played" in screen(game)
    play(game, "enter")
    assert game.texts() == before
    play(game, "f esc")
    assert "2 of 50 hands played" in screen(game)
    game.click("End it here")
    game = come_back()
    assert "0 of 3 decisions right." in screen(game)
    assert "−$35.00" in game.texts()
    game.club.switch_profile(game.club.add_profile("Al").id)
    assert Rehearsal.kept(game.club, game.app.executor) is None


@pytest.mark.parametrize(("sound", "damaged"), [("9h 8h", "9h"), ("30000,", "3,"), ('"fold"]', '"4x"]')])
def test_a_damaged_rehearsal_is_dropped(game, decks, sound, damaged):
    decks(NOTHING)
    club, executor = game.club, game.app.executor
    rehearsal = Rehearsal(club, STANDARD, Stakes(5_00), 300_00, 50, executor)
    rehearsal.deal(rehearsal.stakes)
    rehearsal.forfeit()
    assert Rehearsal.kept(club, executor).bankroll == 290_00
    key = f"rehearsal.{club.profile.id}"
    club.set_setting(key, json.loads(json.dumps(club.setting(key, {})).replace(sound, damaged, 1)))
    assert Rehearsal.kept(club, executor) is None


def test_a_rehearsal_needs_a_hands_worth_and_ends_when_that_is_gone(practice, decks):
    decks(NOTHING)
    game = practice
    game.click("Trip")
    game.type("Budget", "24")
    assert "A hand needs $25" in screen(game)
    assert not game.offers("Start")
    game.type("Budget", "30")
    play(game, "enter f")
    assert "BUDGET SPENT" in game.texts()


def test_an_edited_pay_table_is_analyzed_saved_opened_and_played(practice, documents, decks):
    game = practice
    game.click("Pay table")
    assert {"4.33%", "1.48%", "4.802", "3.53%"} <= set(game.texts())
    game.type("Royal flush pays", "1,000")
    assert "4.33%" not in game.texts()
    game.click("Save…")
    game.press("enter", "enter")
    edited = replace(STANDARD, name="Custom", pays=(*STANDARD.pays[: Row.ROYAL_FLUSH], 1000))
    assert load_paytable(documents / "Custom.toml") == edited
    game.click("Standard")
    assert "4.33%" in game.texts()
    game.click("Open…")
    game.press("down", "enter")
    assert game.club.casino().paytable == STANDARD
    decks(ROYAL)
    game.click("Play this pay table")
    assert {"Custom", "1,000"} <= set(game.texts(pay_panel.AREA))
    play(game, "space 1 1 1")
    assert game.scene.table.bankroll == 1000_00 + 5_00 + 2 * 1000 * 5_00 - 2 * 5_00
    game.scene.table.change_paytable(STANDARD)
    assert game.scene.table.bankroll == game.scene.table.saved.bankroll() == 1000_00
    real, trial = (
        game.club.history(Game.CASINO, selection=Selection(venue)) for venue in (None, Venue.CUSTOM_PAYS)
    )
    assert (real.count(), trial.count()) == (0, 1)


def test_an_edit_that_was_never_saved_can_be_brought_back(practice):
    game = practice
    game.click("Pay table")
    assert not game.offers("Last edit")
    game.type("Flush bonus", "9")
    game.click("Close")
    game.click("Practice")
    game.click("Pay table")
    assert game.scene.paytable == STANDARD
    game.click("Last edit")
    assert game.scene.paytable.bonus[Row.FLUSH] == 9


def test_opening_practice_leaves_what_continue_offers(new_game):
    game = new_game()
    game.club.casino().change_paytable(STANDARD)
    deal(game.club.start_home(game.club.next_plan(TableKind.SOLO)))
    game = new_game()
    game.click("Practice")
    assert [table.kind for table in game.club.open_tables()] == [TableKind.SOLO, TableKind.CASINO]


def test_a_hand_in_progress_keeps_its_pays(game):
    table = sit_down(game)
    play(game, "space esc")
    game.click("Strategy and pay table")
    game.click("Pay table")
    game.type("Flush bonus", "9")
    game.click("Play this pay table")
    game.press("enter")
    assert "Custom" not in game.texts()
    play(game, "f space")
    assert table.steps[-1].after.paytable.bonus[Row.FLUSH] == 9


def test_a_bad_pay_is_named_and_cannot_be_saved_or_played(practice):
    game = practice
    game.click("Pay table")
    for typed in ("", "-1", "2.5", "100001", "six"):
        game.type("Flush bonus", typed)
        assert "Flush bonus: " in screen(game)
        assert not game.offers("Save", "Play")
        assert game.scene.paytable == STANDARD


def test_the_outcome_table_and_the_bankroll_plot(practice):
    game = practice
    game.click("Pay table")
    assert "Fold 5.43%" in game.texts()
    game.click("Every outcome")
    assert "4,576,521,600" in game.texts()
    game.click("Your bankroll")
    game.type("Bankroll", "20")
    assert "A hand needs $25" in screen(game)
    game.type("Bankroll", "25")
    assert "Chance of going broke about 9" in screen(game)
    game.type("Bankroll", "100000")
    game.click("Hands")
    game.press(*["right"] * 12)
    assert {"under 1%", "within 1,000 hands"} <= set(game.texts())


def test_no_tab_waits_for_the_worker_and_typing_builds_no_backlog(slow_worker, new_game):
    game = new_game()
    game.app.stack.push(PracticeScene(game.app))
    for tab in (tab for tab in TABS if tab.game == "Criss Cross Casino"):
        game.click(tab.title)
        assert "Working it out…" in game.texts()
        assert game.scene.expecting
    asked = len(slow_worker.jobs)
    for typed in ("1", "12", "11"):
        game.type("Flush bonus", typed)
    assert len(slow_worker.jobs) == asked
    game.until(lambda: slow_worker.catch_up() or not game.scene.expecting)
    assert "3.34%" in game.texts()  # 5,108 flushes in 2,598,960 crosses each pay one more
