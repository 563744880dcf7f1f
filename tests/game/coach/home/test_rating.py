from pathlib import Path

import pytest

from game.coach.home.mistakes import Judgement
from game.coach.home.rating import LEAST_HANDS, MARKS, RatedHand, rating_of
from tests.bench import rating as bench


def hands(count, edge, bet=5_00, hinted=False):
    judgement = Judgement(0, "call", "fold", 0, edge, abs(edge), hinted)
    return [RatedHand(number, bet, (judgement,)) for number in range(1, count + 1)]


@pytest.mark.parametrize(
    ("count", "has_a_figure", "is_settled"),
    [(0, False, False), (29, False, False), (30, True, False), (199, True, False), (200, True, True)],
)
def test_it_says_when_it_has_seen_too_little(count, has_a_figure, is_settled):
    rating = rating_of(hands(count, -100))
    assert (rating.value is not None, rating.is_settled, rating.hands) == (has_a_figure, is_settled, count)


def test_costlier_decisions_rate_lower_at_any_stakes_and_a_best_one_costs_nothing():
    values = [rating_of(hands(LEAST_HANDS, edge)).value for edge in (900, 0, -50, -500, -1_000_000)]
    assert values[0] == values[1] > values[2] > values[3] > values[4] > 0
    assert rating_of(hands(LEAST_HANDS, -5, bet=50)).value == values[2]


def test_hinted_hands_earn_nothing():
    own = hands(40, -200)
    assert rating_of(own + hands(100, 0, hinted=True)) == rating_of(own)


def test_old_hands_are_forgotten_and_the_trend_shows_the_climb():
    rating = rating_of(hands(300, -500) + hands(400, -20))
    assert rating.value == rating.trend[-1][1] == rating_of(hands(400, -20)).value
    assert rating.trend[0] == (LEAST_HANDS, rating_of(hands(LEAST_HANDS, -500)).value)
    assert rating.change > 0


def test_the_marks_are_those_of_the_recorded_hands():
    sittings = bench.read(Path(bench.__file__).with_name("rating_hands.jsonl"))
    assert {level: bench.rated(sittings[level]) for level in MARKS} == pytest.approx(MARKS, abs=10)
