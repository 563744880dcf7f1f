import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.settling import less_average, settle


def fewest_by_brute_force(debts):
    """The first who is not square hands their whole balance to each of the others in turn."""
    first, *rest = [debt for debt in debts if debt] or [0]
    tries = (
        [*rest[:at], other + first, *rest[at + 1 :]] for at, other in enumerate(rest) if other * first < 0
    )
    return min((1 + fewest_by_brute_force(each) for each in tries), default=0)


def count_payments(nets):
    payments, left = settle(dict(enumerate(nets))), Counter(dict(enumerate(nets)))
    for payer, payee, amount in payments:
        assert nets[payer] < 0 < amount <= nets[payee]
        left.update({payer: amount, payee: -amount})
    assert not any(left.values())
    return len(payments)


def test_four_payments_where_largest_to_largest_takes_five():
    assert count_payments([-50, -30, -30, 60, 25, 25]) == 4


@given(st.lists(st.integers(-12, 12), max_size=8))
def test_no_shorter_list_exists(nets):
    nets = [*nets, -sum(nets)]
    assert count_payments(nets) == fewest_by_brute_force(nets)


def test_sixteen_are_settled_exactly_and_more_are_still_settled():
    groups = [(1, 2, -3), (10, 20, -30), (100, 200, -300), (1000, 2000, -3000), (9000, 8000, -7000, -10_000)]
    nets = [net for group in groups for net in group]
    random.Random(1).shuffle(nets)
    assert count_payments(nets) == 11
    assert count_payments([*nets, 77, -77]) == 12
    assert count_payments([*nets, 55, 66, -121]) <= 18


@pytest.mark.parametrize(
    ("nets", "shares"),
    [
        ([500, -200, -300], [500, -200, -300]),
        ([900, 0, 300], [500, -400, -100]),
        ([100, 0, 0], [66, -33, -33]),
        ([-30, -70, 0], [3, -36, 33]),
        ([7], [0]),
    ],
)
def test_people_settle_their_net_less_their_average_and_the_losers_get_the_odd_cents(nets, shares):
    assert list(less_average(dict(enumerate(nets))).values()) == shares
