from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import InputError
from game.money import MAX_AMOUNT, dollars, in_chips, parse_amount, short_dollars, signed_dollars


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        (5, 5_00),
        (5.0, 5_00),
        (0.29, 29),
        (1.15, 1_15),
        (Decimal("0.50"), 50),
        ("5.00", 5_00),
        ("5.", 5_00),
        ("$5", 5_00),
        (" $ 5 ", 5_00),
        ("5$", 5_00),
        ("$1,000", 1_000_00),
        ("1,234.5", 1_234_50),
        (".50", 50),
        ("0.500", 50),
        ("50¢", 50),
        ("50c", 50),
        ("\uff15", 5_00),
        ("$1,000,000", 1_000_000_00),
    ],
)
def test_amounts_as_people_type_them(typed, cents):
    assert parse_amount(typed) == cents


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0,50", "point for cents"),
        ("0,500", "point for cents"),
        ("1,00", "point for cents"),
        ("1.000,50", "point for cents"),
        ("1.000", r"\$1 or \$1,000"),
        ("2.500", r"\$2\.50 or \$2,500"),
        ("$12.250", r"\$12\.25 or \$12,250"),
        ("0.005", "fraction of a cent"),
        (1.234, "fraction of a cent"),
        (0, "above zero"),
        (-5, "below zero"),
        ("$-5", "below zero"),
        ("−$5.00", "below zero"),
        ("1000000.01", r"limit of \$1,000,000"),
        pytest.param("9" * 60_000, "limit", id="very long"),
        pytest.param("9" * 60_000 + "c", "limit", id="very many cents"),
        ("", "not an amount"),
        ("five", "not an amount"),
        ("5 5", "not an amount"),
        ("1e999999999", "not an amount"),
        (float("nan"), "not an amount"),
        (float("inf"), "not an amount"),
        (True, "not an amount"),
    ],
)
def test_a_refusal_is_short_and_names_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        parse_amount(typed)
    assert len(str(refusal.value)) < 120


def test_zero_where_it_is_allowed():
    assert parse_amount("$0.00", allow_zero=True) == 0


@pytest.mark.parametrize(
    ("cents", "written"),
    [
        (0, "$0.00 $0 $0.00"),
        (5, "$0.05 $0.05 +$0.05"),
        (100_00, "$100.00 $100 +$100.00"),
        (-1_234_50, "−$1,234.50 −$1,234.50 −$1,234.50"),
    ],
)
def test_amounts_as_written(cents, written):
    assert f"{dollars(cents)} {short_dollars(cents)} {signed_dollars(cents)}" == written


@given(st.integers(1, MAX_AMOUNT))
def test_what_is_written_reads_back_and_chips_add_up(cents):
    assert (
        parse_amount(dollars(cents))
        == parse_amount(short_dollars(cents))
        == parse_amount(cents / 100)
        == cents
    )
    assert sum(chip * count for chip, count in in_chips(cents).items()) == cents


def test_chips_come_largest_first():
    assert list(in_chips(137_50).items()) == [(100_00, 1), (25_00, 1), (5_00, 2), (1_00, 2), (50, 1)]
