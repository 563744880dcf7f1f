from concurrent.futures import Executor, Future
from datetime import date, timedelta
from functools import cache
from unittest import mock

import pytest

from game.bots import table_bot
from game.cards import format_cards
from game.errors import InputError
from game.play import opponents
from game.play.club import Club
from game.play.commands import TakeHint
from game.play.daily import par, words
from game.play.daily.deal import HANDS, company_of, game_of, plan_for, rules_of
from game.play.daily.diary import Diary
from game.play.daily.scorecard import Scorecard
from game.play.opponents import ending_of
from game.play.plan import default_plan
from game.records.tables import TableKind
from tests.game.play.dailies import DAY, fold_through, quick_par
from tests.game.play.playing import PLAYERS, deal, decide, decider, play, send, wait
from tests.game.play.visits import attempt_of

NEXT_DAY, WEEK = DAY + timedelta(1), [DAY + timedelta(later) for later in range(7)]
play_for_par = cache(par.play_for_par)


@pytest.fixture(autouse=True)
def without_expert(monkeypatch):
    monkeypatch.setattr(par, "play_for_par", quick_par)


@pytest.fixture
def club(open_club):
    club = open_club(seed=None)
    club.today = lambda: DAY
    return club


def counted(club, day=DAY):
    while club.reviews.poll() or club.reviews.busy:
        pass
    return Diary(club).scorecard(Diary(club).counted[day])


@pytest.mark.parametrize(
    ("day", "number", "hole", "cross"),
    [
        (date(2026, 12, 1), 1, "2c Qc Js Tc", "9c 2d 5s Kh Kd"),
        (date(2026, 12, 1), 10, "4c 4d 7h 3d", "2d Qs 5d Qd 2h"),
        (date(2026, 12, 27), 8, "3c 4c 8d Kd", "3h 6d 9h Tc 8c"),
    ],
)
def test_the_cards_of_a_date_never_change(day, number, hole, cross):
    record = quick_par(day)[number - 1].record
    assert (format_cards(record.deal.holes[record.viewer]), format_cards(record.deal.cross)) == (hole, cross)


def test_a_week_has_seven_games_and_company_that_remembers_nothing():
    assert len({game_of(day) for day in WEEK}) == 7
    assert [each.name for each in company_of(date(2026, 12, 26))] == ["Ingrid", "Sal", "Declan"]
    for day in WEEK:
        assert sorted(each.level for each in company_of(day)) == ["novice", "regular", "regular"]


@pytest.mark.parametrize("day", WEEK)
def test_no_stack_can_run_short(club, day):
    rules = rules_of(day)
    most = sum(rules.bet_size(at) * (rules.max_raises + 1) for at in range(len(rules.rounds) + 1))
    assert HANDS * (rules.ante + most) < plan_for(day, club.profile.player).buy_in


def test_the_table_deals_the_days_cards_however_they_are_played(club):
    table = Diary(club).start(DAY)
    play(table, 3)
    assert [ending_of(each).deal for each in table.saved.finished_hands(3)] == [
        hand.record.deal for hand in quick_par(DAY)[:3]
    ]


@pytest.mark.slow
def test_deciding_as_expert_did_makes_exactly_par_whatever_came_before(club, monkeypatch):
    monkeypatch.setattr(opponents, "table_bot", table_bot)
    monkeypatch.setattr(par, "play_for_par", play_for_par)
    table = Diary(club).start(DAY)
    play(table, 2)
    for hand in play_for_par(DAY)[2:]:
        deal(table)
        while not table.between_hands:
            made = len(table._dealer.script.hand.decisions)
            decide(table, hand.record.decisions[made]) if decider(table) else wait(table)
        assert ending_of(table.saved.finished_hands(1)[0]).decisions == hand.record.decisions
    assert Diary(club).scorecard(Diary(club).counted[DAY]).margins[2:] == [0] * 8


def test_quitting_resumes_the_same_try_and_shows_no_par_ahead(club, open_club):
    table = Diary(club).start(DAY)
    fold_through(table, 3)
    deal(table)
    club.close()
    club = open_club()
    club.today = lambda: NEXT_DAY
    card = Diary(club).scorecard(Diary(club).unfinished)
    assert (card.is_final, card.is_practice, len(card.pars)) == (False, False, 3)
    assert words.menu_note(Diary(club)) == "Dec 27: 3 of 10 hands played"
    fold_through(club.resume_home(TableKind.DAILY), 7)
    assert Diary(club).counted[DAY].is_complete


def test_giving_up_counts_and_a_second_try_is_practice(club):
    deal(Diary(club).start(DAY))
    again = Diary(club).start(DAY)
    fold_through(again, 1)
    card = counted(club)
    assert (card.is_final, card.nets) == (True, [-2_00] * HANDS)
    assert words.result_to_share(card).endswith("left after 1")
    assert Diary(club).scorecard(Diary(club).unfinished).is_practice


def test_a_table_that_never_dealt_is_no_try(club):
    Diary(club).start(DAY)
    assert Diary(club).would_count(DAY)


def test_a_past_day_is_practice_and_a_coming_one_is_refused(club):
    fold_through(Diary(club).start(DAY - timedelta(1)), 1)
    assert (Diary(club).counted, [*Diary(club).practiced]) == ({}, [DAY - timedelta(1)])
    with pytest.raises(InputError):
        Diary(club).start(NEXT_DAY)
    assert Diary(club).unfinished


def test_days_in_a_row_cross_months_and_wait_for_today(club):
    for day in (date(2026, 11, 28), date(2026, 11, 30), date(2026, 12, 1)):
        club.today = lambda day=day: day
        deal(Diary(club).start(day))
    for today, days in ((1, 2), (2, 2), (3, 0)):
        club.today = lambda today=today: date(2026, 12, today)
        assert Diary(club).days_in_a_row == days


def test_the_line_to_share_has_ten_marks_owns_up_to_hints_and_names_no_card(club):
    table = Diary(club).start(DAY)
    deal(table)
    while not decider(table):
        wait(table)
    send(table, club.profile.player.id, TakeHint())
    fold_through(table, 2)
    club.close_table(TableKind.DAILY)
    card = counted(club)
    marks = "".join("▲" if each > 0 else "▼" if each else "=" for each in card.margins)
    assert card.margins == [net - hand.net for net, hand in zip(card.nets, quick_par(DAY), strict=True)]
    assert len(marks) == HANDS
    title, facts = words.result_to_share(card).split(f" {marks} ")
    assert title == "Iron Cross daily, Dec 27"
    assert facts.split(" · ")[0].endswith(" against par")
    assert facts.split(" · ")[-2:] == ["1 hint", "left after 2"]


def test_a_day_is_graded_as_a_visit_is():
    hands = "bet", "fold", "fold", "call>fold", "call>fold check check"
    card = Scorecard(attempt_of(plan_for(DAY, PLAYERS[0]), *hands), None)
    assert "grade 75%" in words.result_in_parts(card)[1]


def test_a_saved_par_outlasts_a_change_of_expert_and_goes_with_its_profile(club, monkeypatch):
    ada = club.switch_profile(club.add_profile("Ada").id)
    fold_through(Diary(club).start(DAY), 1)
    shown = club.pars.of(ada.id, DAY)
    monkeypatch.setattr(par, "play_for_par", lambda day: quick_par(NEXT_DAY))
    assert club.pars.of(ada.id, DAY) == shown != quick_par(NEXT_DAY)
    club.switch_profile(1)
    assert Diary(club).would_count(DAY)
    club.delete_profile(ada.id)
    assert club.pars.saved(ada.id, DAY) is None
    assert club._store.read("SELECT * FROM tables") == []


def test_par_is_asked_for_once_never_waited_for_and_may_fail(data_folder):
    futures = [Future(), Future()]
    worker = mock.Mock(Executor, submit=mock.Mock(side_effect=futures))
    club = Club(data_folder, worker)
    assert [club.pars.of(1, day) for day in (DAY, DAY, NEXT_DAY)] == [None] * 3
    assert worker.submit.call_count == 1
    futures[0].set_result(quick_par(DAY))
    assert (club.pars.of(1, NEXT_DAY), club.pars.of(1, DAY)) == (None, quick_par(DAY))
    futures[1].set_exception(RuntimeError())
    assert (club.pars.of(1, NEXT_DAY), club.pars.has_failed(NEXT_DAY)) == (None, True)
    club.close()


def test_a_rating_is_fed_by_a_profiles_own_solo_hands_and_never_by_a_game_night(club):
    ada = club.add_profile("Ada")
    fold_through(Diary(club).start(DAY), 2)
    play(club.start_home(default_plan([club.profile.player, ada.player], seats=2)), 2)
    counted(club)
    assert (club.rating().hands, club.rating(ada.id).hands) == (2, 0)
