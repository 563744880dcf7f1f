import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import InputError
from game.play.freeze_out import PAYOUTS, FreezeOut, multiple_at


@pytest.mark.parametrize(
    ("payouts", "still_in", "out", "prizes"),
    [
        ((100,), [400], [2, 3, 4], [40_00, 0, 0, 0]),
        ((50, 30, 20), [400], [2, 3, 4], [20_00, 12_00, 8_00, 0]),
        ((50, 30, 20), [400], [2, 3, 3], [20_00, 12_00, 4_00, 4_00]),
        ((100,), [300, 100], [3, 4], [30_00, 10_00, 0, 0]),
        ((70, 30), [300, 100], [3, 4], [24_00, 16_00, 0, 0]),
        ((50, 30, 20), [100] * 4, [], [10_00] * 4),
        ((70, 30), [400], [2, 2, 2], [28_00, 4_00, 4_00, 4_00]),
    ],
)
def test_prizes_go_by_place_and_those_still_in_share_by_their_chances(payouts, still_in, out, prizes):
    assert FreezeOut(10_00, payouts).prizes(still_in, out) == prizes


@given(st.integers(1, 999), st.sampled_from(PAYOUTS), st.lists(st.integers(1, 99), min_size=1, max_size=5))
def test_every_cent_of_the_entries_is_paid_and_never_more_to_a_lower_place(entry, payouts, stacks):
    prizes = FreezeOut(entry, payouts).prizes(sorted(stacks, reverse=True), [len(stacks) + 1] * 2)
    assert sum(prizes) == entry * (len(stacks) + 2)
    assert prizes == sorted(prizes, reverse=True)


def test_levels_go_by_hands_or_by_minutes():
    assert [FreezeOut(level_hands=2).level_of(hand, 99) for hand in range(1, 6)] == [0, 0, 1, 1, 2]
    assert [FreezeOut(level_minutes=10).level_of(99, minutes) for minutes in (9, 10, 25)] == [0, 1, 2]
    assert [multiple_at(level) for level in (0, 3, 9, 11)] == [1, 5, 80, 320]


@pytest.mark.parametrize(
    "terms",
    [{"entry": 0}, {"payouts": (60, 30)}, {"payouts": (30, 70)}, {"level_hands": 0}, {"late_levels": -1}],
)
def test_terms_that_cannot_be_played_are_refused(terms):
    with pytest.raises(InputError):
        FreezeOut(**terms)
