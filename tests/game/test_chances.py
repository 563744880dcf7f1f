import pytest

from game.chances import percent, roughly


@pytest.mark.parametrize(
    ("chance", "places", "certain", "written"),
    [
        (0.374, 0, False, "37%"),
        (0, 0, False, "<1%"),
        (1, 2, False, ">99.99%"),
        (0, 1, True, "0%"),
        (1, 1, True, "100%"),
        (0.0004, 1, True, "<0.1%"),
        (0.995, 0, True, ">99%"),
        (0.005, 0, False, "<1%"),
        (0.006, 0, False, "1%"),
    ],
)
def test_only_a_certainty_reads_as_none_or_all(chance, places, certain, written):
    assert percent(chance, places, certain=certain) == written


def test_an_estimate_in_a_sentence():
    assert [roughly(chance) for chance in (0, 0.5, 1)] == ["under 1%", "about 50%", "over 99%"]
