import pytest

from game.coach.home.mistakes import Judgement
from game.coach.home.rating import FLAWLESS, LEAST_HANDS, MARKS, RatedHand, rating_of


def hands(count, edge, bet=5_00, hinted=False, choice="call"):
    judgement = Judgement(0, choice, "raise", 0, edge, abs(edge), hinted)
    return [RatedHand(number, bet, (judgement,)) for number in range(1, count + 1)]


@pytest.mark.parametrize(
    ("count", "has_a_figure", "is_settled"),
    [(0, False, False), (29, False, False), (30, True, False), (199, True, False), (200, True, True)],
)
def test_it_says_when_it_has_seen_too_little(count, has_a_figure, is_settled):
    rating = rating_of(hands(count, -100))
    assert (rating.value is not None, rating.is_settled, rating.hands) == (has_a_figure, is_settled, count)


def test_costlier_decisions_rate_lower_at_any_stakes_and_a_best_one_costs_nothing():
    values = [rating_of(hands(LEAST_HANDS, edge)).value for edge in (900, 0, -50, -500, -5000)]
    assert values[0] == values[1] > values[2] > values[3] > values[4] > 0
    assert rating_of(hands(LEAST_HANDS, -5, bet=50)).value == values[2]


def test_giving_every_hand_up_is_no_way_to_a_good_rating_but_patience_costs_nothing():
    def rated(played):
        return rating_of(hands(played, -100) + hands(200 - played, -100, choice="fold")).value

    assert rated(200) == rated(50) > MARKS["novice"] > rated(10) > rated(0)
    assert rating_of(hands(200, 0, choice="fold")).value == FLAWLESS


def test_hinted_hands_earn_nothing():
    own = hands(40, -200)
    assert rating_of(own + hands(100, 0, hinted=True)) == rating_of(own)


def test_old_hands_are_forgotten_and_the_trend_shows_the_climb():
    rating = rating_of(hands(300, -500) + hands(400, -20))
    assert rating.value == rating.trend[-1][1] == rating_of(hands(400, -20)).value
    assert rating.trend[0] == (LEAST_HANDS, rating_of(hands(LEAST_HANDS, -500)).value)
    assert rating.change > 0
