import pickle
import random
from collections import Counter

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from game.casino import STANDARD, Bet, Choice
from game.casino.bets import DECISIONS
from game.casino.solver import StartingHand, analyze
from game.coach.casino.advice import advise
from game.coach.casino.drills import drill_spot
from game.coach.casino.holdings import Holding
from game.coach.casino.middle import count, middle_chart
from game.coach.casino.prospects import outlook
from game.coach.casino.rehearsal import report
from game.coach.casino.schedule import Schedule
from game.coach.casino.spot import parse_spot
from game.coach.casino.trip import Trip, forecast
from game.errors import InputError

FOLD, ONE, TWO, THREE = Choice


def drill_spots(paytable, ante, seed, count, *focus, close=False):
    rng = random.Random(seed)
    return [drill_spot(paytable, ante, rng, *focus, close=close) for _ in range(count)]


def graded(spot, choice):
    return advise(parse_spot(spot)).grades[choice]


def test_drills_repeat_with_their_seed_and_mix_the_bets_and_answers():
    spots = drill_spots(STANDARD, 10_00, seed=1, count=50)
    assert pickle.loads(pickle.dumps(spots[:3])) == drill_spots(STANDARD, 10_00, seed=1, count=3)
    assert spots[:3] != drill_spots(STANDARD, 10_00, seed=2, count=3)
    assert {spot.deciding for spot in spots} == set(DECISIONS)
    assert {advise(spot).best for spot in spots} == {FOLD, ONE, THREE}
    assert all(spot.legal == tuple(Choice) and spot.stakes.ante == 10_00 for spot in spots)


@pytest.mark.parametrize("bet", DECISIONS)
@pytest.mark.parametrize("hand", [StartingHand(12, 11, True), StartingHand(5, 4), StartingHand(2, 2)])
def test_drills_keep_to_a_bet_and_a_hand_even_one_that_should_fold(bet, hand):
    for spot in drill_spots(STANDARD, 5_00, 1, 3, bet, hand):
        assert (spot.deciding, StartingHand.of(spot.hole)) == (bet, hand)
        assert spot.choices[:1] in ((), (ONE if hand.high == 5 else THREE,))


def test_a_drill_brings_up_the_exceptions_more_often_than_the_table_does():
    spots = drill_spots(STANDARD, 5_00, 1, 100, Bet.DOWN, StartingHand(2, 2))
    answers = Counter(advise(spot).best for spot in spots)
    assert answers[THREE] > answers[ONE] > 15  # at the table, 8 in 100


def test_a_mistake_comes_back_until_it_is_answered_correctly():
    others = [graded("Ah Ad", THREE)] * 3
    schedule = Schedule().after([graded("5c 4d", ONE)])
    for answer in (THREE, FOLD):
        assert schedule.after(others[:2]).due() is None
        schedule = schedule.after(others)
        assert schedule.due() == schedule.due(Bet.ACROSS, StartingHand(5, 4)) == "5c 4d"
        assert schedule.due(Bet.DOWN) is schedule.due(hand=StartingHand(5, 3)) is None
        assert msgspec.json.decode(msgspec.json.encode(schedule), type=Schedule) == schedule
        schedule = schedule.after([graded("5c 4d", answer)])
    assert schedule.reviews == ()


def test_a_backlog_leaves_room_for_fresh_spots():
    fresh = graded("Ah Ad", THREE)
    schedule = Schedule().after(
        [graded("5c 4d", ONE), graded("5c 3d", ONE), *[fresh] * 3, graded("5c 4d", FOLD)]
    )
    assert (schedule.due(), schedule.after([fresh]).due()) == (None, "5c 3d")


def test_close_calls_are_close():
    for spot in drill_spots(STANDARD, 100_00, 1, 12, Bet.MIDDLE, StartingHand(9, 5), close=True):
        costs = [grade.cost for grade in advise(spot).grades.values() if grade.choice is not TWO]
        assert min(cost for cost in costs if cost) < 25_00


def test_the_count_of_a_middle_decision():
    found = count(parse_spot("9h 8h/1x/Kc 9d/1x/7h 6h"))
    assert {str(card): points for card, points in found.points.items()} == {
        "9h": 1,
        "8h": 1,
        "Kc": 2,
        "7h": 1,
        "6h": 1,
    }
    assert (len(found.flush_outs), len(found.straight_outs), found.holding) == (9, 8, Holding.SAFE)
    assert found.outs == {"across": 0, "down": 15}
    assert count(parse_spot("9h 8h")) is None


@pytest.mark.slow
def test_the_middle_chart_covers_every_decision_and_agrees_with_the_card():
    chart = middle_chart(STANDARD)
    assert sum(cell.share for cell in chart.values()) == pytest.approx(1)
    assert {cell.choice for (_, held, _), cell in chart.items() if held <= Holding.MANY_OUTS} == {THREE}
    assert [chart[False, Holding.NOTHING, points].choice for points in (2, 7)] == [FOLD, ONE]
    # As the card has it: six points, with those in the hole counted double.
    assert [chart[False, Holding.NOTHING, points].hole_points for points in (4, 5, 6)] == [2, 1, 0]


def test_a_trip_costs_its_edge_and_the_budget_found_is_the_least_that_lasts():
    trip = Trip(ante=10_00, bonus=5_00, hours=2, pace=25)
    found = forecast(STANDARD, trip)
    assert (found.average_wager, found.hourly_cost, found.hourly_bonus_cost) == (63_65, 26_06, 4_42)
    enough, short = (forecast(STANDARD, replace(trip, budget=found.budget_needed - less)) for less in (0, 1))
    assert short.chance_to_last < 0.9 <= enough.chance_to_last
    plain = forecast(STANDARD, replace(trip, bonus=0))
    assert plain.needed_to_last[0] == (1 / 25, 50_00)
    assert dict(plain.needed_to_last)[2] == plain.budget_needed
    assert plain.chance_to_last == pytest.approx(
        1 - outlook(STANDARD, 10_00, 300_00, 50).chance_broke, abs=0.01
    )


@pytest.mark.parametrize(
    "wrong",
    [{"ante": 4_00}, {"ante": 101_00}, {"minimum": 200_00}, {"cap": 14_00}, {"hours": 24, "pace": 50}],
)
def test_a_trip_outside_the_limits_is_refused(wrong):
    with pytest.raises(InputError):
        Trip(budget=10_000_00, **wrong).check()


def test_the_report_puts_the_costliest_lesson_first():
    timid = "9h 8h/1x/Kc 4d/1x/7h 2h"
    grades = [graded("5c 4d", ONE), graded("3c 2d", ONE), graded(timid, ONE), graded("Ah Ad", THREE)]
    found = report(STANDARD, 5_00, grades)
    assert found.summary == "1 of 4 decisions right. Mistakes cost $13.37."
    assert [(lesson.title, tuple(each.spot for each in lesson.mistakes)) for lesson in found.lessons] == [
        ("Middle bet: betting too little", (timid,)),
        ("Across bet: playing hands worth folding", ("3c 2d", "5c 4d")),
    ]
    assert found.lessons[0].tip == "Bet 3× if a line has four to a flush."
    assert report(STANDARD, 5_00, []).lessons == ()


def test_the_outlook_matches_an_exact_walk():
    antes, hands, room = 40, 60, 6_000
    step = np.zeros(room)
    for outcome in analyze(STANDARD).outcomes:
        step[outcome.net + 11] += outcome.chance
    alive = np.zeros(room)
    alive[antes] = 1
    for _ in range(hands):
        alive = np.fft.irfft(np.fft.rfft(alive, 2 * room) * np.fft.rfft(step, 2 * room))[11 : 11 + room]
        alive[:5] = 0
    found = outlook(STANDARD, 5_00, antes * 5_00 + 4_99, hands)
    assert found.chance_broke == pytest.approx(1 - alive.sum(), abs=0.015)
    assert found.chance_ahead == pytest.approx(alive[antes + 1 :].sum(), abs=0.015)
    upper_quartile = np.searchsorted(alive.cumsum() + 1 - alive.sum(), 0.75)
    assert found.bands[75][-1] / 5_00 == pytest.approx(upper_quartile + 1, abs=4)
    assert (found.hands[0], found.hands[-1], found.broke[0]) == (0, hands, 0)


def test_the_outlook_at_its_ends():
    assert outlook(STANDARD, 5_00, 24_99, 50).broke[0] == 1
    rich = outlook(STANDARD, 1, 1_000_000_00, 1_000)
    assert rich.chance_broke == 0
    assert rich.bands[5][-1] < rich.bands[50][-1] < 1_000_000_00 < rich.bands[95][-1]
    for ante, hands in (5_00, 49), (5_00, 1_001), (0, 50):
        with pytest.raises(InputError):
            outlook(STANDARD, ante, 100_00, hands)
