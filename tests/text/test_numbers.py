from fractions import Fraction

import pytest

from blackjack import BadAmount
from blackjack_ui.text import numbers
from blackjack_ui.text.numbers import format_decks, parse_fraction, parse_half_count


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (3, ["3", "+3", " + 3 ", "plus 3", "3.", "3.0", "＋３", "٣", "3 decks"]),
        (-2, ["-2", "−2", "–2", "- 2", "Minus 2"]),
        (Fraction(3, 2), ["1.5", "1,5", "1½", "1 ½", "1 1/2", "1-1/2", "3/2", "1½ Decks"]),
        (Fraction(1, 2), [".5", ",5", "½", "1/2", "0.50"]),
        (Fraction(-11, 4), ["-2¾", "-2,75"]),
        (0, ["0", "-0", "+0"]),
    ],
)
def test_numbers_as_people_type_them(value, spellings):
    assert [parse_fraction(text) for text in spellings] == [value] * len(spellings)


@pytest.mark.parametrize("text", ["", " ", "+", "x", "1/0", "1.2.3", "1e9", "--2", "9" * 5000])
def test_what_is_no_number_is_refused(text):
    with pytest.raises(BadAmount, match="number"):
        parse_fraction(text)


def test_a_running_count_is_whole_or_half():
    assert parse_half_count("-4.0") == -4
    with pytest.raises(BadAmount, match="whole or half number"):
        parse_half_count("1¼")


def test_a_large_number():
    read = [numbers.parse_large_number(text) for text in ("2,500", "2.5k", "−3", "1,000k", "")]
    assert read == [2500, 2500, -3, None, None]


@pytest.mark.parametrize(
    ("formatter", "written"),
    [
        (numbers.format_number, {1250: "1,250", 0: "0"}),
        (numbers.format_short, {10: "10", 0.25: "0.25", -1e-9: "0", -1.5: "-1.5"}),
        (numbers.format_count, {3: "+3", 0: "0", -2: "−2"}),
        (numbers.format_true_count, {1.25: "+1.25", -0.001: "0", -2: "−2.00"}),
        (numbers.format_percent, {0.424: "42%", 1: "100%"}),
        (numbers.format_accuracy, {None: "–", 0.5: "50.0%", 0.99999: "99.9%", 1: "100%"}),
        (numbers.format_average_dollars, {1234.5: "$1,234.50", -0.5: "-$0.50", -0.001: "$0.00"}),
    ],
)
def test_each_kind_of_value_is_written_one_way(formatter, written):
    assert {value: formatter(value) for value in written} == written


def test_a_gain_can_show_its_sign():
    edges = [numbers.format_percent(edge, 2, signed=True) for edge in (0.0053, -0.0053)]
    assert edges == ["+0.53%", "-0.53%"]
    gains = [numbers.format_average_dollars(gain, signed=True) for gain in (2, 0.001)]
    assert gains == ["+$2.00", "$0.00"]


def test_a_chance_is_never_rounded_to_a_certainty():
    words = [numbers.format_chance(chance) for chance in (0, 1e-9, 0.05, 0.123, 0.99999, 1)]
    assert words == ["0%", "under 0.1%", "5%", "12.3%", "over 99.9%", "100%"]


def test_decks_as_they_are_said():
    said = [format_decks(Fraction(quarters, 4)) for quarters in (3, 4, 5, 10)]
    assert said == ["¾ of a deck", "1 deck", "1¼ decks", "2½ decks"]
