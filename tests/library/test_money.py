from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import BadAmount, format_money
from blackjack.money import (
    format_ratio,
    parse_dollars,
    parse_money,
    parse_ratio,
    payout,
    use_points,
)


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        ("25", 2500), ("$25", 2500), (" $ 25 ", 2500), ("25$", 2500), ("25.00", 2500),
        ("25,00", 2500), ("7.5", 750), (".05", 5), ("1,000", 100_000), ("1\u00a0000", 100_000),
        ("1,234.56", 123_456), ("1.234,56", 123_456), ("２５", 2500), ("-$5", -500), ("−5", -500),
    ],
)  # fmt: skip
def test_money_as_people_type_it(typed, cents):
    assert parse_money(typed) == cents


@pytest.mark.parametrize(
    "typed", ["", "$", "ten", "2$5", "$$5", "1e3", "nan", "--5", "1,00,000", "1,234,56", "9" * 5000]
)
def test_what_is_no_amount(typed):
    with pytest.raises(BadAmount, match="is not an amount"):
        parse_money(typed)


def test_a_point_before_three_digits_is_not_guessed_at():
    with pytest.raises(BadAmount, match="two ways"):
        parse_money("1.000")


def test_a_bet_has_no_cents():
    assert parse_dollars("25,00") == 25
    with pytest.raises(BadAmount, match="whole dollars"):
        parse_dollars("25.50")


def test_writing_money():
    assert [format_money(c) for c in (0, 5, -750, 100_000)] == ["$0", "$0.05", "-$7.50", "$1,000"]
    assert [format_money(c, signed=True) for c in (0, 1500, -1)] == ["$0", "+$15", "-$0.01"]


@given(st.integers(-(10**15), 10**15), st.booleans())
def test_written_money_reads_back(cents, signed):
    assert parse_money(format_money(cents, signed=signed)) == cents


@pytest.mark.parametrize("typed", ["3:2", "3/2", "3 to 2", "3 TO 2", "1.5", "1,5", " 6 : 4 "])
def test_a_ratio_as_people_type_it(typed):
    assert format_ratio(parse_ratio(typed)) == "3:2"


@pytest.mark.parametrize("typed", ["", "3:0", "3:", "-3:2", "3:2:1", "even"])
def test_what_is_no_ratio(typed):
    with pytest.raises(BadAmount, match="is not a ratio"):
        parse_ratio(typed)


def test_a_payout_is_rounded_down_to_the_cent():
    assert payout(500, Fraction(3, 2)) == 750
    assert payout(500, Fraction(4, 3)) == 666


@pytest.fixture
def points():
    use_points(True)
    yield
    use_points(False)


@pytest.mark.parametrize(
    ("cents", "text"), [(100, "1 pt"), (0, "0 pts"), (-750, "-7.50 pts"), (100_000, "1,000 pts")]
)
def test_points_are_written_and_read_back(points, cents, text):
    assert (format_money(cents), parse_money(text), parse_money(text.upper())) == (
        text,
        cents,
        cents,
    )


@pytest.mark.parametrize(("typed", "cause"), [("lots", "25 or 25 pts"), ("7.5", "whole points")])
def test_a_refusal_speaks_of_points(points, typed, cause):
    with pytest.raises(BadAmount, match=cause):
        parse_dollars(typed)
